from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from django.http import Http404, HttpRequest

from diagnostics.keys import plain_text, wording
from diagnostics.keys.advice import with_advice
from diagnostics.keys.diagnosis import Report, diagnose
from diagnostics.keys.knowledge.guide import guide_of
from diagnostics.keys.knowledge.starter import has_edits_since, load_folder, starter_folders
from diagnostics.keys.models import Disorder, KnowledgeBase
from diagnostics.keys.published import UNLISTED, model_of, translated_model
from diagnostics.keys.reports import column_named, published_cases, read_known_words, read_report
from expert.commands import Progress
from expert.tables import KnownColumns, Sheet
from expert.training.models import ModelVersion
from expert.training.registry import OTHER, KnownCase, ModelType, Outcome, Trained
from expert.training.versions import NAMES, chosen_criterion, live_version


def key_types() -> list["KeyType"]:
    """Those in the database, and those that come with the program and are not loaded yet."""
    stored = [KeyType.of(key) for key in KnowledgeBase.objects.all()]
    waiting = starter_folders().keys() - {each.name for each in stored}
    return [*stored, *map(KeyType, sorted(waiting))]


def live_key(slug: str) -> tuple["KeyType", ModelVersion]:
    """For a page or a call that anyone may open. Raises Http404."""
    model_type = KeyType(slug)
    if model_type.key.pk and model_type.in_use:
        with suppress(ModelVersion.DoesNotExist):
            return model_type, live_version(slug)
    raise Http404


class KeyType(ModelType):
    is_key = True
    case_template = "keys/case.html"
    criteria = ("gain_ratio", "information_gain", "gini")

    @classmethod
    def of(cls, key: KnowledgeBase) -> "KeyType":
        model_type = cls(key.slug)
        model_type.key = key
        return model_type

    @cached_property
    def key(self) -> KnowledgeBase:
        """As it was when first asked for. A starter that is not loaded yet has a blank one."""
        stored = KnowledgeBase.objects.defer("settings").filter(slug=self.name).order_by()
        return next(iter(stored), None) or KnowledgeBase(slug=self.name, name=self.name)

    @property
    def title(self) -> str:
        return self.translate(self.key.name)

    @property
    def holding(self) -> str:
        return self.key.holding

    @property
    def in_use(self) -> bool:
        return self.key.in_use

    @property
    def has_starter(self) -> bool:
        return self.name in starter_folders()

    def owns_admin_page(self, request: HttpRequest) -> bool:
        return getattr(request, "key_slug", None) == self.name

    def load_starter(self) -> None:
        self.key = load_folder(starter_folders()[self.name])

    def brings_newer_starter(self, live: ModelVersion) -> bool:
        loaded_at = self.key.starter_loaded_at
        is_newer = loaded_at is not None and loaded_at > live.created_at
        return is_newer and not has_edits_since(self.key, live.created_at)

    def training_data(self) -> dict[str, Any]:
        knowledge = KnowledgeBase.objects.get(slug=self.name).snapshot()
        listed = {disorder["id"] for disorder in knowledge["disorders"]}
        confirmed = [
            {"inputs": case.inputs, "truth": case.truth}
            for case in self.confirmed_cases(testing=False)
            if case.truth in listed
        ]
        return knowledge | {"confirmed": confirmed, "criterion": chosen_criterion(self)}

    def train(self, data: dict[str, Any], progress: Progress) -> Trained:
        from diagnostics.keys.training.rules import train

        return train(data, progress)

    def reads_column(self, version: ModelVersion, header: str) -> bool:
        return column_named(model_of(version), header) is not None

    def read_sheet(self, version: ModelVersion, file: Path, encoding: str = "") -> Sheet:
        model = model_of(version)
        needed = [*model.questions, *(["days"] if model.age else [])]
        return KnownColumns(partial(column_named, model), needed).read(file, encoding=encoding)

    def in_words(self, result: Mapping[str, Any]) -> str:
        return plain_text.in_words(result, self._words).strip()

    @cached_property
    def _words(self) -> dict[str, str]:
        return wording.key_words(self.key.about())

    def answer(self, version: ModelVersion, inputs: Mapping[str, Any]) -> dict[str, Any]:
        model, report = translated_model(version), self.report(version, inputs)
        return with_advice(model, guide_of(self.key), report, diagnose(model, report))

    def report(self, version: ModelVersion, inputs: Mapping[str, Any]) -> Report:
        site = {"region": self.key.country, "season": self.key.season}
        return read_report(model_of(version), inputs, site)

    def translate(self, english: str) -> str:
        return wording.said_again(self.name, english)

    def headline_of(self, result: Mapping[str, Any]) -> str:
        return wording.headline_of(self.name, result)

    def translate_result(self, saved: dict[str, Any], anew: dict[str, Any]) -> dict[str, Any]:
        return wording.translate_result(self.name, saved, anew)

    def possible_answers(self, version: ModelVersion) -> dict[str, str]:
        listed = translated_model(version).disorders.items()
        return {slug: entry["name"] for slug, entry in listed if slug != UNLISTED}

    def answer_names(self) -> dict[str, str]:
        named = Disorder.objects.filter(key__slug=self.name).values_list("slug", "name")
        return {slug: self.translate(name) for slug, name in named}

    def rules_in_words(self, version: ModelVersion) -> list[dict[str, Any]]:
        model = model_of(version)
        return list(map(wording.KeyWording(model).describe, model.rules))

    def leading_rules(self, version: ModelVersion) -> list[dict[str, Any]]:
        say = wording.KeyWording(model_of(version))
        return [rule for disorder in say.model.order for rule in say.leading_rules(disorder)]

    def notes_on(self, version: ModelVersion) -> list[str]:
        content, notes = model_of(version).content, []
        if "criterion" in content:
            notes.append(f"Its C4.5 trees split by {NAMES[content['criterion']].lower()}.")
        if score := content.get("cross_validated"):
            cases = score["cases"]
            notes.append(
                f"Cross-validated on {cases:,} of its real cases, the right cause came first in "
                f"{score['right']:,} ({score['right'] / cases:.0%}). Given only "
                f"{score['thin_answers']} of each one's answers, it did in {score['thin_right']:,} "
                f"({score['thin_right'] / cases:.0%}). Farmers' own reports may do worse."
            )
        return notes

    def after_publishing(self, version: ModelVersion, replaced: ModelVersion | None) -> None:
        from diagnostics.keys.knowledge.reviews import recheck_sign_offs  # it loads pydantic

        recheck_sign_offs(self.key, version, replaced)

    def outcome_of(self, result: Mapping[str, Any]) -> Outcome:
        candidates, verdict = result["candidates"], result["verdict"]
        ranked = [
            OTHER if each["disorder"] == UNLISTED else each["disorder"] for each in candidates
        ]
        is_misfit = verdict == "none_of_these"
        return Outcome(
            tuple(dict.fromkeys([OTHER, *ranked] if is_misfit else ranked)),
            confident=verdict == "likely",
            unsure=is_misfit or verdict == "unsure",
            chance=candidates[0]["probability"] if candidates and not is_misfit else None,
        )

    def outcome(self, version: ModelVersion, inputs: Mapping[str, Any]) -> Outcome:
        model = model_of(version)
        return self.outcome_of(diagnose(model, read_known_words(model, inputs)))

    def observed(self, version: ModelVersion, inputs: Mapping[str, Any]) -> Any:
        """The signs alone: a copy of a report may add when and where they were seen."""
        model = model_of(version)
        ticked = read_report(model, inputs).ticked
        return {q: sorted(ticked[q]) for q in ticked if q in model.questions and q != model.stage}

    def development_cases(self) -> list[KnownCase]:
        folder = starter_folders().get(self.name)
        has_cases = folder and (folder / "field_cases.csv").exists()
        return published_cases(folder / "field_cases.csv") if folder and has_cases else []
