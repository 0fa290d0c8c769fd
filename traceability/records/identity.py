"""A lot is one row in a firm's books, however its code was spelt, corrected or matched.

Events stay as they were written. Their lines carry the lot's one URI, and move when it changes.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet

from expert.accounts.models import Organisation
from traceability.records import drafts, identifiers, signals
from traceability.records.catalogue import batches, entries
from traceability.records.identifiers import fold_code
from traceability.records.models import MADE, SOURCES, Alias, Event, Line, Lot, Product, Role

Changes = list[tuple[Organisation, str]]
# By an event's id and the lot that it named, the lot that it was meant to be about.
Meant = dict[tuple[int, str], str]
_unsettled: ContextVar[Changes | None] = ContextVar("unsettled", default=None)


class Coded(NamedTuple):
    """A lot that a code may mean. `spelling` is its URI under that code, and `uri` its own."""

    product_name: str
    code: str
    spelling: str
    uri: str


def _key(uri: str) -> tuple[str, str]:
    """The same for all spellings of a lot that differ only in letter case or spacing."""
    product, code, serial = identifiers.parts(uri)
    return (product, fold_code(code)) if code and not serial else (uri, "")


def code_of(uri: str) -> str:
    """What all spellings of a lot share, whatever their product. For other things, the URI."""
    product, code = _key(uri)
    return code or product


def codes_of(uris: Collection[str]) -> set[str]:
    """These lots' codes, and those that they had before, in anyone's books."""
    former = (Alias.objects.filter(uri__in=some) for some in batches(uris))
    return {*map(code_of, uris), *(alias.folded for some in former for alias in some)}


class Spellings:
    """How a firm spells its lots now, to tell later what has changed."""

    def __init__(self, firm: Organisation) -> None:
        aliases = Alias.objects.filter(organisation=firm, in_use=True)
        self._firm, self._aliases = firm, aliases.values_list("spelling", "uri")
        self._before, self._last_lot = set(self._aliases.all()), drafts.last_id(Lot)

    def changed(self) -> set[str]:
        """The codes of the lots that were since added, merged or parted."""
        added = Lot.objects.filter(organisation=self._firm, pk__gt=self._last_lot).order_by()
        uris = set(added.values_list("uri", flat=True))
        return set(map(code_of, uris.union(*(self._before ^ set(self._aliases.all())))))


def _aliases(firm: Organisation, uris: Iterable[str]) -> list[Alias]:
    """Those in use that may be spellings of these."""
    rows = Alias.objects.filter(organisation=firm, in_use=True)
    if not rows.exists():
        return []
    codes = {_key(uri)[1] for uri in uris}
    return [alias for some in batches(codes) for alias in rows.filter(folded__in=some)]


def resolve(
    firm: Organisation, uris: Collection[str], freed: Collection[int] = ()
) -> dict[str, str]:
    """Each one's URI in the firm's books. Of a new lot's spellings, the first given counts."""
    keys = {uri: _key(uri) for uri in uris}
    lots = Lot.objects.filter(organisation=firm).order_by("-pk").values_list("uri", flat=True)
    codes = {code for _, code in keys.values() if code}
    known = {_key(uri): uri for some in batches(codes) for uri in lots.filter(folded__in=some)}
    aliases = (alias for alias in _aliases(firm, uris) if alias.pk not in freed)
    known |= {_key(alias.spelling): alias.uri for alias in aliases}
    return {uri: known.setdefault(key, uri) for uri, key in keys.items()}


def lots_coded(firm: Organisation, codes: Collection[str]) -> list[Coded]:
    """Every lot that these codes may mean, under its own code or an earlier one."""
    ours, found = {"organisation": firm}, []
    for some in batches({fold_code(code) for code in codes} - {""}):
        lots = Lot.objects.filter(**ours, folded__in=some, product__isnull=False)
        for name, code, uri in lots.values_list("product__name", "code", "uri"):
            found.append(Coded(name, code, uri, uri))
        aliases = Alias.objects.filter(**ours, folded__in=some, in_use=True)
        former = {alias: identifiers.parts(alias.spelling) for alias in aliases}
        products = entries(Product.objects.filter(**ours), {p.product for p in former.values()})
        found += [
            Coded(products[product].name, code, alias.spelling, alias.uri)
            for alias, (product, code, _) in former.items()
            if product in products
        ]
    return found


def _lines(firm: Organisation, uri: str) -> QuerySet[Line]:
    return Line.objects.filter(organisation=firm, uri=uri)


def _has_source(firm: Organisation, uri: str) -> bool:
    return _lines(firm, uri).filter(role__in=SOURCES, void=False).exists()


def _list_like(firm: Organisation, uri: str, like: Lot) -> None:
    """List a lot and its product, with their blanks filled in from another spelling's rows."""
    product_uri, code, _ = identifiers.parts(uri)
    product = None
    if product_uri:
        product = Product.objects.get_or_create(organisation=firm, uri=product_uri)[0]
        for name in ("name", "unit_weight_kg"):
            if like.product and not getattr(product, name):
                setattr(product, name, getattr(like.product, name))
        product.save()
    details = {"product": product, "code": code}
    lot = Lot.objects.get_or_create(organisation=firm, uri=uri, defaults=details)[0]
    lot.printed_date = lot.printed_date or like.printed_date
    lot.save()


@contextmanager
def changing() -> Iterator[Changes]:
    """Holds `lots_settled` back until the end, so that no recall follows half a correction."""
    if (outer := _unsettled.get()) is not None:
        yield outer
        return
    changes: Changes = []
    before = _unsettled.set(changes)
    try:
        yield changes
        while changes:  # a receiver may merge more
            settled, changes[:] = list(changes), []
            signals.lots_settled.send(Lot, changes=settled)
    finally:
        _unsettled.reset(before)


@transaction.atomic
def merge(firm: Organisation, old: str, new: str, kind: str, cause: Event | None = None) -> None:
    """From now on, all that the firm recorded of `old` is of `new`."""
    lot = Lot.objects.filter(organisation=firm, uri=old).first()
    if lot is None or old == new:
        return
    _list_like(firm, new, lot)
    lot.delete()
    _lines(firm, old).filter(written="").update(written=F("uri"))
    _lines(firm, old).update(uri=new)
    aliases = Alias.objects.filter(organisation=firm).exclude(kind=Alias.Kind.APART)
    aliases.filter(uri=old).update(uri=new)
    aliases.filter(spelling=new, uri=new).delete()
    aliases.filter(spelling__in=[old, new]).update(in_use=False)
    Alias.objects.create(organisation=firm, spelling=old, uri=new, kind=kind, cause=cause)
    with changing() as changes:
        signals.lot_merged.send(Lot, firm=firm, old=old, new=new)
        changes += [(firm, old), (firm, new)]


@transaction.atomic
def separate(alias: Alias) -> None:
    """Undo a merge: what was recorded under the other spelling is a lot of its own again."""
    firm, spelling = alias.organisation, alias.spelling
    _list_like(firm, spelling, Lot.objects.get(organisation=firm, uri=alias.uri))
    lines = _lines(firm, alias.uri)
    written = set(lines.exclude(written="").values_list("written", flat=True))
    lines.filter(written__in=[w for w in written if _key(w) == _key(spelling)]).update(uri=spelling)
    alias.kind, alias.in_use = Alias.Kind.APART, False
    alias.save()
    with changing() as changes:
        signals.lot_separated.send(Lot, firm=firm, uri=alias.uri, spelling=spelling)
        changes.append((firm, alias.uri))


def corrections_to_undo(firm: Organisation, cancelled: list[Event]) -> list[Alias]:
    """Those that joined two lots, and are now cancelled. Ask before the batch's lines count."""
    aliases = Alias.objects.filter(in_use=True)
    found = (alias for some in batches(cancelled) for alias in aliases.filter(cause__in=some))
    # With no other source it was a new code, not another lot, and can be changed again.
    return [alias for alias in found if _has_source(firm, alias.uri)]


def undo(corrections: list[Alias]) -> Meant:
    for alias in corrections:
        separate(alias)
    return {(alias.cause_id or 0, alias.uri): alias.spelling for alias in corrections}


def _kind(role: str) -> str:
    return Alias.Kind.MADE if role in MADE else Alias.Kind.RECEIVED


def respell(firm: Organisation, lines: list[Line]) -> set[int]:
    """Give new lines their lots' own URIs.

    A code that was once a slip may later be a real lot's. Making or receiving that lot frees it:
    the result is the ids of the aliases that are no longer in use.
    """
    for line in lines:  # as they were read, if this is a second try
        line.uri, line.written = line.written or line.uri, ""
    freed: set[int] = set()
    sources = [line for line in lines if line.role in SOURCES and not line.void]
    if aliases := _aliases(firm, (line.uri for line in sources)):
        taken = {(_key(line.uri), _kind(line.role)) for line in sources}
        freed = {alias.pk for alias in aliases if (_key(alias.spelling), alias.kind) in taken}
    own = resolve(firm, dict.fromkeys(line.uri for line in sources + lines), freed)
    for line in lines:
        if own[line.uri] != line.uri:
            line.written, line.uri = line.uri, own[line.uri]
    return freed


def _pairs(before: list[str], after: list[str]) -> list[tuple[str, str]]:
    """Which lot became which: by a code or product that only they share, or else by their order."""
    gone = [uri for uri in dict.fromkeys(before) if uri not in after]
    come = [uri for uri in dict.fromkeys(after) if uri not in before]
    pairs = []
    for side in (1, 0):
        for old in list(gone):
            alike = [[u for u in us if _key(u)[side] == _key(old)[side]] for us in (gone, come)]
            if len(alike[0]) == len(alike[1]) == 1:
                pairs.append((old, alike[1][0]))
                gone.remove(old)
                come.remove(alike[1][0])
    return pairs + (list(zip(gone, come, strict=True)) if len(gone) == len(come) else [])


def _is_lot(firm: Organisation, uri: str) -> bool:
    lots = Lot.objects.filter(organisation=firm, uri=uri, serial="")
    return not identifiers.is_product(uri) and lots.exists()


def corrective_ids(declaration: Event) -> list[str]:
    ids = declaration.body["errorDeclaration"].get("correctiveEventIDs")
    return list(map(str, ids)) if isinstance(ids, list) else []


def follow_correction(firm: Organisation, declaration: Event, meant: Meant) -> None:
    """Where it changes the code or product of a lot's only making or receipt, rename the lot."""
    if not (ids := corrective_ids(declaration)):
        return
    # With an ordering, SQLite would read the firm's whole books by their time.
    events = Event.objects.filter(organisation=firm, is_declaration=False).order_by()
    wrong = next(iter(events.filter(key=declaration.key)), None)
    right = list(events.filter(key__in=ids))
    if wrong is None or not right:
        return
    sides: dict[tuple[str, bool], list[str]] = defaultdict(list)
    causes, recased = {}, {}
    for line in Line.objects.filter(event__in=[wrong, *right], role__in=SOURCES).order_by("pk"):
        uri = meant.get((line.event_id, line.uri), line.uri)
        sides[_kind(line.role), line.event_id == wrong.pk].append(uri)
        causes[uri] = line.event
        if line.event_id != wrong.pk and line.written and _key(line.written) == _key(uri):
            recased[uri] = line.written
    for kind in map(_kind, (Role.OUTPUT, Role.RECEIVED)):
        for old, new in _pairs(sides[kind, True], sides[kind, False]):
            # A return under the wrong code does not make that code a lot of its own.
            roles = MADE if kind == Alias.Kind.MADE else SOURCES
            stands = _lines(firm, old).filter(role__in=roles, void=False).exists()
            if not stands and _is_lot(firm, old) and _is_lot(firm, new):
                merge(firm, old, new, kind, causes[new])
        for uri in recased.keys() & sides[kind, True]:
            sources = _lines(firm, uri).filter(role__in=SOURCES, void=False)
            if not sources.exclude(event__in=right).exists():
                merge(firm, uri, recased[uri], kind)
