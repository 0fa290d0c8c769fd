from expert.jobs.registry import task
from traceability.records import store


@task("records.finish_imports")
def finish_imports() -> None:
    store.finish_interrupted()
