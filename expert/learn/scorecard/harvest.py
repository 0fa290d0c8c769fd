"""The IFs that a scorecard may choose from: short paths of small C4.5 trees, and plain tests.

One tree on all columns asks for more than a sparse row gives. Small trees give short rules, of
which a row meets several.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from scipy.special import xlogy

from expert.learn.base import Examples
from expert.learn.c45 import C45Classifier
from expert.learn.identifiers import find_identifiers
from expert.rules import Column, Condition, OneOf, Origin, Range, Tree
from expert.rules.columns import Floats
from expert.rules.matching import Matcher
from expert.rules.paths import paths

MAX_TESTS = 3
MAX_COLUMNS = 100  # the most telling ones, each with a tree of its own
MAX_CUT = 60  # of those, which are also cut into `PARTS` equal parts
MAX_PAIRED = 20  # which makes 190 pairs
PARTS = 8
MAX_LEAVES = 100  # in a tree, and two more for each rare class
MAX_IFS = 2000
MAX_MEETINGS = 6_000_000  # of a row and an IF: the fitting's time and memory go by these

If = tuple[Condition, ...]


def candidate_ifs(examples: Examples, matrix: Floats, min_cases: float) -> dict[If, Origin]:
    """From trees on one column, on two, and on all, which sees columns that tell only together.

    No two are met by the same rows of `matrix`.
    """
    identifiers = find_identifiers(examples)
    in_a_branch = max(min_cases, examples.weights.sum() / MAX_LEAVES)
    # A rare class is weighted up until it can fill two leaves, so it needs no smaller ones.
    totals = np.bincount(examples.target, examples.weights)
    lift = np.clip(2 * in_a_branch / totals, 1, in_a_branch / min_cases)
    examples = replace(examples, weights=examples.weights * lift[examples.target])
    # Pruning would drop a test that moves the odds but not the verdict, and points can use those.
    learner = C45Classifier(min_cases=in_a_branch, pruned=False)
    filled = np.flatnonzero(~np.isnan(examples.matrix).all(axis=0)).tolist()
    usable = [place for place in filled if place not in identifiers]
    telling = sorted(usable, key=lambda place: -_evidence(examples, place))[:MAX_COLUMNS]

    trees = {}
    for places in [*combinations(telling, 1), *combinations(telling[:MAX_PAIRED], 2)]:
        if tree := _grow_on(examples, places, learner):
            trees["+".join(examples.columns[place].name for place in places)] = tree
    trees["all columns"] = learner.learn(examples).tree
    ifs = _harvest(trees)
    grown = _best_first(ifs, trees)
    plain = [(test,) for place in telling[:MAX_CUT] for test in _plain_tests(examples, place)]
    ordered = [t for t in grown if len(t) == 1] + plain + [t for t in grown if len(t) > 1]
    return {
        tests: ifs.get(tests, Origin()) for tests in _distinct(ordered, examples.columns, matrix)
    }


def _grow_on(examples: Examples, places: Sequence[int], learner: C45Classifier) -> Tree | None:
    """A tree on these columns, from the rows that have them all, if there are any."""
    columns = tuple(examples.columns[place] for place in places)
    narrow = replace(examples, columns=columns, matrix=examples.matrix[:, places])
    answered = np.flatnonzero(~np.isnan(narrow.matrix).any(axis=1))
    return learner.learn(narrow.rows(answered)).tree if len(answered) else None


def _harvest(trees: Mapping[str, Tree]) -> dict[If, Origin]:
    """Each distinct IF, with the first path that gives it."""
    found: dict[frozenset[Condition], tuple[If, Origin]] = {}
    for name, tree in trees.items():
        for node, tests in paths(tree):
            if tree.weight[node] and 1 <= len(tests) <= MAX_TESTS:
                found.setdefault(frozenset(tests), (tuple(tests), Origin(tree=name, node=node)))
    return dict(found.values())


def _cuts(examples: Examples, place: int) -> Floats:
    known = ~np.isnan(cells := examples.matrix[:, place])
    shares, weights = np.arange(1, PARTS) / PARTS, examples.weights[known]
    cuts = np.quantile(cells[known], shares, method="inverted_cdf", weights=weights)
    return np.unique(cuts) + 0.0  # which turns -0 into 0


def _plain_tests(examples: Examples, place: int) -> Iterator[Condition]:
    """C4.5 makes only the tests that change a verdict, where points can use a gentle slope."""
    column, known = examples.columns[place], ~np.isnan(cells := examples.matrix[:, place])
    if column.values is None:
        for cut in _cuts(examples, place).tolist():
            yield from (Range(column.name, high=cut), Range(column.name, low=cut))
    else:
        counts = np.bincount(cells[known].astype(int), examples.weights[known])
        for value in np.argsort(-counts, kind="stable")[: 2 * PARTS]:
            yield OneOf(column.name, (column.values[value],))


def _best_first(ifs: dict[If, Origin], trees: dict[str, Tree]) -> list[If]:
    """Single tests, then the others. The classes take turns to name the IF that finds them best."""
    if not ifs:
        return []
    counts = np.array([trees[str(o.tree)].counts[[o.node or 0, 0]] for o in ifs.values()])
    here, whole = counts[:, 0], counts[:, 1]
    usual = whole * (here.sum(axis=1) / whole.sum(axis=1))[:, None]
    excess = ((here - usual) / np.sqrt(usual + 1)).round(6)  # in standard deviations
    turns = np.argsort(np.argsort(-excess, axis=0, kind="stable"), axis=0).min(axis=1)
    turn_of = dict(zip(ifs, turns.tolist(), strict=True))
    return sorted(ifs, key=lambda tests: (len(tests) > 1, turn_of[tests]))


def _distinct(ifs: list[If], columns: Sequence[Column], matrix: Floats) -> list[If]:
    """The first that there is room for. Of IFs that the same rows meet, the shortest."""
    by_rows: dict[bytes, If] = {}
    room = MAX_MEETINGS
    for tests in ifs:
        met = Matcher(columns, matrix).meeting(tests)
        rows = np.packbits(met).tobytes()
        if rows in by_rows:
            by_rows[rows] = min(by_rows[rows], tests, key=len)
        elif met.any() and not met.all():  # which would tell nothing
            by_rows[rows] = tests
            room -= int(np.count_nonzero(met))
            if len(by_rows) == MAX_IFS or room < 0:
                break
    return list(by_rows.values())


def _evidence(examples: Examples, place: int) -> float:
    """How much less surprising the classes are within the column's parts, beyond luck (AIC)."""

    def surprise(counts: Floats) -> float:
        totals = counts.sum(axis=-1)
        return xlogy(totals, totals).sum() - xlogy(counts, counts).sum()

    known = ~np.isnan(cells := examples.matrix[:, place])
    if examples.columns[place].is_numeric:
        cells = np.searchsorted(_cuts(examples, place), cells).astype(float)
    seen, part = np.unique(cells[known], return_inverse=True)
    counts = np.zeros((len(seen), len(examples.classes)))
    np.add.at(counts, (part, examples.target[known]), examples.weights[known])
    luck = (len(seen) - 1) * (len(examples.classes) - 1) / 2
    return surprise(counts.sum(axis=0)) - surprise(counts) - luck
