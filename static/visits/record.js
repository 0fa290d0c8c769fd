// Makes the wheat or chicken page a visit, or a question to an expert, when its address names one.
// Every change is stored at once: a cheap phone may close the tab while its camera is open.

import { followSummary, keepInAddress, visitInAddress } from "../cases/on_screen.js";
import { today } from "../site/dates.js";
import { fill, goTo, part } from "../site/dom.js";
import { format } from "../site/format.js";
import { personOfPage } from "../site/person.js";
import { managePhotos } from "./photos.js";
import { managePosition } from "./position.js";
import { handOverButtons, slipOf } from "./slip.js";
import { addEntry, changeEntry, OPEN_STATES, readAll, readEntry } from "./store.js";
import { sync } from "./sync.js";

const TYPED = ["visited_on", "verdict", "advice", "note", "follow_up_on", "question"];
const words = JSON.parse(part("record-words").textContent);
const form = part("record");
const fields = form.elements;
const owner = personOfPage();
let summary;
let entry = null;

const complain = (id, sentence) => (fill(part(id), sentence).hidden = !sentence);
const place = () => entry?.holding && format(words.visit_to, { farmer: entry.farmer.name, holding: entry.holding.name });

function asItStands() {
  const { inputs, model_version, headline, caution } = summary;
  return {
    ...Object.fromEntries(TYPED.map((name) => [name, fields[name].value])),
    ...{ inputs, model_version, headline, caution },
    follow_up_on: fields.follow_up_on.value || null,
    verdict_name: fields.verdict.value && fields.verdict.selectedOptions[0].text,
    asks_expert: !entry.holding || fields.asks_expert.checked,
    organisation: entry.holding ? entry.organisation : Number(fields.organisation.value),
  };
}

async function keep(changes) {
  Object.assign(entry, changes);
  const problem = await changeEntry(entry.id, OPEN_STATES, changes).then((done) => !done && words.closed, () => words.not_kept);
  complain("record-problem", problem);
  return !problem;
}

/** The advice follows the result and the verdict, until the worker writes in it. */
function keepForm() {
  if (entry.holding && !entry.has_own_advice) fields.advice.value = summary.adviceFor?.(fields.verdict.value).join("\n") ?? "";
  fields.follow_up_on.min = fields.visited_on.value;
  part("question").hidden = Boolean(entry.holding) && !fields.asks_expert.checked;
  return keep({ ...asItStands(), has_own_advice: entry.has_own_advice });
}

function layOut(organisations) {
  const verdicts = [["", words.no_verdict], ...summary.choices, ["other", words.other]];
  fill(fields.verdict, verdicts.map(([id, name]) => new Option(name, id)));
  fill(fields.organisation, organisations.map(({ id, name }) => new Option(name, id, false, id === entry.organisation)));
  for (const name of TYPED) fields[name].value = entry[name] ?? "";
  fields.asks_expert.checked = entry.asks_expert;
  for (const node of form.querySelectorAll("[data-for]")) node.hidden = node.dataset.for !== (entry.holding ? "visit" : "question");
  part("organisation").hidden ||= organisations.length < 2;
  complain("visit-place", place());
  complain("visit-refusal", entry.state === "rejected" && format(words.not_stored, entry));
  part("ask").hidden = part("save").hidden = true;
  form.hidden = false;
  if (entry.holding) {
    // The slip carries the worker's verdict and advice, so it comes after them.
    part("record-problem").before(part("handing-over"));
    part("to-record").hidden = false;
    part("to-record").firstChild.addEventListener("click", () => goTo(form));
  }
}

async function open(id) {
  const found = owner && (await readEntry(owner, id));
  if (!OPEN_STATES.includes(found?.state) || found.kind !== form.dataset.kind) {
    complain("visit-refusal", words.closed);
    return;
  }
  const { notebook } = await readAll(owner);
  entry = found;
  layOut(notebook?.organisations ?? []);
  const photosReady = managePhotos(entry.photos, (photos) => keep({ photos }), words);
  if (entry.holding) managePosition(entry, (position) => keep({ position }), words);
  fields.advice.addEventListener("input", () => (entry.has_own_advice = true));
  form.addEventListener("input", keepForm);
  followSummary(keepForm);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (summary.mistake) return complain("record-problem", summary.mistake);
    await photosReady();
    // With the photos again, in case storing them failed when they were added.
    if (await keep({ ...asItStands(), photos: entry.photos, state: "waiting" })) location.replace(`${form.action}#saved`);
  });
}

async function ask() {
  const known = async () => (await readAll(owner)).notebook?.organisations[0];
  const organisation = (await known()) ?? (await sync({ notebook: true }).then(known));
  if (!organisation) return complain("ask-problem", words.no_organisation);
  const { id } = await addEntry({ person: owner, state: "draft", kind: form.dataset.kind, organisation: organisation.id, visited_on: today() });
  keepInAddress(summary.inputs, id);
  await open(id);
  goTo(form);
}

function slip() {
  const byRules = { ...summary, visited_on: today(), advice: summary.adviceFor?.("").join("\n") };
  return slipOf(entry?.holding ? { ...entry, place: place() } : byRules, words);
}

await new Promise((resolve) =>
  followSummary((latest) => {
    summary = latest;
    const next = new URLSearchParams({ next: location.pathname + location.search });
    for (const link of part("ask").querySelectorAll("a")) link.search = next;
    resolve();
  }),
);
fill(part("hand-over"), handOverButtons(slip, words));
part("ask-now").addEventListener("click", async ({ target }) => {
  target.disabled = true;
  await ask().catch(() => complain("ask-problem", words.not_kept));
  target.disabled = false;
});
if (visitInAddress()) await open(visitInAddress());
