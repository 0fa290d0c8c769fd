"""A tree of classes as rows for templates/site/tree.html, a diagram that folds to fit a phone."""

from collections.abc import Iterator
from dataclasses import dataclass

from expert.rules import Rule, Tree, Wording
from expert.rules.model import likeliest


@dataclass(frozen=True)
class Branch:
    test: str  # empty at the root
    conclusion: str
    cases: float
    share: float | None  # of the cases, in the concluded class
    has_children: bool
    is_open: bool
    on_path: bool
    ends_path: bool
    watched_cases: float | None  # on the path: the cases of the class that is being followed
    closes: range  # how many subtrees end after this row; a range, for the template to loop over


def outline(
    tree: Tree,
    wording: Wording,
    marked: int | None = None,
    watched: str | float | None = None,
    open_levels: int = 1,
) -> list[Branch]:
    """In reading order, and flat, since a deep tree would overflow a recursive template.

    The path to the `marked` node is unfolded, and counts the cases of the `watched` class.
    """
    path = set(tree.path(marked)) if marked is not None else set()
    best = likeliest(tree.estimates)
    place = tree.classes.index(watched) if watched in tree.classes else None
    rows = list(_reading_order(tree))
    next_depths = [depth for _, depth in rows[1:]] + [0]
    branches = []
    for (node, depth), next_depth in zip(rows, next_depths, strict=True):
        estimate, test = float(tree.estimates[node, best[node]]), tree.condition(node)
        on_path = node in path
        branches.append(
            Branch(
                test=wording.condition(test) if test else "",
                conclusion=wording.conclusion(Rule("", (), tree.classes[best[node]])),
                cases=_count(tree.weight[node]),
                share=estimate if tree.weight[node] else None,
                has_children=bool(tree.n_children[node]),
                is_open=depth < open_levels or (on_path and node != marked),
                on_path=on_path,
                ends_path=node == marked,
                watched_cases=_count(tree.counts[node, place])
                if on_path and place is not None
                else None,
                closes=range(max(depth - next_depth, 0)),
            )
        )
    return branches


def _count(cases: float) -> float:
    """A case with a blank is shared among the branches. Its fraction matters only among few."""
    return round(float(cases), 1 if cases < 10 else 0)


def _reading_order(tree: Tree) -> Iterator[tuple[int, int]]:
    """The lighter branches first, so that a long chain of "no" stays at the bottom."""
    pending = [(0, 0)]
    while pending:
        node, depth = pending.pop()
        yield node, depth
        children = list(tree.children(node))
        if len(children) == 2:
            children.sort(key=lambda child: tree.weight[child])
        pending.extend((child, depth + 1) for child in reversed(children))
