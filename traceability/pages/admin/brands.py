"""Who may speak to the public under a barcode."""

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from expert.errors import InputError
from traceability.pages.admin.base import RecordsAdmin
from traceability.records import identifiers
from traceability.records.models import Brand, SelfRegistered


class BrandForm(forms.ModelForm[Brand]):
    class Meta:
        labels = {"product_uri": "Barcode (GTIN)"}
        help_texts = {
            "product_uri": "Give its digits.",
            "organisation": "Only this firm's word is shown to the public under the barcode.",
        }

    def clean_product_uri(self) -> str:
        try:
            return identifiers.gtin_uri(self.cleaned_data["product_uri"].rpartition("/01/")[2])
        except InputError as mistake:
            raise forms.ValidationError(str(mistake)) from None


@admin.register(Brand)
class BrandAdmin(RecordsAdmin):
    form = BrandForm
    list_display = ["barcode", "organisation"]
    search_fields = ["product_uri", "organisation__name"]
    autocomplete_fields = ["organisation"]

    def barcode(self, brand: Brand) -> str:
        return brand.product_uri.rpartition("/01/")[2]


@admin.register(SelfRegistered)
class SelfRegisteredAdmin(RecordsAdmin):
    adds = changes = False
    list_display = ["organisation"]
    list_select_related = ["organisation"]
    search_fields = ["organisation__name"]
    ordering = ["-pk"]
    actions = ["vouch"]

    @admin.action(description="Vouch for them: they may then claim barcodes")
    def vouch(self, request: HttpRequest, queryset: QuerySet[SelfRegistered]) -> None:
        for mark in queryset:
            self.log_change(request, mark.organisation, "Vouched for.")
        count, _ = queryset.delete()
        messages.success(request, f"Firms vouched for: {count}.")
