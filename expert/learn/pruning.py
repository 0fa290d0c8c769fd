"""Error-based pruning with subtree raising (Quinlan 1993, chapter 4). Nodes change in place."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from expert.learn.criteria import beats, largest, total
from expert.learn.growing import Nodes
from expert.learn.kernels import inlined, inner, kernel
from expert.learn.node import Cases, branch_cases, branches_taken, count_classes, divide
from expert.learn.training_set import TrainingSet
from expert.rules.columns import Floats, Integers
from expert.rules.tree import LEAF, UNGROUPED

COLLAPSE_SLACK = 1e-3
PRUNING_SLACK = 0.1  # errors that a simpler tree may add and still be preferred
# A node that waits its turn. Below one that was raised, the cases must be counted again.
AS_GROWN, RAISED, CHILDREN_DONE = range(3)


class Caution(NamedTuple):
    """The confidence level CF, and the normal quantile of 1 - CF."""

    confidence: float
    z: float


def caution_at(confidence: float) -> Caution:
    return Caution(float(confidence), -NormalDist().inv_cdf(confidence))


@inner
def pessimistic_errors(weight: float, errors: float, caution: Caution) -> float:
    """U(N, e): the upper confidence limit on the errors among N cases, of which e were wrong."""
    if not beats(weight, 0.0):
        return 0.0
    whole, z = max(errors, 1.0), caution.z
    limit = weight
    if whole + 0.5 < weight:
        rate = (whole + 0.5) / weight
        spread = z * math.sqrt(rate * (1 - rate) / weight + z * z / (4 * weight * weight))
        limit = weight * (rate + z * z / (2 * weight) + spread) / (1 + z * z / weight)
    if errors >= 1:
        return limit
    faultless = weight * (1 - caution.confidence ** (1 / weight))
    return faultless + errors * (limit - faultless)


@inner
def _weight_and_errors(counts: Floats) -> tuple[float, float]:
    weight = total(counts)
    return weight, weight - largest(counts)


@inner
def _leaf_charge(counts: Floats, caution: Caution) -> float:
    weight, errors = _weight_and_errors(counts)
    return pessimistic_errors(weight, errors, caution)


@kernel
def collapse(nodes: Nodes) -> None:
    """Make a leaf of each subtree that gets no more training cases right than a leaf would."""
    errors = np.zeros(len(nodes.column))
    for node in range(len(errors) - 1, -1, -1):
        _, as_leaf = _weight_and_errors(nodes.counts[node])
        if nodes.column[node] == LEAF:
            errors[node] = as_leaf
            continue
        for branch in range(nodes.n_children[node]):
            errors[node] += errors[nodes.first_child[node] + branch]
        if errors[node] >= as_leaf - COLLAPSE_SLACK:
            nodes.column[node] = LEAF


def prune(
    nodes: Nodes, training: TrainingSet, cases: Cases, confidence: float, raising: bool = True
) -> None:
    tested = np.unique(nodes.column[nodes.column != LEAF])
    complete = not any(np.isnan(training.cells[column]).any() for column in tested)
    complete = complete and bool((nodes.groups >= 0).all())
    _prune(nodes, training, cases, caution_at(confidence), bool(raising), complete)


@kernel
def _prune(
    nodes: Nodes,
    training: TrainingSet,
    root: Cases,
    caution: Caution,
    raising: bool,
    complete: bool,
) -> None:
    charges = np.zeros(len(nodes.column))  # the estimated errors of each pruned subtree
    charges[0] = _leaf_charge(nodes.counts[0], caution)
    pending = [(0, root, int(AS_GROWN))]
    while len(pending):
        node, cases, state = pending.pop()
        first, n_branches = nodes.first_child[node], nodes.n_children[node]
        if nodes.column[node] == LEAF:  # only the root can be
            continue
        if state == RAISED or (state == AS_GROWN and _has_subtree(nodes, node)):
            pending.append((node, cases, CHILDREN_DONE))
            division = divide(cases, _branches(nodes, node, training, cases), n_branches)
            for branch in range(n_branches):
                child, its_cases = first + branch, branch_cases(division, branch)
                if state == RAISED:
                    count_classes(its_cases, training.labels, nodes.counts[child])
                charges[child] = _leaf_charge(nodes.counts[child], caution)
                if nodes.column[child] != LEAF:
                    pending.append((child, its_cases, state))
            continue
        if state == AS_GROWN:  # its children are all leaves, and their counts stand
            for child in range(first, first + n_branches):
                charges[child] = _leaf_charge(nodes.counts[child], caution)

        as_leaf, as_tree, as_branch = charges[node], 0.0, np.inf
        heaviest, most = first, 0.0
        for child in range(first, first + n_branches):
            as_tree += charges[child]
            weight, _ = _weight_and_errors(nodes.counts[child])
            if not beats(most, weight):
                heaviest, most = child, weight
        if raising and nodes.column[heaviest] != LEAF:
            sent = _others(nodes, node, heaviest, training, cases) if complete else cases
            as_branch = _raised_charge(nodes, heaviest, training, sent, caution, charges, complete)
        if not beats(as_leaf, min(as_tree, as_branch) + PRUNING_SLACK):
            nodes.column[node] = LEAF
        elif not beats(as_branch, as_tree + PRUNING_SLACK):
            _raise(nodes, node, heaviest)
            pending.append((node, cases, RAISED))
        else:
            charges[node] = as_tree


@inner
def _has_subtree(nodes: Nodes, node: int) -> bool:
    found = False
    for branch in range(nodes.n_children[node]):
        found |= nodes.column[nodes.first_child[node] + branch] != LEAF
    return found


@inlined
def _branches(nodes: Nodes, node: int, training: TrainingSet, cases: Cases) -> Integers:
    start = nodes.group_start[node]
    groups = nodes.groups[len(nodes.groups) if start == UNGROUPED else start :]
    return branches_taken(cases, training.cells[nodes.column[node]], nodes.threshold[node], groups)


@inlined
def _others(nodes: Nodes, node: int, child: int, training: TrainingSet, cases: Cases) -> Cases:
    """The node's cases that go to its other children."""
    branches = _branches(nodes, node, training, cases)
    for case in range(len(branches)):
        branches[case] = nodes.first_child[node] + branches[case] == child
    return branch_cases(divide(cases, branches, nodes.n_children[node]), 0)


@inlined
def _raised_charge(
    nodes: Nodes,
    top: int,
    training: TrainingSet,
    sent: Cases,
    caution: Caution,
    charges: Floats,
    complete: bool,
) -> float:
    """The estimated errors of a subtree if it took all its parent's cases.

    With no unknown values its own cases would stay where they are, so only the others are sent.
    """
    charge, counts = 0.0, np.empty(training.n_classes)
    pending = [(top, sent)]
    while len(pending):
        node, cases = pending.pop()
        n_branches = nodes.n_children[node]
        division = divide(cases, _branches(nodes, node, training, cases), n_branches)
        for branch in range(n_branches):
            child = nodes.first_child[node] + branch
            if division.starts[branch] == division.starts[branch + 1]:
                charge += charges[child] if complete else 0.0
            elif nodes.column[child] != LEAF:
                pending.append((child, branch_cases(division, branch)))
            else:
                count_classes(branch_cases(division, branch), training.labels, counts)
                for label in range(len(counts) if complete else 0):
                    counts[label] += nodes.counts[child, label]
                charge += _leaf_charge(counts, caution)
    return charge


@inner
def _raise(nodes: Nodes, node: int, child: int) -> None:
    nodes.column[node] = nodes.column[child]
    nodes.first_child[node] = nodes.first_child[child]
    nodes.n_children[node] = nodes.n_children[child]
    nodes.threshold[node] = nodes.threshold[child]
    nodes.group_start[node] = nodes.group_start[child]
