"""Mark the firms that signed themselves up before that was noted.

A firm is otherwise made by an administrator, which the admin's log shows; by an import command,
which leaves events with no author and no token behind them; or by the demo, with no password.
The barcodes that such a firm holds stay its own, or its recalls would vanish from their pages.
"""

from typing import Any

from django.apps.registry import Apps
from django.contrib.admin.models import ADDITION
from django.db import migrations


def mark(apps: Apps, schema_editor: object) -> None:
    def rows(model: str) -> Any:
        return apps.get_model(model).objects

    if not rows("distributors.Call").exists():  # A call's link is the only way to sign up.
        return
    logged = rows("admin.LogEntry").filter(
        action_flag=ADDITION, content_type__app_label="accounts", content_type__model="organisation"
    )
    added = set(logged.values_list("object_id", flat=True))
    firms = rows("accounts.Organisation").filter(kind="firm").exclude(name="Site operator")
    for firm in firms:
        members = rows("accounts.Membership").filter(organisation=firm)
        if str(firm.pk) in added or not members.exclude(user__password="!").exists():
            continue
        imported = rows("records.Event").filter(organisation=firm, recorded_by=None)
        token = rows("exchange.FirmToken").filter(organisation=firm).order_by("issued_at").first()
        if not (imported.filter(recorded_at__lt=token.issued_at) if token else imported).exists():
            rows("records.SelfRegistered").get_or_create(organisation=firm)


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("distributors", "0001_initial"),
        ("exchange", "0001_initial"),
        ("records", "0002_self_registered"),
    ]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
