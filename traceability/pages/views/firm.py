"""A firm's settings, products, places and partners, and who has been reading its books."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Max, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from expert.accounts.models import Organisation
from expert.errors import InputError
from expert.site.forms import bind, submit
from expert.site.shortcuts import page_of
from traceability.pages import links
from traceability.pages.access import CHOSEN, FirmContext, firm_writer, for_managers, onward
from traceability.pages.addresses import site_address
from traceability.pages.forms.firm import (
    AcceptForm,
    ClockForm,
    PartyForm,
    PlaceForm,
    ProductForm,
    PublicationForm,
)
from traceability.pages.models import Clock, Publication
from traceability.records import catalogue, identifiers
from traceability.records.models import Grant, Lot, Party, Place, Product
from traceability.records.viewers import partners
from traceability.tracing.books import VisibleLines
from traceability.tracing.mixing import silos_at
from traceability.tracing.names import names

GRANTS_SHOWN = 20
MAX_LOTS = 10


@firm_writer
def firm_page(request: HttpRequest, acting: FirmContext) -> HttpResponse:
    clock: Any = Clock.objects.filter(organisation=acting.firm).values("decimal_mark").first() or {}
    form = bind(ClockForm, request, initial={"zone": str(acting.zone), **clock})
    if acting.manages and form.is_valid():
        Clock.objects.update_or_create(organisation=acting.firm, defaults=form.cleaned_data)
        messages.success(
            request, "Saved. Earlier records keep their moment, shown on the new clock."
        )
        return redirect("trace:firm")
    # Reasons and the pages opened may name other firms, so only the administrator reads those.
    grants = Grant.objects.filter(Q(firm=acting.firm) | Q(firm=None)).select_related("authority")
    latest = grants.annotate(last_used=Max("uses__at")).order_by("-ends_at")[:GRANTS_SHOWN]
    return render(request, "traceability/firm/firm.html", {"form": form, "grants": latest})


@firm_writer
def product_list(request: HttpRequest, acting: FirmContext) -> HttpResponse:
    products = Product.objects.filter(organisation=acting.firm).select_related("publication")
    # Two suppliers' products may have one name, so a lot code tells them apart.
    codes = Lot.objects.filter(product=OuterRef("pk")).order_by("-code").values("code")[:1]
    page = page_of(request, products.annotate(example=Subquery(codes)).order_by("name", "uri"))
    return render(request, "traceability/firm/products.html", {"page": page})


@firm_writer
def product_page(request: HttpRequest, acting: FirmContext, pk: int) -> HttpResponse:
    product = get_object_or_404(Product, organisation=acting.firm, pk=pk)
    title = str(product)
    choice = Publication.objects.filter(product=product).first() or Publication(product=product)
    form = bind(ProductForm, request, instance=product)
    public = bind(PublicationForm, request, instance=choice)
    for field in public.fields.values():
        field.disabled = not acting.manages
    is_unclaimed = identifiers.barcode(product.uri) and not catalogue.owner_of(product.uri)

    @transaction.atomic
    def save(said: dict[str, Any]) -> None:
        form.save()
        public.save()
        if is_unclaimed and acting.manages and "claim" in request.POST:
            catalogue.claim_barcode(product)

    if public.is_valid() and submit(form, save):
        messages.success(request, "Saved.")
        return redirect("trace:products")
    context = {"title": title, "form": form, "public": public, "is_unclaimed": is_unclaimed}
    return render(request, "traceability/firm/product.html", context)


@firm_writer
def place_list(request: HttpRequest, acting: FirmContext) -> HttpResponse:
    page = page_of(request, Place.objects.filter(organisation=acting.firm))
    uris = [place.uri for place in page if place.kind == Place.Kind.SILO]
    silos = silos_at(VisibleLines(acting.viewer), uris)
    called = names(acting.viewer, {uri for silo in silos.values() for uri in silo.lots[-MAX_LOTS:]})
    for place in page:
        if silo := silos.get(place.uri):
            place.silo, place.lots = silo, [(uri, called[uri]) for uri in silo.lots[-MAX_LOTS:]]
            place.more_lots = len(silo.lots[:-MAX_LOTS])
    return render(request, "traceability/firm/places.html", {"page": page, "silos": uris})


@firm_writer
def place_page(request: HttpRequest, acting: FirmContext, pk: int) -> HttpResponse:
    place = get_object_or_404(Place, organisation=acting.firm, pk=pk)
    title, form = str(place), bind(PlaceForm, request, instance=place)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("trace:places")
    return render(request, "traceability/firm/place.html", {"title": title, "form": form})


@firm_writer
def party_list(request: HttpRequest, acting: FirmContext) -> HttpResponse:
    context = {
        "page": page_of(request, catalogue.other_parties(acting.firm)),
        "linked": set(partners(acting.firm.pk)),
    }
    return render(request, "traceability/firm/parties.html", context)


@firm_writer
def party_page(request: HttpRequest, acting: FirmContext, pk: int | None = None) -> HttpResponse:
    party = get_object_or_404(catalogue.other_parties(acting.firm), pk=pk) if pk else None
    form = bind(PartyForm, request, instance=party or Party(organisation=acting.firm))
    if form.is_valid():
        party = form.save() if party else catalogue.add_party(acting.firm, **form.cleaned_data)
        messages.success(request, "Saved.")
        return redirect("trace:party", party.pk)
    linked = party is not None and party.account_id in partners(acting.firm.pk)
    return render(
        request, "traceability/firm/party.html", {"form": form, "party": party, "linked": linked}
    )


@require_POST
@firm_writer
def invite(request: HttpRequest, acting: FirmContext, pk: int) -> HttpResponse:
    party = get_object_or_404(catalogue.other_parties(acting.firm), pk=pk)
    for_managers(acting)
    code = links.invite(party, acting.user)
    link = f"{site_address(request)}{reverse('trace:accept')}?code={code}"
    return render(
        request, "traceability/firm/invitation.html", {"party": party, "code": code, "link": link}
    )


@require_POST
@firm_writer
def unlink(request: HttpRequest, acting: FirmContext, pk: int) -> HttpResponse:
    party = get_object_or_404(catalogue.other_parties(acting.firm), pk=pk)
    for_managers(acting)
    links.unlink(party)
    messages.success(request, "The link is ended.")
    return redirect("trace:party", pk)


@firm_writer
def accept(request: HttpRequest, acting: FirmContext) -> HttpResponse:
    context: dict[str, Any] = {"code": request.GET.get("code", "")}
    if context["code"] and acting.manages:
        try:
            invitation = links.working(context["code"], acting.firm)
            inviter = invitation.party.organisation
            form = bind(AcceptForm, request, firm=acting.firm, name=inviter.name)
            if form.is_valid():
                party = links.accept(invitation, acting.firm, form.cleaned_data["known_as"])
                messages.success(request, f"You are now linked with {inviter}.")
                return redirect("trace:party", party.pk)
            context |= {"inviter": inviter, "form": form}
        except InputError as mistake:
            context["mistake"] = mistake
    return render(request, "traceability/firm/accept.html", context)


@login_required
def choose_firm(request: HttpRequest) -> HttpResponse:
    mine = {str(firm.pk): firm for firm in Organisation.objects.of(request.user)}
    if firm := mine.get(request.POST.get("firm", "")):
        request.session[CHOSEN] = firm.pk
        return redirect(onward(request))
    return render(request, "traceability/choose_firm.html", {"firms": mine.values()})
