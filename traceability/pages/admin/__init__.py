"""Firms' records in the admin: for administrators alone, since a curator has no business there."""

from traceability.pages.admin import authorities, brands, catalogue, events

__all__ = ["authorities", "brands", "catalogue", "events"]
