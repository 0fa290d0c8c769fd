"""Why a disorder ranks where it does: its leading rule, what it leaves unexplained, its rivals."""

from collections.abc import Collection, Sequence

from diagnostics.keys.published import UNLISTED, PublishedKey, Sign, signs_in, tests_of
from diagnostics.keys.wording import KeyWording
from expert.rules import Rule

MAX_CONDITIONS = 5
MAX_REASONS = 3
LEVEL_WITHIN_POINTS = 3
# A condition is dropped if the rule stays this sure without it, or within the slack of the report.
SURE_ENOUGH = 0.9
SLACK = 0.05
# Figures this close are a tie, which the earlier one wins in every implementation.
TIE = 1e-9
# A rule's points are shared among its tests. This many shares divide evenly among up to six.
SHARES = 60


def confidence(
    model: PublishedKey, disorder: str, signs: Collection[Sign], setting: Collection[Sign] = ()
) -> float:
    """The disorder's probability, given only these signs in this region and season."""
    return model.chances(frozenset((*signs, *setting))).item(model.place_of[disorder])


def leader_of(model: PublishedKey, signs: Collection[Sign], setting: Collection[Sign] = ()) -> str:
    return model.order[int(model.chances(frozenset((*signs, *setting))).argmax())]


def generalised(
    model: PublishedKey,
    disorder: str,
    signs: Sequence[Sign],
    setting: Collection[Sign],
    enough: float,
) -> list[Sign]:
    """Drop the condition that is missed least, while the rule holds up without it.

    This is how C4.5 turns a path into a rule (Quinlan 1993, chapter 5). One sign of damage stays.
    """
    kept, sureness = list(signs), confidence(model, disorder, signs, setting)
    place = model.place_of[disorder]
    while len(kept) > 1:
        best, best_sureness = kept[0], -1.0
        damage, known = signs_of_damage(model, kept), frozenset((*kept, *setting))
        for sign in kept:
            without = -1.0 if [sign] == damage else model.chances(known - {sign}).item(place)
            if without > best_sureness + TIE:
                best, best_sureness = sign, without
        if len(kept) <= MAX_CONDITIONS and best_sureness < min(sureness, enough) - TIE:
            break
        kept.remove(best)
        sureness = best_sureness
    return kept


def leading_rule(
    model: PublishedKey,
    disorder: str,
    given: Sequence[Sign],
    setting: Collection[Sign],
    chance: float,
) -> tuple[list[Sign], float] | None:
    """Conditions that the report meets and that bring this disorder alone, with their confidence.

    A rule from the disorder's tree is preferred. A report that meets none is itself the path.
    """
    enough = min(max(chance - SLACK, model.limits["possible"]), SURE_ENOUGH)
    paths = (signs_in(rule) for rule in model.leading.get(disorder, ()))
    met = (path for path in paths if all(sign in given for sign in path))
    path = next(
        (each for each in met if confidence(model, disorder, each, setting) >= enough), None
    )
    signs = path or generalised(model, disorder, given, setting, enough)
    is_true = is_true_alone(model, disorder, signs, setting)
    return (signs, confidence(model, disorder, signs, setting)) if is_true else None


def is_true_alone(
    model: PublishedKey, disorder: str, signs: Sequence[Sign], setting: Collection[Sign]
) -> bool:
    is_sure = confidence(model, disorder, signs, setting) >= model.limits["worth_naming"]
    return (
        is_sure
        and leader_of(model, signs, setting) == disorder
        and bool(signs_of_damage(model, signs))
    )


def signs_of_damage(model: PublishedKey, signs: Sequence[Sign]) -> list[Sign]:
    return [sign for sign in signs if sign in model.damage]


def unexplained(model: PublishedKey, disorder: str, signs: Sequence[Sign]) -> list[Sign]:
    shows = model.disorders[disorder]["shows"]
    return [
        (question, answer) for question, answer in signs if answer not in shows.get(question, ())
    ]


def contradicting(model: PublishedKey, disorder: str, signs: Sequence[Sign]) -> list[Sign]:
    """Checks that found all well, where the disorder always shows something."""
    needs = model.disorders[disorder].get("always_shows_on", ())
    return [(q, answer) for q, answer in signs if q in needs and model.answers[q][answer]["normal"]]


def second_cause(
    model: PublishedKey, first: str, given: Sequence[Sign], setting: Collection[Sign]
) -> str | None:
    """Another disorder, if the signs split cleanly and each part names its own cause."""
    damage = signs_of_damage(model, given)
    if not (odd := unexplained(model, first, damage)):
        return None
    second = leader_of(model, odd, setting)
    if second in (first, UNLISTED) or unexplained(model, second, odd):
        return None
    own = [sign for sign in given if sign not in odd]
    is_clean = (
        unexplained(model, second, damage)
        and confidence(model, first, own, setting) >= model.limits["possible"]
        and confidence(model, second, odd, setting) >= model.limits.get("second_cause", 1)
    )
    return second if is_clean else None


def why_behind(
    wording: KeyWording,
    leader: str,
    leading: Sequence[Rule],
    trailing: Sequence[Rule],
    signs: Sequence[Sign],
) -> str:
    gap = sum(rule.points or 0 for rule in leading) - sum(rule.points or 0 for rule in trailing)
    if gap <= LEVEL_WITHIN_POINTS:
        return wording.words["level"].format(leader=wording.disorder(leader))
    ahead, behind = _credit(leading, signs), _credit(trailing, signs)
    better = sorted((s for s in signs if ahead[s] > behind[s]), key=lambda s: behind[s] - ahead[s])
    return wording.words["behind" if better else "commoner"].format(
        points=gap, leader=wording.disorder(leader), reasons=wording.phrases(better[:MAX_REASONS])
    )


def _credit(rules: Sequence[Rule], signs: Sequence[Sign]) -> dict[Sign, int]:
    """How much each sign contributed."""
    credit = dict.fromkeys(signs, 0)
    for rule in rules:
        for test in tests_of(rule):
            for answer in test.values:
                if (sign := (test.attribute, answer)) in credit:
                    credit[sign] += (rule.points or 0) * (SHARES // len(rule.conditions))
                    break
    return credit
