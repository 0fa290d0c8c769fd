"""Who is looking. Every page, search, export and trace reads through `visible_to(viewer)`."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from expert.accounts.models import Organisation, User, Visitor
from expert.errors import InputError
from traceability.records.models import Access, Grant, Party


def partners(firm: int) -> QuerySet[Party, int]:
    """The ids of the firms that this one has linked and that have linked it in turn."""
    linked = Party.objects.filter(organisation=firm).values("account")
    theirs = Party.objects.filter(account=firm, organisation__in=linked)
    return theirs.exclude(organisation=F("account")).values_list("organisation", flat=True)


# The firm that keeps what a command stores when it is given none. It has no members until an
# administrator adds them.
OPERATOR = "Site operator"


@dataclass(frozen=True)
class Viewer:
    # Whose books are open; None for everyone's.
    firm_ids: frozenset[int] | None
    # The firm that is looking, and may write; None for an authority or the operator.
    firm: Organisation | None = None

    @classmethod
    def of(cls, firm: Organisation) -> "Viewer":
        return cls(frozenset([firm.pk]), firm)

    @classmethod
    def operator(cls) -> "Viewer":
        return cls(None)

    @classmethod
    def named(cls, name: str | None) -> "Viewer":
        """For a command's --firm."""
        if name is None:
            return cls.operator()
        if firm := Organisation.objects.filter(name=name).first():
            return cls.of(firm)
        raise InputError(f"No firm is named “{name}”. Check the spelling.")

    @classmethod
    def acting_for(cls, user: Visitor, organisation: Organisation, purpose: str) -> "Viewer":
        """A member's view. An authority's is what its grants open, and each use is logged."""
        mine = Organisation.objects.of(user).filter(pk=organisation.pk)
        if not isinstance(user, User) or not user.is_active or not mine.exists():
            raise PermissionDenied
        grants = Grant.objects.filter(authority=organisation, ends_at__gt=timezone.now())
        if organisation.kind != Organisation.Kind.AUTHORITY or not grants:
            return cls.of(organisation)
        Access.objects.bulk_create(Access(grant=g, user=user, purpose=purpose) for g in grants)
        if any(grant.firm_id is None for grant in grants):
            return cls(None)
        return cls(frozenset(grant.firm_id or organisation.pk for grant in grants))

    def keeps(self, organisation_id: int) -> bool:
        return self.firm_ids is None or organisation_id in self.firm_ids

    @property
    def books(self) -> Q:
        """Rows of any model with an `organisation`."""
        return Q() if self.firm_ids is None else Q(organisation__in=self.firm_ids)

    def deliveries(self, event: str = "") -> Q:
        """Shipments to this firm by its partners: all that it sees of others' events."""
        if self.firm is None:
            return Q()
        rows = Party.objects.filter(account=self.firm, organisation__in=partners(self.firm.pk))
        # Fetched now, so that a trace's many queries need not each repeat the subqueries.
        us = list(rows.values_list("pk", flat=True))
        to_us = Q(**{f"{event}party__in": us}) | Q(**{f"{event}holder__in": us})
        return to_us & Q(**{f"{event}is_shipment": True})
