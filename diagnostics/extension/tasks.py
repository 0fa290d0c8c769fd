from diagnostics.extension import roster, sms
from diagnostics.extension.models import FarmerWarning
from diagnostics.extension.roster_sheets import read_roster
from expert.jobs.registry import task
from expert.jobs.worker import Run
from expert.uploads.imports import Attempt


@task("extension.import_roster")
def import_roster(attempt: Attempt) -> None:
    upload = attempt.upload
    assert upload.organisation is not None
    sheet = read_roster(attempt.content(), upload.name, **upload.answers)
    if not attempt.keep:
        return attempt.previewed(**roster.preview(upload.organisation, sheet))
    roster.store(upload.organisation, sheet, attempt.stored)


@task("extension.send_warning")
def send_warning(run: Run, warning: str) -> None:
    sms.send_some(FarmerWarning.objects.get(pk=warning))
