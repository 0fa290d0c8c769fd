import django.db.models.deletion
from django.db import migrations, models

import traceability.records.models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_switched_on_tools"), ("records", "0005_fold_codes")]

    operations = [
        *(
            migrations.AddField(
                name, "draft", models.BigIntegerField(db_default=0, default=0, editable=False)
            )
            for name in ("container", "event", "line", "lot", "party", "place", "product")
        ),
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=traceability.records.models.random_id,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("writing", "Writing"),
                            ("abandoned", "Abandoned"),
                            ("stored", "Stored"),
                        ],
                        default="writing",
                        max_length=10,
                    ),
                ),
                ("after_event", models.BigIntegerField(help_text="Its events have higher ids.")),
                (
                    "tidied",
                    models.JSONField(
                        default=list, help_text="Those that were tidied as it was stored."
                    ),
                ),
                (
                    "followed",
                    models.IntegerField(
                        default=0, help_text="How many of them have been followed up."
                    ),
                ),
                (
                    "organisation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.organisation",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
