from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_switched_on_tools"),
        ("cases", "0002_list_indexes"),
        ("farms", "0004_list_districts"),
        ("surveillance", "0003_count_cases"),
        ("visits", "0004_shared_photos"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="sighting",
            name="sightings_by_day",
        ),
        migrations.AddIndex(
            model_name="sighting",
            index=models.Index(
                fields=[
                    "service",
                    "day",
                    "kind",
                    "week",
                    "disorder",
                    "district",
                    "standing",
                    "holding",
                    "longitude",
                    "latitude",
                ],
                name="sightings_by_day",
            ),
        ),
    ]
