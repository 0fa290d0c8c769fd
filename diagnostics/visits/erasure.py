"""Taking the personal data out of visits and cases. The signs, the day and the district stay."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from diagnostics.cases.models import Case, Confirmation, Dispute
from diagnostics.visits.models import Photo, Reply, Visit
from diagnostics.visits.signals import cases_forgotten
from expert.accounts.models import Organisation, User
from expert.farms.models import Farmer

NOTHING_PERSONAL = {
    **dict.fromkeys(["advice", "note", "question"], ""),
    **dict.fromkeys(["latitude", "longitude", "follow_up_on"]),
    **dict.fromkeys(["asks_expert", "shares_photos"], False),
}


def forget_farmer(farmer: Farmer, **signal: Any) -> None:
    _forget(Case.objects.filter(Q(field__farmer=farmer) | Q(flock__farmer=farmer)))
    farmer.planned_visits.all().delete()


def forget_account(user: User, **signal: Any) -> None:
    """What they recorded for a service or a firm is that organisation's."""
    own = Q(organisation=None) | Q(organisation__kind=Organisation.Kind.FARM)
    _forget(Case.objects.filter(own, saved_by=user))


def _forget(cases: QuerySet[Case]) -> None:
    photos = Photo.objects.filter(visit__case__in=cases)
    for photo in photos:
        transaction.on_commit(partial(photo.file.delete, save=False))
    photos.delete()
    Reply.objects.filter(visit__case__in=cases).delete()
    Visit.objects.filter(case__in=cases).update(**NOTHING_PERSONAL)
    Dispute.objects.filter(case__in=cases).update(note="")
    Confirmation.objects.filter(case__in=cases).update(note="")
    cases.update(note="", awaits_reply=False)
    cases_forgotten.send(Case, cases=cases)
