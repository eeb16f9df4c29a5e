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
const TIGHTEST = 5; // see `data-tight` in slides_trial.css
let tabbing = false; // then arrows choose within a setting; after a click, they are the clicker's

/** @param {KeyboardEvent} event */
function turnSlide(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  // A die is typed without reaching for the mouse.
  if (/^\d$/.test(event.key) && !hit(event, 'input[type="text"], select')) find('.slide-bar [name="dice"]')?.focus();
  const button = TURNS[event.key] && find(`.slide-bar [data-do="${TURNS[event.key]}"]`);
  if (!button || (event.key.startsWith("Arrow") && needsArrows(event))) return;
  event.preventDefault();
  press(button);
}

/** @param {KeyboardEvent} event */
function needsArrows(event) {
  const field = hit(event, "input, select");
  if (field instanceof HTMLInputElement && field.type === "text")
    return field.value !== "" && !("spent" in field.dataset);
  return !!field && tabbing;
}

/** A result's length depends on the dice. Extras give way, one by one, before any text is cut. */
export function fitResult() {
  const [form, box] = [find(".deck form"), find(".deck .fitted")];
  if (!form) return;
  for (let level = 0; level <= TIGHTEST; level++) {
    form.dataset.tight = "12345".slice(0, level);
    if (!box || box.scrollHeight <= box.clientHeight + 1) break;
  }
}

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
