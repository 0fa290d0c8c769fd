"""Farmers, fields and flocks as they come from a phone, which may be days out of date."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from diagnostics.visits.models import FIELD, FLOCK
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.farms.farmers import as_now_recorded, nameless, save_holding
from expert.farms.models import Farmer, Field, Flock, listed_district

Details = dict[str, Any]

MODELS: dict[str, type[Field] | type[Flock]] = {FIELD: Field, FLOCK: Flock}
FARMER_DETAILS = ("name", "phone", "village", "block", "district", "opted_out")
HOLDING_DETAILS = {FIELD: ("name", "sown_on", "area_ha", "variety"), FLOCK: ("name", "hatched_on")}


def find_or_add_farmer(worker: User, organisation: Organisation, sent: Details) -> Farmer:
    details = _only(FARMER_DETAILS, sent) | {"added_by": worker}
    return as_now_recorded(_find_or_add(Farmer, organisation, sent["id"], details)[0])


def find_or_add_holding(farmer: Farmer, sent: Details) -> Field | Flock:
    details = _only(HOLDING_DETAILS[sent["type"]], sent) | {"farmer": farmer}
    if farmer.erased_at:
        details["name"] = nameless(sent["id"])
    holding, is_new = _find_or_add(MODELS[sent["type"]], farmer.organisation, sent["id"], details)
    if holding.farmer_id != farmer.pk:
        raise InputError(_("This field or flock belongs to another farmer."))
    if is_new:
        save_holding(holding)
    return holding


@transaction.atomic
def store_entry(worker: User, organisation: Organisation, sent: Details) -> Details:
    """Gives the conflicts, each with the value that stands. All else is stored."""
    farmer, was = find_or_add_farmer(worker, organisation, sent["farmer"]), sent["was"]
    conflicts: Details = {}
    if farmer.erased_at:
        return conflicts
    if details := sent["holding"]:
        holding = find_or_add_holding(farmer, details)
        if sent["corrects"]:
            conflicts = _correct(holding, _only(HOLDING_DETAILS[details["type"]], details), was)
            save_holding(holding)
    # A correction of a duplicate that has since been merged away changes nothing.
    elif sent["corrects"] and farmer.pk == sent["farmer"]["id"]:
        ours = _only(FARMER_DETAILS, sent["farmer"])
        # Two spellings of one district are no change.
        for side in (ours, was):
            if isinstance(side.get("district"), str):
                side["district"] = listed_district(organisation.pk, side["district"][:200])
        conflicts = _correct(farmer, ours, was)
        farmer.save()
    return conflicts


def _correct(row: Farmer | Field | Flock, ours: Details, was: Mapping[str, Any]) -> Details:
    """A three-way merge of each detail: what the phone began from, what it made, and the row."""
    conflicts = {}
    for name, value in ours.items():
        theirs = _as_json(getattr(row, name))
        start = _as_json(was.get(name, theirs))
        if _as_json(value) in (start, theirs):
            continue
        if theirs == start:
            setattr(row, name, value)
        else:
            conflicts[name] = theirs
    return conflicts


def _as_json(value: Any) -> Any:
    """With one kind of blank."""
    return value.isoformat() if isinstance(value, date) else "" if value is None else value


def _only(names: tuple[str, ...], sent: Details) -> Details:
    return {name: sent[name] for name in names if name in sent}


def _find_or_add(
    model: Any, organisation: Organisation, pk: Any, details: Details
) -> tuple[Any, bool]:
    defaults = details | {"organisation": organisation}
    row, is_new = model.objects.get_or_create(pk=pk, defaults=defaults)
    if row.organisation_id != organisation.pk:
        raise InputError(_("This farmer, field or flock belongs to another organisation."))
    return row, is_new
