"""A calibration's progress or report, its downloads, and uploading scans for it to grade."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from diagnostics.poultry.models import Calibration
from diagnostics.poultry.spectra.forms import UploadForm
from diagnostics.poultry.spectra.grading import grade_scans
from expert.accounts.access import person
from expert.errors import InputError
from expert.experiments import exports
from expert.site.downloads import attachment, sheet_to_save
from expert.site.paging import page_of

LEFT_OUT_SHOWN = 50


def _found(request: HttpRequest, pk: int, **wanted: bool) -> Calibration:
    own = Calibration.objects.visible_to(request.user).defer("content")
    return get_object_or_404(own, pk=pk, **wanted)


def calibration(request: HttpRequest, pk: int) -> HttpResponse:
    found = _found(request, pk)
    report = found.report or {}
    is_sent = request.method == "POST" and report
    form = UploadForm(request.POST, request.FILES) if is_sent else UploadForm()
    if form.is_valid():
        by = person(request)
        try:
            scan_set = form.save(found.organisation, by)
            if not scan_set.is_answered:
                return redirect(f"{scan_set.get_absolute_url()}?model={pk}")
            return redirect(grade_scans(scan_set, found, by))
        except InputError as mistake:
            form.add_error("scans", str(mistake))
    context = {
        "organisation": found.organisation,
        "calibration": found,
        "report": report,
        "form": form,
        "pictures": found.pictures.defer("svg"),
        "left_out": report.get("left_out", [])[:LEFT_OUT_SHOWN],
        "page": page_of(request, report.get("rules", [])),
    }
    return render(request, "poultry/spectra/calibration.html", context)


def model_file(request: HttpRequest, pk: int) -> HttpResponse:
    found = _found(request, pk, report__isnull=False)
    content = json.dumps({**(found.content or {}), "name": str(found)}).encode()
    mark = "-simulated" if found.is_simulated else ""
    return attachment(content, f"spectral-model-{pk}{mark}.json")


def left_out(request: HttpRequest, pk: int) -> HttpResponse:
    scans = (_found(request, pk, report__isnull=False).report or {})["left_out"]
    rows = ([scan["row"], scan["id"], scan["reason"]] for scan in scans)
    return sheet_to_save(["Scan", "Sample", "Why"], rows, f"spectral-model-{pk}-left-out")


def picture(request: HttpRequest, pk: int, name: str, ending: str) -> HttpResponse:
    found = get_object_or_404(_found(request, pk).pictures, name=name)
    return exports.download(found, f"spectral-model-{pk}", ending)
