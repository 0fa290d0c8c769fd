import subprocess
import sys

import pytest

from expert.logs import OURS
from tests.fixtures.programs import Installation
from tests.support import ROOT

ONLY_FOR_TRAINING = {"numba", "sklearn", "scipy", "matplotlib"}
LOAD_THE_SITE = """
import sys
import expert.wsgi
from django.template import engines
from django.urls import get_resolver
from django.utils.module_loading import autodiscover_modules
import expert.serving.management.commands.serve
get_resolver().url_patterns
autodiscover_modules("tasks")
engines["django"]  # loads every app's template tags
print(*sys.modules)
"""
RECEIVERS_THAT_PAGES_BRING = """
from django.dispatch import Signal
import expert.wsgi
connect = Signal.connect
def noting(signal, receiver, *args, **kwargs):
    print(receiver.__module__)
    connect(signal, receiver, *args, **kwargs)
Signal.connect = noting
import expert.urls
"""


def printed_by(code, home):
    command, environment = [sys.executable, "-c", code], Installation(home).environment
    return set(subprocess.check_output(command, env=environment, cwd=ROOT, text=True).split())


@pytest.mark.slow
def test_a_command_or_worker_which_loads_no_page_misses_no_signal(tmp_path):
    modules = printed_by(RECEIVERS_THAT_PAGES_BRING, tmp_path)

    assert [module for module in modules if module.startswith(OURS)] == []


@pytest.mark.slow
def test_the_libraries_that_train_stay_out_of_the_web_process(tmp_path):
    loaded = printed_by(LOAD_THE_SITE, tmp_path)

    assert {"expert.jobs.tasks", "expert.accounts.views"} <= loaded
    assert loaded & ONLY_FOR_TRAINING == set()


@pytest.mark.slow
def test_a_command_starts_without_the_libraries_that_only_some_need(tmp_path):
    start = "import sys, expert.startup as s; s.start_django(); print(*sys.modules)"

    slow = {"rest_framework.compat", "celery", "biip", "phonenumbers", "pandas", "pydantic"}
    assert printed_by(start, tmp_path) & slow == set()
