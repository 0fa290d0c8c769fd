"""Working out from new events which lots are one, and which despatches."""

from collections import defaultdict
from collections.abc import Collection

from expert.accounts.models import Organisation
from traceability.records import despatches, identity, signals
from traceability.records.catalogue import batches
from traceability.records.models import Event, Line, Role
from traceability.records.reading import Reading


def tidy(firm: Organisation, events: list[Event], lines: list[Line], meant: identity.Meant) -> None:
    for declaration in (event for event in events if event.is_declaration):
        identity.follow_correction(firm, declaration, meant)
    despatches.count_once(firm, {line.uri for line in lines if line.role == Role.SHIPPED})
    if events:
        signals.tidying.send(Event, firm=firm, events=events, lines=lines)


class Untidy:
    """A batch too large to tidy at once. Only what bears on certain goods is tidied now."""

    def __init__(self, firm: Organisation, readings: list[Reading]) -> None:
        self.firm = firm
        self.meant: identity.Meant = {}
        self.done: set[int] = set()  # the events' ids
        self._by_code: dict[str, list[Reading]] = defaultdict(list)
        corrected_by = {
            reading: identity.corrective_ids(reading.event)
            for reading in readings
            if reading.event.is_declaration
        }
        named = self._goods_named({key for keys in corrected_by.values() for key in keys})
        for reading in readings:
            uris = {uri for line in reading.lines for uri in (line.uri, line.written)}
            # A correction bears on the lots that it changes others into, as well as on those.
            for uri in uris.union(*(named[key] for key in corrected_by.get(reading, ()))) - {""}:
                self._by_code[identity.code_of(uri)].append(reading)

    def _goods_named(self, keys: Collection[str]) -> dict[str, set[str]]:
        """By the events with these keys, whether hidden or not."""
        named, lines = defaultdict(set), Line._base_manager.filter(event__organisation=self.firm)
        for some in batches(keys):
            for key, uri in lines.filter(event__key__in=some).values_list("event__key", "uri"):
                named[key].add(uri)
        return named

    def names(self, codes: Collection[str]) -> bool:
        return any(code in self._by_code for code in codes)

    def tidy_for(self, uris: Collection[str]) -> bool:
        """Whether there was anything left to do for these goods."""
        found = {r for code in identity.codes_of(uris) for r in self._by_code.get(code, ())}
        due = sorted((r for r in found if r.event.pk not in self.done), key=lambda r: r.index)
        self.done.update(reading.event.pk for reading in due)
        tidy(self.firm, [r.event for r in due], [ln for r in due for ln in r.lines], self.meant)
        return bool(due)
