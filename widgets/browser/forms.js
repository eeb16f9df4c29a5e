// Filling each form with its play's slots. Then the focus stays in it, and the result comes into view.
import { fitWords, followBoard, guardBoard, walkPieces } from "./board.js";
import { create, find, findAll, parse } from "./dom.js";
import { waitingFor } from "./exchange.js";
import { giveBack, showServerValues, withdrawVerdict } from "./fields.js";
import { morph } from "./morph.js";
import { drawRanks } from "./ranks.js";

const UNDER_THE_BAR = 64; // pixels

/** @type {Map<string, Required<View>>} */
const views = new Map();
/** @type {WeakMap<HTMLElement, string>} */
const drawnHtml = new WeakMap();
/** @type {Set<string>} */
const due = new Set();

/** @param {Reply} reply */
export function takeViews(reply) {
  if (reply.page) views.clear();
  for (const [key, { position, slots }] of Object.entries(reply.forms ?? {})) {
    views.set(key, { position, slots: { ...views.get(key)?.slots, ...slots } });
    due.add(key);
  }
}

/** @param {HTMLElement} form @param {Record<string, string>} slots @returns {HTMLElement[]} Those that changed. */
function fill(form, slots) {
  const changed = [];
  for (const [name, html] of Object.entries(slots)) {
    const live = name === "report";
    const slot =
      find(`:scope > .slot-${name}`, form) ??
      form.appendChild(
        create("div", live ? { class: "slot-report report", role: "status" } : { class: `slot-${name}` }),
      );
    if (drawnHtml.get(slot) === html && !("withdrawn" in slot.dataset)) continue;
    delete slot.dataset.withdrawn;
    drawnHtml.set(slot, html);
    // A report is read out whole, and its dice tumble anew.
    if (live) slot.replaceChildren(parse(html));
    else morph(slot, parse(html));
    changed.push(slot);
  }
  return changed;
}

/** @param {HTMLElement} form @param {HTMLElement} focused @param {HTMLElement | null | undefined} first */
function keepFocus(form, focused, first) {
  if (!first && form.contains(document.activeElement) && !document.activeElement?.closest("[inert]")) return;
  const same = focused.dataset.key && `[data-key="${CSS.escape(focused.dataset.key)}"]`;
  const heirs = [same, ".chip.main", ".slot-go .chip", ".chip.slab", ".chip", ".tab[aria-pressed=true]"].map(
    (selector) => selector && findAll(selector, form).find((one) => !one.closest("[inert]")),
  );
  (first || heirs.find(Boolean) || form).focus({ preventScroll: true });
}

/** As much of the result as fits, without losing its first line or the button above. @param {HTMLElement} form */
function bringIntoView(form) {
  const [report, button] = [find(".report", form), find(".chip.main", form) ?? find(".chip", form)];
  if (!report?.textContent || !button) return;
  const last = form.closest(".exercise") ? form : report;
  const hidden = last.getBoundingClientRect().bottom + 12 - innerHeight;
  const room = button.getBoundingClientRect().top - UNDER_THE_BAR;
  if (Math.min(hidden, room) > 0) scrollBy(0, Math.min(hidden, room));
}

/** @param {HTMLElement} form @param {Required<View>} view @param {Numbered[]} answered @param {number} dropped */
function draw(form, view, answered, dropped) {
  const focused = document.activeElement;
  const wasInside = focused instanceof HTMLElement && form.contains(focused);
  const changed = fill(form, view.slots);
  const first = changed.flatMap((slot) => findAll("[data-first]", slot)).at(form.closest(".grid") ? -1 : 0);
  withdrawVerdict(form); // the answer may have changed while its verdict was on the way
  guardBoard(form);
  fitWords(form);
  walkPieces(form);
  form.dataset.position = view.position;
  if (wasInside) keepFocus(form, focused, answered.length ? first : null);
  giveBack(form, answered.find((press) => press.number === dropped)?.fields ?? {});
  if (waitingFor(form.dataset.form ?? "").length) return drawRanks(form);
  form.classList.remove("busy");
  showServerValues(form);
  drawRanks(form);
  if (!answered.some((press) => press.name !== "change") || form.closest(".deck")) return;
  if (find(".board-box", form)) followBoard(form);
  else if (first) form.parentElement?.scrollIntoView({ block: "nearest" });
  else bringIntoView(form);
}

/** @param {Numbered[]} answered @param {number} dropped The last press that did not count. */
export function drawForms(answered, dropped) {
  for (const form of findAll("form")) {
    const key = form.dataset.form ?? "";
    const [view, its] = [views.get(key), answered.filter((press) => press.form === key)];
    if (view && (due.has(key) || its.length)) draw(form, view, its, dropped);
  }
  due.clear();
}
