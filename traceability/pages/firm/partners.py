"""Suppliers, customers and carriers, and their links to accounts."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from expert.errors import InputError
from expert.site.forms import posted
from expert.site.paging import page_of
from traceability.pages.acting import Acting, for_managers, writing
from traceability.pages.addresses import site_address
from traceability.pages.firm import linking
from traceability.records import catalogue
from traceability.records.models import Party
from traceability.records.viewers import partners


def _others(acting: Acting) -> QuerySet[Party]:
    return Party.objects.filter(organisation=acting.firm).exclude(account=acting.firm)


class PartyForm(forms.ModelForm[Party]):
    name = forms.CharField(max_length=200)

    class Meta:
        model = Party
        fields = ["name", "email", "phone", "address"]
        widgets = {"address": forms.Textarea({"rows": 3})}
        help_texts = {"email": "Where a recall notice goes if they have no account."}


@writing
def party_list(request: HttpRequest, acting: Acting) -> HttpResponse:
    context = {"page": page_of(request, _others(acting)), "linked": set(partners(acting.firm.pk))}
    return render(request, "traceability/firm/parties.html", context)


@writing
def party_page(request: HttpRequest, acting: Acting, pk: int | None = None) -> HttpResponse:
    party = get_object_or_404(_others(acting), pk=pk) if pk else None
    form = PartyForm(request.POST or None, instance=party)
    if form.is_valid():
        if _others(acting).filter(name__iexact=form.cleaned_data["name"]).exclude(pk=pk or 0):
            form.add_error(
                "name", "That name is already in your list. Add the town to tell them apart."
            )
        else:
            party = form.save() if party else catalogue.add_party(acting.firm, **form.cleaned_data)
            messages.success(request, "Saved.")
            return redirect("trace:party", party.pk)
    linked = party is not None and party.account_id in partners(acting.firm.pk)
    return render(
        request, "traceability/firm/party.html", {"form": form, "party": party, "linked": linked}
    )


@require_POST
@writing
def invite(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    party = get_object_or_404(_others(acting), pk=pk)
    for_managers(acting)
    code = linking.invite(party, acting.user)
    link = f"{site_address(request)}{reverse('trace:accept')}?code={code}"
    return render(
        request, "traceability/firm/invitation.html", {"party": party, "code": code, "link": link}
    )


@require_POST
@writing
def unlink(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    party = get_object_or_404(_others(acting), pk=pk)
    for_managers(acting)
    linking.unlink(party)
    messages.success(request, "The link is ended.")
    return redirect("trace:party", pk)


class AcceptForm(forms.Form):
    def __init__(self, acting: Acting, data: Any, name: str) -> None:
        super().__init__(data)
        unlinked = _others(acting).filter(account=None)
        self.fields["known_as"] = forms.ModelChoiceField(
            unlinked,
            label="Are they already in your list?",
            empty_label="No, add them",
            required=False,
            initial=unlinked.filter(name__iexact=name).first(),
        )


@writing
def accept(request: HttpRequest, acting: Acting) -> HttpResponse:
    context: dict[str, Any] = {"code": request.GET.get("code", "")}
    if context["code"] and acting.manages:
        try:
            invitation = linking.working(context["code"], acting.firm)
            inviter = invitation.party.organisation
            form = AcceptForm(acting, posted(request), inviter.name)
            if form.is_valid():
                party = linking.accept(invitation, acting.firm, form.cleaned_data["known_as"])
                messages.success(request, f"You are now linked with {inviter}.")
                return redirect("trace:party", party.pk)
            context |= {"inviter": inviter, "form": form}
        except InputError as mistake:
            context["mistake"] = mistake
    return render(request, "traceability/firm/accept.html", context)
