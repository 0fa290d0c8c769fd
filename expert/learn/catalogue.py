"""The learners by name. Pages list them, so importing this loads neither Numba nor scikit-learn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from expert import learn
from expert.errors import InputError
from expert.learn.options import check_kind

Task = Literal["classes", "numbers"]


@dataclass(frozen=True)
class Method:
    """A way of learning. Its estimators are named as `expert.learn` exports them."""

    title: str
    classifier: str | None = None
    regressor: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    is_baseline: bool = False  # for comparison only: it has no rules and cannot be saved
    samples: bool = False  # it draws or holds out rows, so a weight is not quite a repeated row

    def estimator_name(self, task: Task) -> str | None:
        return self.classifier if task == "classes" else self.regressor

    def build(self, task: Task, **options: Any) -> Any:
        """An unfitted estimator, with these options laid over the method's own."""
        name = self.estimator_name(task)
        if name is None:
            raise InputError(
                f"{self.title} cannot predict {task}. Choose one of: {', '.join(names_for(task))}."
            )
        estimator = getattr(learn, name)()
        if unknown := sorted(set(options) - set(estimator.get_params())):
            raise InputError(
                f'{self.title} has no option "{unknown[0]}". '
                f"Its options are: {', '.join(estimator.get_params()) or 'none'}."
            )
        for option, value in options.items():
            check_kind(option, value, usual=estimator.get_params()[option])
        return estimator.set_params(**{**self.options, **options})


LEARNERS: dict[str, Method] = {
    "c45": Method("C4.5 tree", "C45Classifier"),
    "id3": Method("ID3 tree", "ID3Classifier"),
    "c50": Method("C5.0 tree", "C50Classifier"),
    "c50_rules": Method("C5.0 rules", "C50Classifier", options={"rules": True}),
    "c50_pooled": Method(
        "C5.0 rules from three trees", "C50Classifier", options={"rules": True, "pooled": True}
    ),
    "c50_boost": Method("Boosted C5.0", "C50Classifier", options={"trials": 10}),
    "c50_bayes": Method("C5.0 with Bayes", "C50BayesClassifier"),
    "reptree": Method("REPTree", "REPTreeClassifier", "REPTreeRegressor", samples=True),
    "m5p": Method("M5P model tree", regressor="M5PRegressor"),
    "decision_table": Method("Decision table", "DecisionTableClassifier", "DecisionTableRegressor"),
    "fuzzy": Method("Fuzzy tree", "FuzzyTreeClassifier"),
    "fuzzy_ga": Method("Fuzzy tree with genetic rules", "GeneticFuzzyClassifier"),
    "scorecard": Method("Rule scorecard", "RuleScorecardClassifier"),
    "cart": Method("CART", "CARTClassifier", "CARTRegressor", is_baseline=True),
    "forest": Method(
        "Random forest", "ForestClassifier", "ForestRegressor", is_baseline=True, samples=True
    ),
    "naive_bayes": Method("Naive Bayes", "NaiveBayesClassifier", is_baseline=True),
    "svm": Method("Support vector machine", "SVMClassifier", "SVMRegressor", is_baseline=True),
    "pls": Method(
        "Partial least squares", "PLSClassifier", "PLSRegressor", is_baseline=True, samples=True
    ),
    "mlp": Method(
        "Neural network", "NetworkClassifier", "NetworkRegressor", is_baseline=True, samples=True
    ),
}
SLOW_LEARNERS = ("mlp", "fuzzy_ga")


def names_for(task: Task) -> list[str]:
    return [name for name, method in LEARNERS.items() if method.estimator_name(task)]
