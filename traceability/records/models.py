"""Each firm keeps its own books. Rows of different firms mean one thing when their URIs agree.

No row is shared, so naming another firm's code shows nothing of theirs and changes nothing.
"""

import json
import secrets
from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from django.db import models, transaction
from django.db.models import Exists, Func, OuterRef, Q, Value
from django.db.models.functions import Cast, Concat
from django.utils.translation import gettext_lazy as _

from expert.accounts.models import Organisation, User
from traceability.records import identifiers
from traceability.records.units import Quantity, exact

if TYPE_CHECKING:
    from traceability.records.viewers import Viewer

Row = TypeVar("Row", bound=models.Model)
URI_LENGTH = identifiers.MAX_LENGTH


class FirmQuerySet(models.QuerySet[Row]):
    def visible_to(self, viewer: "Viewer") -> Self:
        return self.filter(viewer.books)


class FirmOwned(models.Model):
    """A row that belongs to one firm and is deleted with it."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="+")

    objects = FirmQuerySet.as_manager()

    class Meta:
        abstract = True


def random_id() -> int:
    return secrets.randbits(62) + 1


class Draft(FirmOwned):
    """A large batch on its way in. Its rows are hidden until it is stored: see `drafts`."""

    class State(models.TextChoices):
        WRITING = "writing"
        ABANDONED = "abandoned"
        STORED = "stored"

    # Rows keep it after the draft is deleted, so it must never be given again.
    id = models.BigIntegerField(primary_key=True, default=random_id)
    state = models.CharField(max_length=10, choices=State, default=State.WRITING)
    after_event = models.BigIntegerField(help_text="Its events have higher ids.")
    tidied = models.JSONField(default=list, help_text="Those that were tidied as it was stored.")
    followed = models.IntegerField(default=0, help_text="How many of them have been followed up.")

    def __str__(self) -> str:
        return f"{self.organisation}: {self.state}"


class IsStored(Func):
    """Of a `draft` column. As text, it spares each query the ORM's building of a subquery."""

    template = "%(expressions)s NOT IN (SELECT id FROM records_draft WHERE state <> 'stored')"
    output_field = models.BooleanField()


class StoredManager(models.Manager[Row]):
    def get_queryset(self) -> models.QuerySet[Row]:
        return super().get_queryset().filter(IsStored("draft"))


class Drafted(models.Model):
    """A row that may be written ahead of its batch. The default manager then leaves it out."""

    draft = models.BigIntegerField(default=0, db_default=0, editable=False)

    class Meta:
        abstract = True

    @classmethod
    def rows_of(cls, draft: Draft) -> models.QuerySet[Any]:
        """Hidden or not."""
        rows: models.QuerySet[Any] = cls._base_manager.order_by()
        return rows.filter(organisation=draft.organisation_id, draft=draft.pk)

    @classmethod
    def make_way(cls, firm: int, column: str, values: Collection[str]) -> None:
        """Free unique values that hidden rows have taken. Their draft must then start again."""
        for draft in Draft.objects.filter(organisation=firm).exclude(state=Draft.State.STORED):
            hidden = cls.rows_of(draft)
            aside = Concat(Value("abandoned "), Cast("pk", models.TextField()))
            if hidden.filter(**{f"{column}__in": values}).update(**{column: aside}):
                Draft.objects.filter(pk=draft.pk).update(state=Draft.State.ABANDONED)


class Entry(Drafted):
    """Something that a firm's events name."""

    organisation = models.ForeignKey(Organisation, models.PROTECT, related_name="+")
    uri = models.CharField(_("identifier"), max_length=URI_LENGTH)
    name = models.CharField(_("name"), max_length=200, blank=True)

    objects = StoredManager.from_queryset(FirmQuerySet)()

    class Meta:
        abstract = True
        ordering = ["name", "uri"]
        constraints = [
            models.UniqueConstraint(fields=["uri", "organisation"], name="one_%(class)s_each")
        ]

    def __str__(self) -> str:
        return self.name or identifiers.short(self.uri)

    @transaction.atomic
    def save(self, *args: Any, **kwargs: Any) -> None:
        self.make_way(self.organisation_id, "uri", [self.uri])
        super().save(*args, **kwargs)


class Party(Entry):
    """The firm itself, a supplier, a customer or a carrier."""

    account = models.ForeignKey(
        Organisation,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text=_("Their organisation on this site, if they have one."),
    )
    address = models.TextField(_("address"), blank=True)
    email = models.EmailField(_("e-mail"), blank=True)
    phone = models.CharField(_("phone"), max_length=50, blank=True)

    class Meta(Entry.Meta):
        verbose_name_plural = "parties"


class Place(Entry):
    class Kind(models.TextChoices):
        SITE = "site", _("Site")
        ROOM = "room", _("Room")
        VEHICLE = "vehicle", _("Vehicle")
        SILO = "silo", _("Silo or other bulk store")

    kind = models.CharField(_("kind"), max_length=10, choices=Kind, default=Kind.SITE)
    address = models.TextField(_("address"), blank=True)


class Product(Entry):
    unit_weight_kg = models.DecimalField(
        _("weight of one (kg)"), max_digits=12, decimal_places=6, null=True, blank=True
    )
    expected_yield = models.DecimalField(
        "expected yield (%)", max_digits=6, decimal_places=2, null=True, blank=True
    )
    yield_tolerance = models.DecimalField(
        "give or take (points)", max_digits=5, decimal_places=2, default=Decimal(2)
    )


class Container(Entry):
    """A pallet, crate or case."""


class Lot(Entry):
    """A lot, or with a `serial` one item. Goods recorded by product alone have neither."""

    product = models.ForeignKey(Product, models.PROTECT, null=True, related_name="lots")
    code = models.CharField(_("lot code"), max_length=URI_LENGTH, blank=True, db_index=True)
    folded = models.CharField(max_length=URI_LENGTH, blank=True, editable=False)
    serial = models.CharField(_("serial number"), max_length=20, blank=True)
    printed_date = models.DateField(_("use by or best before"), null=True, blank=True)

    class Meta(Entry.Meta):
        indexes = [models.Index(fields=["folded", "organisation"])]

    def __str__(self) -> str:
        if self.name or not self.product:
            return super().__str__()
        return f"{self.product} {self.serial or self.code}".strip()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded = identifiers.fold_code(self.code)
        super().save(*args, **kwargs)


class Alias(FirmOwned):
    """Another spelling of one of a firm's lots. `identity` keeps these."""

    class Kind(models.TextChoices):
        MADE = "made", "Its code was corrected"
        RECEIVED = "received", "Its receipt was corrected"
        MATCHED = "matched", "Matched to the supplier's shipment"
        APART = "apart", "Not the same lot"

    spelling = models.CharField(max_length=URI_LENGTH)
    folded = models.CharField(max_length=URI_LENGTH, db_index=True, editable=False)
    uri = models.CharField(max_length=URI_LENGTH, db_index=True)
    kind = models.CharField(max_length=10, choices=Kind)
    in_use = models.BooleanField(default=True, help_text="Off once another lot has the spelling.")
    cause = models.ForeignKey("Event", models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "aliases"
        constraints = [
            models.UniqueConstraint(
                fields=["spelling", "organisation"], condition=Q(in_use=True), name="one_alias_each"
            )
        ]

    def __str__(self) -> str:
        return self.code

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.folded = identifiers.fold_code(identifiers.parts(self.spelling).lot)
        super().save(*args, **kwargs)

    @property
    def code(self) -> str:
        return identifiers.parts(self.spelling).lot or self.spelling


class PendingUpgrade(FirmOwned):
    """A firm whose records an earlier release indexed. It goes once they are brought up to date."""

    def __str__(self) -> str:
        return str(self.organisation)


class Brand(models.Model):
    """Who may speak in public for a GTIN: the first to make it, or the administrator's choice."""

    product_uri = models.CharField(max_length=URI_LENGTH, unique=True)
    organisation = models.ForeignKey(Organisation, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"{identifiers.short(self.product_uri)}: {self.organisation}"


class SelfRegistered(models.Model):
    """A firm that signed itself up, and that nobody on this site has vouched for."""

    organisation = models.OneToOneField(Organisation, models.CASCADE, related_name="+")

    class Meta:
        verbose_name = "unvouched firm"

    def __str__(self) -> str:
        return str(self.organisation)


class Role(models.TextChoices):
    """What an event says of one thing."""

    CREATED = "created", _("Created")
    INPUT = "input", _("Used")
    OUTPUT = "output", _("Made")
    WASTE = "waste", _("Lost in processing")
    WHOLE = "whole", _("Given serial numbers")
    PART = "part", _("Numbered within its lot")
    POURED = "poured", _("Put into a bulk store")
    DRAWN = "drawn", _("Drawn from a bulk store")
    CLEANED = "cleaned", _("Cleaned out")
    PACKED = "packed", _("Packed")
    INSIDE = "inside", _("Seen in a container")
    UNPACKED = "unpacked", _("Unpacked")
    EMPTIED = "emptied", _("Emptied")
    SHIPPED = "shipped", _("Shipped")
    STAGED = "staged", _("Part of a despatch")
    RECEIVED = "received", _("Received")
    SOLD = "sold", _("Sold")
    LOST = "lost", _("Lost or destroyed")
    COUNTED = "counted", _("Counted")
    LEFT = "left", _("Taken out")
    SEEN = "seen", _("Seen")
    NOTED = "noted", _("Tested or treated")


MADE = (Role.CREATED, Role.OUTPUT, Role.DRAWN)
# What brings a lot into a firm's books.
SOURCES = (*MADE, Role.RECEIVED)


class EventQuerySet(models.QuerySet["Event"]):
    def visible_to(self, viewer: "Viewer") -> Self:
        return self.filter(viewer.books | viewer.deliveries())

    def naming(self, uri: str) -> Self:
        """A thing's history, with cancelled events and their declarations."""
        return self.filter(pk__in=Line.objects.filter(uri=uri).values("event"))


class Event(Drafted):
    """An EPCIS event, kept whole. Only `store` writes one, and its document never changes."""

    organisation = models.ForeignKey(Organisation, models.PROTECT, related_name="+", db_index=False)
    key = models.CharField(max_length=URI_LENGTH, help_text="The eventID, or else the digest.")
    digest = models.CharField(max_length=64)
    document = models.TextField()
    is_declaration = models.BooleanField(default=False)
    void = models.BooleanField(default=False, help_text="Declared wrong, or such a declaration.")
    type = models.CharField(max_length=30)
    step = models.CharField(max_length=URI_LENGTH, blank=True)
    at = models.DateTimeField()
    recorded_at = models.DateTimeField(auto_now_add=True)
    recorded_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    # The other side of a shipment or a receipt: who owns the goods, and who holds them.
    is_shipment = models.BooleanField(default=False)
    party = models.ForeignKey(Party, models.PROTECT, null=True, related_name="+")
    holder = models.ForeignKey(Party, models.PROTECT, null=True, related_name="+")

    objects = StoredManager.from_queryset(EventQuerySet)()

    class Meta:
        ordering = ["at", "pk"]
        indexes = [models.Index(fields=["organisation", "at"]), models.Index(fields=["digest"])]
        constraints = [
            models.UniqueConstraint(
                fields=["organisation", "key", "is_declaration"], name="one_event_each"
            )
        ]

    def __str__(self) -> str:
        return f"{self.step.rpartition(':')[2] or self.type} {self.local_time:%Y-%m-%d %H:%M}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        raise TypeError("Events are only added, by records.store.")

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError("An event is cancelled by a declaration, never deleted.")

    @property
    def names(self) -> set[str]:
        """One event may come with no eventID and again with GS1's hash of it for one."""
        return {self.key, self.digest} if self.key.startswith("ni:") else {self.key}

    @cached_property
    def body(self) -> dict[str, Any]:
        return json.loads(self.document)

    @property
    def local_time(self) -> datetime:
        """As the clock read where it happened."""
        return self.at.astimezone(datetime.strptime(self.body["eventTimeZoneOffset"], "%z").tzinfo)


class LineQuerySet(models.QuerySet["Line"]):
    def visible_to(self, viewer: "Viewer") -> Self:
        if viewer.firm is None:
            return self.filter(viewer.books)
        # Not a join, which would look up the event of each of the firm's own lines too.
        delivered = Event.objects.filter(viewer.deliveries(), pk=OuterRef("event"))
        return self.filter(viewer.books | Q(Exists(delivered)))


class Line(Drafted):
    """One thing in one event: the index that traces read, derived from the event's document."""

    event = models.ForeignKey(Event, models.PROTECT, related_name="lines")
    # Unindexed, so that no query plan reads a firm's whole books to find one lot.
    organisation = models.ForeignKey(Organisation, models.PROTECT, related_name="+", db_index=False)
    at = models.DateTimeField()
    void = models.BooleanField(default=False)
    role = models.CharField(max_length=10, choices=Role)
    uri = models.CharField(max_length=URI_LENGTH)
    written = models.CharField(
        max_length=URI_LENGTH, blank=True, help_text="The event's spelling, where that differs."
    )
    group = models.CharField(
        max_length=2 * URI_LENGTH, blank=True, help_text="Its process, bulk store or container."
    )
    # Text, because SQLite would keep a decimal as a float.
    number = models.TextField(blank=True)
    unit = models.CharField(max_length=3, blank=True)
    place = models.CharField(max_length=URI_LENGTH, blank=True)
    read_point = models.CharField(max_length=URI_LENGTH, blank=True)
    other_place = models.CharField(max_length=URI_LENGTH, blank=True)
    order = models.CharField(max_length=URI_LENGTH, blank=True)

    objects = StoredManager.from_queryset(LineQuerySet)()

    class Meta:
        indexes = [models.Index(fields=[name]) for name in ("uri", "group", "place", "order")]

    def __str__(self) -> str:
        return f"{self.get_role_display()}: {identifiers.short(self.uri)}"

    @property
    def quantity(self) -> Quantity | None:
        return Quantity(exact(self.number), self.unit) if self.number else None


class Grant(models.Model):
    """An authority's leave to read one firm's books or, with no firm named, everyone's."""

    authority = models.ForeignKey(
        Organisation,
        models.PROTECT,
        related_name="+",
        limit_choices_to=Q(kind=Organisation.Kind.AUTHORITY),
    )
    firm = models.ForeignKey(Organisation, models.PROTECT, null=True, blank=True, related_name="+")
    reason = models.TextField()
    granted_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    granted_at = models.DateTimeField(auto_now_add=True)
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.authority} reads {self.firm or 'every firm'}"


class Access(models.Model):
    """One use of a grant."""

    grant = models.ForeignKey(Grant, models.PROTECT, related_name="uses")
    user = models.ForeignKey(User, models.PROTECT, related_name="+")
    purpose = models.TextField()
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name_plural = "accesses"

    def __str__(self) -> str:
        return f"{self.user}: {self.purpose}"
