"""A firm's records, and one record's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from expert.site.paging import page_of
from traceability.pages import finding
from traceability.pages.acting import Acting, reading
from traceability.pages.looking.telling import told
from traceability.records import identifiers, vocabulary
from traceability.records.models import MADE, Event, Role
from traceability.records.units import total
from traceability.tracing.relay import delivered

PER_PAGE = 25
MOST_GOODS = 500
MOST_LABELS = 50
LABELLED = (*MADE, Role.RECEIVED)


@reading
def event_list(request: HttpRequest, acting: Acting) -> HttpResponse:
    events = Event.objects.visible_to(acting.viewer).filter(is_declaration=False)
    page = page_of(request, events.order_by("-at", "-pk"), PER_PAGE)
    return render(
        request,
        "traceability/looking/events.html",
        {"page": page, "events": told(acting.viewer, page)},
    )


@reading
def event_page(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    event = get_object_or_404(Event.objects.visible_to(acting.viewer), pk=pk)
    [telling] = told(acting.viewer, [event], MOST_GOODS)
    context: dict[str, object] = {"told": telling, "event": event}
    if not telling.kept:
        stays = delivered(event)[:MOST_GOODS]
        names = finding.as_sent(event.organisation, [stay.uri for stay in stays])
        context["packed"] = [(names[stay.uri], stay.quantity) for stay in stays]
        return render(request, "traceability/looking/event.html", context)
    lines, books = list(event.lines.all()), Event.objects.filter(organisation=event.organisation_id)
    labels = [line.uri for line in lines if line.role in LABELLED]
    if any(line.role == Role.PACKED for line in lines):
        labels = [identifiers.canonical(event.body["parentID"])]
    context |= {"note": event.body.get(vocabulary.NOTE), "labels": labels[:MOST_LABELS]}
    if event.type == "TransformationEvent" and "transformationID" not in event.body:
        context["unaccounted"] = total(
            (line.quantity for line in lines if line.role == Role.INPUT),
            less=(line.quantity for line in lines if line.role in (Role.OUTPUT, Role.WASTE)),
        )
    if declaration := books.filter(key=event.key, is_declaration=True).first():
        said = declaration.body["errorDeclaration"]
        ids = said.get("correctiveEventIDs")
        keys = [str(key) for key in ids] if isinstance(ids, list) else []
        context |= {
            "declaration": declaration,
            "why": said.get(f"{vocabulary.NAMESPACE}note"),
            "events": told(acting.viewer, books.filter(key__in=keys, is_declaration=False)),
        }
    return render(request, "traceability/looking/event.html", context)
