"""Authorities' access to firms' records, and its log."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from traceability.pages.admin.base import RecordsAdmin
from traceability.records import gs1
from traceability.records.models import Access, Grant


@admin.register(Grant)
class GrantAdmin(RecordsAdmin):
    list_display = ["__str__", "granted_by", "granted_at", "ends_at", "log"]
    list_select_related = ["authority", "firm", "granted_by"]
    search_fields = ["authority__name", "firm__name", "reason"]
    autocomplete_fields = ["firm"]
    fieldsets = [
        (
            None,
            {
                "fields": ["authority", "firm", "reason", "ends_at"],
                "description": "With no firm named, the authority reads every firm's records. "
                "To end a grant early, bring its end forward.",
            },
        )
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """The log must keep meaning what it meant."""
        return ["authority", "firm", "reason"] if obj else []

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        if not change:
            obj.granted_by = request.user
        super().save_model(request, obj, form, change)

    def log(self, grant: Grant) -> str:
        listing = reverse("admin:records_access_changelist", query={"grant__id__exact": grant.pk})
        return format_html('<a href="{}">Read the log</a>', listing)


@admin.register(Access)
class AccessAdmin(RecordsAdmin):
    adds = changes = False
    list_display = ["at", "user", "grant", "opened"]
    list_select_related = ["user", "grant__authority", "grant__firm"]
    search_fields = ["user__username", "grant__authority__name", "grant__firm__name", "purpose"]
    ordering = ["-pk"]

    def opened(self, access: Access) -> str:
        """An entry's own page has all of it."""
        return Truncator(access.purpose.replace(gs1.RESOLVER, "")).chars(60)
