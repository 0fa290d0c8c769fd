"""How an upload was read, and all that can be done with it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from diagnostics.poultry.models import ScanSet
from diagnostics.poultry.spectra import forms, uploads
from diagnostics.poultry.spectra.calibrating import start_calibration
from diagnostics.poultry.spectra.grading import grade_scans
from diagnostics.poultry.spectra.traces import trace
from diagnostics.poultry.spectra.views.shelves import shelf_url
from expert.accounts.access import person
from expert.errors import InputError
from expert.site.paging import page_of

LATEST_SHOWN = 10


def scan_set(request: HttpRequest, pk: int) -> HttpResponse:
    """?model= is the model that the scans were uploaded for, which waits for the answers."""
    found = get_object_or_404(ScanSet.objects.visible_to(request.user), pk=pk)
    step = request.POST.get("step", "")
    sent = {step: request.POST}
    steps: dict[str, Any] = {
        "answer": forms.AnswersForm(found, sent.get("answer")),
        "join": forms.ReferencesForm(sent.get("join"), request.FILES or None),
    }
    if found.is_answered:
        steps["calibrate"] = forms.CalibrationForm(found, sent.get("calibrate"))
        steps["grade"] = forms.GradeForm(found, sent.get("grade"))
    if step in steps and steps[step].is_valid():
        try:
            return redirect(_take_step(request, found, step, steps[step]))
        except InputError as mistake:
            steps[step].add_error(None, str(mistake))
            found.refresh_from_db()
    summary = found.summary
    context = {
        "organisation": found.organisation,
        "scan_set": found,
        "read": summary,
        "signal": forms.SIGNAL_NAMES.get(summary["signal"]),
        "trace": trace(summary["axis"], summary["mean"]),
        "page": page_of(request, summary["faults"], 20),
        "steps": steps,
        "has_models": forms.usable_models(found.organisation_id).exists(),
        "calibrations": found.calibrations.defer("content", "report")[:LATEST_SHOWN],
        "batches": found.batches.defer("axis")[:LATEST_SHOWN],
    }
    return render(request, "poultry/spectra/scan_set.html", context)


def _take_step(request: HttpRequest, found: ScanSet, step: str, form: Any) -> Any:
    """Gives where to go next."""
    given, by = form.cleaned_data, person(request)
    if step == "calibrate":
        return start_calibration(found, by, **form.chosen())
    if step == "grade":
        return grade_scans(found, given["model"], by)
    if step == "join":
        uploads.add_references(found, given["sheet"])
        return found
    uploads.answer(found, **given)
    waiting = forms.GradeForm(found, request.GET)
    return grade_scans(found, waiting.cleaned_data["model"], by) if waiting.is_valid() else found


def remove(request: HttpRequest, pk: int) -> HttpResponse:
    found = get_object_or_404(ScanSet.objects.visible_to(request.user), pk=pk)
    if request.method != "POST":
        return redirect(found)
    try:
        uploads.remove(found)
    except InputError as refusal:
        messages.error(request, str(refusal))
        return redirect(found)
    messages.success(request, _("{name} was removed.").format(name=found))
    return redirect(shelf_url(found.organisation_id))
