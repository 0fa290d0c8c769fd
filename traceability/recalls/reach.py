"""How far a recall goes: each firm's own trace, by the records as they stand now."""

from datetime import datetime
from functools import cache

from expert.accounts.models import Organisation
from traceability.holds.stopping import departures
from traceability.recalls.models import Recall
from traceability.records import identifiers
from traceability.records.catalogue import owner_of
from traceability.records.models import MADE, Event, Role
from traceability.records.times import ALWAYS, FOREVER
from traceability.records.viewers import Viewer
from traceability.tracing.books import Books
from traceability.tracing.nesting import Nesting
from traceability.tracing.relay import relay
from traceability.tracing.tracer import Trace, trace, trace_place

Reach = dict[Organisation, Trace]


def _own_trace(recall: Recall) -> Trace:
    viewer = Viewer.of(recall.organisation)
    since, until = recall.since or ALWAYS, recall.until or FOREVER
    if recall.place:
        return trace_place(viewer, recall.place, since, until)
    whole = trace(viewer, recall.starts)
    if not recall.since and not recall.until:
        return whole
    # A field gives a crop every year, so dates pick its harvests.
    harvested = {
        edge.made.uri: whole.lineage.begins(edge.made)
        for edge in reversed(whole.edges)
        if edge.used.uri in whole.starts and since <= edge.used.at <= until
    }
    return Trace(whole.nesting, "forward", harvested)


def _with_silo_loads(own: Trace) -> Trace:
    """A load sent out of a silo under another lot's code was mixed with the recalled one."""
    loads = {f.uri: f.at for f in sorted(departures(own), reverse=True) if f.uri not in own.limits}
    return Trace(own.nesting, "forward", own.seeds | loads, own.starts) if loads else own


class _Gate:
    """Keeps a recall to goods that passed through the hands of the firm that began it."""

    def __init__(self, first: Trace) -> None:
        self.owner = cache(owner_of)
        self.nesting = cache(self._open)
        self.lots = first.limits
        self.bought = {
            uri for uri in first.seeds if not any(f.role in MADE for f in first.books.of[uri])
        }

    def _open(self, firm: Organisation) -> Nesting:
        nesting = Nesting(Books(Viewer.of(firm)))
        nesting.load(self.lots)
        return nesting

    def _first_sent(self, sender: Organisation, recipient: Organisation, uri: str) -> datetime:
        """FOREVER if never, or only on a pallet that the sender passed on unopened."""
        # Of the sender's shipments, the recipient's books hold just those addressed to it.
        times = (
            sent.at
            for sent in self.nesting(sender).history(uri)
            if sent.role == Role.SHIPPED and sent.organisation_id == sender.pk
            for seen in self.nesting(recipient).books.of[sent.via or uri]
            if seen.event_id == sent.event_id
        )
        return min(times, default=FOREVER)

    def __call__(
        self, sender: Organisation, recipient: Organisation, uri: str, limit: datetime
    ) -> datetime | None:
        theirs = self.nesting(recipient).books.of[uri]
        made_there = any(fact.role in MADE for fact in theirs)
        sent_at = self._first_sent(sender, recipient, uri)
        # Else any customer could recall all of a supplier's lot by returning one bag.
        if made_there and self.owner(identifiers.parts(uri).product) == recipient:
            return None
        if self._first_sent(recipient, sender, uri) < sent_at < FOREVER:
            return None
        if uri in self.bought and sent_at < FOREVER:
            earlier = [f.event_id for f in theirs if f.role == Role.RECEIVED and f.at < sent_at]
            receipts = Event.objects.filter(pk__in=earlier, party__isnull=False)
            if earlier and receipts.exclude(party__account=sender).exists():
                return max(limit, sent_at)
        return limit


def reach(recall: Recall) -> Reach:
    first = _with_silo_loads(_own_trace(recall))
    return relay(first, _Gate(first), _with_silo_loads)


def watched(recall: Recall, firm: Organisation, own: Trace) -> set[str]:
    """Everything that a record must name if it is to change this firm's part."""
    keys = {*own.limits, *own.containers, *(fact.group for fact in own.facts)}
    keys |= {fact.place for fact in own.facts if fact.role == Role.POURED}
    if firm == recall.organisation:
        there = own.books.place[recall.place]
        keys |= {recall.place, *recall.starts, *(fact.uri for fact in there)}
        keys |= {fact.group for uri in recall.starts for fact in own.books.of[uri]}
    return keys - {""}
