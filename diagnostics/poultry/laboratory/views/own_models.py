from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from diagnostics.poultry.kind import ChickenKind
from diagnostics.poultry.laboratory import own_models
from diagnostics.poultry.laboratory.forms import LimitsForm, PublishedForm, TreeForm
from diagnostics.poultry.laboratory.views.access import own_organisation
from diagnostics.poultry.models import LabModel
from diagnostics.poultry.readings.model import model_of
from diagnostics.poultry.readings.published import PUBLISHED
from diagnostics.poultry.views import rules_context
from expert.accounts.access import person
from expert.site.paging import page_of
from expert.training.versions import live_version


def listing(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    if request.method == "POST":
        own_models.put_in_use(organisation, None)
        return redirect(request.path)
    own = organisation.chicken_models.defer("content", "evidence")
    context = {
        "organisation": organisation,
        "site_model": model_of(live_version(ChickenKind.name)),
        "in_use": own.filter(in_use=True).first(),
        "page": page_of(request, own, 25),
    }
    return render(request, "poultry/laboratory/models.html", context)


def lab_model(request: HttpRequest, pk: int, rule_id: str | None = None) -> HttpResponse:
    found = get_object_or_404(LabModel.objects.visible_to(request.user), pk=pk)
    if request.method == "POST":
        own_models.put_in_use(found.organisation, found)
        messages.success(request, _("New batches will be graded by it. Earlier results stay."))
        return redirect("poultry:lab-models", found.organisation_id)
    context = {"organisation": found.organisation, "own": found, "evidence": found.evidence}
    context |= rules_context(found.grader, rule_id)
    return render(request, "poultry/laboratory/model.html", context)


def set_limits(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    form = LimitsForm(request.POST or None)
    if form.is_valid():
        name, by = form.cleaned_data["name"], person(request)
        return redirect(own_models.start_from_scheme(organisation, name, form.scheme(), by))
    context = {"organisation": organisation, "form": form}
    return render(request, "poultry/laboratory/limits.html", context)


def choose_published(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    form = PublishedForm(request.POST or None)
    if form.is_valid():
        name, by = form.cleaned_data["scheme"], person(request)
        return redirect(own_models.start_from_scheme(organisation, name, PUBLISHED[name], by))
    context = {"organisation": organisation, "form": form}
    return render(request, "poultry/laboratory/published.html", context)


def train(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    form = TreeForm(request.POST or None)
    if form.is_valid():
        name, features = form.cleaned_data["name"], form.cleaned_data["features"]
        return redirect(
            own_models.start_from_samples(organisation, name, features, person(request))
        )
    context = {
        "organisation": organisation,
        "form": form,
        "graded": own_models.own_graded(organisation).count(),
        "fewest": own_models.FEWEST_SAMPLES,
    }
    return render(request, "poultry/laboratory/train.html", context)
