import numpy as np
import pandas as pd
import pytest

from expert.errors import InputError
from expert.learn import RuleScorecardClassifier
from expert.rules import Wording, model_from_json
from expert.rules.matching import Matcher
from tests.expert.learn.examples import noisy_table, reference_table


def test_the_points_of_the_rules_shown_add_up_to_the_probabilities():
    X, y = noisy_table(0)
    card = RuleScorecardClassifier().fit(X, y)

    explained = card.model_.explain(card.encode(X))

    points = [[sum(r.points for r, _ in f if r.conclusion == c) for c in "abc"] for f in explained]
    odds = np.exp(np.array(points) / 10)
    np.testing.assert_allclose(card.predict_proba(X), odds / odds.sum(axis=1, keepdims=True))


def test_a_row_with_nothing_known_gets_the_classes_shares():
    X = pd.DataFrame({"ph": np.linspace(5, 7, 200)})
    card = RuleScorecardClassifier().fit(X, np.where(X["ph"] > 6.6, "dark", "normal"))

    np.testing.assert_allclose(card.predict_proba(X[:1] * np.nan), [[0.2, 0.8]], atol=0.01)
    assert Wording().sentence(card.rules_[0]) == "Starting score for dark"


@pytest.mark.parametrize("rows", [2_000, 30_000])
def test_a_class_of_twenty_rows_is_learnt_among_thousands(rows):
    X = np.random.default_rng(0).normal(size=(rows, 3))
    X[:20, 1] += 10
    y = np.arange(rows) < 20

    assert list(RuleScorecardClassifier().fit(X, y).predict([[0, 10, 0], [0, 0, 0]])) == [1, 0]


def test_hundreds_of_like_columns_give_a_few_rules_that_work():
    random = np.random.default_rng(0)
    level = random.normal(size=(300, 1))
    X, y = level + random.normal(0, 0.05, (300, 400)), level[:, 0] > 0

    card = RuleScorecardClassifier().fit(X[:150], y[:150])

    assert card.score(X[150:], y[150:]) > 0.93
    assert len(card.rules_) < 30


def test_fourteen_days_of_weather_teach_that_overcast_means_play(shared):
    card = RuleScorecardClassifier().fit(*reference_table(shared, "weather.nominal"))

    assert "IF outlook is overcast THEN yes" in map(Wording().sentence, card.rules_)


def test_a_higher_cost_gives_fewer_rules():
    X, y = noisy_table(1, rows=400)

    cheap, dear = (RuleScorecardClassifier(rule_cost=cost).fit(X, y) for cost in (0.1, 1))

    assert len(cheap.rules_) > len(dear.rules_)


@pytest.mark.parametrize(
    "damage",
    [{"points": "ten"}, {"conclusion": "z"}, {"conditions": [{"attribute": "q", "above": 1}]}],
)
def test_a_damaged_rule_is_noticed_on_loading(damage):
    saved = RuleScorecardClassifier().fit(*noisy_table(2)).model_.to_json()
    saved["model"]["rules"][1].update(damage)

    with pytest.raises(InputError, match="damaged"):
        model_from_json(saved)


def test_made_up_rows_teach_a_slope_that_sixty_rows_alone_do_not(monkeypatch):
    random = np.random.default_rng(0)
    X = random.normal(size=(2300, 8))
    y = X.sum(axis=1) > 0

    def mean_score():
        samples = (slice(first, first + 60) for first in range(0, 300, 60))
        cards = (RuleScorecardClassifier().fit(X[rows], y[rows]) for rows in samples)
        return np.mean([card.score(X[300:], y[300:]) for card in cards])

    taught = mean_score()
    monkeypatch.setattr("expert.learn.scorecard.practice.MADE_UP_ROWS", 0)

    assert taught > mean_score() + 0.01


def test_a_rule_for_a_class_covers_real_rows_of_it():
    X, y = noisy_table(3, rows=80)
    card = RuleScorecardClassifier(min_cases=5).fit(X, y)

    rules = [rule for rule in card.rules_ if rule.conditions and rule.points > 0]
    matcher = Matcher(card.model_.columns, card.encode(X))
    assert min(np.sum(matcher.meeting(r.conditions) & (y == r.conclusion)) for r in rules) >= 5


def test_no_rule_on_a_column_of_0_and_1_is_met_by_every_row():
    X = pd.DataFrame({"spots": [0, 1] * 50})
    card = RuleScorecardClassifier().fit(X, ["well", "sick"] * 50)

    matcher = Matcher(card.model_.columns, card.encode(X))
    assert {matcher.meeting(r.conditions).mean() for r in card.rules_ if r.conditions} == {0.5}
    assert card.predict_proba(X[:2]).max(axis=1).min() > 0.95


def test_a_class_of_three_rows_is_known_by_its_one_sure_sign():
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.normal(size=(5100, 8))).add_prefix("x")
    y = np.where(X["x0"] > 0, "one", "other")
    y[:3] = y[5000:] = "rare"
    X["sign"] = np.where(y == "rare", "yes", "no")

    assert RuleScorecardClassifier().fit(X[:5000], y[:5000]).score(X[5000:], y[5000:]) > 0.9


def test_numbers_of_any_size_are_learnt_from():
    X, y = [[1e300], [-1e300], [3], [-4]] * 5, list("abab") * 5

    assert RuleScorecardClassifier().fit(X, y).score(X, y) == 1
