"""A firm's clock, products and places, and who has been reading its books."""

from decimal import Decimal

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from expert.site.paging import page_of
from traceability.pages.acting import Acting, writing
from traceability.pages.models import Clock, Publication
from traceability.pages.public.story import without_promise
from traceability.pages.recording.inputs import AmountField, zone_field
from traceability.records.models import Grant, Place, Product

GRANTS_SHOWN = 20


class ClockForm(forms.Form):
    def __init__(self, request: HttpRequest, acting: Acting) -> None:
        super().__init__(request.POST or None, initial={"zone": str(acting.zone)})
        self.fields["zone"] = zone_field()


class ProductForm(forms.ModelForm[Product]):
    name = forms.CharField(max_length=200, help_text="Customers see it when they scan a label.")
    unit_weight_kg = AmountField(
        label="Weight of one piece, bag or crate (kg)",
        help_text="Lets counts and weights be added up.",
    )

    class Meta:
        model = Product
        fields = ["name", "unit_weight_kg"]

    def clean_unit_weight_kg(self) -> Decimal | None:
        if self.cleaned_data["unit_weight_kg"] == 0:
            raise forms.ValidationError("Give a weight above 0, or leave it empty.")
        return self.cleaned_data["unit_weight_kg"]


class PublicationForm(forms.ModelForm[Publication]):
    class Meta:
        model = Publication
        fields = ["firm_name", "steps", "treatments", "tests", "origin"]
        help_texts = {
            "origin": "Such as a district or a country. Name no person, address or customer."
        }

    def clean_origin(self) -> str:
        if without_promise(origin := self.cleaned_data["origin"]) != origin:
            raise forms.ValidationError(
                "The public page makes no promise of safety. Say only where it is from."
            )
        return origin


class PlaceForm(forms.ModelForm[Place]):
    name = forms.CharField(max_length=200)

    class Meta:
        model = Place
        fields = ["name", "kind", "address"]
        widgets = {"address": forms.Textarea({"rows": 3})}


@writing
def firm_page(request: HttpRequest, acting: Acting) -> HttpResponse:
    form = ClockForm(request, acting)
    if acting.manages and form.is_valid():
        Clock.objects.update_or_create(organisation=acting.firm, defaults=form.cleaned_data)
        messages.success(
            request, "Saved. Earlier records keep their moment, shown on the new clock."
        )
        return redirect("trace:firm")
    # Reasons and the pages opened may name other firms, so only the administrator reads those.
    grants = Grant.objects.filter(Q(firm=acting.firm) | Q(firm=None)).select_related("authority")
    latest = grants.annotate(last_used=Max("uses__at")).order_by("-ends_at")[:GRANTS_SHOWN]
    return render(request, "traceability/firm/firm.html", {"form": form, "grants": latest})


@writing
def product_list(request: HttpRequest, acting: Acting) -> HttpResponse:
    products = Product.objects.filter(organisation=acting.firm).select_related("publication")
    # Two suppliers' products may have one name, so a lot code tells them apart.
    page = page_of(request, products.annotate(example=Max("lots__code")).order_by("name", "uri"))
    return render(request, "traceability/firm/products.html", {"page": page})


@writing
def product_page(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    product = get_object_or_404(Product, organisation=acting.firm, pk=pk)
    title, data = str(product), request.POST or None
    choice = Publication.objects.filter(product=product).first() or Publication(product=product)
    form, public = ProductForm(data, instance=product), PublicationForm(data, instance=choice)
    for field in public.fields.values():
        field.disabled = not acting.manages
    if form.is_valid() and public.is_valid():
        with transaction.atomic():
            form.save()
            public.save()
        messages.success(request, "Saved.")
        return redirect("trace:products")
    return render(
        request, "traceability/firm/product.html", {"title": title, "form": form, "public": public}
    )


@writing
def place_list(request: HttpRequest, acting: Acting) -> HttpResponse:
    places = Place.objects.filter(organisation=acting.firm)
    return render(request, "traceability/firm/places.html", {"page": page_of(request, places)})


@writing
def place_page(request: HttpRequest, acting: Acting, pk: int) -> HttpResponse:
    place = get_object_or_404(Place, organisation=acting.firm, pk=pk)
    title, form = str(place), PlaceForm(request.POST or None, instance=place)
    if form.is_valid():
        form.save()
        messages.success(request, "Saved.")
        return redirect("trace:places")
    return render(request, "traceability/firm/place.html", {"title": title, "form": form})
