"""Keeping held goods from leaving, while what has already left stays recordable."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop as N_

from expert.accounts.models import Organisation, User
from expert.alerts.alerts import raise_alert
from expert.alerts.phrases import Phrase
from expert.errors import InputError
from traceability.holds.cover import LEAVING, Cover, covers, holds_among
from traceability.holds.harvests import hold_new_harvests
from traceability.holds.holds import hold_failed_tests
from traceability.holds.models import Hold
from traceability.pages.access import firm_numbers, is_manager
from traceability.records import vocabulary
from traceability.records.catalogue import batches
from traceability.records.models import SOURCES, Event, Line, Role
from traceability.records.signals import Tidy
from traceability.records.times import ALWAYS
from traceability.records.units import total
from traceability.records.viewers import Viewer
from traceability.tracing import balance
from traceability.tracing.books import Fact
from traceability.tracing.names import names
from traceability.tracing.nesting import Nesting

# Dispositions of the Core Business Vocabulary that tell of disposal.
DISPOSED = ("destroyed", "disposed", "non_sellable_disposed")
# A form keeps the time at which it was opened, which may be just before the hold was placed.
STILL_AT_THE_GATE = timedelta(minutes=30)


def holds_on(viewer: Viewer, uri: str) -> list[Hold]:
    """The standing holds on a lot or container, or on anything that went into it."""
    return holds_among(viewer, [uri]).get(uri, [])


def goes_back(nesting: Nesting, leaving: Fact) -> bool:
    """Whether it is a shipment for disposal, or back to the party that the goods came from."""
    event = Event.objects.select_related("party").get(pk=leaving.event_id)
    if leaving.role == Role.SOLD or event.party is None:
        return False
    disposition = vocabulary.CBV.sub("", str(event.body.get("disposition")))
    if event.body.get(vocabulary.PURPOSE) == "disposal" or disposition in DISPOSED:
        return True
    moves = [f for f in nesting.history(leaving.uri) if f.role in (Role.RECEIVED, Role.SHIPPED)]
    events = Event.objects.only("party").in_bulk([fact.event_id for fact in moves[:5000]])
    # A customer who sent the goods back is not their supplier, so the first move decides.
    for fact in moves[:5000]:
        if fact.organisation_id != leaving.organisation_id:
            if fact.organisation_id == event.party.account_id:
                return True
        elif events[fact.event_id].party_id == event.party_id:
            return fact.role == Role.RECEIVED
    return False


def goods_named(viewer: Viewer, fact: Fact) -> str:
    called = names(viewer, {fact.uri, fact.via} - {""})
    return called[fact.uri] + (f", in {called[fact.via]}," if fact.via else "")


def _is_new(at: datetime, hold: Hold) -> bool:
    if breached_at := max((breach.at for breach in hold.breaches.all()), default=None):
        return at > breached_at
    found_at = min(hold.test.at, hold.placed_at) if hold.test else ALWAYS
    # Forms give whole minutes.
    found_at = found_at.replace(second=0, microsecond=0)
    return at >= min(hold.placed_at, max(found_at, timezone.now() - STILL_AT_THE_GATE))


def _standing(firm: Organisation) -> list[Cover]:
    rows = Hold.objects.filter(organisation=firm).standing().select_related("test", "organisation")
    return covers(rows.prefetch_related("releases", "breaches"))


def _keep_rejected_part(cover: Cover, batch: set[int]) -> None:
    """The rest of the lot is free, as long as this much stays, is destroyed or goes back."""
    hold, nesting = cover.hold, cover.nesting
    history = [f for f in nesting.history(hold.uri) if f.organisation_id == hold.organisation_id]
    spent = [f for f in history if f.event_id > hold.after_event and f.role in balance.SPENT]
    ended = [
        f
        for f in spent
        if f.role == Role.LOST or (f.role == Role.SHIPPED and goes_back(nesting, f))
    ]
    if any(f.event_id in batch and f not in ended and _is_new(f.at, hold) for f in spent):
        left = balance.balances(nesting, [hold.uri])[hold.uri].left
        spare = total([left, *(fact.quantity for fact in ended)], less=[hold.quantity])
        if spare is None or spare.value < 0:
            raise InputError(
                f"{hold.quantity} of {hold.name} is on hold, and was rejected. "
                "Give a quantity that leaves that much in stock."
            )


def _stop(cover: Cover, batch: set[int]) -> None:
    hold, viewer = cover.hold, cover.nesting.books.viewer
    gone = [fact for fact in cover.departures if fact.event_id in batch]
    gone = [f for f in gone if not (hold.rejected_at and goes_back(cover.nesting, f))]
    if new := next((fact for fact in gone if _is_new(fact.at, hold)), None):
        source = f" It may {'come from' if hold.is_silo else 'contain'} {hold.name}."
        parts = total(each.quantity for each in cover.releases if each.uri == new.uri)
        raise InputError(
            f"{goods_named(viewer, new)} is on hold, and may not be shipped or sold."
            f"{source * (new.uri != hold.uri)} {hold.reason.rstrip('.')}."
            f"{f' Only {parts} of it was released.' if parts and parts.value else ''} "
            "Under Holds, a manager can release it, or state that it has already left "
            "so that this can be recorded."
        )
    if gone:
        raise_alert(
            hold.organisation,
            f"hold:{hold.pk}:left:{gone[0].event_id}",
            Phrase(N_("Held goods have already left: {name}"), name=hold.name),
            Phrase(N_("A shipment or sale of them has just been recorded. Consider a recall.")),
            hold.get_absolute_url(),
        )


def _held(firm: Organisation) -> set[str]:
    """The lots and silos that are held, and that the records show to exist."""
    held = set()
    for cover in _standing(firm):
        facts = (fact for uri in cover.lots for fact in cover.nesting.history(uri))
        held |= {f.uri for f in facts if f.role in SOURCES and f.organisation_id == firm.pk}
        held |= {fact.place for fact in cover.trace.facts if fact.role == Role.POURED}
    return held


def _keep_held(firm: Organisation, cancelled: list[Event], cleanings: set[int]) -> None:
    """Changing the history of held goods can free them as a release does."""
    after = _held(firm)
    with transaction.atomic():
        for some in batches(cancelled):
            Line.objects.filter(event__in=some).update(void=False)
        Line.objects.filter(event__in=cleanings).update(void=True)
        before = _held(firm)
        transaction.set_rollback(True)
    if freed := before - after:
        name = min(names(Viewer.of(firm), freed).values())
        raise InputError(
            f"{name} is on hold, and this would free it. Only a manager can record that."
        )


def _guarded(found: list[Cover]) -> set[str]:
    """The held lots, and the containers in which they left."""
    containers = {fact.via for cover in found for fact in cover.departures if fact.via}
    return containers.union(*(cover.lots for cover in found))


def check_batch(
    firm: Organisation,
    lines: list[Line],
    cancelled: list[Event],
    user: User | None,
    notes: dict[str, Any],
    tidy: Tidy | None,
    **signal: Any,
) -> None:
    """Holds come first, since a batch may carry both a failed test and a shipment."""
    with firm_numbers(firm):
        hold_failed_tests(firm, notes)
        hold_new_harvests(firm, lines)
        if not Hold.objects.filter(organisation=firm).standing().exists():
            return
        found = _standing(firm) if tidy else None
        while tidy and found and tidy(_guarded(found)):
            found = _standing(firm)
        by_role = defaultdict(set)
        for line in lines:
            if not line.void:
                by_role[line.role].add(line.event_id)
        cleanings = by_role[Role.CLEANED]
        if (cancelled or cleanings) and user and not is_manager(user, firm):
            _keep_held(firm, cancelled, cleanings)
        leaving = {pk for role in LEAVING for pk in by_role[role]}
        spending = {pk for role in balance.SPENT for pk in by_role[role]}
        for cover in (found or _standing(firm)) if spending else ():
            if cover.hold.quantity:
                _keep_rejected_part(cover, spending)
            elif leaving:
                _stop(cover, leaving)
