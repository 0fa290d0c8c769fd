from datetime import timedelta
from importlib import import_module
from inspect import signature

import pytest
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from expert.accounts.models import Organisation
from expert.jobs import queue, registry, schedule
from expert.jobs.models import Job, ScheduledCall
from expert.jobs.registry import get_task
from expert.jobs.worker import MAX_ATTEMPTS, claim_next, perform, sweep

pytestmark = pytest.mark.django_db


def now_in(job):
    return Job.objects.get(pk=job.pk)


def test_a_worker_given_up_for_dead_cannot_store_the_work_a_second_time():
    queue.start("Store", "examples.store", name="work")
    slow = claim_next()
    sweep(silence=timedelta(0))
    perform(claim_next())
    perform(slow)

    assert [each.name for each in Organisation.objects.all()] == ["work 2"]


def test_a_job_with_a_fresh_heartbeat_is_left_alone():
    job = queue.start("Store", "examples.store", name="work")
    claim_next()
    sweep()

    assert now_in(job).state == "running"


def test_a_job_that_keeps_killing_its_worker_fails_with_a_reason():
    job = queue.start("Store", "examples.store", name="work")
    for _ in range(MAX_ATTEMPTS):
        claim_next()
        sweep(silence=timedelta(0))

    assert now_in(job).state == "failed"
    assert "worker stopped" in now_in(job).reason


def test_a_cancelled_job_stores_nothing():
    job = queue.start("Store", "examples.store", name="work")
    claimed = claim_next()
    queue.cancel(job)
    perform(claimed)

    assert now_in(job).state == "cancelled"
    assert not Organisation.objects.exists()


def test_a_mistake_is_quoted_and_a_crash_is_not(work):
    refused, crashed = queue.start("a", "examples.refuse"), queue.start("b", "examples.crash")
    work()

    assert now_in(refused).reason == "The table has no rows."
    assert "KeyError" in now_in(crashed).reason
    assert "private" not in now_in(crashed).reason


def test_parts_that_finish_out_of_order_are_joined_in_order(work):
    job = queue.start("Squares", "examples.squares", numbers=[1, 2, 3])
    perform(claim_next())
    for part in reversed([claim_next() for _ in range(3)]):
        perform(part)
    work()

    assert now_in(job).result == {"squares": [1, 4, 9]}


def test_a_failed_part_fails_the_whole_with_its_reason(work):
    job = queue.start("Squares", "examples.squares", numbers=[1, -2, 3])
    work()

    assert (now_in(job).state, now_in(job).reason) == ("failed", "A number is negative.")


def test_a_new_job_goes_before_the_parts_of_an_older_one():
    queue.start("Squares", "examples.squares", numbers=[1, 2, 3])
    perform(claim_next())
    later = queue.start("Store", "examples.store", name="work")

    assert claim_next() == later


def test_a_job_is_watched_and_cancelled_by_its_own_organisation_alone(
    client, person, outsider, curator
):
    member = person("member", "Laboratory")
    job = queue.start(
        "Store", "examples.store", organisation=Organisation.objects.of(member).get(), name="x"
    )
    for stranger in (outsider, curator):
        client.force_login(stranger)
        assert client.post(job.get_absolute_url()).status_code == 404

    client.force_login(member)
    assert "Cancelled" in client.post(job.get_absolute_url(), follow=True).text


def test_a_scheduled_function_is_called_once_when_due(settings):
    settings.SCHEDULE = {"jobs.sweep": timedelta(hours=1)}
    job = queue.start("Store", "examples.store", name="work")
    Job.objects.update(state="running", heartbeat_at=timezone.now() - timedelta(hours=1))

    schedule.call_what_is_due()
    assert now_in(job).state == "running"
    ScheduledCall.objects.update(called_at=timezone.now() - timedelta(hours=2))
    schedule.call_what_is_due()
    assert now_in(job).state == "queued"


def test_a_job_started_once_is_not_queued_again_until_a_worker_has_taken_it():
    first = queue.start("Store", "examples.store", once=True, name="work")

    assert queue.start("Store", "examples.store", once=True, name="work") == first
    assert queue.start("Store", "examples.store", once=True, name="other work") != first
    claim_next()
    assert queue.start("Store", "examples.store", once=True, name="work") != first


def test_a_task_that_takes_nothing_is_on_the_schedule(settings):
    autodiscover_modules("tasks")
    takes_nothing = {
        name for name, task in registry._tasks.items() if not signature(task).parameters
    }

    assert takes_nothing - set(settings.SCHEDULE) == set()


def test_every_scheduled_name_and_every_function_that_0_1_0_could_queue_is_a_task(settings):
    renamed = import_module("expert.jobs.migrations.0002_task_names").NAMES

    assert len(renamed) == 25
    assert all(callable(get_task(name)) for name in [*renamed.values(), *settings.SCHEDULE])
