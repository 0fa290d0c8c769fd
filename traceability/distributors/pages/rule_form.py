"""One of the manufacturer's rules, as drop-downs."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from django import forms

from expert.errors import InputError
from expert.rules import Condition, OneOf, Range, Rule, Unknown, fold
from traceability.distributors.attributes import ATTRIBUTES, Attribute
from traceability.distributors.own_rules import own_rule
from traceability.distributors.pages.forms import Figure

MOST_CONDITIONS = 4
UNKNOWN = "not known"
# For each test of a number: the limit that it sets, and whether the limit itself passes.
LIMITS = {
    "at least": ("low", True),
    "above": ("low", False),
    "at most": ("high", True),
    "below": ("high", False),
}


def _tests(attribute: Attribute) -> list[str]:
    sets = [" or ".join(some) for size in (1, 2) for some in combinations(attribute.levels, size)]
    return [*(sets or LIMITS), UNKNOWN]


def _as_fields(condition: Condition) -> Iterator[tuple[str, float | None]]:
    key = condition.attribute
    if isinstance(condition, Range):
        for test, (side, is_included) in LIMITS.items():
            limit = getattr(condition, side)
            if limit is not None and getattr(condition, f"includes_{side}") == is_included:
                yield f"{key}:{test}", limit
    else:
        test = " or ".join(condition.values) if isinstance(condition, OneOf) else UNKNOWN
        yield f"{key}:{test}", None


def _condition(chosen: str, number: float | None) -> Condition:
    key, _, test = chosen.partition(":")
    if (test in LIMITS) != (number is not None):
        fix = "needs a number" if number is None else "takes no number. Empty its box"
        raise InputError(f"“{ATTRIBUTES[key].name} is {test}” {fix}.")
    if test not in LIMITS:
        return Unknown(key) if test == UNKNOWN else OneOf(key, tuple(test.split(" or ")))
    side, is_included = LIMITS[test]
    if side == "low":
        return Range(key, low=number, includes_low=is_included)
    return Range(key, high=number, includes_high=is_included)


def _can_hold(condition: Condition) -> bool:
    if isinstance(condition, Range) and condition.low is not None and condition.high is not None:
        return bool(condition.holds({condition.attribute: (condition.low + condition.high) / 2}))
    return not isinstance(condition, OneOf) or bool(condition.values)


class RuleForm(forms.Form):
    def __init__(self, rule: Rule | None, sent: Any) -> None:
        super().__init__(sent)
        choices = [
            (
                each.heading.capitalize(),
                [(f"{key}:{t}", f"{each.name} is {t}") for t in _tests(each)],
            )
            for key, each in ATTRIBUTES.items()
        ]
        for n in range(MOST_CONDITIONS):
            self.fields[f"test{n}"] = forms.ChoiceField(
                label="And" if n else "If",
                choices=[("", "Nothing more" if n else "Choose"), *choices],
                required=not n,
            )
            self.fields[f"number{n}"] = Figure(0, label="Number, if it needs one", required=False)
        self.fields["points"] = forms.TypedChoiceField(
            label="Then, to its points",
            coerce=int,
            initial=rule.points if rule else 1,
            choices=[
                (n, f"{'add' if n > 0 else 'take away'} {abs(n)}") for n in range(10, -11, -1) if n
            ],
        )
        shown = (each for test in (rule.conditions if rule else ()) for each in _as_fields(test))
        for n, (chosen, number) in enumerate(shown):
            self.initial = {**self.initial, f"test{n}": chosen, f"number{n}": number}

    def conditions(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "points"]

    def has_more(self) -> bool:
        """Whether anything is given beyond the first test and its number."""
        return any(field.value() for field in self.conditions()[2:])

    def rule(self) -> Rule:
        data = self.cleaned_data
        conditions = [
            _condition(data[f"test{n}"], data[f"number{n}"])
            for n in range(MOST_CONDITIONS)
            if data[f"test{n}"]
        ]
        clash = InputError("No bid can meet all these conditions at once. Change one of them.")
        try:
            folded = fold(dict.fromkeys(conditions))
        except ValueError:
            raise clash from None
        if not all(map(_can_hold, folded)):
            raise clash
        return own_rule(data["points"], *folded)
