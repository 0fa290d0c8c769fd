"""A firm's sensors, limits and readings. Fields that end in `_s` are in `clock`'s seconds."""

from typing import Self

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.db.models.expressions import RawSQL
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.timezone import localdate
from simple_history.models import HistoricalRecords

from expert.accounts.models import Token, User
from expert.alerts.models import Alert
from expert.experiments.models import Comparison, OwnModel
from traceability.coldchain.clock import DAY, HOUR, MINUTE
from traceability.holds.models import Hold
from traceability.records.models import URI_LENGTH, Event, FirmOwned, Place, Product

NAME_LENGTH = 200
MAX_HOLD_S = DAY


class Limit(FirmOwned):
    name = models.CharField("product and form", max_length=100)
    jurisdiction = models.CharField("where it applies", max_length=50, blank=True)
    lower_c = models.FloatField("lowest (°C)", null=True, blank=True)
    upper_c = models.FloatField("highest (°C)", null=True, blank=True)
    upper_humidity = models.FloatField(
        "highest relative humidity (%)",
        null=True,
        blank=True,
        validators=[MinValueValidator(0), MaxValueValidator(100)],
    )
    delay_minutes = models.PositiveIntegerField(
        "alert after (minutes outside)",
        default=30,
        validators=[MaxValueValidator(7 * DAY // MINUTE)],
        help_text="Your own choice: none of the sources allows any time outside a limit.",
    )
    total_minutes = models.PositiveIntegerField(
        "or after shorter spells that add up to (minutes)",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(14 * DAY // MINUTE)],
        help_text="Within six hours, or six times this if that is longer. "
        "If blank, it is twice the minutes above.",
    )
    source = models.CharField(max_length=300, help_text="The law, guide or plan that sets it.")
    in_force_since = models.DateField(null=True, blank=True, help_text="For your records.")
    is_chilled_poultry = models.BooleanField(
        "Estimate shelf life as for chilled chicken", default=False
    )
    is_default = models.BooleanField(
        "Use for goods with no limit, when a trace event brings their readings", default=False
    )

    history = HistoricalRecords()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.title}: {self.range}"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.jurisdiction})" if self.jurisdiction else self.name

    @property
    def range(self) -> str:
        parts = []
        if self.lower_c is not None and self.upper_c is not None:
            parts.append(f"{self.lower_c:g} to {self.upper_c:g} °C")
        elif self.lower_c is not None:
            parts.append(f"at least {self.lower_c:g} °C")
        elif self.upper_c is not None:
            parts.append(f"at most {self.upper_c:g} °C")
        if self.upper_humidity is not None:
            parts.append(f"humidity at most {self.upper_humidity:g}%")
        return ", ".join(parts).replace("-", "−")

    @property
    def delay_s(self) -> int:
        return self.delay_minutes * MINUTE

    @property
    def total_s(self) -> int:
        return (self.total_minutes or 2 * self.delay_minutes) * MINUTE

    @property
    def window_s(self) -> int:
        """The time within which short spells are added up."""
        return 6 * max(HOUR, self.total_s)

    def clean(self) -> None:
        if not self.range:
            raise ValidationError("Give a lowest or highest temperature, or a highest humidity.")
        if self.lower_c is not None and self.upper_c is not None and self.lower_c >= self.upper_c:
            raise ValidationError("The lowest temperature must be below the highest. Swap them.")


class ProductLimit(FirmOwned):
    """How one product is to be kept."""

    product = models.OneToOneField(Product, models.CASCADE, related_name="+")
    limit = models.ForeignKey(Limit, models.RESTRICT, related_name="+")
    life_hours = models.PositiveIntegerField(
        "shelf life at 4 °C (hours)",
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(100_000)],
        help_text="For chilled chicken. If blank, it runs from making to the printed date.",
    )

    def __str__(self) -> str:
        return f"{self.product}: {self.limit}"


class Sensor(FirmOwned):
    name = models.CharField(max_length=NAME_LENGTH)
    uri = models.CharField(max_length=URI_LENGTH, blank=True, help_text="As trace events name it.")
    limit = models.ForeignKey(Limit, models.RESTRICT, null=True, blank=True, related_name="sensors")
    needs_limit = models.BooleanField(
        default=False, editable=False, help_text="Nobody has chosen one; `limit` may stand in."
    )
    gap_minutes = models.PositiveIntegerField(
        "silent after (minutes)",
        default=20,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_HOLD_S // MINUTE)],
        help_text="About twice the time between readings. A longer wait counts as unknown.",
    )
    # Its newest temperature, or humidity if it gives no other, and when the next is overdue.
    last_s = models.BigIntegerField(null=True, editable=False)
    last_c = models.FloatField(null=True, editable=False)
    due_s = models.BigIntegerField(null=True, editable=False, db_index=True)
    revision = models.BigIntegerField(default=0, editable=False, help_text="Raised by each lock.")

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["organisation", "name"], name="one_sensor_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("coldchain:sensor", args=[self.pk])


class DeviceToken(Token):
    sensor = models.ForeignKey(Sensor, models.CASCADE, related_name="tokens")


class Placement(models.Model):
    """A sensor in a place, on a container or with a lot, from `start_s` until before `end_s`."""

    sensor = models.ForeignKey(Sensor, models.CASCADE, related_name="placements")
    where = models.CharField(max_length=URI_LENGTH, blank=True, db_index=True)
    start_s = models.BigIntegerField()
    end_s = models.BigIntegerField()
    event = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+")
    is_fitted = models.BooleanField(default=False, help_text="Trace events fitted it there.")

    class Meta:
        ordering = ["start_s", "pk"]

    def __str__(self) -> str:
        return f"{self.sensor} in {self.where}"


class LoggerFile(models.Model):
    """Its readings count only while it is STORED, so one small write adds or removes them all."""

    class State(models.TextChoices):
        WRITING = "writing"
        STORED = "stored"
        WITHDRAWN = "withdrawn"
        ABANDONED = "abandoned"

    sensor = models.ForeignKey(Sensor, models.CASCADE, related_name="files")
    name = models.CharField(max_length=NAME_LENGTH)
    checksum = models.CharField(max_length=64)
    opening = models.CharField(max_length=64, help_text="A digest of its first rows, as written.")
    samples = models.BinaryField(help_text="All of them, those that were already there too.")
    count = models.PositiveIntegerField()
    first_s = models.BigIntegerField()
    last_s = models.BigIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.WRITING, db_index=True)
    is_settled = models.BooleanField(default=False, help_text="The alerts follow its state.")
    added_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    added_at = models.DateTimeField(auto_now_add=True)
    withdrawn_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    withdrawn_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name


class ReadingManager(models.Manager["Reading"]):
    def get_queryset(self) -> models.QuerySet["Reading"]:
        # As text, since the ORM takes longer to build this subquery than the database to run it.
        hidden = RawSQL("SELECT id FROM coldchain_loggerfile WHERE state <> 'stored'", [])
        return super().get_queryset().exclude(file__in=hidden)


class Reading(models.Model):
    """Two readings of one instant that disagree are both kept, and the worse one counts.

    One that holds for no time is a summary: a period's peak or mean, or a device's alarm.
    """

    sensor = models.ForeignKey(Sensor, models.CASCADE, related_name="readings", db_index=False)
    at_s = models.BigIntegerField()
    celsius = models.FloatField(null=True)
    humidity = models.FloatField(null=True)
    holds_s = models.IntegerField(null=True, help_text="If not for the sensor's `gap_minutes`.")
    ends_run = models.BooleanField(default=False, help_text="No more were due after it.")
    event = models.ForeignKey(Event, models.PROTECT, null=True, related_name="+", db_index=False)
    is_logged = models.BooleanField(db_default=False, help_text="Handed over later, not sent live.")
    alarm = models.FloatField(null=True, help_text="1 where the device raised its own alarm.")
    # With no constraint, it needs no index, which would slow the writing of every file.
    file = models.ForeignKey(
        LoggerFile,
        models.DO_NOTHING,
        null=True,
        related_name="+",
        db_index=False,
        db_constraint=False,
    )

    objects = ReadingManager()
    with_hidden = models.Manager()  # noqa: DJ012 - a manager, not a field

    class Meta:
        indexes = [
            models.Index(fields=["sensor", "at_s"]),
            models.Index(fields=["event"], condition=Q(event__isnull=False), name="event_readings"),
            models.Index(fields=["sensor", "at_s"], condition=Q(holds_s=0), name="summaries"),
        ]

    def __str__(self) -> str:
        return f"{self.sensor}: {self.celsius} °C"


class EpisodeQuerySet(models.QuerySet["Episode"]):
    def during(self, start_s: int, end_s: int) -> Self:
        return self.filter(Q(ended_s=None) | Q(ended_s__gte=start_s), began_s__lte=end_s)


class Episode(models.Model):
    """An excursion or a silence. One that is disproved goes, and its alert stays as withdrawn."""

    class Kind(models.TextChoices):
        WARM = "warm", "Too warm"
        COLD = "cold", "Too cold"
        DAMP = "damp", "Too damp"
        ALARM = "alarm", "Device alarm"
        SILENT = "silent", "Silent"

    sensor = models.ForeignKey(Sensor, models.CASCADE, related_name="episodes", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    began_s = models.BigIntegerField()
    raised_s = models.BigIntegerField(help_text="When it had lasted long enough for an alert.")
    ended_s = models.BigIntegerField(null=True)
    recovered = models.BooleanField(help_text="A reading showed its end.")
    peak = models.FloatField(null=True)
    bound = models.FloatField(null=True)
    outside_s = models.BigIntegerField(default=0)
    spells = models.PositiveIntegerField(default=1, help_text="Several, if each was too short.")
    alert = models.OneToOneField(Alert, models.CASCADE, null=True, related_name="+")
    # What people have been told of, against which it is seen to worsen.
    told_peak = models.FloatField(null=True)
    told_outside_s = models.BigIntegerField(null=True)
    holds_lots = models.BooleanField(default=True)
    holds = models.ManyToManyField(Hold, related_name="excursions")

    objects = EpisodeQuerySet.as_manager()

    class Meta:
        ordering = ["began_s", "kind"]
        indexes = [models.Index(fields=["sensor", "began_s"])]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.sensor}"

    def get_absolute_url(self) -> str:
        return reverse("coldchain:episode", args=[self.sensor_id, self.pk])

    def alerts(self) -> models.QuerySet[Alert]:
        """Its `alert`, and those raised before it worsened."""
        firm = self.sensor.organisation_id
        return Alert.objects.filter(organisation=firm, link=self.get_absolute_url())


class ProbeCheck(models.Model):
    """The temperature of held goods themselves."""

    hold = models.ForeignKey(Hold, models.CASCADE, related_name="probe_checks")
    celsius = models.FloatField()
    has_passed = models.BooleanField()
    checked_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    checked_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.celsius:g} °C"


class RejectedMessage(FirmOwned):
    """A message or a trace event whose readings could not be used, with nobody there to tell."""

    origin = models.CharField(max_length=NAME_LENGTH)
    content = models.TextField()
    reason = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.origin}: {self.reason}"


class Delivery(FirmOwned):
    """How a shipment travelled, and what became of it."""

    class Outcome(models.TextChoices):
        ACCEPTED = "accepted", "Accepted"
        REJECTED = "rejected", "Rejected"
        SPOILED = "spoiled", "Spoiled"

    shipment = models.OneToOneField(Event, models.PROTECT, related_name="delivery")
    vehicle = models.ForeignKey(Place, models.PROTECT, null=True, blank=True, related_name="+")
    arrived_at = models.DateTimeField(null=True, blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)

    history = HistoricalRecords()

    class Meta:
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return f"{self.shipment}: {self.outcome or 'no outcome yet'}"


class RiskModel(FirmOwned, OwnModel):
    """Rules learnt from all of a firm's outcomes. Its comparison says if they may be used."""

    learner = models.CharField(max_length=20)
    comparison = models.ForeignKey(Comparison, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Risk rules of {date_format(localdate(self.created_at), 'j M Y')}"
