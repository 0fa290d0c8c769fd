from hypothesis import given
from hypothesis import strategies as st

from diagnostics.keys.published import RuleIndex, pairs
from expert.rules import OneOf, Rule

DISORDERS = ("rust", "smut", "bunt")
questions = st.sampled_from(["colour", "look", "part"])
answers = st.lists(st.sampled_from("abcd"), min_size=1, unique=True).map(tuple)
rules = st.builds(
    Rule,
    id=st.just(""),
    conditions=st.lists(st.builds(OneOf, questions, answers), max_size=4).map(tuple),
    conclusion=st.sampled_from(DISORDERS),
    points=st.integers(-50, 50),
)


@given(st.lists(rules, max_size=30), st.dictionaries(questions, answers))
def test_the_index_finds_the_rules_that_hold_when_each_is_tried(rules, ticked):
    index = RuleIndex(rules, DISORDERS)

    met = index.met(list(pairs(ticked)))

    holding = [rule for rule in rules if all(test.holds(ticked) for test in rule.conditions)]
    for disorder, points in zip(DISORDERS, index.points(met), strict=True):
        own = [rule for rule in holding if rule.conclusion == disorder]
        assert index.rules_for(disorder, met) == sorted(own, key=lambda rule: -rule.points)
        assert points == sum(rule.points for rule in own)
