"""What a calibration found, as plain values for a page, a picture or a command."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from expert.learn.catalogue import LEARNERS
from expert.learn.evaluation.measures import class_measures, confusion_matrix, number_measures
from expert.learn.evaluation.splits import cautions
from expert.learn.spectra.calibration_set import plan_of
from expert.learn.spectra.recipes import Recipe, Trials
from expert.rules import SpectralModel
from expert.rules.spectra.preprocessing import significant

FEW_SAMPLES = 50
SLIGHT_GAIN = 0.1  # of the error of guessing
MANY_REFUSED = 0.05


class HeldOut(NamedTuple):
    """What became of each spectrum in the fold that tested it."""

    predicted: dict[str, NDArray[Any]]  # by "model", "guess" or a baseline's name
    refused: NDArray[np.bool_]
    recipes: list[Recipe]  # by fold


def report(
    trials: Trials, held_out: HeldOut, recipe: Recipe, model: SpectralModel
) -> dict[str, Any]:
    samples, problem, classes = trials.samples, trials.samples.problem, trials.classes
    scores = {name: _scores(trials, each) for name, each in held_out.predicted.items()}
    own, summary = scores.pop("model"), problem.summary()
    titles = {"guess": "Always the commonest class" if classes else "Always the mean"}
    measured, predicted = (
        (np.array(classes)[each] if classes else each).tolist()
        for each in (trials.answers, held_out.predicted["model"])
    )
    refused_share, folds = float(held_out.refused.mean()), len(held_out.recipes)
    beats_guessing = _beats_guessing(own, scores["guess"])
    doubts = _doubts(beats_guessing, summary["groups"], refused_share)
    chosen = Counter(held_out.recipes).most_common()
    return {
        **summary,
        "columns": len(model.selected),
        **own,
        "beats_guessing": beats_guessing,
        "folds": folds,
        "balanced": trials.balance,
        "recipe": recipe.to_json(),
        "recipes_in_folds": [each.to_json() | {"folds": times} for each, times in chosen],
        "baselines": [
            {"learner": name, "title": titles.get(name) or LEARNERS[name].title, **each}
            for name, each in scores.items()
        ],
        "refused_share": refused_share,
        "left_out": samples.left_out,
        "signal": samples.signal,
        "axis": samples.axis.tolist(),
        "selected_wavelengths": samples.axis[model.selected].tolist(),
        "used_wavelengths": model.used_wavelengths,
        "mean_spectra": _mean_spectra(trials),
        "held_out": [
            dict(zip(("id", "measured", "predicted", "refused"), row, strict=True))
            for row in zip(samples.ids, measured, predicted, held_out.refused.tolist(), strict=True)
        ],
        "notes": [*problem.notes, *cautions(problem, plan_of(folds, trials.seed)), *doubts],
    }


def below_guessing(report: dict[str, Any]) -> list[str]:
    """Why a learner that was taught to weigh the classes equally can lose to plain guessing."""
    if not report["balanced"]:
        return []
    guess, *others = report["baselines"]
    return [
        f"{each['title']} is below guessing because it weighs the classes equally, at the cost of "
        f"the commonest. Its mean over the classes is {each['balanced_accuracy']:.0%}, against "
        f"{guess['balanced_accuracy']:.0%} for guessing."
        for each in (report | {"title": "This model"}, *others)
        if each["accuracy"] < guess["accuracy"] and _beats_guessing(each, guess)
    ]


def _scores(trials: Trials, predicted: NDArray[Any]) -> dict[str, Any]:
    if not trials.classes:
        return number_measures(trials.answers, predicted)
    confusion = confusion_matrix(trials.answers, predicted, len(trials.classes))
    return class_measures(confusion, trials.classes)


def _beats_guessing(own: dict[str, Any], guess: dict[str, Any]) -> bool:
    if "rmse" in own:
        error, guessing = own["rmse"], guess["rmse"]
    else:
        error, guessing = 1 - own["balanced_accuracy"], 1 - 1 / len(own["per_class"])
    return bool(error <= (1 - SLIGHT_GAIN) * guessing)


def _doubts(beats_guessing: bool, samples: int, refused: float) -> list[str]:
    doubts = []
    if not beats_guessing:
        doubts.append("The model does little or no better than guessing. Do not grade with it.")
    if samples < FEW_SAMPLES:
        doubts.append(f"With only {samples} independent samples or groups, the score is rough.")
    if refused > MANY_REFUSED:
        doubts.append(
            f"{refused:.0%} of the held-out spectra were unlike the rest. Expect as many new ones "
            "to be refused, or add samples that cover their variety."
        )
    return doubts


def _mean_spectra(trials: Trials) -> list[dict[str, Any]]:
    """By class or, for a number, by its lowest, middle and highest third."""
    answers = trials.answers
    bands = (
        answers if trials.classes else np.quantile(answers, [1 / 3, 2 / 3]).searchsorted(answers)
    )
    means = []
    for band in np.unique(bands).tolist():
        own = bands == band
        span = f"{answers[own].min():g} to {answers[own].max():g}"
        means.append(
            {
                "label": trials.classes[band] if trials.classes else span,
                "spectra": int(own.sum()),
                "values": significant(trials.samples.values[own].mean(axis=0)).tolist(),
            }
        )
    return means
