"""What to call the things in a trace, by the viewer's own books."""

from collections.abc import Collection

from expert.farms.farmers import nameless
from expert.farms.models import Field, Flock
from traceability.records import identifiers
from traceability.records.catalogue import entries
from traceability.records.models import Container, Lot, Place
from traceability.records.viewers import Viewer


def names(viewer: Viewer, uris: Collection[str]) -> dict[str, str]:
    found = {uri: identifiers.short(uri) for uri in uris}
    for rows in (Lot.objects.select_related("product"), Container.objects, Place.objects):
        found |= {uri: str(row) for uri, row in entries(rows.filter(viewer.books), uris).items()}
    ids = identifiers.origin_ids(uris)
    for model in (Field, Flock):
        for holding in model.objects.filter(viewer.books, pk__in=ids):
            found[identifiers.origin_uri(holding)] = holding.name
    return found


def names_to_keep(viewer: Viewer, uris: Collection[str]) -> dict[str, str]:
    """For text that is stored. A field is often called after its farmer, who may have it erased."""
    return names(viewer, uris) | {
        uri: f"{uri.split(':')[2].capitalize()} {nameless(identifiers.short(uri))}"
        for uri in uris
        if uri.startswith(identifiers.ORIGINS)
    }
