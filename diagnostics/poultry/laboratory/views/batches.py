from collections.abc import Iterator

from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from diagnostics.poultry.laboratory.batches import grade_batch, sheet_back
from diagnostics.poultry.laboratory.forms import BatchForm
from diagnostics.poultry.laboratory.shares import shares_of
from diagnostics.poultry.laboratory.sheets import Defaults
from diagnostics.poultry.laboratory.views.access import own_organisation
from diagnostics.poultry.laboratory.views.downloads import graded_sheet
from diagnostics.poultry.models import Batch, Sample
from diagnostics.poultry.readings.plot import Point, plot
from diagnostics.poultry.readings.scheme import GRADES
from expert.accounts.access import person
from expert.accounts.models import Organisation
from expert.errors import InputError
from expert.farms.models import Flock
from expert.site.paging import page_of

BAD_ROWS_SHOWN = 100
FLOCKS_OFFERED = 50


def laboratories(request: HttpRequest) -> HttpResponse:
    own = list(Organisation.objects.of(request.user))
    if len(own) == 1:
        return redirect("poultry:batches", own[0].pk)
    return render(request, "poultry/laboratory/choose.html", {"organisations": own})


def batches(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    page = page_of(request, organisation.batches.defer("sheet", "bad_rows", "notes"), 25)
    counts = Sample.objects.filter(batch__in=[batch.pk for batch in page]).order_by()
    sizes = dict(counts.values_list("batch").annotate(Count("pk")))
    rows = [(batch, sizes.get(batch.pk)) for batch in page]
    context = {"organisation": organisation, "page": page, "rows": rows}
    return render(request, "poultry/laboratory/batches.html", context)


def upload(request: HttpRequest, pk: int) -> HttpResponse:
    organisation = own_organisation(request, pk)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = BatchForm(organisation, *sent)
    if form.is_valid():
        given = form.cleaned_data
        flock = " ".join(given["flock"].split())
        try:
            saved = grade_batch(
                organisation,
                given["file"] or given["pasted"],
                name=given["file"].name[:200] if given["file"] else _("Pasted rows"),
                measured_on=given["measured_on"],
                defaults=Defaults(flock, given["hours"], given["colour_scale"] or None),
                lab_model=given["lab_model"],
                by=person(request),
            )
        except InputError as mistake:
            form.add_error(
                "colour_scale" if "colour_scale" in mistake.fields else None, str(mistake)
            )
        else:
            return redirect(saved)
    flocks = organisation.flocks.order_by("-created_at")[:FLOCKS_OFFERED]
    context = {"organisation": organisation, "form": form, "flocks": flocks}
    return render(request, "poultry/laboratory/upload.html", context)


def points(samples: QuerySet[Sample]) -> Iterator[Point]:
    for numbers, grade in samples.filter(limits_applied=True).values_list("numbers", "grade"):
        yield numbers.get("ph"), numbers.get("l_star"), grade


def batch(request: HttpRequest, pk: int) -> HttpResponse:
    own = Batch.objects.visible_to(request.user)
    found = get_object_or_404(own.defer("sheet").select_related("organisation"), pk=pk)
    if request.method == "POST":
        own.filter(pk=pk).update(withdrawn="withdraw" in request.POST)
        return redirect(found)
    samples, model = found.samples.all(), found.grader
    only = request.GET.get("grade")
    listed = samples.filter(grade=only) if only in GRADES else samples
    context = {
        "organisation": found.organisation,
        "batch": found,
        "model": model,
        "bad_rows": found.bad_rows[:BAD_ROWS_SHOWN],
        "shares": shares_of(samples),
        "not_applied": samples.filter(limits_applied=False).count(),
        "plot": plot(model, points(samples)),
        "flocks": Flock.objects.filter(pk__in=samples.values("flock"))[:FLOCKS_OFFERED],
        "grades": GRADES,
        "only": only,
        "page": page_of(request, listed.select_related("flock")),
    }
    return render(request, "poultry/laboratory/batch.html", context)


def sheet(request: HttpRequest, pk: int, ending: str) -> HttpResponse:
    found = get_object_or_404(Batch.objects.visible_to(request.user), pk=pk)
    return graded_sheet(request, found, sheet_back(found), ending)
