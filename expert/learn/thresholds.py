"""The threshold test on a numeric column (Quinlan 1996, JAIR 4)."""

import math

import numpy as np

from expert.learn.criteria import TOLERANCE, beats, counts_bits, merit, n_log_n, purity
from expert.learn.kernels import inner
from expert.learn.node import C50, ID3, J48, Node, Settings, Test, no_test
from expert.rules.columns import Floats, Integers

J48_GAP = 1e-5  # J48 cuts only between values further apart, whatever their unit
NATS_PER_BIT = math.log(2)
SCRATCH_LINES = 3
NO_CUT = -1.0
NEAR_TIES = 20  # tolerances below the best cut, from which an earlier one may still win


@inner
def threshold_test(
    places: Integers,
    values: Floats,
    node: Node,
    settings: Settings,
    n_classes: int,
    table: Floats,
    scratch: Floats,
    bounds: Floats,
) -> Test:
    """`places` and `values` are the node's own stretch of the column's order.

    `scratch` has lines with a place for each class, and `bounds` a place for each case.
    """
    weights, start, labels = node.cases.weights, node.cases.start, node.labels
    criterion, method = settings.criterion, settings.method
    known = scratch[0]
    for label in range(len(known)):
        known[label] = node.counts[label]
    n_known, known_weight = len(values), node.weight
    while n_known and math.isnan(values[n_known - 1]):
        n_known -= 1
        known[labels[places[n_known] - start]] -= weights[places[n_known]]
        known_weight -= weights[places[n_known]]
    least = settings.min_cases
    if method != ID3 and beats(0.1 * known_weight / n_classes, least):
        least = 0.1 * known_weight / n_classes
        least = min(least, 25.0 if method == J48 else max(25.0, settings.min_cases))
    if method == J48 and beats(2 * least, float(n_known)):
        return no_test()

    limits = least - TOLERANCE, known_weight - least + TOLERANCE
    gap = J48_GAP if method == J48 else 0.0
    seen = values[:n_known]
    is_exact = node.is_unweighted and n_known < len(table)
    if is_exact:
        n_cuts, most = _count_cuts(places, seen, node, limits, gap, table, scratch, bounds)
    else:
        n_cuts, most = _bound_cuts(places, seen, node, known_weight, limits, gap, scratch, bounds)
    # Most cuts fall short of the best so far, or of their own cost, even by their bound.
    in_bits = counts_bits(criterion)
    needed = math.log2(max(n_cuts, 1)) if in_bits and method != ID3 and method != C50 else 0.0
    if most < needed:
        return no_test()

    below, above, margin = scratch[1], scratch[2], TOLERANCE * node.weight
    for label in range(len(known)):
        below[label] = 0.0
    before = purity(criterion, known, known, table)
    # J48 must try even a cut that cannot win, since it keeps the first of two that nearly tie.
    skips_runs = in_bits and method != J48
    if is_exact and skips_runs:
        needed = max(needed, most - NEAR_TIES * margin)
    weight_below = best_saving = best_below = 0.0
    best_rank = -1
    end = n_known - 1
    while end and bounds[np.uint32(end - 1)] < needed:
        end -= 1
    for rank in range(end):
        place = places[rank]
        weight = weights[np.uint32(place)]
        below[np.uint32(labels[np.uint32(place - start)])] += weight
        weight_below += weight
        if bounds[rank] < needed or (skips_runs and _is_inside_a_run(rank, places, node, bounds)):
            continue
        if in_bits:
            after = -n_log_n(weight_below, table) - n_log_n(known_weight - weight_below, table)
            for each in range(len(known)):
                after += n_log_n(below[each], table) + n_log_n(known[each] - below[each], table)
        else:
            for each in range(len(known)):
                above[each] = known[each] - below[each]
            after = purity(criterion, below, known, table) + purity(criterion, above, known, table)
        if after - before > best_saving + margin:
            best_saving, best_rank, best_below = after - before, rank, weight_below
            if in_bits:
                needed = max(needed, best_saving)
    if best_rank < 0:
        return no_test()

    low, high = values[best_rank], values[best_rank + 1]
    if counts_bits(criterion) and method != ID3:
        # Naming one cut among many costs bits too, or numeric columns would win too easily.
        choices = float(n_cuts)
        if method == C50:  # a cut in a wide gap needs less precision
            choices = min(choices, (values[n_known - 1] / 2 - values[0] / 2) / (high / 2 - low / 2))
        best_saving -= math.log2(choices)
    gain = best_saving / node.weight
    if not beats(gain, 0.0):
        return no_test()
    split_bits = n_log_n(node.weight, table) - n_log_n(node.weight - known_weight, table)
    split_bits -= n_log_n(best_below, table) + n_log_n(known_weight - best_below, table)
    # A hair above halfway, so that rounding cannot decide the side of a value lying just there.
    middle = low / 2 + high / 2 + TOLERANCE * (1.0 if method == J48 else high / 2 - low / 2)
    cut = middle if low <= middle < high else low
    return Test(gain, merit(criterion, gain, split_bits / node.weight), 2, cut)


@inner
def _bound_cuts(
    places: Integers,
    values: Floats,
    node: Node,
    known_weight: float,
    limits: tuple[float, float],
    gap: float,
    scratch: Floats,
    bounds: Floats,
) -> tuple[int, float]:
    """Count the cuts that leave a weight within `limits` below them, and bound what each saves.

    A cut saves no more nats than its chi-square, which takes no logarithm to work out. `bounds`
    gets that, in bits, or NO_CUT, and the largest is returned with the count.
    """
    weights, start, labels = node.cases.weights, node.cases.start, node.labels
    known, below, inverse = scratch[0], scratch[1], scratch[2]
    for label in range(len(known)):
        below[label], inverse[label] = 0.0, known_weight / known[label] if known[label] > 0 else 0.0
    n_cuts, weight_below, squares = 0, 0.0, TOLERANCE * node.weight
    most, to_bits = NO_CUT, known_weight / NATS_PER_BIT
    for rank in range(len(values) - 1):
        place = places[rank]
        own, weight = np.uint32(labels[np.uint32(place - start)]), weights[np.uint32(place)]
        squares += (2 * below[own] + weight) * weight * inverse[own]
        below[own] += weight
        weight_below += weight
        is_cut = values[rank] + gap < values[np.uint32(rank + 1)]
        is_cut &= (weight_below >= limits[0]) & (weight_below <= limits[1])
        n_cuts += is_cut
        spread = squares - weight_below * weight_below
        bound = to_bits * spread / (weight_below * (known_weight - weight_below))
        bounds[rank] = bound = bound if is_cut else NO_CUT
        most = max(most, bound)
    bounds[len(values) - 1] = NO_CUT
    return n_cuts, most


@inner
def _count_cuts(
    places: Integers,
    values: Floats,
    node: Node,
    limits: tuple[float, float],
    gap: float,
    table: Floats,
    scratch: Floats,
    bounds: Floats,
) -> tuple[int, float]:
    """As `_bound_cuts` where each case weighs 1, and so the saving itself can be looked up."""
    start, labels, n_known = node.cases.start, node.labels, len(values)
    below, above = scratch[1].view(np.uint64), scratch[2].view(np.uint64)
    for label in range(len(below)):
        below[label], above[label] = 0, np.uint64(scratch[0, label])
    first, last, one = math.ceil(limits[0]), math.floor(limits[1]), np.uint64(1)
    n_cuts, most, change = 0, NO_CUT, table[n_known] + TOLERANCE * node.weight
    for rank in range(n_known - 1):
        own = np.uint32(labels[np.uint32(places[rank] - start)])
        had, left = below[own], above[own]
        below[own], above[own] = had + one, left - one
        change += (table[had + one] - table[had]) - (table[left] - table[left - one])
        is_cut = values[rank] + gap < values[np.uint32(rank + 1)]
        is_cut &= (rank + 1 >= first) & (rank < last)
        n_cuts += is_cut
        saving = change - table[np.uint32(rank + 1)] - table[np.uint32(n_known - rank - 1)]
        bounds[rank] = bound = saving if is_cut else NO_CUT
        most = max(most, bound)
    bounds[n_known - 1] = NO_CUT
    return n_cuts, most


@inner
def _is_inside_a_run(rank: int, places: Integers, node: Node, bounds: Floats) -> bool:
    """A cut between cases of one class cannot beat both its neighbours (Fayyad and Irani 1992)."""
    before, after, start = np.uint32(max(rank - 1, 0)), np.uint32(rank + 1), node.cases.start
    one = node.labels[np.uint32(places[np.uint32(rank)] - start)]
    other = node.labels[np.uint32(places[after] - start)]
    return (one == other) & (rank > 0) & (bounds[before] != NO_CUT) & (bounds[after] != NO_CUT)
