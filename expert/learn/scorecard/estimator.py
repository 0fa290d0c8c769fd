"""The scorecard as an estimator for any table."""

from dataclasses import replace

import numpy as np

from expert.learn.base import Classifier, Examples
from expert.learn.options import check_amount
from expert.learn.scorecard.harvest import candidate_ifs
from expert.learn.scorecard.points import fit_points, starting_points
from expert.learn.scorecard.practice import lessons_from
from expert.rules import Origin, ScorecardModel
from expert.rules.scorecard import scored_rule

MAX_ROWS = 20_000  # a few dozen points are settled long before this


class RuleScorecardClassifier(Classifier):
    """Short rules from small C4.5 trees, with points fitted together. The top score wins.

    rule_cost  above 0; more gives fewer rules
    min_cases  the weight of its class that a rule must cover
    """

    def __init__(self, rule_cost: float = 0.5, min_cases: float = 2) -> None:
        self.rule_cost = rule_cost
        self.min_cases = min_cases

    def learn(self, examples: Examples) -> ScorecardModel:
        check_amount("rule_cost", self.rule_cost)
        check_amount("min_cases", self.min_cases)
        occurring, target = np.unique(examples.target, return_inverse=True)
        classes = tuple(examples.classes[place] for place in occurring)
        cases = _merged(_sampled(replace(examples, classes=classes, target=target)))
        rules = [
            scored_rule((), name, points, Origin())
            for name, points in zip(classes, starting_points(cases).tolist(), strict=True)
        ]
        if len(classes) > 1:
            lessons = lessons_from(cases)
            ifs = candidate_ifs(cases, lessons.matrix, self.min_cases)
            rules += fit_points(cases, lessons, ifs, self.rule_cost, self.min_cases)
        rules.sort(key=lambda r: (str(r.conclusion), bool(r.conditions), -(r.points or 0)))
        return ScorecardModel(examples.columns, examples.classes, rules)


def _merged(examples: Examples) -> Examples:
    """Like rows become one, in a fixed order, so that neither repeats nor order move a point."""
    cells = np.c_[np.nan_to_num(examples.matrix, nan=np.inf), examples.target]
    _, rows, twin = np.unique(cells, axis=0, return_index=True, return_inverse=True)
    weights = np.bincount(twin, examples.weights).astype(np.float64)
    return replace(
        examples, matrix=examples.matrix[rows], target=examples.target[rows], weights=weights
    )


def _sampled(examples: Examples) -> Examples:
    """A large table's common classes are thinned, and their rows weigh more to make up for it."""
    if len(examples.target) <= MAX_ROWS:
        return examples
    random, most = np.random.default_rng(0), MAX_ROWS // len(examples.classes) + 1
    rows = np.concatenate(
        [
            random.permutation(np.flatnonzero(examples.target == place))[:most]
            for place in range(len(examples.classes))
        ]
    )
    target, weights = examples.target[rows], examples.weights[rows]
    make_up = np.bincount(examples.target, examples.weights) / np.bincount(target, weights)
    weights = weights * make_up[target]
    return replace(examples, matrix=examples.matrix[rows], target=target, weights=weights)
