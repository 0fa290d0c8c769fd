"""The one way that events get in.

A batch is written, tidied, checked, and then followed up by the apps above. A small one has all of
that in one transaction. A large one is written as a draft, and followed up in steps once stored.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone
from filelock import Timeout

from expert.accounts.models import Organisation, User
from expert.site.steps import in_steps
from traceability.records import despatches, drafts, gs1, identifiers, identity, signals, vocabulary
from traceability.records.catalogue import batches, is_vouched_for
from traceability.records.indexing import Indexer
from traceability.records.models import MADE, Brand, Draft, Entry, Event, Line, Lot, Role
from traceability.records.reading import EventError, Reading, printed_date
from traceability.records.tidying import Untidy, tidy

logger = logging.getLogger(__name__)

# A date further ahead than this is a slip in the year.
MAX_AHEAD = timedelta(days=366)
# By `_weight`. The first takes a small fraction of a second, and the second under one.
MAX_IN_PLACE, MAX_IN_PLACE_BESIDE_A_DRAFT = 1000, 4000
FOLLOWED_AT_ONCE = 400
MAX_DRAFTS = 3


class Stored:
    """What a batch adds to the books as they stand."""

    def __init__(self, firm: Organisation, readings: list[Reading]) -> None:
        earlier = _earlier(firm, [reading.event for reading in readings])
        self.readings = _new(readings, earlier)
        self.events = [reading.event for reading in self.readings]
        self.duplicates = len(readings) - len(self.events)
        self.added: list[Entry] = []  # those of the described entries that were new
        declared = {name for e in earlier + self.events if e.is_declaration for name in e.names}
        self.cancelled = [event for event in earlier if event.names & declared and not event.void]
        for event in self.events + self.cancelled:
            event.void = bool(event.names & declared)


def store(firm: Organisation, bodies: Iterable[Any], user: User | None = None) -> Stored:
    """Add EPCIS 2.0 events (as JSON objects) to a firm's books: all of them, or none."""
    return keep(firm, [Reading(firm.pk, body, n) for n, body in enumerate(bodies)], user)


def keep(
    firm: Organisation,
    readings: list[Reading],
    user: User | None = None,
    claims: Collection[str] = MADE,
    described: Sequence[Entry] = (),
    then: Callable[[Stored], object] = lambda stored: None,
) -> Stored:
    """The half of `store` that writes. `then` is called inside the transaction that stores.

    `claims` are the roles by which the firm says that it made the goods, and so owns their barcode.
    """
    keeper = Keeper(firm, readings, user, claims, described, then)
    weight = len(described) + sum(_weight(each.event) + len(each.lines) for each in readings)
    if _needs_draft(weight):
        must_wait = weight > MAX_IN_PLACE_BESIDE_A_DRAFT
        with suppress(Timeout), drafts.one_import_at_a_time(firm.name, must_wait):
            _finish_drafts(firm)
            for _ in range(MAX_DRAFTS):
                try:
                    return keeper.through_a_draft()
                except drafts.Outdated:
                    continue
                finally:
                    _finish_drafts(firm)
    return keeper.in_place()


def _weight(event: Event) -> int:
    """About how much work it is, where a row is 1."""
    text = event.document
    is_slow = event.is_declaration or vocabulary.TEST in text or vocabulary.SENSOR_ELEMENTS in text
    return 1 + len(text) // 500 + 15 * is_slow


def _needs_draft(weight: int) -> bool:
    return weight > MAX_IN_PLACE and not connection.in_atomic_block


class Keeper:
    def __init__(
        self,
        firm: Organisation,
        readings: list[Reading],
        user: User | None,
        claims: Collection[str],
        described: Sequence[Entry],
        then: Callable[[Stored], object],
    ) -> None:
        self.firm, self.readings, self.user = firm, readings, user
        self.claims, self.described, self.then = claims, described, then
        self.notes: dict[str, Any] = {}

    @transaction.atomic
    def in_place(self) -> Stored:
        firm = self.firm
        drafts.lock_books(firm)
        stored = Stored(firm, self.readings)
        _cancel(stored.cancelled)
        with identity.changing():
            meant = identity.undo(identity.corrections_to_undo(firm, stored.cancelled))
            rows = self._write(stored, drafts.add)
            rows.update()
            _claim_barcodes(firm, _barcodes(stored.readings, self.claims))
            tidy(firm, stored.events, rows.lines, meant)
            _forget_dates(firm, stored.cancelled)
            self._check(stored, rows.lines, None)
        _announce(firm, stored.events, rows.lines, stored.cancelled)
        self.then(stored)
        return stored

    def through_a_draft(self) -> Stored:
        firm = self.firm
        with transaction.atomic():
            draft, spellings = drafts.begin(firm), identity.Spellings(firm)
        stored = Stored(firm, self.readings)
        rows = self._write(stored, partial(drafts.add_hidden, draft))
        barcodes, untidy = _barcodes(stored.readings, self.claims), Untidy(firm, stored.readings)
        names = {name for event in stored.events for name in event.names}
        with transaction.atomic():
            drafts.lock_books(firm)
            since = Event.objects.filter(organisation=firm, pk__gt=draft.after_event).order_by()
            if any(event.names & names for event in since) or untidy.names(spellings.changed()):
                raise drafts.Outdated
            _cancel(stored.cancelled)
            undone = identity.corrections_to_undo(firm, stored.cancelled)
            drafts.publish(draft)
            with identity.changing():
                untidy.meant = identity.undo(undone)
                rows.update()
                _claim_barcodes(firm, barcodes)
                untidy.tidy_for({alias.uri for alias in undone})
                self._check(stored, rows.lines, untidy.tidy_for)
            Draft.objects.filter(pk=draft.pk).update(tidied=sorted(untidy.done))
            self.then(stored)
        return stored

    def _write(self, stored: Stored, add: Callable[[Sequence[Any]], None]) -> Indexer:
        rows = Indexer(self.firm, stored.readings, self.described, add)
        rows.add_events(self.user)
        rows.add_lines()
        stored.added, self.notes = rows.added, {}
        signals.preparing.send(Event, firm=self.firm, events=stored.events, notes=self.notes)
        return rows

    def _check(self, stored: Stored, lines: list[Line], tidy: signals.Tidy | None) -> None:
        if stored.events:
            batch = {"events": stored.events, "lines": lines, "cancelled": stored.cancelled}
            signals.before_storing.send(
                Event, firm=self.firm, user=self.user, notes=self.notes, tidy=tidy, **batch
            )
            _refuse_far_future(stored.readings)


def finish_interrupted() -> None:
    """Remove or follow up the drafts of processes that have died."""
    for firm in Organisation.objects.filter(pk__in=Draft.objects.values("organisation")):
        with suppress(Timeout), drafts.one_import_at_a_time(firm.name, wait=False):
            _finish_drafts(firm)


def _finish_drafts(firm: Organisation) -> None:
    for draft in Draft.objects.filter(organisation=firm):
        if draft.state != Draft.State.STORED:
            drafts.discard(draft)
            continue
        try:
            _follow_up(draft)
        except Exception:  # the batch is stored all the same, and the schedule tries again
            logger.exception("An import could not be followed up.")


def _follow_up(draft: Draft) -> None:
    firm, row, tidied = draft.organisation, Draft.objects.filter(pk=draft.pk), set(draft.tidied)
    events = Event.objects.filter(draft=draft.pk, pk__gt=draft.after_event)

    def follow(some: list[int]) -> None:
        new = list(events.filter(pk__in=some).select_related("party__account"))
        lines = list(Line.objects.filter(event__in=some))
        declared = _earlier(firm, [event for event in new if event.is_declaration])
        cancelled = [event for event in declared if event.draft != draft.pk]
        with identity.changing():
            tidy(firm, [event for event in new if event.pk not in tidied], lines, {})
            _forget_dates(firm, cancelled)
        _announce(firm, new, lines, cancelled)
        row.update(followed=F("followed") + len(some))
        draft.followed += len(some)

    def is_ours() -> bool:
        drafts.lock_books(firm)
        return row.filter(followed=draft.followed).exists()

    # Corrections come last, so that what replaces a record is there before the record goes.
    ordered = events.order_by("is_declaration", "at", "pk").only("is_declaration", "document")
    parts, weight = defaultdict(list), 0
    for event in ordered[draft.followed :].iterator():
        parts[weight // FOLLOWED_AT_ONCE].append(event.pk)
        weight += _weight(event)
    if in_steps((partial(follow, some) for some in parts.values()), is_ours):
        row.delete()


def reindex(firm: Organisation, readings: list[Reading]) -> None:
    """Derive the lines of stored events afresh. Each reading's event has its row's id."""
    for some in batches(readings):
        Line.objects.filter(event__in=[reading.event.pk for reading in some]).delete()
    rows = Indexer(firm, readings)
    rows.add_lines()
    rows.update()
    shipments = [reading.event for reading in readings if reading.event.is_shipment]
    Event.objects.bulk_update(shipments, ["is_shipment"], batch_size=500)
    despatches.count_once(firm, {line.uri for line in rows.lines if line.role == Role.SHIPPED})


def _cancel(events: list[Event]) -> None:
    for some in batches([event.pk for event in events]):
        Event.objects.filter(pk__in=some).update(void=True)
        Line.objects.filter(event__in=some).update(void=True)


def _announce(
    firm: Organisation, events: list[Event], lines: list[Line], cancelled: list[Event]
) -> None:
    if events:
        signals.after_storing.send(
            Event, firm=firm, events=events, lines=lines, cancelled=cancelled
        )


def _refuse_far_future(readings: list[Reading]) -> None:
    latest = timezone.now() + MAX_AHEAD
    for reading in readings:
        if reading.event.at > latest and not reading.event.void:
            reason = f"It is dated {reading.event.at.year}, which is far ahead. Check the year."
            raise EventError(reading.index, "eventTime", reason)


def _forget_dates(firm: Organisation, cancelled: list[Event]) -> None:
    """A use-by date goes with the record that gave it, unless another record gives one."""
    making = Line.objects.filter(organisation=firm, role__in=MADE)
    for event in filter(lambda event: printed_date(event.body), cancelled):
        for uri in making.filter(event=event).values_list("uri", flat=True):
            others = making.filter(uri=uri, void=False).select_related("event").order_by("-at")
            left = next(filter(None, (printed_date(line.event.body) for line in others)), None)
            Lot.objects.filter(organisation=firm, uri=uri).update(printed_date=left)


def _earlier(firm: Organisation, events: list[Event]) -> list[Event]:
    keys = {event.key for event in events}
    digests = {event.digest for event in events if event.digest in event.names}
    rows = Event.objects.order_by()
    found = [e for some in batches(keys) for e in rows.filter(organisation=firm, key__in=some)]
    # The firm is checked here, or SQLite would read its whole books by the firm's index.
    twins = (e for some in batches(digests) for e in rows.filter(digest__in=some))
    return found + [e for e in twins if e.organisation_id == firm.pk and e.key not in keys]


def _new(readings: list[Reading], earlier: list[Event]) -> list[Reading]:
    digests = {(name, e.is_declaration): e.digest for e in earlier for name in e.names}
    new = []
    for reading in readings:
        event = reading.event
        identities = [(name, event.is_declaration) for name in event.names]
        known = {digests[each] for each in identities if each in digests}
        if not known:
            digests.update(dict.fromkeys(identities, event.digest))
            new.append(reading)
        elif known != {event.digest}:
            raise EventError(
                reading.index,
                "eventID",
                f"{event.key} is already recorded with other content. To correct it, declare "
                "the first event wrong and give the new one an eventID of its own.",
            )
    return new


def _barcodes(readings: list[Reading], claims: Collection[str]) -> set[str]:
    return {
        identifiers.parts(line.uri).product
        for reading in readings
        if not reading.event.void and not reading.body.get(vocabulary.BOUGHT_IN)
        for line in reading.lines
        if line.role in claims and line.uri.startswith(f"{gs1.RESOLVER}/01/")
    }


def _claim_barcodes(firm: Organisation, gtins: set[str]) -> None:
    """A GTIN's owner decides whether its customers see a recall, so a stranger claims none."""
    if gtins and is_vouched_for(firm):
        brands = (Brand(product_uri=uri, organisation=firm) for uri in sorted(gtins))
        Brand.objects.bulk_create(brands, batch_size=2000, ignore_conflicts=True)
