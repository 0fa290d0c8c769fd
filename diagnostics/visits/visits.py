"""Storing a visit exactly once, however often it is sent, and replying to its question."""

import base64
from contextlib import ExitStack
from datetime import timedelta
from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from diagnostics.cases.cases import save_case
from diagnostics.cases.models import Case
from diagnostics.cases.reviews import english_name
from diagnostics.visits.erasure import NOTHING_PERSONAL
from diagnostics.visits.holdings import find_or_add_farmer, find_or_add_holding
from diagnostics.visits.models import FIELD, MAX_PHOTO_BYTES, Photo, Visit
from expert.accounts.models import Organisation, User
from expert.errors import InputError
from expert.farms.models import Farmer
from expert.site.pictures import clean_picture
from expert.training.models import ModelVersion
from expert.training.registry import get_model_type
from expert.training.versions import published_version

AS_SENT = (
    *("id", "visited_on", "verdict", "advice", "note", "follow_up_on", "asks_expert"),
    *("percent_hit", "change", "treatment", "treated_on", "waiting_days", "shares_photos"),
)
Sent = dict[str, Any]


def is_stored(worker: User, visit_id: Any) -> bool:
    found = Visit.objects.filter(pk=visit_id).first()
    if found and found.worker_id != worker.pk:
        raise InputError(_("Another person's visit has this id."))
    return found is not None


def store_visit(worker: User, organisation: Organisation, sent: Sent) -> bool:
    """False where it was stored before. `sent` is a checked serializers.NewVisit."""
    _check(sent)
    version = published_version(sent["kind"], sent["model_version"])
    if version is None:
        raise InputError(_("The server does not have the model that this visit used."))
    if sent["change"] == Visit.Change.WORSE:
        sent = sent | {"asks_expert": True}
    # Before the transaction, so that no other writer waits for it.
    pictures = [_picture(place, text) for place, text in enumerate(sent["photos"], 1)]
    with transaction.atomic(), ExitStack() as on_failure:
        # Two tabs may send at once: the second waits here, and then finds the visit.
        User.objects.select_for_update().get(pk=worker.pk)
        if is_stored(worker, sent["id"]):
            return False
        farmer = _farmer(worker, organisation, sent)
        if farmer and farmer.erased_at:
            sent, pictures = sent | NOTHING_PERSONAL | {"position": None}, []
        case = _case(version, worker, organisation, farmer, sent)
        visit = Visit.objects.create(
            **{name: sent[name] for name in AS_SENT},
            **(sent["position"] or {}),
            organisation=organisation,
            worker=worker,
            case=case,
            farmer=farmer,
            follows=_earlier_visit(sent),
            shown=_other_headline(case, sent),
            block=farmer.block if farmer else "",
            district=farmer.district if farmer else "",
            verdict_name=english_name(version.kind, sent["verdict"], version),
            question=sent["question"] if sent["asks_expert"] else "",
        )
        for place, picture in enumerate(pictures):
            photo = Photo(visit=visit, place=place)
            on_failure.callback(photo.file.delete, save=False)
            photo.file.save(f"{photo.pk}.jpg", ContentFile(picture))
        # Before the commit: one that seems to fail may have been made, and then needs its photos.
        on_failure.pop_all()
    return True


def _check(sent: Sent) -> None:
    holding = sent["holding"]
    wanted = get_model_type(sent["kind"]).holding
    if holding and not (sent["farmer"] and holding["type"] == wanted):
        raise InputError(
            _("This is recorded on a farmer's field.")
            if wanted == FIELD
            else _("This is recorded on a farmer's flock.")
        )
    if not (holding or sent["question"] or sent["photos"] or sent["inputs"]):
        raise InputError(_("Write your question, or add a photo."))
    if sent["farmer"] and not holding:
        raise InputError(_("Choose one of the farmer's fields or flocks."))
    # The phone's time zone may be a day ahead of ours.
    if sent["visited_on"] > timezone.localdate() + timedelta(days=1):
        raise InputError(_("The date of the visit is in the future. Check the phone's clock."))
    if sent["follow_up_on"] and sent["follow_up_on"] < sent["visited_on"]:
        raise InputError(_("The follow-up date is before the visit."))
    if not holding and (sent["change"] or sent["treatment"]):
        raise InputError(_("Choose one of the farmer's fields or flocks."))
    if sent["treatment"] and not (sent["treated_on"] and sent["treated_on"] <= sent["visited_on"]):
        raise InputError(_("Give the day of the treatment: the day of the visit, or earlier."))
    if not sent["treatment"] and (sent["treated_on"] or sent["waiting_days"]):
        raise InputError(_("Name what was applied."))


def _farmer(worker: User, organisation: Organisation, sent: Sent) -> Farmer | None:
    if sent["farmer"]:
        return find_or_add_farmer(worker, organisation, sent["farmer"])
    return organisation.farmers.filter(account=worker).first()


def _case(
    version: ModelVersion,
    worker: User,
    organisation: Organisation,
    farmer: Farmer | None,
    sent: Sent,
) -> Case:
    where = {}
    if farmer and (holding := sent["holding"]):
        where[holding["type"]] = find_or_add_holding(farmer, holding)
    return save_case(
        version,
        sent["inputs"],
        organisation=organisation,
        saved_by=worker,
        awaits_reply=sent["asks_expert"],
        **where,
    )


def _earlier_visit(sent: Sent) -> Visit | None:
    """The one whose advice `change` tells of."""
    if not sent["change"]:
        return None
    earlier = Visit.objects.filter(
        holding=sent["holding"]["id"], visited_on__lte=sent["visited_on"]
    )
    return earlier.filter(pk=sent["follows"]).first() or earlier.first()


def _other_headline(case: Case, sent: Sent) -> str:
    """No reason to refuse a visit: the farmer has had the advice, so it must be on record."""
    differs = sent["language"] == get_language() and sent["headline"] != case.headline()
    return sent["headline"] if differs else ""


def _picture(place: int, text: str) -> bytes:
    if len(text) * 3 // 4 > MAX_PHOTO_BYTES:
        too_large = _("Photo {number} is over {limit} MB. Send a smaller copy.")
        raise InputError(too_large.format(number=place, limit=MAX_PHOTO_BYTES / 10**6))
    try:
        return clean_picture(base64.b64decode(text))
    except ValueError as fault:
        unreadable = _("Photo {number} cannot be read as a picture. Remove it, or take it again.")
        raise InputError(unreadable.format(number=place)) from fault


@transaction.atomic
def reply_to(visit: Visit, text: str, by: User) -> None:
    """A reply confirms nothing: only a finding teaches the model."""
    visit.replies.get_or_create(text=text, by=by)
    visit.case.awaits_reply = False
    visit.case.save(update_fields=["awaits_reply"])
