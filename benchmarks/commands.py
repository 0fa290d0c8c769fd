"""Each command's CPU time and peak memory, at a usual size and at ten times it; and `serve`.

python -m benchmarks.commands [WORD ...]

With words, it runs only the rows whose names hold one. It needs Linux, for the memory.
"""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.error import URLError
from urllib.request import urlopen

import numpy as np
import pandas as pd

from benchmarks import tables
from benchmarks.tracing import START, family, lot
from tests.fixtures.programs import free_port, wait_until

ROOT = Path(__file__).parents[1]
FIELDRULE = [sys.executable, "-m", "expert.cli"]
BARE_DJANGO = "import django.conf as c, django; c.settings.configure(); django.setup()"
MEASURING = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""
SETTLES_S = 45  # a worker leaves once it has been idle for a while


def run(*command: Any) -> tuple[float, float]:
    """CPU seconds, and peak megabytes. A child's peak counts its parent's, so a small one asks."""
    done = subprocess.run(
        [sys.executable, "-c", MEASURING, *map(str, command)],
        cwd=ROOT,
        capture_output=True,
        check=False,
    )
    if done.returncode:
        sys.exit(f"{command[3:]} failed: {done.stderr.decode()[-500:]}")
    seconds, kilobytes = map(float, done.stdout.split())
    return seconds, kilobytes / 1000


def longest_wait(database: Path, work: Future[Any]) -> float:
    """Of another writer, who asks for the lock twenty times a second until the work is done."""
    longest = 0.0
    with closing(sqlite3.connect(database, timeout=600, isolation_level=None)) as other:
        while not wait([work], 0.05).done:
            asked = time.monotonic()
            other.execute("BEGIN IMMEDIATE")
            longest = max(longest, time.monotonic() - asked)
            other.rollback()
    return longest


def commands(folder: Path, scale: int) -> Iterator[tuple[str, list[Any]]]:
    """Later ones use what earlier ones stored."""
    draw, count = random.Random(scale), 10_000 * scale

    def saved(name: str, table: pd.DataFrame) -> Path:
        table.to_csv(folder / name, index=False)
        return folder / name

    cases = pd.read_csv(ROOT / "diagnostics/keys/data/wheat/field_cases.csv")
    signs = cases.loc[:, "region":].dropna(how="all")
    # Each report's signs are drawn from two cases, so that few are alike.
    one, other = (
        signs.sample(count, replace=True, random_state=n, ignore_index=True) for n in (1, 2)
    )
    reports = one.mask(np.random.default_rng(0).random(one.shape) < 0.3, other)
    yield (
        f"diagnose wheat, {count:,} rows",
        ["diagnose", "wheat", saved("w.csv", reports), "--json"],
    )
    short = {c: draw.choices(signs[c].dropna().tolist(), k=count) for c in ("colour", "appearance")}
    short_file = saved(
        "s.csv", pd.DataFrame(short | {"days": draw.choices(range(5, 140), k=count)})
    )
    yield f"diagnose wheat, {count:,} short rows", ["diagnose", "wheat", short_file, "--json"]
    fillets = pd.DataFrame(
        {
            "ph": [draw.gauss(5.9, 0.2) for _ in range(count)],
            "l_star": draw.choices(range(42, 60), k=count),
        }
    )
    fillets_file = saved("c.csv", fillets.round(2))
    yield f"diagnose chicken, {count:,} rows", ["diagnose", "chicken", fillets_file, "--json"]

    made_up, model = tables.mixed(count // 5), folder / "model.json"
    table = saved("t.csv", made_up.frame().assign(cause=made_up.labels))
    learning = [table, "--target", "cause"]
    for learner in ("c50_rules", "c50_pooled", "c50_bayes", "scorecard", "c45"):
        options = ["--learner", learner, "--save", model]
        yield f"train {learner}, {count // 5:,} rows", ["train", *learning, *options]
    yield f"predict, {count // 5:,} rows", ["predict", model, table, "--json"]
    yield f"compare, {count // 5:,} rows", ["compare", *learning, "--learners", "c45,cart"]
    yield f"new_key, {count // 5:,} cases", ["new_key", *learning, "--slug", f"made_up_{scale}"]

    events = {"eventList": family(f"F{scale}", 10, count // 10)[:count]}
    document = {"@context": [], "type": "EPCISDocument", "epcisBody": events}
    (folder / "e.json").write_text(json.dumps(document))
    yield f"import_events, preview, {count:,}", ["import_events", folder / "e.json", "--preview"]
    yield f"import_events, {count:,}", ["import_events", folder / "e.json"]
    yield f"trace, {count:,} lots", ["trace", lot(f"F{scale}", 0), "--json"]
    yield f"export_events, {count:,} more", ["export_events"]
    moments = [(START + timedelta(minutes=n)).isoformat() for n in range(5 * count)]
    readings = saved(
        "r.csv", pd.DataFrame({"time": moments, "temp_c": draw.choices((2, 3), k=5 * count)})
    )
    yield f"import_readings, {5 * count:,}", ["import_readings", readings, "--sensor", f"S{scale}"]
    farmers = [(f"Farmer {n}", f"98{n:08}", f"Village {n % 80}", 1.5) for n in range(count // 5)]
    roster = saved("f.csv", pd.DataFrame(farmers, columns=["name", "phone", "village", "area_ha"]))
    yield f"import_roster, {count // 5:,}", ["import_roster", roster, "--organisation", scale]
    yield f"backup of all that, at {scale}x", ["backup", folder / f"{scale}.zip"]
    yield f"restore of all that, at {scale}x", ["restore", folder / f"{scale}.zip"]


def megabytes(pid: int) -> float:
    """Resident, with its descendants."""
    with suppress(OSError):
        status = Path(f"/proc/{pid}/status").read_text()
        own = int(status.partition("VmRSS:")[2].split()[0]) / 1000 if "VmRSS" in status else 0
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(megabytes(int(n)) for each in lists for n in each.read_text().split())
    return 0


def answers(address: str) -> bool:
    with suppress(URLError, ConnectionError), urlopen(address):
        return True
    return False


def first_serve() -> None:
    port, started = free_port(), time.monotonic()
    command, quiet = [*FIELDRULE, "serve", "--port", str(port)], subprocess.DEVNULL
    with subprocess.Popen(command, cwd=ROOT, stdout=quiet, stderr=quiet) as server:
        try:
            for path in ("", "wheat/rules.json"):
                wait_until(lambda path=path: answers(f"http://127.0.0.1:{port}/{path}"))
                print(f"First serve: /{path} answers after {time.monotonic() - started:.1f} s")
            time.sleep(SETTLES_S)
            print(f"Idle after the first start: {megabytes(server.pid):.0f} MB")
        finally:
            server.terminate()


def measured(folder: Path, arguments: list[Any]) -> str:
    with ThreadPoolExecutor(1) as pool:
        work, database = pool.submit(run, *FIELDRULE, *arguments), folder / "home/fieldrule.sqlite3"
        waited = f"{longest_wait(database, work):.2f}" if "import_" in arguments[0] else ""
        seconds, peak = work.result()
    return f"{seconds:.2f} | {peak:.0f} | {waited}"


def main(words: list[str]) -> None:
    with TemporaryDirectory(prefix="fieldrule-benchmark-") as name:
        folder = Path(name)
        os.environ.update(FIELDRULE_HOME=str(folder / "home"), DATABASE_URL="", REDIS_URL="")
        if not words or "serve" in words:
            first_serve()
        (one := folder / "one.csv").write_text("colour,appearance\nyellow,pustule\n")
        run(*FIELDRULE, "diagnose", "wheat", one)
        (one_each := folder / "few.csv").write_text("colour,days\n" + "yellow,1\nred,9\n" * 5)
        for learner in ("c45", "c50"):  # so that no row below pays for compiling
            run(*FIELDRULE, "train", one_each, "--target", "colour", "--learner", learner)
        bare = min(run(sys.executable, "-c", BARE_DJANGO) for _ in range(5))[0]
        print(f"Bare Django starts in {bare:.2f} s\n")
        print("| Command | CPU s | MB | Others wait, s |\n|---|---|---|---|")
        small: list[tuple[str, list[Any]]] = [
            ("--help", ["--help"]),
            ("diagnose wheat, one row", ["diagnose", "wheat", one]),
            ("backup of a new site", ["backup", folder / "new.zip"]),
            ("restore of a new site", ["restore", folder / "new.zip"]),
        ]
        for rows in (iter(small), commands(folder, 1), commands(folder, 10)):
            for title, arguments in rows:
                if not words or any(word in title for word in words):
                    print(f"| {title} | {measured(folder, arguments)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
