"""Bringing the records that release 0.1.0 stored up to what storing them now would give.

It needs the application's own code, and so follows the migrations rather than being one.
"""

from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Count, Q

from expert.accounts.models import Organisation
from expert.errors import InputError
from traceability.holds.holds import recheck_tests
from traceability.recalls import scope
from traceability.recalls.models import Recall
from traceability.records import identity, store
from traceability.records.models import Alias, Event, Lot, PendingUpgrade
from traceability.records.reading import Reading
from traceability.records.viewers import partners
from traceability.tracing import matching

# What only the events that are now read differently can hold.
READ_ANEW = (
    Q(document__contains="destinationList", is_shipment=False)
    | Q(document__contains="lotNumber")
    | Q(document__regex=r'/(gtin|sscc)/|/(01|00)/[^"]*/"')
)


def _reread(firm: Organisation) -> None:
    readings = []
    for event in Event.objects.filter(READ_ANEW, organisation=firm):
        try:
            reading = Reading(firm.pk, event.body, 0, key=event.key)
        except InputError:
            continue  # a damaged code, which is refused today: it keeps the lines that it has
        reading.event.pk, reading.event.void = event.pk, event.void
        readings.append(reading)
    store.reindex(firm, readings)


def _join_spellings(firm: Organisation) -> None:
    lots = Lot.objects.filter(organisation=firm).exclude(folded="").order_by()
    repeated = lots.values("folded").annotate(rows=Count("pk")).filter(rows__gt=1).values("folded")
    uris = list(lots.filter(folded__in=repeated).values_list("uri", flat=True))
    for old, new in identity.resolve(firm, uris).items():
        identity.merge(firm, old, new, Alias.Kind.MATCHED)


def after_migrating(**signal: Any) -> None:
    """Not after a migration to an earlier state, which the models would not fit."""
    if PendingUpgrade._meta.db_table not in connection.introspection.table_names():
        return
    if not PendingUpgrade.objects.exists():
        return
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        upgrade_records()


@transaction.atomic
def upgrade_records() -> None:
    firms = list(Organisation.objects.filter(pk__in=PendingUpgrade.objects.values("organisation")))
    with identity.changing():
        for firm in firms:
            _join_spellings(firm)
            _reread(firm)
            declarations = Event.objects.filter(organisation=firm, is_declaration=True)
            for declaration in declarations.order_by("pk"):
                identity.follow_correction(firm, declaration, {})
        for firm in firms:
            for other in Organisation.objects.filter(pk__in=partners(firm.pk), pk__gt=firm.pk):
                matching.match_link(firm, other)
    if firms:
        recheck_tests(firms, uncompared_too=True)
        scope.follow_all(Recall.objects.filter(published_at__isnull=False))
        PendingUpgrade.objects.all().delete()
