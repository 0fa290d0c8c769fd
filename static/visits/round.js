// The server's notebook with this phone's own entries laid over it.

import { plainDigits } from "../site/digits.js";

const byId = (rows = []) => new Map(rows.map((row) => [row.id, row]));
const byName = (a, b) => a.name.localeCompare(b.name);
const placeKey = ({ farmer, type, name }) => [farmer, type, ...plainDigits(name).toLowerCase().trim().split(/\s+/)].join(" ");

export class Round {
  constructor({ notebook = {}, entries }) {
    this.notebook = notebook;
    this.organisations = notebook.organisations ?? [];
    this.farmers = byId(notebook.farmers);
    this.holdings = byId(notebook.holdings);
    this.unsent = entries.filter(({ state }) => state !== "sent");
    for (const entry of entries.filter(({ farmer }) => farmer)) this.layOver(entry);
    const stored = byId(notebook.visits);
    const own = entries.filter(({ id, kind, state }) => kind && state !== "draft" && !stored.has(id));
    const asVisit = (entry) => ({ ...entry, holding: entry.holding?.id, is_mine: true, replies: [] });
    this.visits = [...own.reverse().map(asVisit), ...stored.values()].sort((a, b) => b.visited_on.localeCompare(a.visited_on));
  }

  /** The id that a farmer goes by after any merges; null for one who was erased. */
  nowKnownAs(id) {
    const into = this.notebook.gone?.[id];
    return into === undefined ? id : into && this.nowKnownAs(into);
  }

  layOver({ farmer, holding, organisation, corrects }) {
    const id = this.nowKnownAs(farmer.id);
    if (!id) return;
    if (id === farmer.id && (!this.farmers.has(id) || (corrects && !holding))) this.farmers.set(id, { ...farmer, organisation });
    if (holding && (!this.holdings.has(holding.id) || corrects)) this.holdings.set(holding.id, { ...holding, farmer: id });
  }

  farmersMatching(text) {
    const wanted = plainDigits(text).toLowerCase().split(/\s+/);
    const matches = ({ name, village, phone }) => wanted.every((word) => plainDigits(`${name} ${village} ${phone}`).toLowerCase().includes(word));
    return [...this.farmers.values()].filter(matches).sort(byName);
  }

  /** After a merge, or from two phones, a farmer may have one field twice. Both rows stay, since a
   * trace event may name either, and are shown as one: the latest sown. */
  twinsOf(holding) {
    const [key, latestSown] = [placeKey(holding), (a, b) => (b.sown_on ?? "").localeCompare(a.sown_on ?? "") || a.id.localeCompare(b.id)];
    return [...this.holdings.values()].filter((each) => each.farmer === holding.farmer && placeKey(each) === key).sort(latestSown);
  }

  holdingsOf(farmer) {
    return [...this.holdings.values()].filter((each) => each.farmer === farmer.id && this.twinsOf(each)[0] === each).sort(byName);
  }

  historyOf(holding) {
    const ids = this.twinsOf(holding).map(({ id }) => id);
    return this.visits.filter((visit) => ids.includes(visit.holding));
  }

  /** One's own, soonest first. A visit to the same place on a later day settles a follow-up. */
  get followUps() {
    const placed = this.visits.filter(({ holding }) => this.holdings.has(holding));
    const placeOf = (visit) => placeKey(this.holdings.get(visit.holding));
    const lastVisit = new Map([...placed].reverse().map((visit) => [placeOf(visit), visit.visited_on]));
    const isOpen = (visit) => visit.is_mine && visit.follow_up_on && lastVisit.get(placeOf(visit)) === visit.visited_on;
    return placed.filter(isOpen).sort((a, b) => a.follow_up_on.localeCompare(b.follow_up_on));
  }

  /** One's own, with the newest question or reply first. */
  get questions() {
    const latest = ({ replies, visited_on }) => replies.at(-1)?.at ?? visited_on;
    return this.visits.filter((visit) => visit.is_mine && visit.asks_expert).sort((a, b) => latest(b).localeCompare(latest(a)));
  }
}
