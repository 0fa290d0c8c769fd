from django.apps import AppConfig
from django.db.models.signals import post_save


class TracingConfig(AppConfig):
    name = "traceability.tracing"

    def ready(self) -> None:
        from traceability.records import signals
        from traceability.tracing import matching, yields

        signals.tidying.connect(matching.records_stored)
        signals.after_storing.connect(yields.records_stored)
        signals.lots_settled.connect(matching.lots_settled)
        post_save.connect(matching.party_saved, "records.Party")
