"""Reports as the table that the learners read, and learnt tests back as answers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from diagnostics.keys.training.simulation import Reports
from expert.learn.base import Examples
from expert.rules import Column, Condition, OneOf

# A question on which several answers can be ticked has a column of these values for each answer.
TICKS = ("no", "yes")


@dataclass(frozen=True)
class ReportTable:
    """A question with one answer is one column; one with several is a tick column per answer."""

    examples: Examples
    places: dict[str, list[int]]  # of each question's columns
    tick_columns: dict[str, OneOf]  # by name, with what a tick there means

    def as_answer(self, test: Condition) -> Condition:
        return self.tick_columns.get(test.attribute, test)


def report_table(
    knowledge: dict[str, Any], reports: Reports, weights: NDArray[np.float64] | None = None
) -> ReportTable:
    columns: list[Column] = []
    tick_columns: dict[str, OneOf] = {}
    blocks, places = [], {}
    for question in knowledge["questions"]:
        name, ticked = question["id"], reports.ticked[question["id"]]
        answers = tuple(answer["id"] for answer in question["answers"])
        if question["several"]:
            meanings = {f"{name}={answer}": OneOf(name, (answer,)) for answer in answers}
            tick_columns |= meanings
            added, cells = [Column(column, TICKS) for column in meanings], ticked
        else:
            added, cells = [Column(name, answers)], ticked.argmax(axis=1, keepdims=True)
        places[name] = list(range(len(columns), len(columns) + len(added)))
        columns += added
        blocks.append(np.where(ticked.any(axis=1, keepdims=True), cells, np.nan))
    examples = Examples(
        tuple(columns),
        tuple(disorder["id"] for disorder in knowledge["disorders"]),
        np.asfortranarray(np.hstack(blocks)),
        reports.disorder.astype(np.int32),
        np.ones(len(reports.disorder)) if weights is None else weights,
    )
    return ReportTable(examples, places, tick_columns)
