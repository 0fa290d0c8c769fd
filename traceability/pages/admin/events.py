"""Events, which are read and corrected but never changed."""

import json
import uuid
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from unfold.admin import TabularInline

from expert.accounts.access import person
from expert.errors import InputError
from expert.site.forms import done
from expert.site.workbench import workbench_page
from traceability.pages.admin.base import RecordsAdmin
from traceability.pages.looking.telling import step_of
from traceability.records import actions
from traceability.records.models import Event, Line, Lot, Role
from traceability.records.reading import STEPS
from traceability.records.store import store


class LineInline(TabularInline):
    model = Line
    fields = readonly_fields = ["role", "uri", "number", "unit", "place"]
    hide_title = True
    per_page = 50
    ordering = ["pk"]


class Indented(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        options["indent"] = 2
        super().__init__(**options)


class CorrectionForm(forms.Form):
    why = forms.CharField(label="What was wrong", max_length=500)
    replacement = forms.JSONField(
        label="The event as it should have been",
        help_text="Empty this if it never happened.",
        required=False,
        encoder=Indented,
        widget=forms.Textarea({"rows": 20}),
    )

    def replacements(self) -> list[actions.Body]:
        body = self.cleaned_data["replacement"]
        if body and not isinstance(body, dict):
            raise InputError("Give one event, as a JSON object.")
        return [body | {"eventID": uuid.uuid4().urn}] if body else []


@admin.register(Event)
class EventAdmin(RecordsAdmin):
    adds = changes = False
    list_display = ["what", "at", "organisation", "party", "standing"]
    list_select_related = ["organisation", "party"]
    list_filter = ["void", "type"]
    search_fields = ["key"]
    search_help_text = "A lot code or identifier, a firm, a party, or an event's id."
    ordering = ["-pk"]
    fields = [
        "standing",
        "organisation",
        "at",
        "party",
        "holder",
        "recorded_at",
        "recorded_by",
        "correction",
        "as_recorded",
    ]
    inlines = [LineInline]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Event], search_term: str
    ) -> tuple[QuerySet[Event], bool]:
        if not (text := search_term.strip()):
            return queryset, False
        lots = Lot.objects.filter(code=text).values("uri")
        naming = Line.objects.filter(Q(uri=text) | Q(uri__in=lots)).values("event")
        named = Q(organisation__name__icontains=text) | Q(party__name__icontains=text)
        return queryset.filter(Q(key=text) | Q(pk__in=naming) | named), False

    def what(self, event: Event) -> str:
        return step_of(event, STEPS.get(event.step, Role.SEEN))

    def standing(self, event: Event) -> str:
        return (
            "Declares an error" if event.is_declaration else "Cancelled" if event.void else "Stands"
        )

    def as_recorded(self, event: Event) -> str:
        return format_html(
            '<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>',
            json.dumps(event.body, indent=2, ensure_ascii=False),
        )

    def correction(self, event: Event) -> str:
        link = '<a class="wb-button" href="{}">Add a correction</a>'
        return (
            "Made"
            if event.void
            else format_html(link, reverse("admin:correct_event", args=[event.pk]))
        )

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.correct)
        return [path("<int:pk>/correct/", view, name="correct_event"), *super().get_urls()]

    def correct(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        wrong = get_object_or_404(Event, pk=pk, void=False)
        form = CorrectionForm(request.POST or None, initial={"replacement": wrong.body})

        def record(said: dict[str, Any]) -> None:
            bodies = actions.correct(wrong, form.replacements(), said["why"])
            store(wrong.organisation, bodies, person(request))

        if done(form, record):
            messages.success(request, "The correction is recorded.")
            return redirect("admin:records_event_change", pk)
        return workbench_page(
            request, "traceability/admin_correct.html", "Add a correction", form=form, wrong=wrong
        )
