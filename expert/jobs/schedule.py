"""Calling the tasks of settings.SCHEDULE when they are due, once across all processes."""

import logging
from datetime import time

from celery.schedules import crontab, maybe_schedule
from django.conf import settings
from django.utils import timezone

from expert.celery import app
from expert.jobs.models import ScheduledCall
from expert.jobs.registry import get_task

logger = logging.getLogger(__name__)


def call_what_is_due() -> None:
    for function, when in settings.SCHEDULE.items():
        now = timezone.now()
        last, _ = ScheduledCall.objects.get_or_create(pk=function, defaults={"called_at": now})
        rhythm = crontab(when.minute, when.hour) if isinstance(when, time) else when
        if not maybe_schedule(rhythm, app=app).is_due(last.called_at).is_due:
            continue
        # Another process may have found it due too; only one UPDATE will match.
        if ScheduledCall.objects.filter(pk=function, called_at=last.called_at).update(
            called_at=now
        ):
            try:
                get_task(function)()
            except Exception:
                logger.exception("The scheduled call of %s failed.", function)
