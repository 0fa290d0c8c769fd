"""Taking the names of an erased farmer's fields and flocks out of every investigation."""

from typing import Any

from expert.farms.models import Farmer
from traceability.outbreaks.models import Finding
from traceability.records.identifiers import origin_uris
from traceability.records.viewers import Viewer
from traceability.tracing.names import names_to_keep


def forget_farmer(farmer: Farmer, **signal: Any) -> None:
    theirs = origin_uris(farmer)
    for uri, name in names_to_keep(Viewer.of(farmer.organisation), theirs).items():
        Finding.objects.filter(subject=uri).update(name=name)
