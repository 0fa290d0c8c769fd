"""One notice: for its sender, for the partner that it is addressed to, and through its links."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from expert.accounts.models import User
from expert.errors import InputError
from expert.site.forms import done, sent_by
from traceability.pages.acting import Acting, writing
from traceability.pages.addresses import site_address
from traceability.recalls import answering, forms
from traceability.recalls.models import Notice


def _respond(
    request: HttpRequest, notice: Notice, way: str, by: User | None, template: str, **more: Any
) -> HttpResponse:
    """`way` is how this reader acknowledges; "" for the sender, who writes down what it heard."""
    goods = notice.goods(answering.recovered(notice.recall)[notice.pk])
    answer = (forms.AnswerForm if way else forms.HeardForm)(
        sent_by(request, "acknowledge"), initial={"name": str(by)} if way and by else {}
    )
    recovery = forms.RecoveryForm(goods, notice.deliveries, sent_by(request, "recover"))

    def acknowledge(said: dict[str, Any]) -> None:
        if request.POST["acknowledge"] != str(notice.revision):
            raise InputError("This notice has just changed. Read it again, then acknowledge it.")
        answering.acknowledge(notice, said.get("way", way), said["name"], by, said.get("at"))

    if done(answer, acknowledge) or done(
        recovery, lambda said: answering.recover(notice, said["uri"], recovery.quantity(), by)
    ):
        return redirect(request.path)
    context = {
        "notice": notice,
        "recall": notice.recall,
        "goods": goods,
        "answer": answer,
        "recovery": recovery,
        "is_sender": not way,
        "address": site_address(request) + notice.link(),
        "onward": site_address(request) + reverse("recalls:onward", args=[notice.onward_secret]),
    }
    return render(request, template, context | more)


@writing
def notice(request: HttpRequest, acting: Acting, pk: str) -> HttpResponse:
    ours = Notice.objects.filter(Q(sender=acting.firm) | Q(recipient=acting.firm))
    found = get_object_or_404(ours, pk=pk)
    way = "" if found.sender == acting.firm else Notice.Way.APP
    has_part = found.recall.editions.filter(organisation=acting.firm).exists()
    return _respond(request, found, way, acting.user, "recalls/notice.html", has_part=has_part)


@never_cache
def link(request: HttpRequest, secret: str) -> HttpResponse:
    found = get_object_or_404(Notice, secret=secret)
    return _respond(request, found, Notice.Way.LINK, None, "recalls/link.html")


@never_cache
def onward(request: HttpRequest, secret: str) -> HttpResponse:
    """What a customer hands to its own customers: no supplier, no quantity, nothing to answer."""
    found = get_object_or_404(Notice, onward_secret=secret)
    return render(request, "recalls/onward.html", {"notice": found, "recall": found.recall})
