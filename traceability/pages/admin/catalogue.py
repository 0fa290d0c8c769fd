"""Parties, places, products and lots."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from expert.errors import InputError
from traceability.pages.admin.base import RecordsAdmin
from traceability.records import identifiers
from traceability.records.models import Lot, Party, Place, Product


class EntryForm(forms.ModelForm[Any]):
    def clean_uri(self) -> str:
        text = self.cleaned_data["uri"]
        try:
            return identifiers.scanned(text) or identifiers.canonical(text)
        except InputError as mistake:
            raise forms.ValidationError(str(mistake)) from None


class EntryAdmin(RecordsAdmin):
    form = EntryForm
    search_fields = ["name", "uri", "organisation__name"]
    autocomplete_fields = ["organisation"]
    list_select_related = ["organisation"]

    @admin.display(description="In the books of", ordering="organisation__name")
    def firm(self, row: Any) -> str:
        return str(row.organisation)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """Events name a row by its identifier, within its firm's books."""
        return ["organisation", "uri"] if obj else []


class CodedAdmin(EntryAdmin):
    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"uri": identifiers.working_code(self.opts.model_name)}


@admin.register(Party)
class PartyAdmin(CodedAdmin):
    list_display = ["__str__", "firm", "account"]
    list_select_related = ["organisation", "account"]
    autocomplete_fields = ["organisation", "account"]


@admin.register(Place)
class PlaceAdmin(CodedAdmin):
    list_display = ["__str__", "kind", "firm"]
    list_filter = ["kind"]


@admin.register(Product)
class ProductAdmin(EntryAdmin):
    list_display = ["__str__", "firm", "unit_weight_kg"]


@admin.register(Lot)
class LotAdmin(EntryAdmin):
    adds = False
    list_display = ["__str__", "firm", "printed_date"]
    list_select_related = ["organisation", "product"]
    search_fields = ["code", "serial", "product__name", "uri", "organisation__name"]
    ordering = ["-pk"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["organisation", "uri", "product", "code", "serial", "events"]

    def events(self, lot: Lot) -> str:
        listing = reverse("admin:records_event_changelist", query={"q": lot.uri})
        return format_html('<a class="text-primary-600" href="{}">See its events</a>', listing)
