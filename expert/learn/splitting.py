"""Choosing a node's test among the best that each column offers (Quinlan 1993, chapter 2)."""

import math

import numpy as np

from expert.learn.criteria import GAIN_RATIO, beats, largest, total
from expert.learn.kernels import inlined, inner
from expert.learn.node import C50, INVALID, Cases, Node, Settings, Test, narrow
from expert.learn.thresholds import SCRATCH_LINES, threshold_test
from expert.learn.training_set import Orders, TrainingSet
from expert.learn.values import grouped_test, tally_values, value_test
from expert.rules.columns import Floats, Integers
from expert.rules.tree import LEAF

AVERAGE_SLACK = 1e-3
NEAR_TIE = 1e-3  # C5.0 prefers fewer branches among ratios this close, relatively
GAIN, MERIT, BRANCHES, CUT = range(4)  # the fields of a Test, as lines of an array


@inner
def may_split(counts: Floats, settings: Settings) -> bool:
    """Whether there are cases enough for two branches, and more than one class."""
    weight = total(counts)
    return not beats(2 * settings.min_cases, weight) and beats(weight, largest(counts))


@inlined
def choose_test(
    training: TrainingSet,
    settings: Settings,
    cases: Cases,
    orders: Orders,
    counts: Floats,
    groups: Integers | None,
) -> tuple[int, int, float]:
    """The column (LEAF if none is worth testing), its branches and its cut (NaN if nominal).

    To group values, give `groups` an entry for each line of the tally: it is filled with their
    branches. With None, Numba compiles no grouping.
    """
    weight, first_line, table = total(counts), training.first_line, training.table
    node = narrow(training.labels, cases, counts, weight)
    tests = np.empty((4, len(training.cells)))
    for column in range(len(training.cells)):
        tests[GAIN, column] = INVALID
    scratch = np.empty((SCRATCH_LINES, len(node.counts)))

    tally = tally_values(training.lines, first_line[-1], node)
    if groups is None:
        _try_values(training, settings, node, tally, scratch, tests)
    else:
        for place in range(len(training.nominal)):
            first, last = first_line[place], first_line[place + 1]
            own = groups[first : last - 1]
            test = grouped_test(tally[first:last], node, settings, table, scratch[0], own)
            _note(tests, training.nominal[place], test)
    _try_thresholds(training, settings, node, orders, scratch, np.empty(len(node.labels)), tests)

    best = _best(tests, settings, _least_gain(tests[GAIN], settings, weight, training))
    if best == LEAF:
        return LEAF, 0, np.nan
    return best, int(tests[BRANCHES, best]), tests[CUT, best]


@inner
def _try_values(
    training: TrainingSet,
    settings: Settings,
    node: Node,
    tally: Floats,
    scratch: Floats,
    tests: Floats,
) -> None:
    for place in range(len(training.nominal)):
        lines = tally[training.first_line[place] : training.first_line[place + 1]]
        test = value_test(lines, node, settings, training.table, scratch[0])
        _note(tests, training.nominal[place], test)


@inner
def _try_thresholds(
    training: TrainingSet,
    settings: Settings,
    node: Node,
    orders: Orders,
    scratch: Floats,
    bounds: Floats,
    tests: Floats,
) -> None:
    start, stop, table = node.cases.start, node.cases.stop, training.table
    for place in range(len(training.numeric)):
        places, values = orders.places[place][start:stop], orders.values[place][start:stop]
        test = threshold_test(
            places, values, node, settings, training.n_classes, table, scratch, bounds
        )
        _note(tests, training.numeric[place], test)


@inner
def _note(tests: Floats, column: int, test: Test) -> None:
    tests[GAIN, column], tests[MERIT, column] = test.gain, test.merit
    tests[BRANCHES, column], tests[CUT, column] = test.n_branches, test.cut


@inner
def _least_gain(gains: Floats, settings: Settings, weight: float, training: TrainingSet) -> float:
    """A lopsided split flatters the ratio, so only tests of about average gain may compete."""
    if settings.criterion != GAIN_RATIO:
        return 0.0
    summed, n_averaged = 0.0, 0
    for column in range(len(gains)):
        if gains[column] != INVALID and settings.averaged[column]:
            summed += gains[column]
            n_averaged += 1
    if not n_averaged:
        return np.inf
    average = summed / n_averaged - AVERAGE_SLACK
    if settings.method != C50:
        return average
    # From 500 to 1,000 rows a class, C5.0 moves over to asking that a test pay for its column.
    trust = min(max(training.weight / training.n_classes / 500 - 1, 0.0), 1.0)
    return (1 - trust) * average + trust * 0.9 * math.log2(n_averaged) / weight


@inner
def _best(tests: Floats, settings: Settings, least_gain: float) -> int:
    best, best_merit = LEAF, 0.0
    for column in range(tests.shape[1]):
        if tests[GAIN, column] < least_gain or tests[GAIN, column] == INVALID:
            continue
        merit = tests[MERIT, column]
        wins = beats(merit, best_merit)
        if settings.method == C50 and best != LEAF and abs(merit / best_merit - 1) < NEAR_TIE:
            fewer = tests[BRANCHES, best] - tests[BRANCHES, column]
            wins = wins if fewer == 0 else fewer > 0
        if wins:
            best, best_merit = column, merit
    return best
