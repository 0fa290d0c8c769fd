"""Starting and cancelling jobs."""

import logging
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from expert.accounts.models import Organisation, User
from expert.jobs.models import Job
from expert.jobs.registry import get_task
from expert.outages import why_unreachable

logger = logging.getLogger(__name__)

TASK = "fieldrule.run_next_job"
# The sweep nudges again, so a nudge that waited longer than this need not be kept.
NUDGE_LIFETIME_S = 60


def start(
    title: str,
    task: str,
    *,
    by: User | None = None,
    organisation: Organisation | None = None,
    queue: Job.Queue = Job.Queue.WORK,
    once: bool = False,
    **arguments: Any,
) -> Job:
    """Have a worker call the task with `(run, **arguments)`, once this transaction commits.

    Name the `organisation` whose work it is; without one, the job is the curators' to watch.
    With `once`, the same job is given back if it is still waiting, and no other is queued.
    """
    get_task(task)  # a misspelt name fails here, not in a worker
    same = {"function": task, "organisation": organisation, "arguments": arguments}
    with transaction.atomic():
        if once:
            # The lock keeps workers from it until the caller's changes are there for it to see.
            waiting = Job.objects.select_for_update(skip_locked=True).filter(**same)
            if job := waiting.filter(state=Job.State.QUEUED).first():
                return job
        job = Job.objects.create(title=title[:200], queue=queue, started_by=by, **same)
        nudge(queue)
    return job


def nudge(queue: str, workers: int = 1) -> None:
    def send() -> None:
        from expert.celery import app  # every command loads this module, and few start a job

        try:
            for _ in range(workers):
                app.send_task(TASK, [str(queue)], queue=str(queue), expires=NUDGE_LIFETIME_S)
        except Exception as problem:  # each broker raises its own kinds
            logger.warning("The broker is down (%s); jobs wait for it.", why_unreachable(problem))

    transaction.on_commit(send)


def end(job_id: int, state: Job.State, reason: str = "") -> bool:
    """End a job and its parts unless they have ended. Running work stops at its next step."""
    family = Job.objects.filter(Q(pk=job_id) | Q(parent=job_id), state__in=Job.UNFINISHED)
    return family.update(state=state, reason=reason, finished_at=timezone.now()) > 0


def cancel(job: Job) -> bool:
    return end(job.pk, Job.State.CANCELLED)
