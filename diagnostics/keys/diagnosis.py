"""A diagnosis: add up the points of the rules that are met, and say how far to trust the winner."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from diagnostics.keys import reasons
from diagnostics.keys.age import timing
from diagnostics.keys.next_check import best_next_question, check_to_do_first
from diagnostics.keys.published import (
    SETTING,
    UNLISTED,
    PublishedKey,
    Sign,
    Ticked,
    by_question,
    pairs,
)
from diagnostics.keys.wording import KeyWording, words
from expert.rules import Rule
from expert.rules.scorecard import probabilities

VERDICTS = ("likely", "possible", "unsure", "none_of_these")
MIN_CANDIDATES = 3
NO_GROUP = "other"


@dataclass(frozen=True)
class Report:
    """What someone saw. A question is in `ticked` only with at least one answer."""

    ticked: Ticked
    days: int | None = None
    not_known: tuple[str, ...] = ()  # questions answered with "don't know": not asked again
    notes: list[str] = field(default_factory=list)  # on how the input was read
    understood: Ticked = field(default_factory=dict)  # the part of `ticked` read from own words
    # These change no rank, only the advice.
    country: str | None = None
    pest_count: float | None = None
    days_to_harvest: float | None = None


class Weighing:
    """One report put to one model."""

    def __init__(self, model: PublishedKey, report: Report) -> None:
        self.model = model
        self.when = timing(model, report.ticked, report.days)
        self.wording = KeyWording(model, self.when.calendar)
        stated = list(pairs(_in_model_order(model, report.ticked)))
        self.setting = [sign for sign in stated if sign[0] in SETTING]
        self.given = [sign for sign in stated if sign[0] not in SETTING]
        from_days = [(model.stage, self.when.stage)] if self.when.stage else []
        self.signs = model.with_implied([*stated, *from_days])
        self.fired = model.index.met(self.signs)
        self.points = model.index.points(self.fired)
        self.belief = probabilities(self.points)
        self._leading: dict[str, tuple[list[Sign], float] | None] = {}

    def chance(self, disorder: str) -> float:
        return self.belief.item(self.model.place_of[disorder])

    def rules(self, disorder: str) -> list[Rule]:
        return self.model.index.rules_for(disorder, self.fired)

    def leading_rule(self, disorder: str) -> tuple[list[Sign], float] | None:
        if disorder not in self._leading:
            self._leading[disorder] = reasons.leading_rule(
                self.model, disorder, self.given, self.setting, self.chance(disorder)
            )
        return self._leading[disorder]

    def shortlist(self) -> list[str]:
        """Best first. A report that tells of nothing amiss names no cause."""
        model = self.model
        if all(q == model.stage or model.answers[q][a]["normal"] for q, a in self.given):
            return []
        count = max(MIN_CANDIDATES, np.count_nonzero(self.belief >= model.limits["notice"]))
        return [model.order[place] for place in np.argsort(-self.points, kind="stable")[:count]]


def diagnose(
    model: PublishedKey, report: Report, least_gain: float | None = None
) -> dict[str, Any]:
    """`least_gain`, in bits, is what a further question must be worth."""
    weighed = Weighing(model, report)
    wording, say = weighed.wording, weighed.wording.words
    listed = weighed.shortlist()
    first = next((each for each in listed if each != UNLISTED), None)
    second = first and reasons.second_cause(model, first, weighed.given, weighed.setting)
    if second and second not in listed:
        listed.append(second)
    verdict, doubts = _judge(weighed, listed, second) if listed else ("unsure", [])
    notes = [*report.notes, *weighed.when.notes, *doubts]

    ticked = _in_model_order(model, by_question(weighed.signs))
    asked = {question for question, _ in weighed.given} | {*report.not_known}
    if weighed.when.stage:
        asked.add(model.stage)
    if weighed.when.stage in model.age.get("early_stages", ()):
        asked.update(model.age["late_questions"])
    next_question = best_next_question(
        model, weighed.belief, asked, least_gain or model.limits["least_gain_bits"]
    )
    if check := check_to_do_first(model, ticked):
        notes.append(check["note"])
        next_question = next_question if check["ask"] in asked else check["ask"]

    group = _likeliest_group(wording, weighed.belief, is_judged=bool(listed))
    headline = say[f"headline_{verdict}"].format(disorder=listed and wording.disorder(listed[0]))
    if second and verdict in ("likely", "possible"):
        headline = say["headline_two"].format(headline=headline, disorder=wording.disorder(second))
    elif verdict == "unsure" and group["advice"]:
        headline = say["headline_group"].format(group=group["name"])
    return {
        "verdict": verdict,
        "headline": headline,
        "caution": say[f"caution_{verdict}" if listed else "no_signs"],
        "group": group,
        "candidates": [
            _candidate(weighed, each, listed[0], verdict, each == second)
            | {
                "suspected": each == second
                or (not check and weighed.chance(each) >= model.limits["notice"])
            }
            for each in listed
        ],
        "second_cause": second,
        "next_question": next_question,
        "next_check": next_question
        and {name: model.questions[next_question][name] for name in ("text", "how")},
        "growth_stage": weighed.when.stage,
        "region": next(iter(ticked.get("region", ())), None),
        "answers": _answers_given(model, report),
        "understood": report.understood,
        "notes": notes,
        "model_version": model.number,
    }


def _in_model_order(model: PublishedKey, ticked: Ticked) -> Ticked:
    """So that the order in which answers were given changes no sentence."""
    return {
        question: [answer for answer in answers if answer in given]
        for question, answers in model.choices.items()
        if (given := ticked.get(question))
    }


def _judge(weighed: Weighing, listed: list[str], second: str | None) -> tuple[str, list[str]]:
    """The verdict, and what speaks against the winner."""
    model, wording, leader = weighed.model, weighed.wording, listed[0]
    limits, chance = model.limits, weighed.chance(leader)
    if leader == UNLISTED:
        return "none_of_these" if chance >= limits["none_of_these"] else "unsure", []
    signs = reasons.signs_of_damage(model, weighed.given)
    odd = [] if second else reasons.unexplained(model, leader, signs)
    against = reasons.contradicting(model, leader, weighed.given)
    ruled_out = any(
        (rule.points or 0) <= limits["rule_out_points"] for rule in weighed.rules(leader)
    )
    doubts = [
        wording.words[doubt].format(disorder=wording.disorder(leader), signs=wording.phrases(named))
        for doubt, holds, named in (
            ("unexplained", odd, odd),
            ("contradicted", against, against),
            ("ruled_out", ruled_out, []),
        )
        if holds
    ]
    fewest_odd = min(len(odd), *(len(reasons.unexplained(model, each, signs)) for each in listed))
    if fewest_odd >= max(limits["misfit_signs"], limits["misfit_share"] * len(signs)):
        return "none_of_these", doubts
    # A cause is named only with a rule to show for it.
    if ruled_out or chance < limits["possible"] or not weighed.leading_rule(leader):
        return "unsure", doubts
    if chance >= limits["likely"] and len(odd) <= limits["likely_odd_share"] * len(signs):
        return "possible" if against else "likely", doubts
    return "unsure" if against else "possible", doubts


def _candidate(
    weighed: Weighing, disorder: str, leader: str, verdict: str, is_second: bool
) -> dict[str, Any]:
    model, wording, chance = weighed.model, weighed.wording, weighed.chance(disorder)
    rules, rule = weighed.rules(disorder), None
    if disorder != UNLISTED and (is_second or chance >= model.limits["worth_naming"]):
        found = weighed.leading_rule(disorder)
        rule = found and wording.leading(found[0], disorder, found[1])
    is_behind = disorder != leader and not is_second
    word = "possible" if is_second else _confidence(model, verdict, chance, disorder == leader)
    return {
        "disorder": disorder,
        "name": wording.name(disorder),
        "probability": round(chance, 6),
        "confidence": wording.words[word],
        "points": int(weighed.points[model.place_of[disorder]]),
        "rule": rule,
        "summary": rule["text"] if rule else "",
        "rules": [wording.describe(each) for each in rules],
        "why_behind": reasons.why_behind(
            wording, leader, weighed.rules(leader), rules, weighed.signs
        )
        if is_behind
        else "",
    }


def _confidence(model: PublishedKey, verdict: str, chance: float, leads: bool) -> str:
    if verdict == "none_of_these":
        return "poor_fit"
    if verdict == "likely" and leads:
        return "likely"
    if chance >= model.limits["worth_naming"]:
        return "possible"
    return "less_likely" if chance >= model.limits["unlikely"] else "unlikely"


def _likeliest_group(
    wording: KeyWording, belief: NDArray[np.float64], is_judged: bool
) -> dict[str, Any]:
    """Its advice is given only once it is probable. Unlisted causes count for no group."""
    model = wording.model
    chances = model.in_group @ belief
    best = int((chances >= chances.max() - reasons.TIE).argmax())
    unnamed = {"id": NO_GROUP, "name": wording.words["other_group"], "description": "", "now": []}
    group = [*model.groups.values(), unnamed][best]
    is_told = is_judged and chances[best] >= model.limits.get("group", np.inf)
    return {
        "id": group["id"],
        "name": group["name"],
        "probability": round(float(chances[best]), 6),
        "description": group["description"] if is_told else "",
        "advice": group["now"] if is_told else [],
    }


def _answers_given(model: PublishedKey, report: Report) -> list[dict[str, str]]:
    """The report in words, which stay true after the questions are edited."""
    say, ticked = words(model), _in_model_order(model, report.ticked)
    given = [
        (
            model.questions[q]["label"],
            say["list"].join(model.answers[q][a]["label"] for a in answers),
        )
        for q, answers in ticked.items()
        if q in model.questions
    ]
    if report.days is not None:
        given.append((say["days"], str(report.days)))
    for attribute, entries in (("region", model.regions), ("season", model.seasons)):
        given += [(say[attribute], entries[each]["name"]) for each in ticked.get(attribute, ())]
    return [{"question": question, "answer": answer} for question, answer in given]
