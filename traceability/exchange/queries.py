"""EPCIS's SimpleEventQuery, a page at a time.

The database narrows the events where it has an index; the event as shown then decides. So a query
learns nothing from the parts of a partner's shipment that it may not read.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from expert.errors import InputError
from expert.tables.words import quoted
from traceability.exchange.epcis import values
from traceability.exchange.epcis.events import CLASS_LISTS, ITEM_LISTS
from traceability.exchange.exports import shown, visible_events
from traceability.records import identifiers, times
from traceability.records.drafts import in_final_order
from traceability.records.models import Event, Line
from traceability.records.viewers import Viewer

PER_PAGE, MAX_PER_PAGE = 30, 1000
# A page ends early after this many events were looked at, and the next goes on from there.
MAX_EXAMINED = 5000
MAX_VALUES = 100
# Programs keep their tokens for good, so this never changes.
TOKEN_SALT = "traceability.exchange.querying"
PERIODS = {
    "GE_eventTime": "at__gte",
    "LT_eventTime": "at__lt",
    "GE_recordTime": "recorded_at__gte",
    "LT_recordTime": "recorded_at__lt",
}
# Parameter: the event's field, how to spell a value of it, and the column that has it, if any.
EQUAL: dict[str, tuple[str, Callable[[str], str], str]] = {
    "eventType": ("type", str, "type"),
    "EQ_eventID": ("eventID", str, "key"),
    "EQ_action": ("action", str, ""),
    "EQ_bizStep": ("bizStep", values.standard(values.STEPS), "step"),
    "EQ_disposition": ("disposition", values.standard(values.DISPOSITIONS), ""),
    "EQ_readPoint": ("readPoint", identifiers.canonical, ""),
    "EQ_bizLocation": ("bizLocation", identifiers.canonical, ""),
    "EQ_transformationID": ("transformationID", identifiers.reference, ""),
}
MATCHING = {
    "MATCH_epc": ("epcList", "childEPCs"),
    "MATCH_parentID": ("parentID",),
    "MATCH_inputEPC": ("inputEPCList",),
    "MATCH_outputEPC": ("outputEPCList",),
    "MATCH_anyEPC": (*ITEM_LISTS, "parentID"),
    "MATCH_epcClass": ("quantityList", "childQuantityList"),
    "MATCH_inputEPCClass": ("inputQuantityList",),
    "MATCH_outputEPCClass": ("outputQuantityList",),
    "MATCH_anyEPCClass": CLASS_LISTS,
}
PARAMETERS = (*PERIODS, *EQUAL, *MATCHING, "EXISTS_errorDeclaration", "perPage", "nextPageToken")
Body = dict[str, Any]


def _named(body: Body, fields: tuple[str, ...]) -> Iterator[str]:
    for value in filter(None, map(body.get, fields)):
        for each in value if isinstance(value, list) else [value]:
            yield each.get("epcClass") or each["id"] if isinstance(each, dict) else each


def _token(event: Event) -> str:
    """Names an event without its row number, which would tell how busy other firms are."""
    return f"{event.digest}.{salted_hmac(TOKEN_SALT, str(event.pk)).hexdigest()[:16]}"


class Query:
    def __init__(self, viewer: Viewer, parameters: Mapping[str, str]) -> None:
        self.viewer, self.per_page = viewer, PER_PAGE
        self.events: QuerySet[Event] = visible_events(viewer)
        self.tests: list[Callable[[Body], bool]] = []
        for name, text in parameters.items():
            if name not in PARAMETERS:
                raise InputError(
                    f"The parameter {quoted(name)} is not offered. Use {', '.join(PARAMETERS)}."
                )
            try:
                self._narrow(name, text)
            except InputError as mistake:
                raise InputError(f"{name}: {mistake}") from None

    def _narrow(self, name: str, text: str) -> None:
        listed = text.split("|")
        if not all(listed) or len(listed) > MAX_VALUES or not text.isprintable():
            raise InputError(f"Give 1 to {MAX_VALUES} values, with | between them.")
        if name in PERIODS:
            # An unescaped + arrives as a space.
            moment = times.instant(text.replace(" ", "+"))
            self.events = self.events.filter(**{PERIODS[name]: moment})
        elif name in EQUAL:
            self._equal(*EQUAL[name], listed)
        elif name in MATCHING:
            self._match(MATCHING[name], set(map(identifiers.canonical, listed)))
        elif name == "EXISTS_errorDeclaration":
            if text not in ("true", "false"):
                raise InputError("Give true or false.")
            self.events = self.events.filter(is_declaration__in=[True, text == "true"])
        elif name == "perPage":
            if not text.isdecimal() or len(text) > 9 or not int(text):
                raise InputError("Give a whole number above zero.")
            self.per_page = min(int(text), MAX_PER_PAGE)
        else:
            alike = visible_events(self.viewer).filter(digest=text.partition(".")[0])
            last = next((event for event in alike if _token(event) == text), None)
            if last is None:
                raise InputError("This token is not from your query. Start it again.")
            self.events = self.events.filter(pk__gt=last.pk)

    def _equal(self, field: str, spell: Callable[[str], str], column: str, told: list[str]) -> None:
        wanted = set(map(spell, told))
        if column:
            self.events = self.events.filter(**{f"{column}__in": wanted})
        else:
            self.tests.append(lambda body: bool(wanted & set(map(spell, _named(body, (field,))))))

    def _match(self, fields: tuple[str, ...], wanted: set[str]) -> None:
        if any(uri.startswith("urn:epc:idpat:") for uri in wanted):
            raise InputError("A pattern may stand for one product, and no more.")
        if not any(map(identifiers.is_product, wanted)):
            lines = Line.objects.filter(uri__in=wanted)
            self.events = self.events.filter(pk__in=lines.values("event"))

        def matches(body: Body) -> bool:
            named = map(identifiers.canonical, _named(body, fields))
            return any({uri, identifiers.parts(uri).product} & wanted for uri in named)

        self.tests.append(matches)

    def page(self) -> tuple[list[Body], str]:
        """In the order of arrival. The token of the next page is "" after the last."""
        most = MAX_EXAMINED if self.tests else self.per_page
        events = in_final_order(self.events, self.viewer)
        rows = events.select_related("organisation", "party", "holder")[: most + 1]
        found: list[Body] = []
        last = None
        for number, event in enumerate(rows.iterator(chunk_size=200)):
            body = shown(self.viewer, event)
            wanted = all(test(body) for test in self.tests)
            if last and (number == most or (wanted and len(found) == self.per_page)):
                return found, _token(last)
            found += [body] * wanted
            last = event
        return found, ""
