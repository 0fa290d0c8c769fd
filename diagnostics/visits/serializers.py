"""What a phone sends, and what it gets back."""

from typing import Any

from rest_framework import serializers as shape

from diagnostics.visits.models import (
    FIELD,
    FLOCK,
    MAX_AREA_HA,
    MAX_PHOTOS,
    MAX_TEXT_LENGTH,
    MAX_WAITING_DAYS,
    Visit,
)


def _text(longest: int, **options: Any) -> shape.CharField:
    return shape.CharField(max_length=longest, default="", allow_blank=True, **options)


class FarmerDetails(shape.Serializer[Any]):
    id = shape.UUIDField()
    name = shape.CharField(max_length=200)
    phone = _text(40)
    village = _text(200)
    district = _text(200)
    # Here and below, a correction that leaves such a detail out does not change it.
    block = shape.CharField(max_length=200, required=False, allow_blank=True)
    opted_out = shape.BooleanField(required=False, help_text="Wants no warnings.")


class HoldingDetails(shape.Serializer[Any]):
    id = shape.UUIDField()
    type = shape.ChoiceField([FIELD, FLOCK])
    name = shape.CharField(max_length=200)
    sown_on = shape.DateField(default=None, allow_null=True)
    hatched_on = shape.DateField(required=False, allow_null=True)
    area_ha = shape.FloatField(min_value=0, max_value=MAX_AREA_HA, required=False, allow_null=True)
    variety = shape.CharField(max_length=100, required=False, allow_blank=True)


class FromPhone(shape.Serializer[Any]):
    id = shape.UUIDField(help_text="Made by the sender.")
    person = shape.CharField(help_text="Who recorded it: `person` in their notebook.")
    organisation = shape.IntegerField(min_value=1, max_value=2**31 - 1)


class FarmerEntry(FromPhone):
    farmer = FarmerDetails()
    holding = HoldingDetails(default=None, allow_null=True)
    corrects = shape.BooleanField(
        default=False, help_text="Replace the details of the holding if given, else the farmer's."
    )
    was = shape.DictField(
        default=dict,
        help_text="The details that the correction began from. One left as it was is not replaced, "
        "and one that someone else has changed since is a conflict.",
    )


class Position(shape.Serializer[Any]):
    latitude = shape.FloatField(min_value=-90, max_value=90)
    longitude = shape.FloatField(min_value=-180, max_value=180)


class NewVisit(FromPhone):
    kind = shape.CharField(max_length=50, help_text="A key's id, such as `wheat`, or `chicken`.")
    model_version = shape.IntegerField(min_value=1, max_value=2**31 - 1)
    inputs = shape.DictField(help_text="One row, as the diagnose or grade call takes it.")
    visited_on = shape.DateField()
    farmer = FarmerDetails(default=None, allow_null=True, help_text="Added if new.")
    holding = HoldingDetails(default=None, allow_null=True, help_text="Added if new.")
    position = Position(default=None, allow_null=True)
    verdict = _text(100, help_text="A disorder's id, a grade, or `other`.")
    headline = _text(300, help_text="What the phone showed. It is kept if the server's differs.")
    language = _text(20, help_text="That of `headline`.")
    percent_hit = shape.IntegerField(
        min_value=0, max_value=100, default=None, allow_null=True, help_text="Of plants or birds."
    )
    follows = shape.UUIDField(
        default=None, allow_null=True, help_text="The holding's last visit, if left out."
    )
    change = shape.ChoiceField(
        Visit.Change.choices, default="", allow_blank=True, help_text="`worse` asks an expert."
    )
    treatment = _text(100, help_text="The spray or medicine that was applied.")
    treated_on = shape.DateField(default=None, allow_null=True)
    waiting_days = shape.IntegerField(
        min_value=0, max_value=MAX_WAITING_DAYS, default=None, allow_null=True
    )
    advice = _text(MAX_TEXT_LENGTH)
    note = _text(MAX_TEXT_LENGTH)
    follow_up_on = shape.DateField(default=None, allow_null=True)
    asks_expert = shape.BooleanField(default=False)
    question = _text(MAX_TEXT_LENGTH)
    shares_photos = shape.BooleanField(
        default=False, help_text="The farmer agrees that anyone may see the photos."
    )
    photos = shape.ListField(
        child=shape.CharField(), default=list, max_length=MAX_PHOTOS, help_text="In base64."
    )


class Stored(shape.Serializer[Any]):
    id = shape.UUIDField()


class Erasure(shape.Serializer[Any]):
    erased = shape.BooleanField()
