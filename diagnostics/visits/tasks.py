from diagnostics.visits import notebook
from expert.jobs.registry import task


@task("visits.forget_changes")
def forget_changes() -> None:
    notebook.forget_changes()
