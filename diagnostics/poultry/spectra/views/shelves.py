"""The first page of a laboratory's spectra, or of the site's own."""

from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from diagnostics.poultry.laboratory.views.access import own_organisation
from diagnostics.poultry.models import Calibration, ScanBatch, ScanSet
from diagnostics.poultry.spectra.forms import UploadForm
from expert.accounts.access import curates, person
from expert.errors import InputError
from expert.site.downloads import sheet_to_save
from expert.site.paging import page_of

_MEASURED = ["Sample", "Flock", "Hours", "pH", "L*", "WHC", "Grade"]
# The wavelengths name no signal, so that whoever fills them in is asked for it.
TEMPLATES = {
    "spectra": [*_MEASURED, *(f"{nm} nm" for nm in range(400, 2500, 2))],
    "references": _MEASURED,
}


def shelf_url(organisation_id: int | None) -> str:
    if organisation_id is None:
        return reverse("poultry:site-spectra")
    return reverse("poultry:spectra", args=[organisation_id])


def shelf(request: HttpRequest, pk: int | None = None) -> HttpResponse:
    if pk is None and not curates(request):
        raise Http404
    organisation = None if pk is None else own_organisation(request, pk)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        try:
            return redirect(form.save(organisation, person(request)))
        except InputError as mistake:
            form.add_error("scans", str(mistake))
    lists: dict[str, QuerySet[Any]] = {
        "models": Calibration.objects.select_related("job").defer("content", "report"),
        "uploads": ScanSet.objects.defer("summary"),
        "results": ScanBatch.objects.select_related("calibration").defer(
            "axis", "calibration__content", "calibration__report"
        ),
    }
    own = {name: rows.filter(organisation=organisation) for name, rows in lists.items()}
    has_models, shown = own["models"].exists(), request.GET.get("list", "")
    if shown not in own:
        shown = "models" if has_models else "uploads"
    context = {
        "organisation": organisation,
        "form": form,
        "has_models": has_models,
        "has_uploads": own["uploads"].exists(),
        "shown": shown,
        "page": page_of(request, own[shown], 25),
    }
    return render(request, "poultry/spectra/shelf.html", context)


def template(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in TEMPLATES:
        raise Http404
    return sheet_to_save(TEMPLATES[kind], [], f"{kind}-template")
