// Projection: the clicker's keys, and making an exercise's result fit.
import { find, findAll, hit } from "./dom.js";
import { press } from "./presses.js";

/** @type {Record<string, string>} */
const TURNS = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  PageUp: "previous",
  ArrowLeft: "previous",
  ArrowUp: "previous",
};
const TIGHTEST = 4; // see `data-tight` in slides.css
let tabbing = false; // then arrows choose within a setting; after a click, they are the clicker's

/** @param {KeyboardEvent} event */
function turnSlide(event) {
  const button = TURNS[event.key] && find(`.slot-turns [data-do="${TURNS[event.key]}"]`);
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  if (hit(event, tabbing && event.key.startsWith("Arrow") ? "input, select" : 'input[type="text"]')) return;
  event.preventDefault();
  press(button);
}

/** A result's length depends on the dice. Extras give way, one by one, before any text is cut. */
export function fitResult() {
  const [form, turns] = [find(".deck form"), find(".slot-turns")];
  if (!form || !turns) return;
  const scrolls = matchMedia("(max-width: 799px)").matches;
  const bottom = () => Math.max(...findAll(":scope > :is(.slot-stage, .report, .slot-chances)", form).map(lowerEdge));
  for (let level = 0; level <= TIGHTEST; level++) {
    form.dataset.tight = "1234".slice(0, level);
    if (scrolls || bottom() <= turns.getBoundingClientRect().top) break;
  }
}

/** @param {HTMLElement} element */
const lowerEdge = (element) => element.getBoundingClientRect().bottom;

export function watchClicker() {
  addEventListener("keydown", turnSlide, true);
  addEventListener("keydown", ({ key }) => (tabbing ||= key === "Tab"), true);
  addEventListener("pointerdown", () => (tabbing = false), true);
  addEventListener("resize", fitResult);
  // On a slide, an open list covers the controls under it.
  addEventListener("click", (event) => {
    for (const list of findAll(".deck .several[open]"))
      if (list !== hit(event, ".several")) list.removeAttribute("open");
  });
}
