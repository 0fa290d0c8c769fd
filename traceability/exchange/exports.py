"""What a viewer may see, as EPCIS 2.0 JSON-LD."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from traceability.exchange.epcis.master_data import TYPES, element_of
from traceability.records import identifiers, times, vocabulary
from traceability.records.models import Entry, Event, Lot
from traceability.records.viewers import Viewer

AT_A_TIME = 2000
# Of a partner's shipment: what left, when, from where and on which order. Not its notes.
DELIVERY_FIELDS = {
    *("type", "eventID", "eventTime", "eventTimeZoneOffset", "action", "bizStep", "disposition"),
    *("parentID", "epcList", "quantityList", "childEPCs", "childQuantityList"),
    *("inputEPCList", "inputQuantityList", "outputEPCList", "outputQuantityList"),
    *("transformationID", "readPoint", "bizTransactionList"),
}


def visible_events(viewer: Viewer) -> QuerySet[Event]:
    return Event.objects.visible_to(viewer).order_by("pk")


def shown(viewer: Viewer, event: Event) -> dict[str, Any]:
    """The event as this viewer may read it, inside a document that has our context."""
    body = event.body if viewer.keeps(event.organisation_id) else _delivery(event)
    body = body | {"recordTime": event.recorded_at.isoformat()}
    if body.get("@context") == vocabulary.CONTEXT:
        del body["@context"]
    return body


def _delivery(event: Event) -> dict[str, Any]:
    body = {name: value for name, value in event.body.items() if name in DELIVERY_FIELDS}
    ours = {party.uri for party in (event.party, event.holder) if party}
    body["destinationList"] = [
        end
        for end in event.body.get("destinationList", ())
        if identifiers.canonical(end["destination"]) in ours
    ]
    if declared := event.body.get("errorDeclaration"):
        body["errorDeclaration"] = {"declarationTime": declared["declarationTime"]}
    return body | {vocabulary.SENDER: event.organisation.name}


def envelope(kind: str) -> dict[str, Any]:
    return {
        "@context": vocabulary.CONTEXT,
        "type": kind,
        "schemaVersion": "2.0",
        "creationDate": timezone.now().isoformat(),
    }


def in_slices(rows: QuerySet[Any]) -> Iterator[list[Any]]:
    """By key, so that a slow download holds no cursor open."""
    last = 0
    while some := list(rows.filter(pk__gt=last).order_by("pk")[:AT_A_TIME]):
        last = some[-1].pk
        yield some


def _listed(slices: Iterable[Iterable[Any]]) -> Iterator[str]:
    for number, some in enumerate(slices):
        yield ",\n" * bool(number) + ",\n".join(map(json.dumps, some))


def _entries(viewer: Viewer, model: type[Entry]) -> QuerySet[Any]:
    rows: QuerySet[Any] = model.objects.filter(viewer.books)
    return rows.exclude(name="") if model is Lot else rows


def export(
    viewer: Viewer, since: datetime = times.ALWAYS, until: datetime = times.FOREVER
) -> Iterator[str]:
    """One document, in pieces. A declaration has its event's time, so no period parts them."""
    yield json.dumps(envelope("EPCISDocument"))[:-1]
    yield ',\n"epcisHeader": {"epcisMasterData": {"vocabularyList": ['
    for number, (model, kind) in enumerate(TYPES.items()):
        yield "," * bool(number) + f'\n{{"type": "{kind}", "vocabularyElementList": [\n'
        yield from _listed(map(element_of, some) for some in in_slices(_entries(viewer, model)))
        yield "]}"
    yield ']}},\n"epcisBody": {"eventList": [\n'
    events = visible_events(viewer).filter(at__gte=since, at__lt=until)
    events = events.prefetch_related("organisation", "party", "holder")
    yield from _listed([shown(viewer, event) for event in some] for some in in_slices(events))
    yield "\n]}}\n"
