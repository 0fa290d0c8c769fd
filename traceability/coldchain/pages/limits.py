"""A firm's limits, and which of them each product is kept to."""

from django.db import transaction
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from expert.site.forms import posted
from expert.site.paging import page_of
from traceability.coldchain.models import Keeping, Limit
from traceability.coldchain.pages.forms import KeepingForm, LimitForm
from traceability.coldchain.pages.sensors import judge_again
from traceability.coldchain.sensors import limits_of
from traceability.pages.acting import Acting, for_managers, writing

JUDGED_BY = {"lower_c", "upper_c", "upper_humidity", "delay_minutes"}


def _ask(request: HttpRequest, form: BaseForm, title: str, about: str = "") -> HttpResponse:
    context = {"form": form, "title": title, "about": about, "back": reverse("coldchain:limits")}
    return render(request, "coldchain/form.html", context)


@writing
def listing(request: HttpRequest, acting: Acting) -> HttpResponse:
    kept = Keeping.objects.visible_to(acting.viewer).select_related("product", "limit")
    context = {
        "limits": limits_of(acting.firm),
        "page": page_of(request, kept.order_by("product__name", "pk")),
    }
    return render(request, "coldchain/limits.html", context)


@writing
def edit(request: HttpRequest, acting: Acting, pk: int | None = None) -> HttpResponse:
    for_managers(acting)
    limits = Limit.objects.filter(organisation=acting.firm) if pk else limits_of(acting.firm)
    limit = get_object_or_404(limits, pk=pk) if pk else Limit(organisation=acting.firm)
    form = LimitForm(posted(request), instance=limit)
    if not form.is_valid():
        about = "A change applies to past readings too. To leave those as they are, add a limit."
        return _ask(request, form, "Change a limit" if pk else "Add a limit", about if pk else "")
    with transaction.atomic():
        if limit.is_default:
            limits.update(is_default=False)
        form.save()
        watched = list(limit.sensors.values_list("pk", flat=True))
        if watched and JUDGED_BY & set(form.changed_data):
            return judge_again(acting, watched)
    return redirect("coldchain:limits")


@writing
def keeping(request: HttpRequest, acting: Acting, pk: int | None = None) -> HttpResponse:
    for_managers(acting)
    rows = Keeping.objects.visible_to(acting.viewer)
    kept = get_object_or_404(rows, pk=pk) if pk else Keeping(organisation=acting.firm)
    form = KeepingForm(posted(request), instance=kept)
    if form.is_valid():
        form.save()
        return redirect("coldchain:limits")
    return _ask(request, form, "How a product is kept")
