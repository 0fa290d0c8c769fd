"""The distributor's pages. Nothing on them depends on a rival's bid until the choice is made."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from rest_framework.throttling import UserRateThrottle

from expert.accounts.entering import let_in, may_register
from expert.accounts.forms import NewPersonForm
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.site.forms import done, sent_by
from traceability.distributors import bidding
from traceability.distributors.models import Call, Choice
from traceability.distributors.pages.forms import BidForm, FirmForm
from traceability.pages.acting import Acting, writing, zone_of


class Bids(UserRateThrottle):
    scope = "bidding"
    rate = "60/hour"


@never_cache
def notice(request: HttpRequest, pk: UUID) -> HttpResponse:
    """The call's link. Someone with no firm registers one here."""
    call = get_object_or_404(Call, pk=pk)
    if Organisation.objects.of(request.user).exists():
        return redirect("distributors:bid", pk)
    sent, user = sent_by(request, "register") if call.is_open else None, request.user
    firm, account = FirmForm(sent), None if isinstance(user, User) else NewPersonForm(sent)
    status = 200
    if sent and firm.is_valid() and (account is None or account.is_valid()):
        if may_register(request):
            person: Any = account.save(commit=False) if account else user
            if done(firm, lambda data: bidding.register(person, data["name"])):
                let_in(request, person)
                return redirect("distributors:bid", pk)
        else:
            firm.add_error(None, "Many people have just registered here. Try again in an hour.")
            status = 429
    with timezone.override(zone_of(call.organisation)):
        context = {"call": call, "firm": firm, "account": account}
        return render(request, "distributors/notice.html", context, status=status)


@writing
def bid(request: HttpRequest, acting: Acting, pk: UUID) -> HttpResponse:
    call = get_object_or_404(Call, pk=pk)
    if call.organisation == acting.firm:
        return redirect(call)
    ours = call.bids.filter(bidder=acting.firm).first()
    form, status = BidForm(call, ours, sent_by(request, "bid")), 200
    try:
        if "withdraw" in request.POST:
            bidding.withdraw_bid(call, acting.firm)
            messages.success(request, "Your bid is withdrawn.")
            return redirect("distributors:bid", pk)
        if form.is_valid():
            if Bids().allow_request(request, None):  # type: ignore[arg-type]
                bidding.place_bid(call, acting.firm, acting.user, **form.cleaned_data)
                return redirect("distributors:bid", pk)
            form.add_error(None, "You have sent many bids. Try again in an hour.")
            status = 429
    except InputError as mistake:
        messages.error(request, str(mistake))
    chosen = Choice.objects.filter(call=call).values_list("bid", flat=True).first()
    context = {
        "call": call,
        "bid": ours,
        "form": form,
        "is_decided": chosen is not None,
        "is_chosen": ours is not None and ours.pk == chosen,
    }
    return render(request, "distributors/bid.html", context, status=status)
