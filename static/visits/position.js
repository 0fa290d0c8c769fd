// The tick box that records where a visit took place. The phone remembers the choice.

import { today } from "../site/dates.js";
import { part } from "../site/dom.js";
import { format } from "../site/format.js";
import { recall, remember } from "../site/remembered.js";

const HOW = { enableHighAccuracy: true, timeout: 60_000, maximumAge: 30_000 };

export function managePosition(entry, keep, words) {
  const [box, state] = ["position", "position-state"].map(part);
  const show = (position) => (state.textContent = position ? format(words.located, position) : "");
  const set = (position) => {
    show(position);
    keep(position);
  };
  const locate = () => {
    state.textContent = words.locating;
    const found = ({ coords }) => box.checked && set({ latitude: +coords.latitude.toFixed(5), longitude: +coords.longitude.toFixed(5) });
    const failed = () => {
      box.checked = false;
      state.textContent = words.not_located;
    };
    navigator.geolocation.getCurrentPosition(found, failed, HOW);
  };
  box.addEventListener("change", () => {
    remember(`position-${entry.person}`, box.checked);
    if (box.checked) locate();
    else set(null);
  });
  // A visit that is opened again later may be opened somewhere else.
  const isJustBegun = !entry.model_version && entry.visited_on === today();
  box.checked = Boolean(entry.position || (isJustBegun && recall(`position-${entry.person}`)));
  if (box.checked && !entry.position) locate();
  else show(entry.position);
}
