"""A decision table: a rule for each combination of a few columns' values that training met."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np

from expert.rules.columns import Column, Floats, Integers, names_from_json
from expert.rules.conditions import Condition, OneOf, Range, Unknown
from expert.rules.model import Fired, Model, likeliest
from expert.rules.rule import Rule

UNKNOWN = -1


class Key(NamedTuple):
    """A column of the table. A number's intervals end at `cuts`, which belong to them."""

    place: int
    cuts: tuple[float, ...]


class DecisionTableModel(Model):
    """`cells` has a line of codes for each rule: by key, an interval, a value or UNKNOWN.

    `answers` (estimates) and `weights` have one line more, the last, for a case that is in no cell.
    """

    kind = "decision_table"

    def __init__(
        self,
        columns: Sequence[Column],
        classes: Sequence[str],
        keys: Sequence[Key],
        cells: Integers,
        answers: Floats,
        weights: Floats,
    ) -> None:
        self.columns, self.classes, self.keys = tuple(columns), tuple(classes), tuple(keys)
        self.cells, self.answers, self.weights = cells, answers, weights

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        best = likeliest(self.answers).tolist()
        lines = [tuple(map(self._condition, self.keys, codes)) for codes in self.cells.tolist()]
        return tuple(
            Rule(
                id=f"R{line + 1}",
                conditions=conditions,
                conclusion=self.classes[best[line]] if self.classes else answer[0],
                confidence=answer[best[line]] if self.classes else None,
                cases=float(self.weights[line]),
            )
            for line, (conditions, answer) in enumerate(
                zip([*lines, ()], self.answers.tolist(), strict=True)
            )
        )

    def _condition(self, key: Key, code: int) -> Condition:
        column = self.columns[key.place]
        if code == UNKNOWN:
            return Unknown(column.name)
        if column.values is not None:
            return OneOf(column.name, (column.values[code],))
        if not key.cuts:
            return Unknown(column.name, negated=True)
        low, high = (None, *key.cuts, None)[code : code + 2]
        return Range(column.name, low, high)

    @cached_property
    def _line_of(self) -> dict[tuple[int, ...], int]:
        return {tuple(codes): line for line, codes in enumerate(self.cells.tolist())}

    def _lines(self, matrix: Floats) -> list[int]:
        codes = np.empty((len(matrix), len(self.keys)), dtype=np.intp)
        for own, (place, cuts) in zip(codes.T, self.keys, strict=True):
            cells = matrix[:, place]
            known = np.searchsorted(cuts, cells) if self.columns[place].is_numeric else cells
            own[:] = np.where(np.isnan(cells), UNKNOWN, known)
        line_of, otherwise = self._line_of, len(self.cells)
        return [line_of.get(tuple(row), otherwise) for row in codes.tolist()]

    def estimates(self, matrix: Floats) -> Floats:
        return self.answers[self._lines(matrix)]

    def explain(self, matrix: Floats) -> list[list[Fired]]:
        return [[Fired(self.rules[line], 1.0)] for line in self._lines(matrix)]

    def body(self) -> dict[str, Any]:
        return {
            **self._columns_and_classes(),
            "keys": [{"column": place, "cuts": list(cuts)} for place, cuts in self.keys],
            "cells": self.cells.tolist(),
            "answers": self.answers.tolist(),
            "weights": self.weights.tolist(),
        }

    @classmethod
    def from_body(cls, body: Mapping[str, Any]) -> Self:
        columns = [Column.from_json(each) for each in body["columns"]]
        classes, n_cells = names_from_json(body["classes"]), len(body["cells"])
        keys = [Key(int(each["column"]), tuple(map(float, each["cuts"]))) for each in body["keys"]]
        cells = np.array(body["cells"], dtype=np.intp).reshape(n_cells, len(keys))
        answers = np.array(body["answers"], dtype=float).reshape(n_cells + 1, len(classes) or 1)
        weights = np.array(body["weights"], dtype=float).reshape(n_cells + 1)
        sizes = [len(columns[place].values or (None, *cuts)) for place, cuts in keys]
        rising = all((np.diff([-np.inf, *cuts, np.inf]) > 0).all() for _, cuts in keys)
        if not (rising and ((cells >= UNKNOWN) & (cells < sizes)).all()):
            raise ValueError("the cells do not fit the keys")
        if not (np.isfinite(answers).all() and np.isfinite(weights).all()):
            raise ValueError("an answer is not a number")
        return cls(columns, classes, keys, cells, answers, weights)
