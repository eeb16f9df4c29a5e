// The page on screen: its stylesheets, its HTML, and what the browser has to say by itself.
import { create, find, findAll, parse, root } from "./dom.js";

const book = create("main", { class: "book" });
const slideStyles = create("style", { media: "not all" });
/** Says to a screen reader what no live region shows. */
export const voice = create("div", { class: "voice", "aria-live": "polite" });

/** @type {Page & {visit: string}} */
export const page = { visit: "", opening: 0, arrivals: 0, name: "", html: "", step: "", projection: false };
/** @type {Record<string, string>} */
let words = {};
/** @type {{kind: string, page: string} | undefined} */
let trouble;

/** @param {Assets} assets */
export function mount(assets) {
  words = assets.words;
  slideStyles.textContent = assets.slides;
  document.head.append(create("style", {}, assets.styles), slideStyles);
  root.id = "course";
  const art = create("div", { class: "art", "aria-hidden": "true" });
  art.append(parse(assets.art));
  root.append(art, book, voice);
  document.body.prepend(root);
}

/** Trouble with storage is told on the page where it came up, and on the revision page. @param {string} [kind] */
export function showTrouble(kind) {
  if (kind) trouble ??= { kind, page: page.name };
  if (!trouble || find(".trouble") || ![trouble.page, "revision"].includes(page.name)) return;
  find(".top-bar, .game-title")?.after(create("p", { class: "notice trouble" }, words[`trouble.${trouble.kind}`]));
}

/**
 * @param {Page} next @param {string} visit
 * @returns {boolean} Whether the learner has arrived somewhere. A new visit on the same page has not.
 */
export function drawPage(next, visit) {
  const moved = next.name !== page.name || next.step !== page.step || !page.visit;
  const arrived = visit === page.visit ? next.arrivals > page.arrivals : moved && !(next.projection && page.projection);
  if (next.html !== page.html) {
    const fresh = parse(next.html);
    // On the same page, a form stays as the learner left it.
    const kept = new Map(arrived ? [] : findAll("form").map((form) => [form.dataset.form, form]));
    for (const form of findAll("form", fresh)) form.replaceWith(kept.get(form.dataset.form) ?? form);
    book.replaceChildren(fresh);
  }
  Object.assign(page, next, { visit });
  root.dataset.arrivals = String(next.arrivals);
  slideStyles.media = find(".deck") ? "all" : "not all";
  showTrouble();
  return arrived;
}
