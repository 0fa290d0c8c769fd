from django.db import models

from diagnostics.cases.models import Case
from diagnostics.visits.models import Visit
from expert.accounts.models import Membership, Organisation, User, Visitor
from expert.alerts.models import Alert
from expert.farms.models import Farmer


def services_managed_by(user: Visitor) -> models.QuerySet[Organisation]:
    """Not `managed_by`: an administrator manages people, and has no call to see their farms."""
    if not isinstance(user, User):
        return Organisation.objects.none()
    return Organisation.objects.filter(
        kind=Organisation.Kind.EXTENSION,
        memberships__user=user,
        memberships__role=Membership.Role.MANAGER,
    )


class Boundaries(models.Model):
    organisation = models.OneToOneField(Organisation, models.CASCADE, related_name="+")
    areas = models.JSONField(help_text="Each a name, and rings of longitudes and latitudes.")

    def __str__(self) -> str:
        return f"Boundaries of {self.organisation}"


class Standing(models.TextChoices):
    CONFIRMED = "confirmed"
    SUSPECTED = "suspected"
    UNSURE = "unsure"


class SightingQuerySet(models.QuerySet["Sighting"]):
    def suggesting(self, disorder: str) -> "SightingQuerySet":
        """A worker's own verdict counts too, until a confirmation says otherwise."""
        return self.filter(models.Q(disorder=disorder) | models.Q(cause=disorder))


class Sighting(models.Model):
    """A case as a service counts it. It repeats the case and its visit in a row small enough to
    group 50,000 of, and is written only by diagnostics.surveillance.sightings."""

    case = models.OneToOneField(Case, models.CASCADE, primary_key=True, related_name="+")
    service = models.ForeignKey(Organisation, models.CASCADE, related_name="sightings")
    visit = models.OneToOneField(Visit, models.SET_NULL, null=True, related_name="sighting")
    farmer = models.ForeignKey(Farmer, models.SET_NULL, null=True, related_name="+")
    from_farmer = models.BooleanField(default=False, help_text="Saved by a farmer who joined.")
    key = models.CharField(max_length=32, help_text="That of the case's private link.")
    kind = models.CharField(max_length=50, help_text="The key's slug.")
    day = models.DateField()
    week = models.DateField(help_text="Its Monday.")
    standing = models.CharField(max_length=10, choices=Standing)
    disorder = models.CharField(max_length=100, blank=True, help_text="Blank where unsure.")
    workers_verdict = models.CharField(max_length=100, blank=True)
    cause = models.CharField(
        max_length=100, blank=True, help_text="The finding, else the verdict, else the disorder."
    )
    district = models.CharField(max_length=200, blank=True)
    holding = models.UUIDField(null=True)
    longitude = models.FloatField(null=True)
    latitude = models.FloatField(null=True)

    objects = SightingQuerySet.as_manager()

    class Meta:
        indexes = [
            # With all that the page counts and maps, so that it reads the index alone.
            models.Index(
                fields=[
                    *("service", "day", "kind", "week", "disorder", "district", "standing"),
                    *("holding", "longitude", "latitude"),
                ],
                name="sightings_by_day",
            ),
            models.Index(
                fields=["service", "kind", "district", "day", "disorder", "cause"],
                name="sightings_by_district",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.disorder or self.standing} on {self.day}"


class Episode(models.Model):
    """The days over which a disorder has been alarming in a district. It has one alert."""

    alert = models.OneToOneField(Alert, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=50, help_text="The key's slug.")
    disorder = models.CharField(max_length=100)
    district = models.TextField(help_text="Folded, so that letter case and spacing do not matter.")
    first_on = models.DateField()
    last_on = models.DateField()

    def __str__(self) -> str:
        return str(self.alert)
