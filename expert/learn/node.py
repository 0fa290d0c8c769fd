"""A node while a tree grows: its training cases, the tests on offer, and how one divides the cases.

The treatment of unknown values is Quinlan's (1993, chapter 3).
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from expert.learn.criteria import beats
from expert.learn.kernels import inlined, inner, step
from expert.rules.columns import Floats, Integers

UNKNOWN = -1

ID3, C45, J48, C50 = range(4)  # whose way of choosing a test is followed
INVALID = -1.0  # as a gain: the column offers no test


class Cases(NamedTuple):
    """Places `start` to `stop` of two arrays that a node shares with its siblings."""

    rows: Integers
    weights: Floats
    start: int
    stop: int


class Division(NamedTuple):
    """Branch b holds places `starts[b]` to `starts[b + 1]`: known cases, then unknown ones."""

    rows: Integers
    weights: Floats
    starts: Integers
    shares: Floats  # of the known weight; 0 for a branch that takes no unknown case
    places: Integers  # where each case went; for an unknown one, counted back from a branch's end


@inner
def count_classes(cases: Cases, labels: Integers, counts: Floats) -> None:
    """`counts` is filled with the weight of each class."""
    for label in range(len(counts)):
        counts[label] = 0.0
    rows, weights = cases.rows[cases.start : cases.stop], cases.weights[cases.start : cases.stop]
    for case in range(len(rows)):
        counts[np.uint32(labels[np.uint32(rows[case])])] += weights[case]


@step
def branches_taken(cases: Cases, cells: Floats, threshold: float, groups: Integers) -> Integers:
    """Each case's branch or UNKNOWN. `groups` is empty unless the test groups its values."""
    rows, _, start, stop = cases
    branches = np.empty(stop - start, np.int32)
    for case in range(stop - start):
        cell = cells[np.uint32(rows[np.uint32(start + case)])]
        if math.isnan(cell):
            branches[case] = UNKNOWN
        elif not math.isnan(threshold):
            branches[case] = cell > threshold
        else:
            branches[case] = groups[int(cell)] if len(groups) else int(cell)
    return branches


@step
def divide(cases: Cases, branches: Integers, n_branches: int) -> Division:
    """A case with an unknown value takes every branch, with that branch's share of its weight."""
    rows, weights, start, _ = cases
    shares, sizes = np.zeros(n_branches), np.zeros(n_branches, np.int64)
    known_weight, n_unknown = 0.0, 0
    for case in range(len(branches)):
        branch, weight = branches[case], weights[np.uint32(start + case)]
        if branch == UNKNOWN:
            n_unknown += 1
        else:
            sizes[np.uint32(branch)] += 1
            shares[np.uint32(branch)] += weight
            known_weight += weight
    starts = np.zeros(n_branches + 1, np.int64)
    for branch in range(n_branches):
        share = shares[branch] / known_weight
        shares[branch] = share if beats(share, 0.0) else 0.0
        starts[branch + 1] = starts[branch] + sizes[branch] + n_unknown * (shares[branch] > 0)
        sizes[branch] = starts[branch]

    new_rows, new_weights = np.empty(starts[-1], np.int32), np.empty(starts[-1])
    places, ends = np.empty(len(branches), np.int32), sizes
    for case in range(len(branches)):
        branch, own = branches[case], np.uint32(start + case)
        row, weight = rows[own], weights[own]
        if branch != UNKNOWN:
            place = places[case] = ends[np.uint32(branch)]
            ends[np.uint32(branch)] = place + 1
            new_rows[np.uint64(place)], new_weights[np.uint64(place)] = row, weight
            continue
        places[case] = -n_unknown
        for each in range(n_branches):
            if shares[each] > 0:
                place = starts[each + 1] - n_unknown
                new_rows[place], new_weights[place] = row, weight * shares[each]
        n_unknown -= 1
    return Division(new_rows, new_weights, starts, shares, places)


@inlined
def branch_cases(division: Division, branch: int) -> Cases:
    starts = division.starts
    return Cases(division.rows, division.weights, starts[branch], starts[branch + 1])


class Settings(NamedTuple):
    method: int
    criterion: int
    min_cases: float
    averaged: NDArray[np.bool_]  # by column: whether its gain counts towards the average


class Node(NamedTuple):
    """A node's cases, with only the classes that occur among them, so that tallies stay small."""

    cases: Cases
    labels: Integers  # for each case, renumbered
    counts: Floats  # by renumbered class
    weight: float
    is_unweighted: bool  # each case weighs 1


class Test(NamedTuple):
    """The best that one column offers."""

    gain: float
    merit: float
    n_branches: int
    cut: float  # NaN for a nominal column


@inner
def no_test() -> Test:
    return Test(INVALID, 0.0, 0, np.nan)


@step
def narrow(labels: Integers, cases: Cases, counts: Floats, weight: float) -> Node:
    renumbered, present, n_present = np.empty(len(counts), np.int32), np.empty(len(counts)), 0
    for label in range(len(counts)):
        if counts[label] > 0:
            renumbered[label], present[n_present] = n_present, counts[label]
            n_present += 1
    rows = cases.rows[cases.start : cases.stop]
    own, is_unweighted = np.empty(len(rows), np.int32), True
    for case in range(len(own)):
        own[case] = renumbered[np.uint32(labels[np.uint32(rows[case])])]
        is_unweighted &= cases.weights[np.uint32(cases.start + case)] == 1
    return Node(cases, own, present[:n_present], weight, is_unweighted)
