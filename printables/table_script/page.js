// The saved file on screen. All its parts are already there: see lessons/activities/table/screen.py.
import { afterPress, factsOf, momentOf, numbersOf } from "./moment.js";
import { fresh } from "./rules.js";

const ECHO = 250; // milliseconds within which a second tap is not meant

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => Array.from(document.querySelectorAll(selector));
const [table] = all(".at-table");
const store = table.dataset.store ?? "";
const unhurt = fresh(Number(table.dataset.max));

/** @param {Record<string, unknown>} stored Whether it has the parts of a tracker, each of its type. */
const isSound = (stored) =>
  Object.entries(unhurt).every(([part, usual]) => stored[part]?.constructor === usual.constructor);

function recall() {
  try {
    const log = JSON.parse(localStorage.getItem(store) ?? "[]");
    if (log.length && log.every(isSound)) return momentOf(log);
  } catch {
    // No storage, or not what we wrote: the game starts afresh.
  }
  return momentOf([unhurt]);
}

let moment = recall();
let lastTap = -ECHO;

function remember() {
  try {
    localStorage.setItem(store, JSON.stringify(moment.log));
  } catch {
    for (const warning of all(".forgetful")) warning.hidden = false;
  }
}

function paint() {
  const [facts, numbers] = [factsOf(moment), numbersOf(moment)];
  const holds = (wanted = "") =>
    wanted.split(" ").every((fact) => !fact || facts.has(fact.replace("!", "")) !== fact.startsWith("!"));
  for (const part of all("[data-when]")) part.hidden = !holds(part.dataset.when);
  for (const key of all("[data-lit]")) key.setAttribute("aria-pressed", String(holds(key.dataset.lit)));
  for (const place of all("[data-number]")) {
    const number = numbers[place.dataset.number ?? ""] ?? 0;
    if (place instanceof HTMLProgressElement) place.value = number;
    else place.textContent = String(number);
  }
}

/** @param {MouseEvent} event */
function press(event) {
  const key = event.target instanceof Element ? event.target.closest("button") : null;
  const name = key?.dataset.do;
  if (!key || !name || (event.detail > 1 && event.timeStamp - lastTap < ECHO)) return;
  lastTap = event.timeStamp;
  const before = moment.look;
  moment = afterPress(moment, name === "roll" ? `face:${1 + Math.floor(Math.random() * 20)}` : name);
  remember();
  paint();
  if (moment.look.tab !== before.tab || moment.look.woe !== before.woe) scrollTo(0, 0);
  if (key.closest("[hidden]")) all('.tab[aria-pressed="true"]')[0].focus({ preventScroll: true });
}

table.addEventListener("click", press);
remember();
paint();
document.body.classList.add("running");
