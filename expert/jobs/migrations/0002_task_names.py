"""Jobs and scheduled calls named their functions by import path. They now use fixed names."""

from typing import Any

from django.db import migrations

NAMES = {
    "expert.alerts.mailing.send_due": "alerts.send_mail",
    "expert.alerts.mailing.start_sending": "alerts.retry_mail",
    "expert.jobs.recovery.sweep": "jobs.sweep",
    "expert.site.checkpoints.checkpoint": "jobs.checkpoint",
    "expert.training.retraining.retrain": "training.retrain",
    "expert.training.status.retrain_what_changed": "training.retrain_changed",
    "expert.experiments.data_sets.read": "experiments.read_data_set",
    "expert.experiments.comparisons.begin": "experiments.split_comparison",
    "expert.experiments.trials.try_part": "experiments.evaluate_part",
    "expert.experiments.trials.report_on": "experiments.report_comparison",
    "diagnostics.poultry.laboratory.own_models.grow_from_scheme": "poultry.train_from_scheme",
    "diagnostics.poultry.laboratory.own_models.grow_from_samples": "poultry.train_from_samples",
    "diagnostics.poultry.spectra.calibrating.carry_out": "poultry.run_calibration",
    "diagnostics.surveillance.watching.watch_job": "surveillance.find_clusters",
    "diagnostics.visits.stray_photos.remove_stray_photos": "serving.remove_orphaned_files",
    "traceability.coldchain.alarms.judging.judge_again": "coldchain.recheck_readings",
    "traceability.coldchain.alarms.judging.notice_silence": "coldchain.find_silent_sensors",
    "traceability.coldchain.risk.training.train": "coldchain.train_risk_model",
    "traceability.distributors.training.train": "distributors.train_ranking",
    "traceability.exchange.uploads.take_in_background": "uploads.run_import",
    "traceability.exchange.uploads.forget_unconfirmed": "uploads.delete_unconfirmed",
    "traceability.recalls.notifying.mail_due": "recalls.send_notices",
    "traceability.recalls.notifying.start_mailing": "recalls.retry_notices",
    "traceability.recalls.following.catch_up": "recalls.update_open_recalls",
    "traceability.recalls.following.start_catching_up": "recalls.queue_update",
}


def use_fixed_names(apps: Any, schema_editor: Any) -> None:
    for model in ("Job", "ScheduledCall"):
        for path, name in NAMES.items():
            apps.get_model("jobs", model).objects.filter(function=path).update(function=name)


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [migrations.RunPython(use_fixed_names)]
