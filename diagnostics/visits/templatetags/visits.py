from typing import Any

from django import template

from diagnostics.cases.models import Case
from diagnostics.visits import models
from diagnostics.visits.forms import ReplyForm
from diagnostics.visits.models import Visit
from diagnostics.visits.words import record_words
from expert.training.registry import get_model_type

register = template.Library()


@register.inclusion_tag("visits/on_case.html", takes_context=True)
def visit_of(context: template.Context, case: Case) -> dict[str, Any]:
    """The case's link alone shows none of it. A curator who was asked sees no name or place."""
    user = context["user"]
    visit = Visit.objects.shown_to(user).filter(case=case).first()
    if visit is None:
        return {}
    return {
        "visit": visit,
        "is_ours": Visit.objects.visible_to(user).filter(pk=visit.pk).exists(),
        "reply_form": ReplyForm() if user.is_staff and visit.asks_expert else None,
    }


@register.inclusion_tag("visits/record.html")
def visit_record(kind: str) -> dict[str, Any]:
    """The form that makes the result on the page a visit, or a question to an expert."""
    return {
        "kind": kind,
        "words": record_words(),
        "holding": get_model_type(kind).holding,
        "changes": Visit.Change.choices,
        "max_waiting_days": models.MAX_WAITING_DAYS,
        "most_photos": models.MAX_PHOTOS,
        "longest_text": models.MAX_TEXT_LENGTH,
    }
