// Where the learner is on a page: arriving at a step, and finding it again after a reload or Back.
import { find, findAll, root } from "./dom.js";
import { ask } from "./exchange.js";
import { page } from "./page.js";
import { tab } from "./store.js";

const BOOKMARK = "@bookmark"; // see `pages/section.py`

/** @type {HTMLElement | null | undefined} Stored answers load late and push it down, so it is held until the learner moves. */
let held;
let heldAtHeight = 0;
let firstArrival = true;
/** @type {Map<string, string>} The step last read at each address. */
const lastRead = new Map();

/** A step or any other block, if it is on this page. @param {string} id */
export const blockNamed = (id) => find(`[data-step="${CSS.escape(id)}"]`) ?? find(`[data-block="${CSS.escape(id)}"]`);

export function stepInView() {
  const passed = findAll("[data-step]").filter((step) => step.getBoundingClientRect().top < innerHeight / 2);
  return passed.at(-1)?.dataset.step ?? "";
}

/** @param {HTMLElement} step */
export function reveal(step) {
  if (step instanceof HTMLDetailsElement) step.open = true;
  step.scrollIntoView({ block: "start" });
  step.focus({ preventScroll: true });
}

export function holdPlace() {
  heldAtHeight = root.offsetHeight;
  held?.scrollIntoView({ block: "start" });
}

const address = () => `${page.name}?${page.step}#`;

/** Whether several steps follow each other on this page. */
const isLong = () => !page.projection && !!find("[data-step]");

/** @param {boolean} moved Only a reader's own move changes the place that progress keeps. */
function notePlace(moved) {
  if (!isLong()) return;
  const step = stepInView();
  if (moved && step && step !== lastRead.get(address()) && find(`[data-form="${BOOKMARK}"]`)) {
    ask({ form: BOOKMARK, name: step, fields: {} });
  }
  lastRead.set(address(), step);
  tab.set("place", address() + step);
}

// Inside a frame, the browser reports a reload as a navigation. So a reload is known by this
// instead: the tab's first page is the one that it was last reading.
function placeBeforeReload() {
  const place = firstArrival && isLong() ? tab.get("place") : null;
  return place?.startsWith(address()) ? place.slice(address().length) : "";
}

/** @param {boolean} byLink */
export function arriveAt(byLink) {
  const again = !byLink && isLong() && lastRead.get(address());
  held = page.projection ? undefined : blockNamed(again || placeBeforeReload() || page.step);
  if (held) reveal(held);
  else scrollTo(0, 0);
  if (page.projection)
    window.focus(); // inside a host's frame, keys go elsewhere until then
  else if (!held && !firstArrival) find("h1")?.focus({ preventScroll: true });
  firstArrival = false;
  tab.set("place", "");
  notePlace(false);
}

export function watchReading() {
  history.scrollRestoration = "manual";
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(() => notePlace(!held), 150);
    // A scroll bar or a search moves the page too, with no other event.
    const away = Math.abs(held?.getBoundingClientRect().top ?? 0) > innerHeight;
    if (away && root.offsetHeight === heldAtHeight) held = undefined;
  });
  for (const kind of ["wheel", "pointerdown", "keydown", "input"]) {
    addEventListener(kind, () => (held = undefined), { capture: true, passive: true });
  }
  // WebKit neither anchors a scroll, nor always says that a font has loaded.
  new ResizeObserver(holdPlace).observe(root);
}
