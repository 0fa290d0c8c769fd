"""The manufacturer's pages for its calls. Bids are trade secrets, so no authority reads them."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from expert.errors import InputError
from expert.site.forms import done, posted, sent_by
from expert.site.paging import page_of
from traceability.distributors import bidding
from traceability.distributors.models import Bid, Call, Choice
from traceability.distributors.outcomes import digest
from traceability.distributors.pages import forms
from traceability.distributors.ranking import rank
from traceability.pages.acting import Acting, for_managers, writing
from traceability.pages.addresses import site_address
from traceability.records import catalogue
from traceability.records.models import Party


def _calls(acting: Acting) -> QuerySet[Call]:
    return Call.objects.visible_to(acting.viewer)


@writing
def listing(request: HttpRequest, acting: Acting) -> HttpResponse:
    calls = _calls(acting).select_related("choice__bid__bidder").defer("choice__ranking")
    bids = Bid.objects.filter(bidder=acting.firm).select_related("call__organisation")
    bids = bids.annotate(chosen=F("call__choice__bid"))
    context = {
        "page": page_of(request, calls.annotate(bid_count=Count("bids")).order_by("-opened_at")),
        "bids": Paginator(bids.order_by("-placed_at"), 50).get_page(request.GET.get("bids")),
    }
    return render(request, "distributors/calls.html", context)


@writing
def open_call(request: HttpRequest, acting: Acting) -> HttpResponse:
    for_managers(acting)
    form = forms.CallForm(posted(request))
    if form.is_valid():
        owner = {"organisation": acting.firm, "opened_by": acting.user}
        return redirect(Call.objects.create(**owner, **form.cleaned_data))
    return render(request, "distributors/open.html", {"form": form})


@writing
def detail(request: HttpRequest, acting: Acting, pk: UUID) -> HttpResponse:
    call = get_object_or_404(_calls(acting), pk=pk)
    choice = Choice.objects.filter(call=call).first()
    form = forms.OutcomeForm(sent_by(request, "judge"), instance=choice) if choice else None
    if request.method == "POST":
        for_managers(acting)
        if "close" in request.POST:
            bidding.close(call)
            return redirect(call)
        if form and form.is_valid():
            form.save()
            messages.success(request, "Saved. It counts the next time that a tree is learnt.")
            return redirect(call)
    ranking = choice.ranking if choice else rank(call)
    context = {
        "call": call,
        "choice": choice,
        "form": form,
        "ranking": ranking,
        "page": page_of(request, ranking["places"], 25),
        "link": site_address(request) + reverse("distributors:notice", args=[pk]),
        "may_choose": not choice and acting.manages,
    }
    return render(request, "distributors/call.html", context)


@writing
def consider(request: HttpRequest, acting: Acting, pk: UUID, number: int) -> HttpResponse:
    call = get_object_or_404(_calls(acting), pk=pk)
    for_managers(acting)
    bid = get_object_or_404(call.bids, pk=number)
    if Choice.objects.filter(call=call).exists():
        return redirect(call)
    unlinked = Party.objects.visible_to(acting.viewer).filter(account=None)
    customers = unlinked.exclude(pk=catalogue.own_party(acting.firm).pk)
    customer = forms.CustomerForm(customers, bid, sent_by(request, "recognise"))
    if done(customer, lambda data: bidding.recognise(bid, data["customer"])):
        return redirect(call)
    ranking = rank(call)
    form = forms.ChoiceForm(sent_by(request, "choose"), initial={"seen": digest(ranking)})
    if form.is_valid():
        try:
            bidding.choose(bid, acting.user, **form.cleaned_data)
        except InputError as mistake:
            messages.error(request, str(mistake))
        return redirect(call)
    context = {
        "call": call,
        "ranking": ranking,
        "entry": next(each for each in ranking["places"] if each["bid"] == number),
        "form": form,
        "customer": customer if customers.exists() else None,
    }
    return render(request, "distributors/consider.html", context)
