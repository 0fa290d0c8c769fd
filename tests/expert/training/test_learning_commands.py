import io
import json
import os
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from django.core.management import CommandError, call_command

from expert.errors import InputError
from expert.learn.catalogue import LEARNERS
from expert.rules import Wording, load_model
from expert.training import predicting
from tests.support import ROOT

BIRDS = "Bird,Line,pH,Grade\n" + "".join(
    f"b{row},{line},{ph},{grade}\n"
    for row, (line, ph, grade) in enumerate(
        [("007", 5.6, 1), ("1", 5.6, 2), ("007", 6.2, 3), ("1", 6.2, 3), ("x", 5.6, 2)] * 8
    )
)


def run(*arguments, fails=False):
    out = io.StringIO()
    try:
        call_command(*map(str, arguments), stdout=out, stderr=io.StringIO())
    except CommandError:
        assert fails
    else:
        assert not fails
    return json.loads(out.getvalue()) if "--json" in arguments else out.getvalue()


@pytest.fixture
def birds(tmp_path):
    (tmp_path / "birds.csv").write_text(BIRDS)
    return tmp_path / "birds.csv"


@pytest.fixture
def model(birds, tmp_path):
    run("train", birds, "--target=grade", "--save", tmp_path / "model.json")
    return tmp_path / "model.json"


@pytest.fixture
def predict(model, tmp_path):
    def on(text, fails=False):
        (tmp_path / "new.csv").write_text(text)
        return run("predict", model, tmp_path / "new.csv", "--json", fails=fails)

    return on


def test_training_says_which_task_it_chose_and_prints_the_rules(birds):
    trained = run("train", birds, "--target=GRADE", "--json")

    assert (trained["task"], trained["classes"]) == ("classes", ["1", "2", "3"])
    assert "IF pH is above 5.6 THEN 3" in [rule["text"] for rule in trained["rules"]]
    assert "Task: numbers" in run("train", birds, "--target=grade", "--task=numbers")
    assert "Task: numbers" in run("train", birds, "--target=grade", "--learner=m5p")


@pytest.mark.slow
def test_every_learner_of_ours_is_saved_and_run_without_the_training_libraries(birds, tmp_path):
    saved = [tmp_path / name for name, method in LEARNERS.items() if not method.is_baseline]
    for path in saved:
        run("train", birds, "--target=grade", "--learner", path.name, "--save", path)
    script = f"""
import sys
from expert.cli import main
for path in {list(map(str, saved))}:
    sys.argv[1:] = ["predict", path, {str(birds)!r}]
    main()
assert not {{"numba", "sklearn"}} & set(sys.modules)
"""

    home = os.environ | {"FIELDRULE_HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, env=home, text=True)

    assert printed.count("Row ") == 40 * len(saved)


@pytest.mark.parametrize(
    "text",
    [
        "Line,pH\n007,5.6\n1,5.6\nx,6.2\n",
        "P H,line\n5.60,7\n5.6,1.0\n6.2, X\n",
        "Lab sheet\n\nline;ph;note\n7,0;5,6;a\n01;5,6;b\n\nx;6,2;c\n",
    ],
)
def test_cells_are_read_against_the_model_however_they_are_typed(predict, text):
    rows = predict(text)

    assert [(row["prediction"], row["notes"]) for row in rows] == [("1", []), ("2", []), ("3", [])]
    assert rows[2]["rules"][0]["text"] == "IF pH is above 5.6 THEN 3"


@pytest.mark.parametrize("cell", ["high", "inf", '"5,600"', "5.6,extra"])
def test_a_bad_cell_spoils_only_its_row(predict, cell):
    rows = predict(f"line,ph\n1,6.2\n1,{cell}\n1,5.6\n", fails=True)

    assert [row.get("prediction") for row in rows] == ["3", None, "2"]
    assert rows[1]["error"].startswith("Row 3.")


def test_an_unseen_category_and_a_blank_are_noted_and_still_predicted(predict):
    unseen, blank = predict("line,ph\nz,6.2\n007,\n")

    assert (unseen["prediction"], blank["prediction"]) == ("3", "1")
    assert '"z" was not seen' in unseen["notes"][0]
    assert blank["notes"] == ["Blank, so unknown: pH."]


@pytest.mark.parametrize(
    ("text", "message"),
    [("a,b\n1,2\n", "none of the model's columns"), ("pH,PH\n5.6,6.2\n", "more than one way")],
)
def test_a_file_that_is_not_for_the_model_is_refused(predict, text, message):
    with pytest.raises(InputError, match=message):
        predict(text)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--target=grad"], 'nearest is "Grade"'),
        (["--target=grade", "--learner=c4.5"], 'nearest is "c45"'),
        (["--target=grade", "--learner=c45:depth=2"], 'no option "depth"'),
        (["--target=grade", "--learner=c45:pruned=no"], "true or false"),
        (["--target=grade", "--learner=svm"], "cannot be saved"),
        (["--target=ph", "--learner=c45"], "read as numbers"),
    ],
)
def test_a_mistake_in_training_is_named_and_nothing_is_saved(birds, tmp_path, arguments, message):
    with pytest.raises(InputError, match=message):
        run("train", birds, *arguments, "--save", tmp_path / "model.json")

    assert not (tmp_path / "model.json").exists()


def test_a_model_is_never_saved_over_its_table(birds):
    with pytest.raises(InputError, match="overwrite"):
        run("train", birds, "--target=grade", "--save", birds)

    assert birds.read_text() == BIRDS


def test_comparing_gives_each_learners_score(birds):
    common = ("compare", birds, "--folds=4", "--repeats=1")

    classes = run(*common, "--target=grade", "--learners=c45, CART", "--balance", "--json")
    numbers = run(*common, "--target=ph", "--learners=cart", "--group=bird", "--json")

    assert {(r["learner"], r["accuracy"]) for r in classes["results"]} == {("c45", 1), ("cart", 1)}
    assert numbers["results"][0]["rmse"] == pytest.approx(0, abs=1e-9)
    printed = run(*common, "--target=grade", "--learners=c45", "--select=cfs")
    assert "c45+cfs" in printed
    assert 'beats always answering "2" (40.0%)' in printed


def test_rows_come_in_order_across_batches_and_only_the_rules_that_fired_are_worded(
    model, tmp_path, monkeypatch
):
    (tmp_path / "new.csv").write_text("Line,pH\n" + "1,6.2\n" * 1500 + "007,5.6\n")
    worded, sentence = [], Wording.sentence
    monkeypatch.setattr(Wording, "sentence", lambda *both: worded.append(1) or sentence(*both))

    rows, _ = predicting.predict_file(load_model(model), tmp_path / "new.csv")

    assert (next(rows)["prediction"], len(worded)) == ("3", 1)
    *_, last = rows
    assert (last["row"], last["prediction"], len(worded)) == (1502, "1", 2)


def villages(path, matter):
    """1,500 fields in 300 villages. Rain decides the outcome, or each village does."""
    random = np.random.default_rng(0)
    village, rain = random.integers(300, size=1500), random.random(1500).round(2)
    is_bad = (village % 2 == 0 if matter else rain > 0.5) ^ (random.random(1500) < 0.15)
    table = {"village": [f"v{each}" for each in village], "rain": rain}
    table |= {"rust": np.where(is_bad, "yes", "no"), "loss": is_bad + random.random(1500)}
    pd.DataFrame(table).to_csv(path, index=False)
    return path


def test_a_column_of_hundreds_of_villages_is_set_aside_and_named(tmp_path):
    file = villages(tmp_path / "fields.csv", matter=False)
    asked = ("--target=rust", "--ignore=loss", "--json")

    compared = run("compare", file, *asked, "--learners=reptree", "--folds=3", "--repeats=1")
    as_weka = run("train", file, *asked, "--learner=c45:j48=true")

    assert compared["results"][0]["accuracy"] > 0.8  # the best possible is 0.85
    assert any('"village"' in note and "left out" in note for note in compared["notes"])
    assert (compared["columns"], as_weka["columns"]) == (1, 2)


@pytest.mark.parametrize("matter", [False, True])
@pytest.mark.parametrize(("target", "other"), [("rust", "loss"), ("loss", "rust")])
def test_villages_are_kept_only_where_they_decide_the_outcome(tmp_path, matter, target, other):
    file = villages(tmp_path / "fields.csv", matter)

    trained = run(
        "train", file, "--target", target, "--ignore", other, "--learner=reptree", "--json"
    )

    assert trained["columns"] == 1 + matter


def test_a_table_in_a_named_encoding_trains_and_predicts(tmp_path):
    table, model = tmp_path / "birds.csv", tmp_path / "model.json"
    table.write_text("Вес,Сорт\n" + "1,худой\n9,жирный\n" * 8, encoding="cp1251")

    run("train", table, "--target", "Сорт", "--encoding", "cp1251", "--save", model)
    rows = run("predict", model, table, "--encoding", "cp1251", "--json")

    assert [row["prediction"] for row in rows[:2]] == ["худой", "жирный"]


def test_of_many_classes_the_text_gives_the_rules_of_the_first_two():
    shares = {"a": 0.1, "b": 0.5, "c": 0.05, "d": 0.3, "e": 0.05}
    rules = [
        {"id": name, "conclusion": name, "text": f"For {name}", "points": 1} for name in shares
    ]
    row = {"prediction": "b", "probabilities": shares, "rules": rules, "notes": []}

    assert re.findall(r"For (\w)", predicting.in_words(row)) == ["b", "d"]


def test_a_reader_that_stops_early_causes_no_traceback(installation, tmp_path):
    (reports := tmp_path / "reports.csv").write_text("colour\n" + "yellow\n" * 2000)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    with installation.running("diagnose", "wheat", reports, **streams) as command:
        assert command.stdout.readline().startswith(b"Row 2")
        command.stdout.close()
        assert command.stderr.read() == b""
