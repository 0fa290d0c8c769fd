"""A shipment's risk: the limits always, and the firm's rules where they have earned a say."""

from typing import NamedTuple

from expert.accounts.models import Organisation
from expert.rules import Wording, model_from_json
from traceability.coldchain.history.shipments import Journey
from traceability.coldchain.models import Delivery, RiskModel
from traceability.coldchain.risk.summaries import summary_of
from traceability.coldchain.risk.training import why_too_few


class Assessment(NamedTuple):
    """`risk` is the rules' estimate that the goods are rejected or spoiled; else see `why_not`."""

    why_not: str = ""
    risk: float | None = None
    shares: dict[str, float] = {}
    rules: list[tuple[str, float]] = []
    summary: dict[str, float] = {}
    model: RiskModel | None = None


def scored_model(firm: Organisation) -> RiskModel | None:
    """The newest, good or bad: an older, luckier one is not to be preferred to it."""
    scored = RiskModel.objects.filter(organisation=firm, comparison__report__isnull=False)
    return scored.select_related("comparison").first()


def why_unused(firm: Organisation, model: RiskModel | None) -> str:
    if model is None:
        return why_too_few(firm) or "No risk rules have been learnt and scored yet."
    if not (model.comparison.report or {})["results"][0]["beats_guessing"]:
        return "On shipments that they had not seen, the rules did not clearly beat guessing."
    return ""


def assess(firm: Organisation, journey: Journey) -> Assessment:
    saved = scored_model(firm)
    if (why_not := why_unused(firm, saved)) or saved is None:
        return Assessment(why_not)
    if (summary := summary_of(journey.timeline)) is None:
        return Assessment("Less than half of this journey was measured: too little for the rules.")
    model = model_from_json(saved.document)
    matrix = model.encode([summary])
    shares = dict(zip(model.classes, model.probabilities(matrix)[0].tolist(), strict=True))
    rules = [(Wording().sentence(rule), weight) for rule, weight in model.explain(matrix)[0]]
    return Assessment("", 1 - shares[Delivery.Outcome.ACCEPTED], shares, rules, summary, saved)
