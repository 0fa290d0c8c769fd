"""Storing a trained model as a draft, and making one version the live one."""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from expert.accounts.models import User
from expert.site.prepared import prepared_rows
from expert.training.kinds import Trained
from expert.training.models import ModelVersion, Publication, SourceTree

KEPT_DRAFTS = 3


def live_version(kind: str) -> ModelVersion:
    """Asked on every request, so a publication reaches all processes at once.

    The content is left in the database until it is read: cache what you make of it by version.
    So are the columns after it, which SQLite reaches only by paging through the content.
    """
    for pk, number in prepared_rows(_live, kind):
        known = {"id": pk, "kind": kind, "number": number, "state": ModelVersion.State.LIVE.value}
        return ModelVersion.from_db(DEFAULT_DB_ALIAS, list(known), list(known.values()))
    raise ModelVersion.DoesNotExist(f"No {kind} model is live.")


def _live(kind: str) -> Any:
    live = ModelVersion.objects.filter(kind=kind, state=ModelVersion.State.LIVE)
    return live.order_by().values_list("pk", "number")


def published_version(kind: str, number: int) -> ModelVersion | None:
    """One that is live or has been. A draft is for curators alone."""
    published = ModelVersion.objects.defer("content").exclude(state=ModelVersion.State.DRAFT)
    return published.filter(kind=kind, number=number).first()


def take_turn(kind: str) -> None:
    """Make others who number or publish this kind wait for the current transaction."""
    list(ModelVersion.objects.select_for_update().filter(kind=kind, number=1).values("pk"))


@transaction.atomic
def save_draft(kind: str, trained: Trained, fingerprint: str, by: User | None) -> ModelVersion:
    take_turn(kind)
    last = ModelVersion.objects.filter(kind=kind).aggregate(last=Max("number"))["last"]
    version = ModelVersion.objects.create(
        kind=kind,
        number=(last or 0) + 1,
        content=trained.content,
        fingerprint=fingerprint,
        created_by=by,
    )
    SourceTree.objects.bulk_create(
        SourceTree(version=version, name=name, content=tree) for name, tree in trained.trees.items()
    )
    kept = list(_drafts(kind).values_list("pk", flat=True)[:KEPT_DRAFTS])
    _drafts(kind).exclude(pk__in=kept).delete()
    return version


@transaction.atomic
def make_live(version: ModelVersion, **log: Any) -> Publication:
    """Unchecked: a curator's decision goes through expert.training.publishing."""
    take_turn(version.kind)
    versions = ModelVersion.objects.defer("content").filter(kind=version.kind)
    live = versions.filter(state=ModelVersion.State.LIVE)
    replaced = live.first()
    live.update(state=ModelVersion.State.RETIRED)
    versions.filter(pk=version.pk).update(
        state=ModelVersion.State.LIVE, published_at=timezone.now()
    )
    _drafts(version.kind).filter(number__lt=version.number).delete()
    return Publication.objects.create(version=version, replaced=replaced, **log)


def _drafts(kind: str) -> QuerySet[ModelVersion]:
    """Newest first. The very newest version is never deleted, so no number is used twice."""
    drafts = ModelVersion.objects.filter(kind=kind, state=ModelVersion.State.DRAFT)
    return drafts.defer("content").order_by("-number")
