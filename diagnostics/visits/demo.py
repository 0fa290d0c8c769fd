"""An extension worker's round: a history, a follow-up that is due, and questions to an expert."""

from datetime import timedelta
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from django.utils import timezone

from diagnostics.visits.models import FIELD, Visit
from diagnostics.visits.serializers import NewVisit
from diagnostics.visits.visits import reply_to, store_visit
from expert.site.api import validated
from expert.training.versions import live_version

if TYPE_CHECKING:
    from expert.serving.demo import Demo

RUST = {"colour": "yellow", "appearance": "pustule", "mark_layout": "in_rows"}
YELLOWING = {"colour": "yellow", "leaf_age": "older", "rubs_off": "no"}
SOWN_DAYS_AGO = 70


def add_examples(demo: "Demo") -> None:
    worker, service = demo.manager("extension worker", "Example extension service", "extension")
    today = timezone.localdate()

    def farm(number: int) -> dict[str, Any]:
        sown_on = today - timedelta(days=SOWN_DAYS_AGO)
        names = {"village": "Example village", "district": "Example district"}
        return {
            "farmer": {"id": uuid4(), "name": f"Example farmer {number}", **names},
            "holding": {"id": uuid4(), "type": FIELD, "name": "North field", "sown_on": sown_on},
        }

    def visit(days_ago: int, signs: dict[str, str], **details: Any) -> Visit:
        sent = {
            "id": uuid4(),
            "person": "example",
            "organisation": service.pk,
            "kind": "wheat",
            "model_version": live_version("wheat").number,
            "inputs": signs | {"region": "India", "days": SOWN_DAYS_AGO - days_ago},
            "visited_on": today - timedelta(days=days_ago),
        }
        store_visit(worker, service, validated(NewVisit, sent | details))
        return Visit.objects.get(pk=str(sent["id"]))

    first = farm(1)
    visit(30, YELLOWING, **first, verdict="nitrogen_deficiency", note="Example: an earlier visit.")
    visit(7, RUST, **first, verdict="stripe_rust", advice="Example advice.", follow_up_on=today)
    visit(1, {"colour": "brown"}, **farm(2), asks_expert=True, question="Example: what is this?")
    asked = visit(4, YELLOWING, **farm(3), asks_expert=True, question="Example: is it rust?")
    reply_to(asked, "Example reply: nothing rubs off, so look at the feeding first.", demo.curator)
