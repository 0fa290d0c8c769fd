"""What the baselines share: they read tables as our learners do, then hand over plain numbers."""

import warnings
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np
from sklearn.compose import ColumnTransformer
from sklearn.exceptions import ConvergenceWarning
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MaxAbsScaler, OneHotEncoder, StandardScaler

from expert.errors import InputError
from expert.learn.base import Examples, Learner
from expert.learn.identifiers import find_identifiers
from expert.learn.options import check_amount, check_count
from expert.rules import Column, Fired, Model, Rule
from expert.rules.columns import Floats

MAX_INDICATORS = 64  # for one nominal column; its rarer values share one
NOT_SAVED = "A baseline is for comparison only and cannot be saved. Choose a learner of rules."

# From prepared rows to a column for each class, or one for the number.
Estimate = Callable[[Floats], Floats]


class Baseline(Learner):
    """A subclass sees only the classes that occur, or a number in standard units."""

    # The options that must be above zero: any number, and whole numbers.
    _amounts: tuple[str, ...] = ()
    _counts: tuple[str, ...] = ()

    @abstractmethod
    def _train(self, X: Floats, examples: Examples) -> Estimate:
        """`X` is the matrix of `examples` after `_numbers` and `_words`, in the same order."""

    def _numbers(self) -> Any:
        return make_pipeline(SimpleImputer(strategy="median"), StandardScaler())

    def _words(self) -> Any:
        return OneHotEncoder(
            handle_unknown="ignore", max_categories=MAX_INDICATORS, sparse_output=False
        )

    def _check_options(self) -> None:
        for name, value in self.get_params().items():
            if name in self._amounts:
                check_amount(name, value)
            if name in self._counts:
                check_count(name, value)

    def learn(self, examples: Examples) -> Model:
        self._check_options()
        useful = _useful(examples)
        numeric = [place for place in useful if examples.columns[place].is_numeric]
        nominal = [place for place in useful if not examples.columns[place].is_numeric]
        model = BaselineModel(examples.columns, examples.classes, _average(examples))
        if not useful or np.ptp(examples.target) == 0:
            return model
        # The first scaling keeps the squares of very large numbers finite.
        numbers = make_pipeline(MaxAbsScaler(), self._numbers())
        model.preparation = ColumnTransformer(
            [("numbers", numbers, numeric), ("words", self._words(), nominal)]
        )
        if examples.classes:
            model.occurring, target = np.unique(examples.target, return_inverse=True)
            classes = tuple(examples.classes[place] for place in model.occurring)
        else:
            model.spread = float(np.std(examples.target))
            target, classes = (examples.target - model.average[0]) / model.spread, ()
        kept = numeric + nominal
        columns = tuple(examples.columns[place] for place in kept)
        with warnings.catch_warnings():
            # Each has a fixed budget of steps, and its score shows whether that was enough.
            warnings.simplefilter("ignore", ConvergenceWarning)
            model.estimate = self._train(
                model.preparation.fit_transform(examples.matrix),
                Examples(columns, classes, examples.matrix[:, kept], target, examples.weights),
            )
        return model


@dataclass(eq=False)
class BaselineModel(Model):
    columns: tuple[Column, ...]
    classes: tuple[str, ...]
    average: Floats  # the answer where there was nothing to learn
    preparation: Any = None
    estimate: Estimate | None = None
    occurring: Any = None
    spread: float = 1.0

    @property
    def rules(self) -> tuple[Rule, ...]:
        return ()

    def estimates(self, matrix: Floats) -> Floats:
        if self.estimate is None or not len(matrix):
            return np.tile(self.average, (len(matrix), 1))
        found = self.estimate(self.preparation.transform(matrix)).reshape(len(matrix), -1)
        if not self.classes:
            return self.average + self.spread * found
        probabilities = np.zeros((len(matrix), len(self.classes)))
        probabilities[:, self.occurring] = found
        return probabilities

    def explain(self, matrix: Floats) -> list[list[Fired]]:
        return [[] for _ in matrix]

    def body(self) -> NoReturn:
        raise InputError(NOT_SAVED)

    def to_json(self) -> NoReturn:
        self.body()

    @classmethod
    def from_body(cls, body: Mapping[str, Any]) -> NoReturn:
        raise InputError(NOT_SAVED)


def estimate_of(fitted: Any) -> Estimate:
    return getattr(fitted, "predict_proba", fitted.predict)


def wanted_outputs(examples: Examples) -> Floats:
    """What a perfect Estimate would give."""
    if examples.classes:
        return np.eye(len(examples.classes))[examples.target]
    return examples.target[:, None]


def _useful(examples: Examples) -> list[int]:
    """The columns that vary and are no identifiers. Being blank is a variation for a word."""
    matrix, blank = examples.matrix, np.isnan(examples.matrix)
    varies = np.fmax.reduce(matrix) > np.fmin.reduce(matrix)
    is_nominal = np.array([not column.is_numeric for column in examples.columns])
    varies |= is_nominal & blank.any(axis=0) & ~blank.all(axis=0)
    varies[find_identifiers(examples)] = False
    return np.flatnonzero(varies).tolist()


def _average(examples: Examples) -> Floats:
    if examples.classes:
        totals = np.bincount(examples.target, examples.weights, len(examples.classes))
        return totals / totals.sum()
    return np.array([np.average(examples.target, weights=examples.weights)])
