"""Storing a logger's recording, and saying what it held."""

from dataclasses import asdict
from typing import Any

from traceability.coldchain import clock
from traceability.coldchain.loggers.reading import Recording
from traceability.coldchain.models import Sensor
from traceability.coldchain.readings.samples import as_recording
from traceability.coldchain.readings.storing import store_readings


def import_recording(sensor: Sensor, recording: Recording) -> dict[str, Any]:
    """The lowest and highest are the file's, whether or not its readings were new."""
    samples = as_recording(recording.samples, sensor.gap_minutes)
    stored = store_readings(sensor, samples, is_file=True)
    degrees = [sample.celsius for sample in samples if sample.celsius is not None]
    times = [sample.at_s for sample in samples]
    if samples:
        summary = (
            f"Stored {stored.stored:,} readings; {stored.duplicates:,} were already there. "
            f"They run from {clock.period(min(times), max(times))}"
            + (f", between {min(degrees):g} and {max(degrees):g} °C." if degrees else ".")
        )
    else:
        summary = "The file has no data, so it shows nothing about how the goods were kept."
    return asdict(stored) | {
        "min_c": min(degrees, default=None),
        "max_c": max(degrees, default=None),
        "first": clock.moment(min(times)).isoformat() if times else None,
        "last": clock.moment(max(times)).isoformat() if times else None,
        "summary": summary,
        "notes": recording.notes,
    }
