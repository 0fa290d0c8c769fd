"""Uploading a table, correcting how it was read, and choosing a comparison of it."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path

from expert.accounts.access import CuratorAdmin, person
from expert.errors import InputError
from expert.experiments import data_sets, plans
from expert.experiments.admin.forms import LearnersForm, ReadingForm, UploadForm
from expert.experiments.comparisons import start_comparison
from expert.experiments.models import DataSet
from expert.experiments.offers import add_offered_data_sets
from expert.site.paging import page_of
from expert.site.workbench import workbench_page

LIST = "admin:experiments_dataset_changelist"


@admin.register(DataSet)
class DataSetAdmin(CuratorAdmin):
    def get_queryset(self, request: HttpRequest) -> QuerySet[DataSet]:
        return DataSet.objects.filter(organisation=None).select_related("reading", "snapshot")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.compare_view)
        compare = path("<int:pk>/compare/", view, name="experiments_dataset_compare")
        return [compare, *super().get_urls()]

    def _found(self, request: HttpRequest, pk: object) -> DataSet:
        if (data_set := self.get_object(request, str(pk))) is None:
            raise Http404
        return data_set

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect(LIST)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
        if form.is_valid():
            try:
                return redirect(data_sets.add_data_set(by=person(request), **form.cleaned_data))
            except InputError as mistake:
                form.add_error("file", str(mistake))
        add_offered_data_sets()
        listed = self.get_queryset(request).defer("snapshot__columns", "snapshot__notes")
        page = page_of(
            request, listed.annotate(compared=Count("comparisons")).order_by("offer", "-pk")
        )
        return workbench_page(
            request, "experiments/data_sets.html", "Data sets", form=form, page=page
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        data_set, by = self._found(request, object_id), person(request)
        if "read" in request.POST or not (data_set.reading or data_set.snapshot):
            data_sets.start_reading(data_set, by)
            return redirect(data_set)
        columns = data_set.snapshot.columns if data_set.snapshot else []
        placed = [column | {"place": place} for place, column in enumerate(columns)]
        page = page_of(request, sorted(placed, key=lambda column: not column["problem"]))
        form = ReadingForm(request.POST or None, data_set, list(page))
        try:
            if "remove" in request.POST:
                data_sets.remove(data_set)
                messages.success(request, f"{data_set} was removed, with its comparisons.")
                return redirect(LIST)
            if form.is_valid():
                return self._save(request, form)
        except InputError as mistake:
            messages.error(request, str(mistake))
        return workbench_page(
            request,
            "experiments/data_set.html",
            str(data_set),
            data_set=data_set,
            form=form,
            page=page,
            first_rows=list(zip(*(column["first"] for column in page), strict=True)),
            obstacle=_obstacle(data_set),
            comparisons=data_set.comparisons.select_related("job", "data_set").defer("report")[:10],
        )

    def _save(self, request: HttpRequest, form: ReadingForm) -> HttpResponse:
        data_set = form.data_set
        if request.POST.get("snapshot", "") != str(data_set.snapshot_id or ""):
            messages.error(request, "The table was read again meanwhile. Make your changes again.")
            return redirect(data_set)
        form.save(person(request))
        if "compare" in request.POST and data_set.is_read:
            return redirect("admin:experiments_dataset_compare", data_set.pk)
        if data_set.is_read:
            messages.success(request, "Saved.")
        return redirect(request.get_full_path())

    def compare_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        data_set = self._found(request, pk)
        if obstacle := _obstacle(data_set):
            messages.error(request, obstacle)
            return redirect(data_set)
        task, wanted = data_set.target_holds, request.POST.get("comparison")
        form = LearnersForm(request.POST if wanted == "learners" else None, task)
        if wanted == "criteria" and task == "classes":
            title, plan = "Comparison of splitting criteria", plans.criterion_plan()
        elif wanted == "network":
            title, plan = "Neural-network baseline", plans.network_plan(task)
        elif form.is_valid():
            title, plan = "Comparison of learners", form.plan()
        else:
            return workbench_page(
                request,
                "experiments/compare.html",
                "Compare learners",
                data_set=data_set,
                form=form,
            )
        return redirect(start_comparison(data_set, title, plan, person(request)))


def _obstacle(data_set: DataSet) -> str:
    try:
        data_sets.check_is_ready(data_set)
    except InputError as mistake:
        return str(mistake)
    return ""
