"""The C4.5 trees: one for each disorder, whose paths give its leading rules, and one to print."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

import numpy as np

from diagnostics.keys.printed_tree import PrintedTree
from diagnostics.keys.published import PublishedKey, Sign, Ticked
from diagnostics.keys.reasons import (
    MAX_CONDITIONS,
    SURE_ENOUGH,
    confidence,
    generalised,
    is_true_alone,
)
from diagnostics.keys.training.simulation import Reports, sample_reports
from diagnostics.keys.training.table import TICKS, report_table
from expert.learn.base import Examples
from expert.learn.c45 import C45Classifier
from expert.rules import Column, OneOf, Origin, Rule, Tree
from expert.rules.paths import paths
from expert.rules.scorecard import scored_rule

MAX_RIVALS = 12
MAX_LEADING_RULES = 4
MIN_CASES_IN_A_LEAF = 3
MIN_NEW_SHARE = 0.02  # of a disorder's reports, that a further rule must be the first to cover
RIVAL = "a look-alike"  # no disorder's id has a space
MAX_LINES = 190  # two sides of A4, in two columns
TEST_SEED = 1  # the training reports have seed 0
TEST_REPORTS_PER_DISORDER = 50


class DisorderTrees:
    """Each disorder is told from its nearest rivals alone, so an edit elsewhere leaves it be."""

    def __init__(
        self, model: PublishedKey, reports: Reports, weights: np.ndarray, criterion: str
    ) -> None:
        self.model, self.causes, self.weights = model, reports.disorder, weights
        self.learner = C45Classifier(criterion, min_cases=MIN_CASES_IN_A_LEAF)
        self.signs = [
            (question, answer) for question in model.answers for answer in model.answers[question]
        ]
        self.column_of = {sign: column for column, sign in enumerate(self.signs)}
        self.ticks = np.hstack([reports.ticked[question] for question in model.answers])
        places = range(self.causes.max() + 1)
        looks = np.array([self.ticks[self.causes == place].mean(axis=0) for place in places])
        self.looks = looks / np.maximum(np.linalg.norm(looks, axis=1, keepdims=True), 1e-9)

    def grow(self, disorder: str) -> Tree:
        place, shows = self.model.place_of[disorder], self.model.disorders[disorder]["shows"]
        nearest = np.argsort(-self.looks @ self.looks[place], kind="stable")[: MAX_RIVALS + 1]
        rows = np.isin(self.causes, [place, *nearest])
        signs = [
            (question, answer)
            for question, answer in self.signs
            if answer in shows.get(question, ())
        ]
        examples = Examples(
            tuple(Column("=".join(sign), TICKS) for sign in signs),
            (disorder, RIVAL),
            np.asfortranarray(self.ticks[rows][:, [self.column_of[sign] for sign in signs]], float),
            (self.causes[rows] != place).astype(np.int32),
            self.weights[rows],
        )
        return self.learner.learn(examples).tree

    def leading_rules(self, disorder: str, tree: Tree) -> Iterator[Rule]:
        """The few generalised paths that cover most of the disorder's reports."""
        model, own = self.model, self.ticks[self.causes == self.model.place_of[disorder]]
        found = self._true_rules(disorder, tree, ()) or self._true_rules(
            disorder, tree, self._home(disorder)
        )
        sureness = {signs: confidence(model, disorder, signs) for signs in found}
        meets = {
            signs: own[:, [self.column_of[s] for s in signs if s in self.column_of]].all(axis=1)
            for signs in found
        }
        # A weak rule is given only to a disorder that has no better.
        floor = min(model.limits["possible"], max(sureness.values(), default=0))
        waiting, uncovered = (
            [each for each in found if sureness[each] >= floor],
            np.ones(len(own), bool),
        )
        for number in range(min(MAX_LEADING_RULES, len(waiting))):
            best = max(
                waiting, key=lambda signs: (meets[signs] & uncovered).sum() * sureness[signs] ** 2
            )
            if number and (meets[best] & uncovered).mean() < MIN_NEW_SHARE:
                return
            uncovered &= ~meets[best]
            tests = [OneOf(question, (answer,)) for question, answer in best]
            points = round(model.limits["leading_rule_points"])
            yield scored_rule(tests, disorder, points, Origin(tree=disorder, node=found[best]))

    def _true_rules(
        self, disorder: str, tree: Tree, setting: tuple[Sign, ...]
    ) -> dict[tuple[Sign, ...], int]:
        """The tree's paths, generalised, that bring the disorder alone. Each with its node."""
        model, found = self.model, dict[tuple[Sign, ...], int]()
        for node, path in self._ticked_paths(tree):
            signs = sorted(
                generalised(model, disorder, path, setting, SURE_ENOUGH),
                key=self.column_of.__getitem__,
            )
            if (
                is_true_alone(model, disorder, signs, setting)
                and len(signs) + len(setting) <= MAX_CONDITIONS
            ):
                found.setdefault((*signs, *setting), node)
        return found

    def _home(self, disorder: str) -> tuple[Sign, ...]:
        """The region where it is commonest, for one that is too rare elsewhere to lead."""
        regions = [("region", region) for region in self.model.regions]
        return tuple(
            sorted(regions, key=lambda each: -confidence(self.model, disorder, [each]))[:1]
        )

    def _ticked_paths(self, tree: Tree) -> Iterator[tuple[int, list[Sign]]]:
        """An answer left unticked may just not have been noticed, so it is never a condition."""
        for node, tests in paths(tree):
            ticked = [test for test in tests if test == OneOf(test.attribute, TICKS[1:])]
            if ticked and tests[-1] == ticked[-1] and tree.counts[node][0]:
                names = (test.attribute.partition("=") for test in ticked)
                yield node, [(question, answer) for question, _, answer in names]


def single_tree(
    knowledge: dict[str, Any], reports: Reports, weights: np.ndarray, criterion: str
) -> dict[str, Any]:
    """One tree on the opening questions, short enough to print. As JSON, with its accuracy."""
    first = knowledge["key"]["opening"]
    opening = knowledge | {"questions": [q for q in knowledge["questions"] if q["id"] in first]}
    singly = opening | {"questions": [q | {"several": False} for q in opening["questions"]]}
    examples = report_table(singly, _one_answer_each(reports, first), weights).examples
    # A report that leaves two of them blank is spread over every branch, and teaches little.
    examples = examples.rows(np.isnan(examples.matrix).sum(axis=1) < min(2, len(first)))
    learners = (C45Classifier(criterion, min_cases=5 * 1.5**coarser) for coarser in count())
    keys = (PrintedTree(learner.learn(examples).tree) for learner in learners)
    key = next(key for key in keys if key.lines() <= MAX_LINES)
    fresh = sample_reports(opening, TEST_REPORTS_PER_DISORDER, TEST_SEED)
    return key.tree.to_json() | {"simulated": key.accuracy(_answered(opening, fresh))}


def _one_answer_each(reports: Reports, questions: list[str]) -> Reports:
    """A key takes one answer at each step, so one of those ticked is drawn."""
    random, ticked = np.random.default_rng(0), {}
    for question in questions:
        draws = reports.ticked[question] * (1 + random.random(reports.ticked[question].shape))
        ticked[question] = (draws == draws.max(axis=1, keepdims=True)) & (draws > 0)
    return replace(reports, ticked=ticked)


def _answered(knowledge: dict[str, Any], reports: Reports) -> Iterator[tuple[Ticked, str]]:
    """The reports that answer at least one of the questions."""
    for row, place in enumerate(reports.disorder):
        ticked = {
            q["id"]: [q["answers"][n]["id"] for n in np.flatnonzero(reports.ticked[q["id"]][row])]
            for q in knowledge["questions"]
        }
        if any(ticked.values()):
            yield ticked, knowledge["disorders"][place]["id"]
