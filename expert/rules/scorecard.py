"""Rules that carry points. A class's score is the sum of the points of its rules that are met."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from expert.rules.columns import Column, Floats, names_from_json
from expert.rules.conditions import Condition
from expert.rules.matching import Mask, Matcher
from expert.rules.model import Fired, Model
from expert.rules.rule import Origin, Rule

POINTS_PER_NAT = 10  # ten more points multiply a class's odds by e


def probabilities(points: ArrayLike) -> Floats:
    """The softmax of points / 10, along the last axis."""
    scores = np.asarray(points, dtype=np.float64)
    odds = np.exp((scores - np.maximum.reduce(scores, -1, keepdims=True)) / POINTS_PER_NAT)
    return odds / np.add.reduce(odds, -1, keepdims=True)


def scored_rule(
    conditions: Sequence[Condition], conclusion: str, points: int, origin: Origin
) -> Rule:
    """The id depends only on what the rule says, so it names the same rule after a retraining."""
    says = [conclusion, *sorted(json.dumps(each.to_json(), sort_keys=True) for each in conditions)]
    digest = hashlib.sha256(json.dumps(says).encode()).hexdigest()
    return Rule(digest[:10], tuple(conditions), conclusion, origin, points)


class ScorecardModel(Model):
    """A rule with no conditions gives a class its starting score. A class with none never wins."""

    kind = "scorecard"

    def __init__(
        self, columns: Sequence[Column], classes: Sequence[str], rules: Sequence[Rule]
    ) -> None:
        self.columns, self.classes, self._rules = tuple(columns), tuple(classes), tuple(rules)
        self._place: dict[Any, int] = {name: place for place, name in enumerate(classes)}
        self._possible = sorted({self._place[r.conclusion] for r in rules if not r.conditions})

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self._rules

    def estimates(self, matrix: Floats) -> Floats:
        points = np.zeros((len(self.classes), len(matrix)))
        for rule, met in self._meetings(self.rules, matrix):
            points[self._place[rule.conclusion]] += met * float(rule.points or 0)
        shares = np.zeros(points.T.shape)
        shares[:, self._possible] = probabilities(points[self._possible].T.copy())
        return shares

    def explain(self, matrix: Floats) -> list[list[Fired]]:
        """Every rule that a row meets, for whichever class. Its weight is its points, unsigned."""
        fired: list[list[Fired]] = [[] for _ in matrix]
        by_weight = sorted(self.rules, key=lambda rule: -abs(rule.points or 0))
        for rule, met in self._meetings(by_weight, matrix):
            firing = Fired(rule, abs(rule.points or 0))
            for row in np.flatnonzero(met).tolist():
                fired[row].append(firing)
        return fired

    def _meetings(self, rules: Sequence[Rule], matrix: Floats) -> Iterator[tuple[Rule, Mask]]:
        matcher = Matcher(self.columns, matrix)
        return ((rule, matcher.meeting(rule.conditions)) for rule in rules)

    def body(self) -> dict[str, Any]:
        return {
            **self._columns_and_classes(),
            "rules": [rule.to_json() for rule in self.rules],
        }

    @classmethod
    def from_body(cls, body: Mapping[str, Any]) -> Self:
        rules = [Rule.from_json(each) for each in body["rules"]]
        if not all(isinstance(rule.points, int) and isinstance(rule.id, str) for rule in rules):
            raise ValueError("every rule needs an id and whole points")
        columns = [Column.from_json(each) for each in body["columns"]]
        model = cls(columns, names_from_json(body["classes"]), rules)
        model.estimates(np.zeros((1, len(columns))))  # fails if a rule names what is not there
        return model
