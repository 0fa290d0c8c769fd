"""Taking an erased person's name, and the names of their fields and flocks, out of recalls."""

from typing import Any

from expert.accounts.models import User
from expert.farms.models import Farmer
from traceability.recalls.models import Acknowledgement, Notice, Recall
from traceability.recalls.running import subject_of
from traceability.records.identifiers import origin_uris
from traceability.records.viewers import Viewer
from traceability.tracing.names import names_to_keep


def forget_farmer(farmer: Farmer, **signal: Any) -> None:
    theirs = origin_uris(farmer)
    for recall in Recall.objects.filter(organisation=farmer.organisation):
        if theirs.intersection(recall.starts):
            called = names_to_keep(Viewer.of(farmer.organisation), recall.starts)
            recall.subject = subject_of(called)
            recall.save(update_fields=["subject"])


def forget_account(user: User, **signal: Any) -> None:
    """Their own answers. One that they only wrote down bears the customer's name."""
    Acknowledgement.objects.filter(recorded_by=user, way=Notice.Way.APP).update(name="Name erased")
