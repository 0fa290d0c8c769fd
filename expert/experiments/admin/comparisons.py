"""The list of comparisons, a report, and its downloads."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from expert.accounts.access import ReadOnlyCuratorAdmin, person
from expert.errors import InputError
from expert.experiments import exports
from expert.experiments.comparisons import start_experiment
from expert.experiments.models import Comparison, Picture
from expert.experiments.offers import all_offers
from expert.site.paging import page_of
from expert.site.workbench import workbench_page
from expert.training.criteria import NAMES, chosen_criterion
from expert.training.kinds import kind_named


@admin.register(Comparison)
class ComparisonAdmin(ReadOnlyCuratorAdmin):
    def get_queryset(self, request: HttpRequest) -> QuerySet[Comparison]:
        return Comparison.objects.filter(organisation=None).select_related("job", "data_set")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.picture_view)
        picture = path("<int:pk>/<slug:name>.<slug:ending>", view, name="experiments_picture")
        return [picture, *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if key := request.POST.get("experiment"):
            try:
                return redirect(start_experiment(key, person(request)))
            except InputError as mistake:
                messages.error(request, str(mistake))
        return workbench_page(
            request,
            "experiments/comparisons.html",
            "Comparisons",
            offers=[offer for offer in all_offers().values() if offer.experiment],
            page=page_of(request, self.get_queryset(request).defer("report")),
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        if (comparison := self.get_object(request, object_id)) is None:
            raise Http404
        winner = (comparison.report or {}).get("winner")
        return workbench_page(
            request,
            "experiments/comparison.html",
            str(comparison),
            comparison=comparison,
            report=comparison.report,
            pictures=comparison.pictures.defer("svg"),
            winner=winner and _against_the_one_in_use(winner),
        )

    def picture_view(self, request: HttpRequest, pk: int, name: str, ending: str) -> HttpResponse:
        pictures = Picture.objects.filter(comparison__in=self.get_queryset(request))
        picture = get_object_or_404(pictures, comparison=pk, name=name)
        return exports.download(picture, f"comparison-{pk}", ending)


def _against_the_one_in_use(winner: dict[str, Any]) -> dict[str, Any]:
    in_use = chosen_criterion(kind_named(winner["kind"]))
    return winner | {
        "name": NAMES[winner["criterion"]],
        "in_use": in_use,
        "in_use_name": NAMES[in_use],
    }
