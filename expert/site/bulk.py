"""Writing many rows in a short time, since on SQLite every other writer waits meanwhile."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

# What Python's own values can stand for in SQLite.
PLAIN = ("Char", "Text", "Integer", "Auto", "Float", "Boolean")


class Rows:
    """Rows of one model. Make this before taking the lock: it converts their dates and UUIDs.

    Their other values may still be set until `write`. Where a row's id is stored already, the
    fields named in `updating` are. `bulk_create` takes several times as long on SQLite, nearly
    all of it in building statements.
    """

    def __init__(self, rows: Sequence[Model], updating: Collection[str] = ()) -> None:
        self._rows, self._updating = rows, list(updating)
        self._are_numbered = not rows or rows[0].pk is not None
        if rows and connection.vendor == "sqlite":
            every, database = rows[0]._meta.concrete_fields, connections[DEFAULT_DB_ALIAS]
            fields = [field for field in every if self._are_numbered or not field.primary_key]
            self._plain = [field for field in fields if _is_plain(field)]
            self._typed = [field for field in fields if not _is_plain(field)]
            self._converted = [
                [
                    f.get_db_prep_save(f.pre_save(row, row._state.adding), database)
                    for f in self._typed
                ]
                for row in rows
            ]

    def write(self) -> None:
        """Inside a transaction. Rows with no id are given one."""
        if not self._rows:
            return
        model = type(self._rows[0])
        if connection.vendor != "sqlite":
            upsert = {
                "update_conflicts": True,
                "unique_fields": ["id"],
                "update_fields": self._updating,
            }
            options: dict[str, Any] = upsert if self._updating else {}
            model._base_manager.bulk_create(self._rows, 2000, **options)
            return
        columns = [connection.ops.quote_name(field.attname) for field in self._typed + self._plain]
        marks = ", ".join(["%s"] * len(columns))
        values = attrgetter(*(field.attname for field in self._plain))
        sql = f"INSERT INTO {model._meta.db_table} ({', '.join(columns)}) VALUES ({marks})"
        if changed := [f.attname for f in self._typed + self._plain if f.name in self._updating]:
            sql += " ON CONFLICT (id) DO UPDATE SET "
            sql += ", ".join(f'"{name}" = excluded."{name}"' for name in changed)
        with connection.cursor() as cursor:
            pairs = zip(self._converted, self._rows, strict=True)
            cursor.executemany(sql, [(*converted, *values(row)) for converted, row in pairs])
            if not self._are_numbered:
                # With one writer at a time, their ids follow one another.
                (last,) = cursor.execute("SELECT last_insert_rowid()").fetchone()
                for pk, row in enumerate(self._rows, last - len(self._rows) + 1):
                    row.pk = pk
        for row in self._rows:
            row._state.adding, row._state.db = False, connection.alias


def _is_plain(field: Any) -> bool:
    kind = (field.target_field if field.is_relation else field).get_internal_type()
    return kind.removesuffix("Field").endswith(PLAIN)
