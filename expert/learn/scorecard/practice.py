"""Made-up rows for a small table, so that points follow its trend and not its accidents.

Each mixes a real row with a near one (Bucilua, Caruana and Niculescu-Mizil 2006, Model
compression). A random forest and a logistic regression say what it would be. They only teach:
the scorecard's own rules give every answer.
"""

from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import NearestNeighbors

from expert.learn.base import Classifier, Examples
from expert.learn.baselines.base import Baseline, Estimate
from expert.learn.baselines.estimators import ForestClassifier
from expert.rules.columns import Floats

MADE_UP_ROWS = 1500  # a table with more real ones gets none
WEIGHT = 4.5  # of them all, against the real rows
NEIGHBOURS = 5
JITTER = 0.3  # of the gap between the two rows' numbers
TREES = 50


class Lessons(NamedTuple):
    """The rows that points are fitted to."""

    matrix: Floats
    weights: Floats  # by row, then class


class _Logistic(Baseline, Classifier):
    def _train(self, X: Floats, examples: Examples) -> Estimate:
        self.prepared_ = X
        regression = LogisticRegression(C=0.5, max_iter=200)
        return regression.fit(X, examples.target, examples.weights).predict_proba


def lessons_from(examples: Examples) -> Lessons:
    """The real rows, then any made-up ones. At least two classes must occur."""
    n_rows = len(examples.target)
    real = np.eye(len(examples.classes))[examples.target] * examples.weights[:, None]
    if n_rows > MADE_UP_ROWS:
        return Lessons(examples.matrix, real)
    logistic = _Logistic()
    teachers = [logistic.learn(examples), ForestClassifier(TREES).learn(examples)]
    if not hasattr(logistic, "prepared_"):  # no column varies
        return Lessons(examples.matrix, real)

    random, own = np.random.default_rng(0), np.arange(MADE_UP_ROWS) % n_rows
    search = NearestNeighbors(n_neighbors=min(NEIGHBOURS, n_rows - 1)).fit(logistic.prepared_)
    near = search.kneighbors(return_distance=False)
    one = examples.matrix[own]
    other = examples.matrix[near[own, random.integers(near.shape[1], size=len(own))]]
    mixed = np.where(random.random(one.shape) < 0.5, one, other)
    jittered = mixed + np.nan_to_num(one - other) * random.normal(0, JITTER, one.shape)
    for place, column in enumerate(examples.columns):
        if column.is_numeric and (known := ~np.isnan(mixed[:, place])).any():
            mixed[known, place] = _nearest(jittered[known, place], examples.matrix[:, place])

    # A mean of two guesses is vaguer than either, and squaring makes it about as sure again.
    chances = sum(teacher.estimates(mixed) for teacher in teachers) ** 2
    weights = WEIGHT * (examples.weights / np.bincount(own))[own] / np.sum(chances, axis=1)
    return Lessons(np.r_[examples.matrix, mixed], np.r_[real, chances * weights[:, None]])


def _nearest(numbers: Floats, cells: Floats) -> Floats:
    """Values that the column really has, or a rule could rest on a count of 1.2."""
    seen = np.unique(cells[~np.isnan(cells)])
    return seen[np.searchsorted(seen[:-1] / 2 + seen[1:] / 2, numbers)]
