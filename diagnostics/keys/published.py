"""A key's trained model, indexed for answering."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from diagnostics.keys.knowledge.guide import translated
from expert.languages.speaking import catalogue_in_use, is_english
from expert.rules import ModelFormat, OneOf, Origin, Rule
from expert.rules.scorecard import probabilities
from expert.training.models import ModelVersion

FORMAT = ModelFormat("fieldrule-key", 2)
# They stand beside the questions in a report and in a rule, and are asked only once.
SETTING = ("region", "season")
UNLISTED = "unlisted"  # the candidate "something not on my list"
SLIP = Origin("slip")  # of a rule that only allows for an observer's mistake

Sign = tuple[str, str]  # a question and one of its answers
Ticked = Mapping[str, Sequence[str]]  # by question, and by each of SETTING


class RuleIndex:
    """Finds the rules that a report meets, visiting none. Their points are rows of one table.

    Nearly all rules ask for one sign or for nothing, and those that ask the same share a row. Each
    other rule has a row of its own, and a bit of an int for each of its tests.
    """

    def __init__(self, rules: Iterable[Rule], disorders: Iterable[str]) -> None:
        self._rules = sorted(rules, key=lambda rule: -(rule.points or 0))
        asked = [[[(t.attribute, v) for v in t.values] for t in tests_of(r)] for r in self._rules]
        others = [n for n, tests in enumerate(asked) if sum(map(len, tests)) > 1]
        self._width, self._depth = len(others), max((len(asked[n]) for n in others), default=0)
        # Bit `nth * width + row` is set where that rule's nth test is passed, or there is none.
        self._untested = (1 << self._width * self._depth) - 1
        self._passed_by: dict[Sign, int] = defaultdict(int)
        for row, n in enumerate(others):
            for nth, test in enumerate(asked[n]):
                self._untested ^= (bit := 1 << nth * self._width + row)
                for sign in test:
                    self._passed_by[sign] |= bit
        own_row = {n: row for row, n in enumerate(others)}
        self._row_of: dict[Sign | None, int] = {None: self._width}
        # By disorder and row, the rules' places in `_rules`.
        self._filed: dict[str, dict[int, list[int]]] = {each: {} for each in disorders}
        for n, (rule, tests) in enumerate(zip(self._rules, asked, strict=True)):
            if (row := own_row.get(n, -1)) < 0:
                next_row = self._width + len(self._row_of)
                row = self._row_of.setdefault(tests[0][0] if tests else None, next_row)
            self._filed[str(rule.conclusion)].setdefault(row, []).append(n)
        self._points = np.zeros((self._width + len(self._row_of), len(self._filed)))
        for place, filed in enumerate(self._filed.values()):
            for row, numbers in filed.items():
                self._points[row, place] = sum(self._rules[n].points or 0 for n in numbers)

    def met(self, seen: Iterable[Sign]) -> list[int]:
        """The rows of the rules that these different signs meet."""
        rows, passed = [self._width], self._untested
        for sign in seen:
            passed |= self._passed_by.get(sign, 0)
            if sign in self._row_of:
                rows.append(self._row_of[sign])
        met = passed
        for nth in range(1, self._depth):
            met &= passed >> nth * self._width
        while met:
            rows.append(row := met.bit_length() - 1)
            met ^= 1 << row
        return rows

    def points(self, met: list[int]) -> NDArray[np.float64]:
        """Of each disorder, in the model's order."""
        return np.add.reduce(self._points.take(met, axis=0))

    def rules_for(self, disorder: str, met: list[int]) -> list[Rule]:
        """Those with most points first."""
        filed = self._filed[disorder]
        return [self._rules[n] for n in sorted([n for r in met if r in filed for n in filed[r]])]


def _by_id(entries: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {entry["id"]: entry for entry in entries}


class PublishedKey:
    def __init__(self, content: dict[str, Any], number: int = 0) -> None:
        self.content = content
        self.number = number
        self.key: dict[str, Any] = content["key"]
        self.slug: str = self.key["slug"]
        self.age: dict[str, Any] = self.key["age"] or {}
        self.stage: str = self.age.get("question", "")  # the question that the days answer
        # Questions whose answers no disorder is expected to explain.
        self.circumstances = {*self.key["circumstances"], self.stage} - {""}
        self.limits: dict[str, Any] = content["limits"]
        self.questions = _by_id(content["questions"])
        self.answers = {q["id"]: _by_id(q["answers"]) for q in content["questions"]}
        self.disorders = _by_id(content["disorders"])
        self.regions = _by_id(content["regions"])
        self.seasons = _by_id(content["seasons"])
        # The tables of days to stage. A key with no seasons may have one of its own.
        own = {"id": "", "phrase": "", "stage_days": self.age.get("stage_days")}
        self.calendars = self.seasons or ({"": own} if own["stage_days"] else {})
        setting = {"region": self.regions, "season": self.seasons}
        self.choices = self.answers | {name: each for name, each in setting.items() if each}
        self._implied = {
            (question, answer): list(entry["implies"].items())
            for question, answers in self.choices.items()
            for answer, entry in answers.items()
            if entry.get("implies")
        }
        self.rules = [Rule.from_json(rule) for rule in content["rules"]]
        self.index = RuleIndex(self.rules, self.disorders)
        self.order = list(self.disorders)
        self.place_of = {disorder: place for place, disorder in enumerate(self.disorders)}
        self.groups = _by_id(self.key.get("groups", []))
        # Groups x disorders. The last row holds the listed disorders that have no group.
        groups = [each.get("group") for each in self.disorders.values()]
        rows = [[each == group for each in groups] for group in self.groups]
        rows.append(
            [
                g not in self.groups and d != UNLISTED
                for d, g in zip(self.order, groups, strict=True)
            ]
        )
        self.in_group = np.array(rows, dtype=np.float64)
        # The rules that are true by themselves, taken from each disorder's C4.5 tree.
        self.leading: dict[str, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            if rule.confidence is not None:
                self.leading[str(rule.conclusion)].append(rule)
        # The answers that call for an explanation.
        self.damage = {
            (question, answer)
            for question in self.answers.keys() - self.circumstances
            for answer, entry in self.answers[question].items()
            if not entry["normal"]
        }
        self.chances = lru_cache(maxsize=20_000)(self._chances)

    def implied(self, sign: Sign) -> Iterable[Sign]:
        """The wider answers that this one is a kind of."""
        return self._implied.get(sign, ())

    def with_implied(self, signs: Iterable[Sign]) -> list[Sign]:
        """What was stated outright wins, on a question that takes one answer."""
        found = dict.fromkeys(signs)
        wider = [wide for sign in found if sign in self._implied for wide in self._implied[sign]]
        answered = {question for question, _ in found} if wider else ()
        for question, answer in wider:
            is_offered = answer in self.answers.get(question, ())
            if is_offered and (self.questions[question]["several"] or question not in answered):
                found[question, answer] = None
        return list(found)

    def _chances(self, signs: frozenset[Sign]) -> NDArray[np.float64]:
        """Of each disorder, given these signs alone. Call it as `chances`, which remembers."""
        return probabilities(self.index.points(self.index.met(self.with_implied(signs))))

    @cached_property
    def answer_chances(self) -> dict[str, NDArray[np.float64]]:
        """By question, P(answer | disorder) as disorders x answers, from the rules of one test."""
        points: dict[Sign, NDArray[np.float64]] = defaultdict(lambda: np.zeros(len(self.disorders)))
        for rule in self.rules:
            for test in tests_of(rule) if len(rule.conditions) == 1 else ():
                for answer in test.values:
                    points[test.attribute, answer][self.place_of[str(rule.conclusion)]] += (
                        rule.points or 0
                    )
        return {
            question: probabilities(
                np.column_stack(
                    [points[question, a] + each.get("usual", 0) for a, each in answers.items()]
                )
            )
            for question, answers in self.answers.items()
        }


def tests_of(rule: Rule) -> list[OneOf]:
    """A key's rule only ever asks whether answers are ticked."""
    return [condition for condition in rule.conditions if isinstance(condition, OneOf)]


def signs_in(rule: Rule) -> list[Sign]:
    """Of a rule whose every test asks for one answer."""
    return [(test.attribute, test.values[0]) for test in tests_of(rule)]


def by_question(signs: Iterable[Sign]) -> dict[str, list[str]]:
    ticked: dict[str, list[str]] = {}
    for question, answer in signs:
        ticked.setdefault(question, []).append(answer)
    return ticked


def pairs(ticked: Ticked) -> Iterator[Sign]:
    return ((question, answer) for question, answers in ticked.items() for answer in answers)


@lru_cache(maxsize=8)
def model_of(version: ModelVersion) -> PublishedKey:
    FORMAT.check(version.content)
    return PublishedKey(version.content, version.number)


def translated_model(version: ModelVersion) -> PublishedKey:
    """In the reader's language. Read input with `model_of`, so that it means the same to all."""
    return model_of(version) if is_english() else _translated_model(version, catalogue_in_use())


@lru_cache(maxsize=8)
def _translated_model(version: ModelVersion, catalogue: Hashable) -> PublishedKey:
    return PublishedKey(translated(version.kind, model_of(version).content), version.number)
