"""The comparisons that a button starts."""

from collections.abc import Iterable

from expert.learn.catalogue import Task
from expert.learn.evaluation.plan import Entrant, Plan

PAPERS_CRITERIA = ("information_gain", "gain_ratio", "gini")
FURTHER_CRITERIA = ("classification_error", "twoing")


def trees_by(criteria: Iterable[str]) -> tuple[Entrant, ...]:
    return tuple(Entrant("c45", {"criterion": criterion}) for criterion in criteria)


def criterion_plan() -> Plan:
    return Plan(trees_by([*PAPERS_CRITERIA, *FURTHER_CRITERIA]))


def network_plan(task: Task) -> Plan:
    """Fewer folds than usual, since each trains dozens of networks."""
    tree = Entrant("c45" if task == "classes" else "m5p")
    return Plan((Entrant("mlp"), tree), folds=5, repeats=2)
