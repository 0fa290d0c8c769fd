from django.apps import AppConfig
from django.db.models.signals import post_migrate, post_save


class HoldsConfig(AppConfig):
    name = "traceability.holds"

    def ready(self) -> None:
        from traceability.holds import harvests, holds, limits, stopping
        from traceability.records import signals

        signals.preparing.connect(holds.judge_tests)
        signals.before_storing.connect(stopping.check_batch)
        signals.after_storing.connect(holds.tell_of_failed_tests)
        post_save.connect(harvests.hold_diseased, "cases.Case")
        post_save.connect(harvests.record_spray, "visits.Visit")
        post_save.connect(holds.limit_saved, "holds.Limit")
        signals.lot_merged.connect(holds.lot_merged)
        signals.lot_separated.connect(holds.lot_separated)
        post_migrate.connect(limits.load_limits, self)
