"""A visit: a case, with what only its organisation may know. The case names the field or flock."""

import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from diagnostics.cases.models import Case
from expert.accounts.models import Organisation, OwnedQuerySet, Visitor
from expert.farms.models import Farmer, listed_district

FIELD, FLOCK = "field", "flock"  # the types of holding, as a phone names them
PHOTO_FOLDER = "visits/photos"
MAX_PHOTOS = 6
MAX_PHOTO_BYTES = 1_500_000
MAX_TEXT_LENGTH = 4000
MAX_AREA_HA = 100_000
MAX_WAITING_DAYS = 365


class VisitQuerySet(OwnedQuerySet["Visit"]):
    def shown_to(self, user: Visitor) -> "VisitQuerySet":
        """Those whose photos, question and replies this person may see."""
        ours = self.visible_to(user)
        return ours | self.filter(asks_expert=True) if user.is_staff else ours


class Visit(models.Model):
    """A question to an expert is one too, even where it names no field or flock."""

    class Change(models.TextChoices):
        BETTER = "better", _("Better")
        SAME = "same", _("The same")
        WORSE = "worse", _("Worse")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, help_text="Made by the phone.")
    organisation = models.ForeignKey(Organisation, models.PROTECT, related_name="visits")
    worker = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="visits")
    case = models.OneToOneField(Case, models.PROTECT, related_name="visit")
    # Both repeat what the case says, so that a service's lists need not read its large row.
    farmer = models.ForeignKey(Farmer, models.PROTECT, null=True, blank=True, related_name="visits")
    holding = models.UUIDField(null=True, blank=True, help_text="The field's or the flock's id.")
    visited_on = models.DateField(db_index=True, help_text="By the phone's calendar.")
    district = models.CharField(max_length=200, blank=True, help_text="The farmer's, on that day.")
    block = models.CharField(max_length=200, blank=True, help_text="The farmer's, on that day.")
    latitude = models.FloatField(null=True, blank=True)
    longitude = models.FloatField(null=True, blank=True)
    verdict = models.CharField(
        max_length=100, blank=True, help_text="The worker's own. It confirms nothing."
    )
    verdict_name = models.CharField(max_length=200, blank=True)
    shown = models.CharField(
        max_length=300, blank=True, help_text="The phone's headline, where the server's differs."
    )
    percent_hit = models.PositiveSmallIntegerField(null=True, blank=True)
    follows = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    change = models.CharField(max_length=10, choices=Change, blank=True, help_text="Since then.")
    treatment = models.CharField(max_length=100, blank=True, help_text="What was applied.")
    treated_on = models.DateField(null=True, blank=True)
    waiting_days = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Before harvest or slaughter, by the product's label."
    )
    advice = models.TextField(blank=True)
    note = models.TextField(blank=True)
    follow_up_on = models.DateField(null=True, blank=True)
    asks_expert = models.BooleanField(default=False)
    question = models.TextField(blank=True)
    shares_photos = models.BooleanField(
        default=False, help_text="The farmer agrees that anyone may see them."
    )
    received_at = models.DateTimeField(auto_now_add=True)

    objects = VisitQuerySet.as_manager()

    class Meta:
        ordering = ["-visited_on", "-received_at"]
        indexes = [
            models.Index(fields=["organisation", "visited_on"], name="visits_by_day"),
            models.Index(fields=["holding", "visited_on"], name="visits_to_a_holding"),
            models.Index(
                fields=["organisation", "follow_up_on", "holding", "visited_on"], name="follow_ups"
            ),
        ]

    def __str__(self) -> str:
        return f"Visit on {self.visited_on}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.district = listed_district(self.organisation_id, self.district)
            if holding := self.case.holding:
                self.holding, self.farmer_id = holding.pk, holding.farmer_id
        super().save(*args, **kwargs)

    def verdict_said(self) -> str:
        return self.case.translate(self.verdict_name)


class PlannedVisit(models.Model):
    """One that a manager asks for. Any visit to the farmer, from the day of asking, settles it."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="planned_visits")
    farmer = models.ForeignKey(Farmer, models.CASCADE, related_name="planned_visits")
    worker = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    planned_on = models.DateField()
    due_on = models.DateField()
    note = models.CharField(max_length=200, blank=True)

    class Meta:
        ordering = ["due_on", "pk"]

    def __str__(self) -> str:
        return f"Visit due on {self.due_on}"


class NotebookChange(models.Model):
    """A mark that something which an organisation's phones hold has changed.

    Rows are only added, and then counted. A counter would make every writer wait for one row, and
    a latest time would miss a transaction that began first and ended last.
    """

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Change {self.pk}"


class PhotoQuerySet(models.QuerySet["Photo"]):
    def shown_to(self, user: Visitor) -> "PhotoQuerySet":
        """A curator also sees those that the farmer agreed to share, but no more of the visit."""
        shown = models.Q(visit__in=Visit.objects.shown_to(user))
        return self.filter(shown | models.Q(visit__shares_photos=True) if user.is_staff else shown)


class Photo(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    visit = models.ForeignKey(Visit, models.CASCADE, related_name="photos")
    place = models.PositiveSmallIntegerField(help_text="Among the visit's photos.")
    file = models.FileField(upload_to=PHOTO_FOLDER)

    objects = PhotoQuerySet.as_manager()

    class Meta:
        ordering = ["place"]

    def __str__(self) -> str:
        return f"Photo {self.place + 1}"

    def get_absolute_url(self) -> str:
        return reverse("visits:photo", args=[self.pk])


class Reply(models.Model):
    visit = models.ForeignKey(Visit, models.CASCADE, related_name="replies")
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    text = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text
