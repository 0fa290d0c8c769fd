"""Shipments with their temperatures, outcomes and risk, and the rules that judge it."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from expert.errors import InputError
from expert.rules import Wording, model_from_json
from expert.site.forms import posted
from expert.site.paging import page_of
from traceability.coldchain.history.shipments import journey_of
from traceability.coldchain.models import Delivery, RiskModel
from traceability.coldchain.pages.forms import DeliveryForm
from traceability.coldchain.risk import assessing, training
from traceability.pages.acting import Acting, for_managers, reading, writing
from traceability.records.models import Event
from traceability.tracing.names import names


def _sent(acting: Acting) -> QuerySet[Event]:
    """Not those that partners sent here: their sensors are their own."""
    sent = Event.objects.filter(acting.viewer.books, is_shipment=True, void=False)
    return sent.select_related("party", "organisation", "delivery")


@reading
def listing(request: HttpRequest, acting: Acting) -> HttpResponse:
    page = page_of(request, _sent(acting).prefetch_related("lines").reverse(), 25)
    goods = {event: [line.uri for line in event.lines.all()][:3] for event in page}
    called = names(acting.viewer, {uri for uris in goods.values() for uri in uris})
    rows = [(event, [called[uri] for uri in uris]) for event, uris in goods.items()]
    return render(request, "coldchain/shipments.html", {"page": page, "rows": rows})


@reading
def detail(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    shipment, form = get_object_or_404(_sent(acting), pk=pk), None
    if acting.writes:
        delivery = Delivery.objects.filter(shipment=shipment).first()
        delivery = delivery or Delivery(organisation=acting.firm, shipment=shipment)
        form = DeliveryForm(posted(request), instance=delivery)
        if form.is_valid():
            form.save()
            messages.success(request, "The journey is saved.")
            return redirect("coldchain:shipment", pk)
    journey = journey_of(shipment)
    called = names(acting.viewer, [*journey.load.lots, journey.vehicle])
    context = {
        "shipment": shipment,
        "journey": journey,
        "lots": [(uri, called[uri]) for uri in journey.load.lots],
        "vehicle": called[journey.vehicle],
        "assessment": assessing.assess(shipment.organisation, journey),
        "form": form,
    }
    return render(request, "coldchain/shipment.html", context)


@writing
def risk(request: HttpRequest, acting: Acting) -> HttpResponse:
    if request.method == "POST":
        for_managers(acting)
        learner = request.POST.get("learner", "")
        try:
            return redirect(training.start_training(acting.firm, learner, acting.user))
        except InputError as mistake:
            messages.error(request, str(mistake))
    model = assessing.scored_model(acting.firm)
    newest = RiskModel.objects.visible_to(acting.viewer).first()
    context: dict[str, Any] = {
        "model": model,
        "why_unused": assessing.why_unused(acting.firm, model),
        "scoring": newest.comparison.job if newest and newest != model else None,
        "learners": training.LEARNERS,
        "has_enough": not training.why_too_few(acting.firm),
    }
    if model:
        context["rules"] = map(Wording().sentence, model_from_json(model.document).rules)
    return render(request, "coldchain/risk.html", context)
