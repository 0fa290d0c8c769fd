"""Models that decide by a vote: of the rules that a case meets, or of several models."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from expert.rules.columns import Column, Floats, Integers, names_from_json
from expert.rules.matching import Matcher
from expert.rules.model import Fired, Model, likeliest, model_from_json
from expert.rules.rule import Rule

CASTING_VOTE = 1e-4  # less than the step between two rules' votes


class VotingModel(Model):
    """`emphasis` is how much a case of each class weighed in training, to allow for costs.

    The vote keeps that slant, which makes it cheap. The probabilities have it taken out.
    """

    emphasis: Floats

    @abstractmethod
    def poll(self, matrix: Floats) -> Floats:
        """For each row, the classes' standing in the vote. It adds up to 1."""

    def estimates(self, matrix: Floats) -> Floats:
        odds = self.poll(matrix) / self.emphasis
        return odds / odds.sum(axis=1, keepdims=True)

    def choose(self, matrix: Floats) -> Integers:
        return likeliest(self.poll(matrix))


class RuleSetModel(VotingModel):
    """Every rule that a case meets votes. The last has no conditions: it is the default.

    The default takes the cases that meet no other rule, and its class wins ties.
    """

    kind = "rule_set"

    def __init__(
        self,
        columns: Sequence[Column],
        classes: Sequence[str],
        rules: Sequence[Rule],
        votes: ArrayLike,
        emphasis: ArrayLike,
    ) -> None:
        self.columns, self.classes, self._rules = tuple(columns), tuple(classes), tuple(rules)
        self.votes = _positive(votes, len(rules))
        self.emphasis = _positive(emphasis, len(classes))
        self._labels = [self.classes.index(str(rule.conclusion)) for rule in rules]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self._rules

    def poll(self, matrix: Floats) -> Floats:
        """An unopposed class gets its strongest rule's vote, and the others share the rest."""
        n_classes, default = len(self.classes), self._labels[-1]
        if n_classes == 1:
            return np.ones((len(matrix), 1))
        matcher = Matcher(self.columns, matrix)
        totals, strongest = np.zeros((n_classes, len(matrix))), np.zeros(len(matrix))
        for rule, label, vote in zip(self.rules[:-1], self._labels, self.votes, strict=False):
            cast = matcher.meeting(rule.conditions) * vote
            totals[label] += cast
            np.maximum(strongest, cast, out=strongest)
        totals[default] += CASTING_VOTE * ((totals[default] > 0) | (strongest == 0))
        strongest[strongest == 0] = self.votes[-1]
        # However weak its rules, the winner of the vote must stand highest.
        sureness = np.maximum(strongest, 1.1 / n_classes)
        shares = totals / totals.sum(axis=0)
        return (sureness * shares + (1 - sureness) * (1 - shares) / (n_classes - 1)).T

    def explain(self, matrix: Floats) -> list[list[Fired]]:
        """Every rule that voted, for whichever class, with its vote."""
        matcher = Matcher(self.columns, matrix)
        *firings, default = map(Fired, self.rules, self.votes.tolist())
        fired: list[list[Fired]] = [[] for _ in matrix]
        for firing in sorted(firings, key=lambda each: -each.weight):
            for row in np.flatnonzero(matcher.meeting(firing.rule.conditions)).tolist():
                fired[row].append(firing)
        return [each or [default] for each in fired]

    def body(self) -> dict[str, Any]:
        return {
            **self._columns_and_classes(),
            "rules": [rule.to_json() for rule in self.rules],
            "votes": self.votes.tolist(),
            "emphasis": self.emphasis.tolist(),
        }

    @classmethod
    def from_body(cls, body: Mapping[str, Any]) -> Self:
        columns = [Column.from_json(each) for each in body["columns"]]
        rules = [Rule.from_json(each) for each in body["rules"]]
        if rules[-1].conditions or max(body["votes"]) > 1:
            raise ValueError("the default rule is absent, or a vote is impossible")
        model = cls(
            columns, names_from_json(body["classes"]), rules, body["votes"], body["emphasis"]
        )
        model.poll(np.zeros((1, len(columns))))  # fails if a rule names what is not there
        return model


def ballot(member: Model, matrix: Floats) -> tuple[Integers, Floats]:
    """For each row, the class that a model votes for and its confidence in that class."""
    chosen = member.choose(matrix)
    return chosen, member.probabilities(matrix)[np.arange(len(matrix)), chosen]


class CommitteeModel(VotingModel):
    """Each member votes for its class with its confidence. Rule T2-R5 is the second member's R5."""

    kind = "committee"

    def __init__(self, members: Sequence[Model], emphasis: ArrayLike) -> None:
        self.members = tuple(members)
        self.columns, self.classes = members[0].columns, members[0].classes
        self.emphasis = _positive(emphasis, len(self.classes))

    @cached_property
    def _named(self) -> list[dict[str, Rule]]:
        return [
            {
                rule.id: replace(
                    rule, id=f"T{trial}-{rule.id}", origin=replace(rule.origin, tree=f"T{trial}")
                )
                for rule in member.rules
            }
            for trial, member in enumerate(self.members, 1)
        ]

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(rule for named in self._named for rule in named.values())

    def poll(self, matrix: Floats) -> Floats:
        """One more vote is shared evenly, so that even a unanimous committee is not certain."""
        totals = np.full((len(matrix), len(self.classes)), 1 / len(self.classes))
        for member in self.members:
            chosen, confidence = ballot(member, matrix)
            totals[np.arange(len(matrix)), chosen] += confidence
        return totals / totals.sum(axis=1, keepdims=True)

    def explain(self, matrix: Floats) -> list[list[Fired]]:
        """Each member's vote, shared among the rules that decided it."""
        fired: list[list[Fired]] = [[] for _ in matrix]
        for member, named in zip(self.members, self._named, strict=True):
            votes = ballot(member, matrix)[1].tolist()
            for row, own, vote in zip(fired, member.explain(matrix), votes, strict=True):
                scale = vote / sum(weight for _, weight in own)
                row.extend(Fired(named[rule.id], weight * scale) for rule, weight in own)
        return [sorted(row, key=lambda each: -each.weight) for row in fired]

    def body(self) -> dict[str, Any]:
        members = [member.to_json() for member in self.members]
        return {"members": members, "emphasis": self.emphasis.tolist()}

    @classmethod
    def from_body(cls, body: Mapping[str, Any]) -> Self:
        if any(each["kind"] == cls.kind for each in body["members"]):
            raise ValueError("a member is itself a committee")
        members = [model_from_json(each) for each in body["members"]]
        if len({(member.columns, member.classes) for member in members}) != 1:
            raise ValueError("the members were trained on different tables")
        return cls(members, body["emphasis"])


def _positive(numbers: ArrayLike, size: int) -> Floats:
    array = np.array(numbers, dtype=np.float64)
    if array.shape != (size,) or not 0 < array.min() <= array.max() < np.inf:
        raise ValueError("a list of weights has the wrong length or an impossible entry")
    return array
