from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from expert.commands import progress_bar
from expert.learn.catalogue import LEARNERS, SLOW_LEARNERS, names_for
from expert.learn.evaluation.plan import SELECTORS, Entrant, Plan, with_and_without
from expert.training.comparison_text import comparison_in_words
from expert.training.table_commands import LearningCommand


class Command(LearningCommand):
    help = "Score learners on rows that they did not train on, and say which differences are real."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--group",
            metavar="COLUMN",
            help="rows with one value here, such as one bird or farm, stay in one fold",
        )
        parser.add_argument(
            "--learners",
            default="",
            metavar="A,B",
            help=f"from {', '.join(LEARNERS)} (default: all that suit the target); "
            "options and a selection of columns follow a name, as in c45:criterion=gini+cfs",
        )
        parser.add_argument(
            "--select", choices=list(SELECTORS), help="also run each with this selection of columns"
        )
        scheme = parser.add_mutually_exclusive_group()
        scheme.add_argument("--folds", type=int, default=Plan.folds, metavar="N")
        scheme.add_argument("--holdout", action="store_true", help="a 70/30 split, not folds")
        parser.add_argument(
            "--repeats",
            type=int,
            metavar="N",
            help=f"default: {Plan.repeats}, or 1 with --holdout",
        )
        parser.add_argument("--seed", type=int, default=Plan.seed, metavar="N")

    def handle(self, *args: Any, file: Path, target: str, json: bool, **options: Any) -> None:
        # Imported here so that --help does not wait for scikit-learn.
        from expert.learn.evaluation.report import compare
        from expert.tables import read_table
        from expert.training.learning import pose_for

        entrants = tuple(Entrant.parse(t) for t in options["learners"].split(",") if t.strip())
        problem = pose_for(
            entrants, read_table(file), target, options["group"], options["task"], options["ignore"]
        )
        if not entrants:
            names = names_for(problem.task)
            entrants = tuple(map(Entrant, names))
            quick = ",".join(name for name in names if name not in SLOW_LEARNERS)
            self.say(f"Comparing every learner. To skip the slow ones: --learners {quick}")
        if options["select"]:
            entrants = with_and_without(options["select"], entrants)
        if options["repeats"] is None:
            options["repeats"] = 1 if options["holdout"] else Plan.repeats
        choices = ("folds", "repeats", "holdout", "balance", "seed")
        plan = Plan(entrants, **{name: options[name] for name in choices})
        with progress_bar("Comparing") as progress:
            report = compare(problem, plan, progress)
        self.answer(report, comparison_in_words, json)
