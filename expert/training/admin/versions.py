"""Retraining, a version's page, publishing and rolling back."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from expert.accounts.access import ReadOnlyCuratorAdmin, person
from expert.errors import InputError
from expert.site.paging import page_of
from expert.site.workbench import workbench_page
from expert.training.admin.differences import differences
from expert.training.kinds import kind_named
from expert.training.models import ModelVersion, Publication
from expert.training.publishing import publish
from expert.training.retraining import start_retraining
from expert.training.status import all_statuses, status_of
from expert.training.versions import KEPT_DRAFTS, live_version

LIST = "admin:training_modelversion_changelist"
PER_PAGE = 20


class PublishForm(forms.Form):
    replacing = forms.IntegerField()
    reason = forms.CharField(max_length=1000, required=False)


@require_POST
def retrain(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in settings.MODEL_KINDS:
        raise Http404
    try:
        return redirect(start_retraining(kind, person(request), request.POST.get("criterion")))
    except InputError as mistake:
        messages.error(request, str(mistake))
        return redirect(LIST)


@admin.register(ModelVersion)
class ModelVersionAdmin(ReadOnlyCuratorAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(retrain)
        return [path("retrain/<slug:kind>/", view, name="training_retrain"), *super().get_urls()]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        versions = ModelVersion.objects.defer("content").select_related("created_by")
        page = page_of(request, versions, PER_PAGE)
        log = Publication.objects.select_related("by", "version", "replaced")
        return workbench_page(
            request,
            "training/versions.html",
            "Retrain and publish",
            statuses=all_statuses(),
            page=page,
            log=log.defer("version__content", "replaced__content").filter(
                version__in=[version.pk for version in page]
            ),
            kept_drafts=KEPT_DRAFTS,
        )

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        if (version := self.get_object(request, object_id)) is None:
            messages.warning(request, "That draft is gone: a newer one has replaced it.")
            return redirect(LIST)
        refusal = ""
        if request.method == "POST":
            try:
                return self._publish(request, version)
            except InputError as mistake:
                refusal = str(mistake)

        live = live_version(version.kind)
        log = version.publications.select_related("by", "replaced").defer("replaced__content")
        # The live version is shown against the one that it replaced.
        before = live if version != live else log[0].replaced if log else None
        return workbench_page(
            request,
            "training/version.html",
            str(version),
            version=version,
            before=before,
            status=status_of(kind_named(version.kind)),
            log=log,
            refusal=refusal,
            reason=request.POST.get("reason", ""),
            **differences(before or version, version, request.GET),
        )

    def _publish(self, request: HttpRequest, version: ModelVersion) -> HttpResponse:
        form = PublishForm(request.POST)
        if not form.is_valid():
            raise InputError(
                " ".join(map(str, form.errors.get("reason", ["Reload the page and try again."])))
            )
        publish(version, person(request), **form.cleaned_data)
        messages.success(request, f"{version} is now live for everyone.")
        return redirect(LIST)
