// The tick box that records where a visit took place. Each farmer is asked anew.

import { today } from "../site/dates.js";
import { part } from "../site/dom.js";
import { format } from "../site/format.js";

const HOW = { enableHighAccuracy: true, timeout: 60000, maximumAge: 30000 };

/** Gives a function to call when the visit's date changes: a position holds only for the day it was taken. */
export function managePosition(entry, keep, words) {
  const [box, state, date] = ["position", "position-state", "visited-on"].map(part);
  let takenOn = entry.visited_on;
  const show = (position, otherwise = "") => {
    box.checked = Boolean(position);
    state.textContent = position ? format(words.located, position) : otherwise;
  };
  const clear = (why) => {
    show(null, why);
    keep(null);
  };
  // It is shown only once it is stored, so that closing the page then cannot lose it.
  const found = async ({ coords }) => {
    const position = { latitude: +coords.latitude.toFixed(5), longitude: +coords.longitude.toFixed(5) };
    if (box.checked) await keep(position);
    if (box.checked) show(position);
  };
  const locate = () => {
    takenOn = today();
    state.textContent = words.locating;
    navigator.geolocation.getCurrentPosition(found, () => clear(words.not_located), HOW);
  };
  box.addEventListener("change", () => {
    if (!box.checked) clear();
    else if (date.value === today()) locate();
    else clear(words.not_today);
  });
  show(entry.position);
  return () => box.checked && date.value !== takenOn && clear(words.not_today);
}
