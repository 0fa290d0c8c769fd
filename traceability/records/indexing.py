"""The rows that new events bring: their lines, and each party, place, product and lot named."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import date

from expert.accounts.models import Organisation, User
from traceability.records import drafts, identifiers, identity
from traceability.records.catalogue import Kept, batches, entries, listed_by
from traceability.records.models import (
    MADE,
    Alias,
    Container,
    Drafted,
    Entry,
    Lot,
    Party,
    Place,
    Product,
    Role,
)
from traceability.records.reading import Reading


class Indexer:
    """It only adds rows, so that a draft can hide them, until `update` changes the older ones.

    `described` are unsaved entries that a file tells of. Those that are new are listed as told.
    """

    def __init__(
        self,
        firm: Organisation,
        readings: list[Reading],
        described: Sequence[Entry] = (),
        add: Callable[[Sequence[Drafted]], None] = drafts.add,
    ) -> None:
        self.firm, self.readings, self._described, self._add = firm, readings, described, add
        self.lines = [line for reading in readings for line in reading.lines]
        self.added: list[Entry] = []  # of the described
        self._freed: set[int] = set()
        self._kinds: dict[int, str] = {}
        self._dates: dict[date, list[int]] = defaultdict(list)

    def add_events(self, user: User | None) -> None:
        parties = self._listed(Party, {uri for r in self.readings for uri in (r.party, r.holder)})
        for reading in self.readings:
            reading.event.pk, reading.event.recorded_by = None, user
            reading.event.party = parties.get(reading.party)
            reading.event.holder = parties.get(reading.holder)
        self._add([reading.event for reading in self.readings])

    def add_lines(self) -> None:
        for reading in self.readings:
            for line in reading.lines:
                line.pk, line.event_id, line.void = None, reading.event.pk, reading.event.void
        self._freed = identity.respell(self.firm, self.lines)
        self._add(self.lines)
        self._list_places()
        self._list_goods()

    def update(self) -> None:
        for some in batches(self._freed):
            Alias.objects.filter(pk__in=some).update(in_use=False)
        for pk, kind in self._kinds.items():
            Place.objects.filter(pk=pk).update(kind=kind)
        for printed, lots in self._dates.items():
            for some in batches(lots):
                Lot.objects.filter(pk__in=some).update(printed_date=printed)

    def _listed(self, model: type[Kept], uris: Collection[str]) -> dict[str, Kept]:
        """The firm's rows for these URIs, with rows added for those that are new to it."""
        told = {entry.uri: entry for entry in self._described if type(entry) is model}
        rows = entries(listed_by(self.firm, model), {*uris, *told})
        described = [entry for uri, entry in told.items() if uri not in rows]
        bare = sorted(uri for uri in uris if uri and uri not in rows and uri not in told)
        new = described + [model(uri=uri) for uri in bare]
        for entry in new:
            entry.pk, entry.organisation = None, self.firm
        self._add(new)
        self.added += described
        return rows | {row.uri: row for row in new}

    def _list_places(self) -> None:
        named = {uri for r in self.readings for uri in (r.place, r.read_point, r.other_place)}
        places = self._listed(Place, named)
        for reading in self.readings:
            place = places.get(reading.place)
            if place is None or reading.event.void:
                continue
            kind = self._kinds.get(place.pk, place.kind)
            if reading.role in (Role.POURED, Role.DRAWN) and kind != Place.Kind.SILO:
                self._kinds[place.pk] = Place.Kind.SILO
            elif reading.event.step == "storing" and kind == Place.Kind.SITE:
                self._kinds[place.pk] = Place.Kind.ROOM

    def _list_goods(self) -> None:
        named = {line.uri for line in self.lines if line.uri}
        containers = {uri for uri in named if uri.startswith(identifiers.CONTAINERS)}
        containers |= {reading.parent for reading in self.readings}
        containers |= set(entries(listed_by(self.firm, Container), named - containers))
        containers |= set(self._listed(Container, containers))
        goods = {
            uri: identifiers.parts(uri)
            for uri in sorted(named - containers)
            if not uri.startswith(identifiers.ORIGINS)
        }
        products = self._listed(Product, {parts.product for parts in goods.values()})
        dates = {
            line.uri: reading.printed_date
            for reading in sorted(self.readings, key=lambda reading: reading.event.at)
            if reading.printed_date
            for line in reading.lines
            if line.role in MADE and not line.void
        }
        known = entries(listed_by(self.firm, Lot), goods)
        for uri in dates.keys() & known.keys():
            self._dates[dates[uri]].append(known[uri].pk)
        self._add(
            [
                Lot(
                    organisation_id=self.firm.pk,
                    uri=uri,
                    product=products.get(product),
                    code=code,
                    folded=identifiers.fold_code(code),
                    serial=serial,
                    printed_date=dates.get(uri),
                )
                for uri, (product, code, serial) in goods.items()
                if uri not in known
            ]
        )
