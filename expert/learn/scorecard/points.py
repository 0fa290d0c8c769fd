"""Choosing which classes each IF speaks for or against, and fitting all the points together.

Weighing each rule alone would count the same evidence again in every rule that shares it.
"""

from collections.abc import Mapping

import numpy as np
from scipy import optimize, sparse

from expert.learn.base import Examples
from expert.learn.scorecard.harvest import If
from expert.learn.scorecard.practice import Lessons
from expert.rules import Origin, Rule
from expert.rules.columns import Floats, Integers
from expert.rules.matching import Matcher
from expert.rules.scorecard import POINTS_PER_NAT, scored_rule

# Weights are in nats.
RULE_COST = 0.6  # for each unit of weight and of `_luck`, at a `rule_cost` of 1
AND_COST = 1.6  # times that of a rule with one test
# A ridge spreads weight over like rules until each may be too light, so it is low while choosing.
RIDGE_WHILE_CHOOSING, RIDGE = 0.05, 0.2
# Each further round charges a rule in inverse proportion to its weight, so that the weak ones
# go and the strong ones keep their size (Candes, Wakin and Boyd 2008, reweighted L1).
ROUNDS, RECHARGE, SMALL = 2, 0.4, 0.2
LEAST_WEIGHT = 0.15
RARE_SHARE = 0.05


def starting_points(examples: Examples) -> Integers:
    """The points that alone give each class its share of the cases. Every class must occur."""
    totals = np.bincount(examples.target, examples.weights)
    return np.rint(POINTS_PER_NAT * np.log(totals / totals.min())).astype(int)


def fit_points(
    examples: Examples, lessons: Lessons, ifs: Mapping[If, Origin], cost: float, min_cases: float
) -> list[Rule]:
    if not ifs:
        return []
    tests, matcher = list(ifs), Matcher(examples.columns, lessons.matrix)
    rows = [np.flatnonzero(matcher.meeting(each)).astype(np.int32) for each in tests]
    starts = np.cumsum([0, *map(len, rows)])
    met = sparse.csc_array(
        (np.ones(starts[-1], np.float32), np.concatenate(rows), starts),
        shape=(len(lessons.matrix), len(tests)),
    )
    is_and = np.array([len(each) > 1 for each in tests])
    signs = _directions(met, lessons.weights, len(examples.target), is_and, min_cases)
    full = RULE_COST * cost * np.outer(np.where(is_and, AND_COST, 1), _luck(lessons.weights))
    head_start = starting_points(examples) / POINTS_PER_NAT
    # A rare class starts far behind, and the full ridge would keep any rule from making that up.
    shares = lessons.weights.sum(axis=0) / lessons.weights.sum()
    softer = np.minimum(shares / RARE_SHARE, 1)

    def fit(start: Floats, charge: Floats, ridge: float) -> Floats:
        return _fit(met, lessons.weights, head_start, signs, start, charge, ridge * softer)

    weights = fit(np.zeros(signs.shape), full, RIDGE_WHILE_CHOOSING)
    for _ in range(ROUNDS):
        signs[weights == 0] = 0
        weights = fit(weights, full * RECHARGE / (np.abs(weights) + SMALL), RIDGE_WHILE_CHOOSING)
    signs[np.abs(weights) < LEAST_WEIGHT] = 0
    points = np.rint(POINTS_PER_NAT * fit(weights, 0 * full, RIDGE)).astype(int)
    return [
        scored_rule(tests[row], examples.classes[k], int(points[row, k]), ifs[tests[row]])
        for k, row in np.argwhere(points.T).tolist()
    ]


def _directions(
    met: sparse.csc_array, by_class: Floats, n_real: int, is_and: np.ndarray, min_cases: float
) -> Integers:
    """By IF and class: 1 where the IF may speak for the class, -1 against, else 0."""
    covered, totals, real = met.T @ by_class, by_class.sum(axis=0), by_class[:n_real]
    usual = covered.sum(axis=1, keepdims=True) * totals / totals.sum()
    is_borne_out = met[:n_real].T @ real >= np.minimum(min_cases, real.sum(axis=0)) - 1e-9
    # With two classes, to speak against one is to speak for the other.
    lacking = (covered < usual) & ~is_and[:, None] & (len(totals) > 2)
    return ((covered > usual) & is_borne_out).astype(int) - lacking


def _luck(by_class: Floats) -> Floats:
    """How far each class's count strays by chance, and with it the support for a needless rule."""
    totals = by_class.sum(axis=0)
    return np.sqrt(totals * (1 - totals / totals.sum()))


def _fit(
    met: sparse.csc_array,
    by_class: Floats,
    head_start: Floats,
    signs: Integers,
    start: Floats,
    cost: Floats,
    ridges: Floats,
) -> Floats:
    """Minimise softmax log-loss + ridge x sum(w^2) + sum(cost x |w|), each w keeping its sign."""
    weights, totals = np.zeros(signs.shape), by_class.sum(axis=1)
    used = np.flatnonzero(signs.any(axis=1))
    if not len(used):
        return weights
    met = met[:, used]
    by_row, by_if = met.tocsr(), met.T.tocsr()
    cells = np.nonzero(signs[used])
    sign, charge, ridge = signs[used][cells], cost[used][cells], ridges[cells[1]]
    covered = (by_if @ by_class)[cells]
    # Rules differ a hundredfold in the cases that they cover. On this scale the loss curves about
    # equally in every direction, and the search needs far fewer steps.
    typical = (met.T @ totals)[cells[0]] / len(head_start)
    scale = 1 / np.sqrt(np.maximum(covered, typical * (sign < 0) / 4) + 2 * ridge)
    table = np.zeros((len(used), len(head_start)), dtype=np.float32)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        size = scaled * scale
        table[cells] = sign * size
        odds = by_row @ table
        odds += head_start
        top = odds.max(axis=1)
        odds -= top[:, None]
        np.exp(odds, out=odds)
        total = odds.sum(axis=1, dtype=np.float64)
        odds *= (totals / total).astype(np.float32)[:, None]
        value = totals @ (np.log(total) + top) - covered @ table[cells]
        slope = sign * ((by_if @ odds)[cells] - covered) + 2 * ridge * size + charge
        return value + (ridge * size) @ size + charge @ size, slope * scale

    best = optimize.minimize(
        loss,
        np.abs(start[used][cells]) / scale,
        jac=True,
        method="L-BFGS-B",
        bounds=optimize.Bounds(0, np.inf),
        options={"maxiter": 200, "ftol": 1e-6},
    )
    weights[used[cells[0]], cells[1]] = sign * best.x * scale
    return weights
