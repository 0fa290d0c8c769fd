"""What puts goods on hold, and what a manager decides about them."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_noop as N_

from expert.accounts.models import Organisation, User
from expert.alerts.alerts import raise_alert, withdraw
from expert.alerts.phrases import Phrase, Words
from expert.errors import InputError
from traceability.holds import notices
from traceability.holds.cover import Cover
from traceability.holds.limits import Outcome, verdicts
from traceability.holds.models import TOXIC, Hold, Release
from traceability.pages.access import firm_numbers, is_manager
from traceability.records import identity, vocabulary
from traceability.records.catalogue import batches
from traceability.records.drafts import last_event
from traceability.records.models import Event, Line, Place
from traceability.records.units import Quantity, exceeds, total
from traceability.records.viewers import Viewer
from traceability.tracing.balance import balance
from traceability.tracing.books import VisibleLines
from traceability.tracing.names import names_to_keep
from traceability.tracing.nesting import Nesting
from traceability.tracing.stays import is_container
from traceability.tracing.stock import in_stock, stock_of
from traceability.tracing.tracer import trace


def place_once(
    firm: Organisation, uris: Collection[str], cause: dict[str, Any], **details: Any
) -> list[Hold]:
    """Once for a cause and a lot, so that a released hold does not come back."""
    placed = []
    for uri, name in sorted(names_to_keep(Viewer.of(firm), uris).items()):
        hold, is_new = Hold.objects.get_or_create(
            organisation=firm, uri=uri, **cause, defaults={"name": name, **details}
        )
        if is_new:
            _alert(hold)
        placed.append(hold)
    return placed


def _alert(hold: Hold) -> None:
    title = Phrase(N_("On hold: {name}"), name=hold.name)
    rule = Phrase(N_("It, and all that is made from it, may not be shipped or sold."))
    text: Words = [hold.reason, rule]
    raise_alert(hold.organisation, f"hold:{hold.pk}", title, text, hold.get_absolute_url())


def _lots_in(nesting: Nesting, uris: Collection[str], at: datetime) -> set[str]:
    """A container stands for what it then held."""
    named = {*uris, *(stay.uri for uri in uris for stay in nesting.contents(uri, at, at))}
    return {uri for uri in named if not is_container(nesting.books, uri)} or named


@transaction.atomic
def place_hold(
    firm: Organisation,
    uris: Collection[str],
    reason: str,
    *,
    key: str,
    since: datetime | None = None,
    by: User | None = None,
) -> list[Hold]:
    """On lots, on what pallets carry, or on all that is drawn from silos from now on.

    `key` names the cause, and holds each once. What was made from a lot before `since` is free.
    """
    if not reason.strip():
        raise InputError("Give the reason.")
    now, own = timezone.now(), set(identity.resolve(firm, uris).values())
    listed = Place.objects.filter(organisation=firm, kind=Place.Kind.SILO, uri__in=own)
    silos = set(listed.values_list("uri", flat=True))
    lots = _lots_in(Nesting(VisibleLines(Viewer.of(firm))), own - silos, now)
    details = {"reason": reason, "placed_by": by}
    minute = (since or now).replace(second=0, microsecond=0)  # as forms give times
    return [
        *place_once(firm, lots, {"key": key}, since=since, **details),
        *place_once(firm, silos, {"key": key}, since=minute, is_silo=True, **details),
    ]


def _lots_tested(firm: Organisation, tests: Collection[Event]) -> dict[Event, set[str]]:
    nesting, tested = Nesting(VisibleLines(Viewer.of(firm))), defaultdict[int, set[str]](set)
    for some in batches(tests):
        lines = Line.objects.filter(event__in=some).exclude(uri="")
        for event, uri in lines.values_list("event", "uri"):
            tested[event].add(uri)
    nesting.books.group.load(set().union(*tested.values()))
    return {event: _lots_in(nesting, tested[event.pk], event.at) for event in tests}


def judge_tests(firm: Organisation, events: list[Event], notes: dict[str, Any], **_: Any) -> None:
    """Receives `preparing`."""
    failed = notes["failed tests"] = defaultdict(list)
    with firm_numbers(firm):
        for event, verdict in verdicts(events):
            if verdict.holds:
                failed[event].append(str(verdict))


def hold_failed_tests(firm: Organisation, notes: dict[str, Any]) -> None:
    """A file may bring thousands, so their alerts wait for `tell_of_failed_tests`."""
    if failed := notes["failed tests"]:
        lots = _lots_tested(firm, failed)
        called = names_to_keep(Viewer.of(firm), set().union(*lots.values()))
        Hold.objects.bulk_create(
            Hold(organisation=firm, uri=uri, name=called[uri], test=test, reason=" ".join(reasons))
            for test, reasons in failed.items()
            for uri in sorted(lots[test])
        )


def tell_of_failed_tests(events: list[Event], **_: Any) -> None:
    """Receives `after_storing`."""
    for some in batches([event for event in events if vocabulary.TEST in event.document]):
        for hold in Hold.objects.filter(test__in=some).standing().select_related("organisation"):
            _alert(hold)


def recheck_tests(firms: Iterable[Organisation], uncompared_too: bool = False) -> None:
    """Judge earlier tests by today's limits, and hold what fails and is still in stock."""
    today = timezone.localdate()
    for firm in firms:
        tests = Event.objects.filter(organisation=firm, document__contains=vocabulary.TEST)
        failed: dict[Event, list[str]] = {}
        with firm_numbers(firm):
            for event, verdict in verdicts(tests.filter(void=False), today):
                if verdict.outcome == Outcome.OVER or (uncompared_too and verdict.holds):
                    words = f"{verdict} Judged again on {today.day} {today:%b %Y}."
                    failed.setdefault(event, []).append(words)
        viewer = Viewer.of(firm)
        with transaction.atomic():
            for event, lots in _lots_tested(firm, failed).items():
                left = {u for u in lots if in_stock(viewer, [u]) or stock_of(trace(viewer, u))}
                place_once(firm, left, {"test": event}, reason=" ".join(failed[event]))


def limit_saved(**signal: Any) -> None:
    testing = Event.objects.filter(document__contains=vocabulary.TEST).values("organisation")
    recheck_tests(Organisation.objects.filter(pk__in=testing))


def _moved(hold: Hold, uri: str, name: str) -> Hold:
    """It gives up its cause where that already holds the other lot: each may hold a lot once."""
    there = Hold.objects.filter(organisation=hold.organisation_id, uri=uri)
    for cause, blank in (("test_id", None), ("case_id", None), ("key", "")):
        if getattr(hold, cause) and there.filter(**{cause: getattr(hold, cause)}).exists():
            setattr(hold, cause, blank)
    hold.uri, hold.name = uri, name
    return hold


def lot_merged(firm: Organisation, old: str, new: str, **signal: Any) -> None:
    for hold in Hold.objects.filter(organisation=firm, uri=old):
        _moved(hold, new, names_to_keep(Viewer.of(firm), [new])[new]).save()
    Release.objects.filter(hold__organisation=firm, uri=old).update(uri=new)


def lot_separated(firm: Organisation, uri: str, spelling: str, **signal: Any) -> None:
    """Which of the two a hold was meant for is not known, so both stay held."""
    for hold in Hold.objects.filter(organisation=firm, uri=uri).standing():
        details = {"reason": hold.reason, "since": hold.since, "placed_by": hold.placed_by}
        place_once(firm, [spelling], {"key": f"parted:{hold.pk}"}, **details)


def cause_is_gone(hold: Hold) -> bool:
    """The hold stands all the same: else any member could lift it by cancelling the test."""
    return bool((hold.test and hold.test.void) or (hold.case and hold.case.truth not in TOXIC))


def _check(hold: Hold, by: User, reason: str) -> None:
    """Also takes the firm's lock, so that no shipment is checked against half a decision."""
    if not is_manager(by, hold.organisation):
        raise InputError("Only a manager of the firm can do this. Ask one of yours.")
    if not reason.strip():
        raise InputError("Give the reason.")
    Organisation.objects.select_for_update(no_key=True).get(pk=hold.organisation_id)
    hold.refresh_from_db()


def _end(holds: QuerySet[Hold], reason: str, by: User | None) -> None:
    for hold in holds.filter(released_at=None):
        hold.released_at, hold.released_by, hold.release_reason = timezone.now(), by, reason
        hold.save()
        for alert in hold.organisation.alerts.filter(key=f"hold:{hold.pk}"):
            withdraw(alert, Phrase(N_("Released: {reason}"), reason=reason))
        notices.tell_of_release(hold)


@transaction.atomic
def lift(firm: Organisation, key: str, reason: str, by: User | None = None) -> None:
    """Release what `place_hold` held, once its cause is gone. What was rejected stays so."""
    _end(Hold.objects.filter(organisation=firm, key=key, rejected_at=None), reason, by)


def _check_part(hold: Hold, uri: str, quantity: Quantity | None) -> None:
    if uri not in Cover(hold).lots:
        raise InputError("This hold does not cover that lot. Choose one from its list.")
    left = balance(Viewer.of(hold.organisation), uri).left
    if quantity and not quantity.value:
        raise InputError("Give a quantity above 0, or leave it empty for all of the lot.")
    if left and quantity and (exceeds(quantity, left) or total([left, quantity]) is None):
        raise InputError(f"The records show {left} of it. Give no more, in a like unit.")


@transaction.atomic
def release(
    hold: Hold, by: User, reason: str, uri: str = "", quantity: Quantity | None = None
) -> None:
    """All that it covers; or one lot of that; or a quantity of one lot."""
    _check(hold, by, reason)
    if not uri:
        _end(Hold.objects.filter(pk=hold.pk), reason, by)
        hold.refresh_from_db()
    elif not hold.released_at:
        _check_part(hold, uri, quantity)
        part = Release.written(quantity) | {"after_event": last_event(hold.organisation)}
        hold.releases.create(uri=uri, by=by, reason=reason, **part)


@transaction.atomic
def reject(
    hold: Hold, by: User, reason: str, uri: str = "", quantity: Quantity | None = None
) -> Hold:
    """As `release`. A part gets a hold of its own, which outlasts the release of the rest."""
    _check(hold, by, reason)
    if hold.released_at:
        raise InputError("This hold has been released. Place a new one.")
    if uri:
        _check_part(hold, uri, quantity)
        name = names_to_keep(Viewer.of(hold.organisation), [uri])[uri]
        part = Hold.written(quantity) | {"after_event": last_event(hold.organisation)}
        hold = Hold(
            organisation=hold.organisation,
            uri=uri,
            name=name,
            reason=hold.reason,
            placed_by=by,
            part_of=hold,
            **part,
        )
    if not hold.rejected_at:
        hold.rejected_at, hold.rejected_by, hold.reject_reason = timezone.now(), by, reason
        hold.save()
    return hold


@transaction.atomic
def admit_breach(hold: Hold, by: User, note: str) -> None:
    """Shipments and sales dated up to now can then be recorded. Later ones are still stopped."""
    _check(hold, by, note)
    hold.breaches.create(by=by, note=note)


@transaction.atomic
def tell_customers(hold: Hold, by: User, words: str) -> None:
    _check(hold, by, words)
    if hold.released_at:
        raise InputError("This hold has been released, so there is nothing to tell.")
    notices.tell(hold, words)
