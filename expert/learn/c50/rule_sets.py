"""A rule set from a pruned tree: simplify every path, sift the rules, and choose a default.

Sifting is by minimum description length (Quinlan 1993, chapter 5). A set of rules costs its own
bits, and the bits to correct the training cases that it gets wrong.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from expert.learn.base import Examples
from expert.learn.c50.simplifying import THEORY_WEIGHT, Candidate, Path, Simplifier, laplace
from expert.learn.criteria import beats
from expert.learn.kernels import kernel
from expert.rules import Origin, Rule, fold
from expert.rules.columns import Floats, Integers
from expert.rules.model import likeliest
from expert.rules.paths import paths
from expert.rules.tree_model import SmoothedTreeModel, cheapest
from expert.rules.voting import RuleSetModel

# From all the further trees. Each is tried on every row, so more would take time in rows squared.
MAX_POOLED_PATHS = 1500
VOTE_STEPS = 1000  # a rule votes its confidence to three decimals, so ties are exact


def vote_of(confidence: float) -> int:
    return max(1, round(round(confidence, 9) * VOTE_STEPS))


class _Votes(NamedTuple):
    """Those that the chosen rules cast on the training cases."""

    by_class: Integers  # by case, then class
    rival: Integers  # by case: the most that any wrong class has
    labels: Integers
    weights: Floats


@kernel
def _put_right(votes: _Votes, rows: Integers, label: int, vote: int, is_cast: bool) -> float:
    """The weight that a rule's vote would put right, less what it would put wrong.

    A negative vote takes the rule out. The votes change only if `is_cast`.
    """
    by_class, rivals, labels, weights = votes
    change = 0.0
    for place in range(len(rows)):
        row = np.uint32(rows[place])
        truth = np.uint32(labels[row])
        own, rival = by_class[row, truth], rivals[row]
        was_right = own > rival
        if truth == label:
            own += vote
        elif vote > 0:
            rival = max(rival, by_class[row, label] + vote)
        else:
            rival = 0
            for each in range(by_class.shape[1]):
                if each != truth:
                    rival = max(rival, by_class[row, each] + vote * (each == label))
        change += weights[row] * (int(own > rival) - int(was_right))
        if is_cast:
            by_class[row, label] += vote
            rivals[row] = rival
    return change


class _Election:
    def __init__(self, rules: Sequence[Candidate], examples: Examples, error_bits: float) -> None:
        self.rules, self.error_bits = rules, error_bits
        self.chosen: set[int] = set()
        self.sizes = [vote_of(rule.confidence) for rule in rules]
        by_class = np.zeros((len(examples.target), len(examples.classes)), dtype=np.int32)
        labels, weights = np.array(examples.target, dtype=np.int32), np.array(examples.weights)
        self.votes = _Votes(by_class, np.zeros_like(labels), labels, weights)

    def _put_right(self, place: int, is_cast: bool) -> float:
        rule, vote = self.rules[place], self.sizes[place] * (-1 if place in self.chosen else 1)
        return _put_right(self.votes, rule.rows, rule.path.label, vote, is_cast)

    def saving(self, place: int) -> float:
        """The bits saved by adding a rule or, if it is in, by removing it."""
        is_in = place in self.chosen
        # The order of the rules is free, so each one more costs a little less.
        n_with = len(self.chosen) + (not is_in)
        bits = THEORY_WEIGHT * max(self.rules[place].bits - math.log2(n_with), 1.0)
        corrections = self.error_bits * self._put_right(place, is_cast=False)
        return round(corrections + (bits if is_in else -bits), 6)

    def switch(self, place: int) -> None:
        self._put_right(place, is_cast=True)
        self.chosen ^= {place}


def sift(rules: Sequence[Candidate], examples: Examples, error_rate: float) -> list[Candidate]:
    """Cover each class by its most confident rules, then add or remove one rule at a time.

    A case that no rule covers counts as wrong, so every class gets rules that can be shown.
    """
    rate = min(error_rate, 0.45)
    n_rivals = max(len(np.unique(examples.target)) - 1, 1)
    election = _Election(rules, examples, math.log2((1 - rate) / rate * n_rivals))
    for place in sorted(range(len(rules)), key=lambda place: -election.sizes[place]):
        rows, label = rules[place].rows, rules[place].path.label
        agrees = examples.target[rows] == label
        is_new = election.votes.by_class[rows, label] == 0
        if beats(examples.weights[rows] @ (is_new * np.where(agrees, 1, -1)), 0):
            election.switch(place)

    # Every switch shortens the description, so this ends.
    while savings := [(s, p) for p in range(len(rules)) if (s := election.saving(p)) > 0]:
        for _, place in sorted(savings, key=lambda each: -each[0]):
            if election.saving(place) > 0:
                election.switch(place)
    return [rules[place] for place in sorted(election.chosen)]


def rule_set(
    sources: Sequence[SmoothedTreeModel], examples: Examples, emphasis: Floats
) -> RuleSetModel:
    """The weights of `examples` include `emphasis`; the figures that rules show do not."""
    tree = sources[0].tree
    errors = (tree.weight - tree.counts.max(axis=1))[tree.leaves].sum()
    most = MAX_POOLED_PATHS // max(len(sources) - 1, 1)
    every_path = _paths(sources[0]) + [p for other in sources[1:] for p in _paths(other, most)]
    candidates = Simplifier(examples).candidates(every_path)
    kept = sift(candidates, examples, laplace(errors, tree.weight[0]))
    kept.sort(key=lambda rule: (rule.path.label, -vote_of(rule.confidence)))

    def counts(rows: np.ndarray | slice) -> Floats:
        labels, weights = examples.target[rows], examples.weights[rows]
        return np.bincount(labels, weights, len(examples.classes)).astype(float)

    whole = counts(slice(None))
    priors = whole / emphasis / (whole / emphasis).sum()
    uncovered = np.ones(len(examples.target), dtype=bool)
    rules = []
    for number, (path, rows, _, _) in enumerate(kept, 1):
        uncovered[rows] = False
        covered = counts(rows) / emphasis
        confidence = laplace(covered[path.label], covered.sum())
        rules.append(
            Rule(
                id=f"R{number}",
                conditions=fold(path.conditions),
                conclusion=examples.classes[path.label],
                origin=Origin(node=path.node if len(sources) == 1 else None),
                confidence=confidence,
                lift=confidence / float(priors[path.label]),
                cases=float(covered.sum()),
            )
        )

    left = counts(uncovered)
    label = int(likeliest(((left + 1) / (left.sum() + 2) + whole / whole.sum())[None])[0])
    cases = float((left / emphasis).sum())
    confidence = float(left[label] / emphasis[label] + priors[label]) / (cases + 1)
    rules.append(Rule("default", (), examples.classes[label], confidence=confidence, cases=cases))
    sureness = [rule.confidence for rule in kept]
    sureness.append((left[label] + whole[label] / whole.sum()) / (left.sum() + 1))
    votes = [vote_of(each) / VOTE_STEPS for each in sureness]
    return RuleSetModel(examples.columns, examples.classes, rules, votes, emphasis)


def _paths(source: SmoothedTreeModel, most: int | None = None) -> list[Path]:
    """To every node, inner ones too, whose class has cases there; or to the heaviest so many."""
    labels, counts = cheapest(source.by_node, source.costs).tolist(), source.tree.counts
    kept = set(np.argsort(-source.tree.weight, kind="stable")[:most].tolist())
    return [
        Path(node, conditions, labels[node])
        for node, conditions in paths(source.tree)
        if node in kept and counts[node, labels[node]] > 0
    ]
