"""A forward trace as a network in time: a lot has a node for each time that it was made."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from datetime import datetime
from itertools import groupby, pairwise

from traceability.outbreaks.network import Network
from traceability.records import vocabulary
from traceability.records.catalogue import batches
from traceability.records.models import Event, Role
from traceability.records.times import ALWAYS, FOREVER
from traceability.tracing.books import Fact
from traceability.tracing.mixing import COMING_OUT, Mix
from traceability.tracing.tracer import Trace


def _cooking(events: set[int]) -> set[int]:
    mentions = Event.objects.filter(document__contains=vocabulary.COOKED).only("document")
    return {
        event.pk
        for some in batches(events)
        for event in mentions.filter(pk__in=some)
        if event.body.get(vocabulary.COOKED) is True
    }


class Unrolled:
    def __init__(self, trace: Trace) -> None:
        self.network, self._lineage = Network(), trace.lineage
        self._makings: dict[str, list[datetime]] = {}
        self._nodes: dict[str, list[int]] = {}
        # The makings that something went into.
        self.fed: set[int] = set()
        used: dict[str, list[Fact]] = defaultdict(list)
        for uri, limit in trace.limits.items():
            for fact in trace.lineage.near(uri, limit):
                used[fact.group].append(fact)
        mixes = {group: trace.lineage.mix(group) for group in used}
        self._cooked = _cooking({made.event_id for mix in mixes.values() for made in mix.outputs})
        for group, mix in mixes.items():
            if any(made.role == Role.DRAWN for made in mix.outputs):
                self._store(mix, sorted(used[group]))
            else:
                self._process(mix, used[group])

    def makings(self, uri: str) -> list[datetime]:
        """When each began. The first is ALWAYS, and each passes on what it holds to the next."""
        if uri not in self._makings:
            made = (fact for fact in self._lineage.books.of[uri] if fact.role in COMING_OUT)
            times = self._makings[uri] = sorted({ALWAYS, *map(self._lineage.begins, made)})
            self._nodes[uri] = [self.network.node((uri, at)) for at in times]
            for earlier, later in pairwise(self._nodes[uri]):
                self.network.link(earlier, later)
                self.fed.add(later)
        return self._makings[uri]

    def lot(self, uri: str, at: datetime = FOREVER) -> int:
        times = self._makings.get(uri) or self.makings(uri)
        return self._nodes[uri][bisect_right(times, at) - 1]

    def _make(self, source: int, made: Fact, cooked: bool = False) -> None:
        node = self.lot(made.uri, self._lineage.begins(made))
        self.network.link(source, node, cooked)
        self.fed.add(node)

    def _process(self, mix: Mix, used: list[Fact]) -> None:
        run = self.network.node(used[0].group)
        for fact in used:
            self.network.link(self.lot(fact.uri, fact.at), run)
        # What joins a run after its cooking step was not cooked.
        last = max(fact.at for fact in used)
        for made in mix.outputs:
            self._make(run, made, made.event_id in self._cooked and made.at >= last)

    def _store(self, mix: Mix, poured: list[Fact]) -> None:
        """A node for the contents after each filling, so that links grow with the records."""
        drawn = [made.at for made in mix.outputs]
        for cleaned, facts in groupby(poured, key=lambda fact: mix.next_cleaning(fact.at)):
            fillings = list(facts)
            times = [fact.at for fact in fillings]
            contents = [self.network.node(fact) for fact in fillings]
            for fact, node in zip(fillings, contents, strict=True):
                self.network.link(self.lot(fact.uri, fact.at), node)
            for earlier, later in pairwise(contents):
                self.network.link(earlier, later)
            for made in mix.outputs[bisect_left(drawn, times[0]) : bisect_right(drawn, cleaned)]:
                self._make(contents[bisect_right(times, made.at) - 1], made)
