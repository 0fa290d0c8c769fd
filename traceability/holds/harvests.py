"""What was seen or sprayed on a farm, and the harvests and slaughters that it holds."""

import uuid
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from diagnostics.cases.models import Case
from diagnostics.visits.models import Visit
from expert.accounts.models import Organisation
from expert.farms.models import Field, Holding
from expert.tables.words import fold
from traceability.holds.holds import place_once
from traceability.holds.models import TOXIC
from traceability.records import actions, identifiers
from traceability.records.catalogue import batches
from traceability.records.models import Event, Line, Role
from traceability.records.store import store

# Both toxic diseases show from flowering on, and later in stored grain. The two spans make just
# under a year, so that a finding never reaches the field's harvest of the year before or after.
BEFORE_HARVEST, AFTER_HARVEST = timedelta(days=120), timedelta(days=240)


def _with_twins(holding: Holding) -> list[Holding]:
    """A farmer's fields of one name may be one field entered twice, so each stands for all."""
    if not (isinstance(holding, Field) and holding.farmer_id):
        return [holding]
    others = Field.objects.filter(farmer=holding.farmer_id)
    return [holding, *(each for each in others if fold(each.name) == fold(holding.name))]


def _lots_from(holding: Holding, is_affected: Callable[[date], bool]) -> set[str]:
    lines = Line.objects.filter(organisation=holding.organisation_id, void=False)
    uris = [identifiers.origin_uri(each) for each in _with_twins(holding)]
    taken = lines.filter(uri__in=uris, role=Role.INPUT)
    groups = [each.group for each in taken if is_affected(timezone.localdate(each.at))]
    return set(lines.filter(group__in=groups, role=Role.OUTPUT).values_list("uri", flat=True))


def _same_crop(field: Field, seen: date, harvested: date) -> bool:
    if field.sown_on and seen < field.sown_on <= harvested:
        return False
    return harvested - BEFORE_HARVEST <= seen <= harvested + AFTER_HARVEST


def hold_diseased(instance: Case, **signal: Any) -> None:
    """The harvests of the crop in which this case was confirmed."""
    case = instance
    if case.truth not in TOXIC or (field := case.field) is None:
        return
    seen = case.visit.visited_on if hasattr(case, "visit") else timezone.localdate(case.saved_at)
    # The field goes unnamed, since its name may be erased and this text stays.
    reason = f"{TOXIC[case.truth]} was confirmed in its field, seen on {seen.day} {seen:%b %Y}."
    if lots := _lots_from(field, lambda harvested: _same_crop(field, seen, harvested)):
        place_once(field.organisation, lots, {"case": case}, reason=reason)


def _spray_id(visit: Visit, holding: Holding) -> uuid.UUID:
    """The same for each visit that tells of one spray."""
    return uuid.uuid5(holding.pk, f"{fold(visit.treatment)} {visit.treated_on}")


def _hold_sprayed(visit: Visit) -> None:
    holding, sprayed = visit.case.holding, visit.treated_on
    if not (holding and sprayed and visit.waiting_days):
        return
    safe = sprayed + timedelta(days=visit.waiting_days)
    reason = (
        f"{visit.treatment} was applied on {sprayed.day} {sprayed:%b %Y}, and this was taken "
        f"before its waiting period ended on {safe.day} {safe:%b %Y}."
    )
    if lots := _lots_from(holding, lambda taken: sprayed <= taken < safe):
        cause = {"key": f"spray:{_spray_id(visit, holding)}"}
        place_once(holding.organisation, lots, cause, reason=reason)


def record_spray(instance: Visit, raw: bool = False, **signal: Any) -> None:
    """Enter a visit's treatment in the trace record, and hold what was taken too soon after it."""
    visit = instance
    if raw or not (visit.treatment and visit.treated_on):
        return
    if (holding := visit.case.holding) is None:
        return
    firm, event_id = holding.organisation, _spray_id(visit, holding).urn
    if not Event.objects.filter(organisation=firm, key=event_id).exists():
        at = timezone.make_aware(datetime.combine(visit.treated_on, time()))
        store(firm, [actions.treat(at, [holding], visit.treatment, event_id=event_id)])
    _hold_sprayed(visit)


def hold_new_harvests(firm: Organisation, lines: list[Line]) -> None:
    named = {line.uri for line in lines}
    # A run with a transformationID may name its field in one batch and its lots in another.
    taken = Line.objects.filter(organisation=firm, role=Role.INPUT)
    for runs in batches({line.group for line in lines if line.group.startswith("run ")}):
        named.update(taken.filter(group__in=runs).values_list("uri", flat=True))
    for ids in batches(identifiers.origin_ids(named)):
        farmers = Field.objects.filter(pk__in=ids).values("farmer")
        theirs = Case.objects.filter(
            Q(field__in=ids) | Q(field__farmer__in=farmers) | Q(flock__in=ids)
        )
        toxic = theirs.filter(field__organisation=firm, truth__in=TOXIC)
        for case in toxic.select_related("field__organisation", "visit"):
            hold_diseased(case)
        sprays = Visit.objects.filter(case__in=theirs, organisation=firm, waiting_days__gt=0)
        for visit in sprays.select_related("case__field", "case__flock"):
            _hold_sprayed(visit)
