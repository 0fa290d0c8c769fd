"""Which way goods went, as a graph, and sums over all that lies up or down from each node."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Onward = list[list[int]]
# Seeds are carried this many at a time, so that memory grows only with the number of nodes.
SEEDS_AT_ONCE = 4096
ROWS_AT_ONCE = 4096
BITS_OF_BYTE = (np.arange(256)[:, None] >> np.arange(8) & 1).astype(np.float64)


class Network:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._links: list[tuple[int, int, bool]] = []
        self.has_cooking = False

    def node(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def link(self, source: int, target: int, cooked: bool = False) -> None:
        self._links.append((source, target, cooked))
        self.has_cooking |= cooked

    def flow(self, past_cooking: bool = True) -> "Flow":
        onward: Onward = [[] for _ in self._numbers]
        back: Onward = [[] for _ in self._numbers]
        for source, target, cooked in self._links:
            if past_cooking or not cooked:
                onward[source].append(target)
                back[target].append(source)
        return Flow(onward, back)


def _finishing_order(onward: Onward) -> list[int]:
    seen, finished = [False] * len(onward), []
    for root in range(len(onward)):
        path = [] if seen[root] else [(root, iter(onward[root]))]
        seen[root] = True
        while path:
            for node in path[-1][1]:
                if not seen[node]:
                    seen[node] = True
                    path.append((node, iter(onward[node])))
                    break
            else:
                finished.append(path.pop()[0])
    return finished


class Flow:
    """The graph in order. Nodes that all reach each other form one group (Kosaraju's method).

    Time unrolls rework, so such a ring is left only where records share an instant or have none.
    """

    def __init__(self, onward: Onward, back: Onward) -> None:
        self._onward = onward
        group = self._group = [-1] * len(onward)
        # Between groups, ordered by their target. A link's source has the lower number.
        self._links: list[tuple[int, int]] = []
        for number, root in enumerate(reversed(_finishing_order(onward))):
            if group[root] >= 0:
                continue
            group[root], members = number, [root]
            for member in members:
                for node in back[member]:
                    if group[node] < 0:
                        group[node] = number
                        members.append(node)
                    elif group[node] != number:
                        self._links.append((group[node], number))

    def reached_from(self, *starts: int) -> set[int]:
        found, waiting = set(starts), list(starts)
        for node in waiting:
            new = set(self._onward[node]) - found
            found |= new
            waiting += new
        return found

    def sum_upstream(self, seeds: Sequence[int], weights: Floats, at: Sequence[int]) -> Floats:
        """For each node of `at`, the total of the rows of the seeds that reach it, each once."""
        return self._sums(self._links, seeds, weights, at)

    def sum_downstream(self, seeds: Sequence[int], weights: Floats, at: Sequence[int]) -> Floats:
        """As `sum_upstream`, of the seeds that it reaches."""
        turned = [(target, source) for source, target in reversed(self._links)]
        return self._sums(turned, seeds, weights, at)

    def _sums(
        self,
        links: Sequence[tuple[int, int]],
        seeds: Sequence[int],
        weights: Floats,
        at: Sequence[int],
    ) -> Floats:
        totals = np.zeros((len(at), weights.shape[1]))
        sown, read = ([self._group[node] for node in nodes] for nodes in (seeds, at))
        # Seeds that lie close in the graph go together, so that a block reaches fewer nodes.
        order = np.argsort(sown, kind="stable")
        for first in range(0, len(seeds), SEEDS_AT_ONCE):
            block = order[first : first + SEEDS_AT_ONCE]
            # Sets, not running totals: a seed that arrives by two paths must count once.
            sets = [0] * len(self._group)
            for bit, seed in enumerate(block.tolist()):
                sets[sown[seed]] |= 1 << bit
            for source, target in links:
                if carried := sets[source]:
                    sets[target] = sets[target] | carried if sets[target] else carried
            reached = [row for row, group in enumerate(read) if sets[group]]
            for start in range(0, len(reached), ROWS_AT_ONCE):
                rows = reached[start : start + ROWS_AT_ONCE]
                totals[rows] += _weigh([sets[read[row]] for row in rows], weights[block])
        return totals


def _weigh(sets: list[int], weights: Floats) -> Floats:
    """Each bit set's total weight, looked up a byte at a time."""
    size = -(-len(weights) // 8)
    padded = np.pad(weights, ((0, 8 * size - len(weights)), (0, 0)))
    tables = BITS_OF_BYTE @ padded.reshape(size, 8, -1)
    packed = np.frombuffer(b"".join([each.to_bytes(size, "little") for each in sets]), np.uint8)
    totals = np.zeros((len(sets), weights.shape[1]))
    for table, bytes_there in zip(tables, packed.reshape(-1, size).T, strict=True):
        totals += table.take(bytes_there, axis=0)
    return totals
