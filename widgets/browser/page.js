// The page on screen: its stylesheets, its HTML, and what the browser has to say by itself.
import { watchCodes } from "./codes.js";
import { create, find, findAll, hit, parse, root } from "./dom.js";

const book = create("main", { class: "book" });
const slideStyles = create("style", { media: "not all" });
const art = create("div", { class: "art", "aria-hidden": "true" });
/** Says to a screen reader what no live region shows. */
export const voice = create("div", { class: "voice", "aria-live": "polite" });

/** @type {Page & {visit: string}} */
export const page = { visit: "", opening: 0, arrivals: 0, name: "", html: "", step: "", projection: false };
/** @type {Record<string, string>} */
let words = {};
/** @type {HTMLElement | undefined} Until it is dismissed. */
let trouble;
/** @type {Set<string>} */
const troublesTold = new Set();

/** @param {Assets} assets */
export function mount(assets) {
  words = assets.words;
  document.head.append(create("style", {}, assets.styles), slideStyles);
  root.id = "course";
  art.append(parse(assets.art));
  root.append(art, book, voice);
  document.body.prepend(root);
  watchCodes(words, voice);
}

/** @param {Reply} reply */
export function takeSlideAssets({ slides }) {
  if (!slides || slideStyles.textContent) return;
  slideStyles.textContent = slides.styles;
  art.append(parse(slides.art));
}

/** @param {string} kind */
function troubleNotice(kind) {
  const notice = create("div", { class: "trouble" });
  const ways = create("div", { class: "chips" });
  ways.append(
    create("a", { class: "go", href: "revision?etape=code", "data-go": "" }, words[`way.${kind}`] ?? words["way.code"]),
    create("button", { class: "chip", type: "button" }, words.close),
  );
  notice.append(create("p", { class: "notice", role: "alert" }, words[`trouble.${kind}`]), ways);
  notice.addEventListener("click", (event) => {
    if (!hit(event, "a, button")) return;
    trouble = undefined;
    notice.remove();
  });
  return notice;
}

/** Each trouble with storage is told once, over every page, until it is dismissed. @param {string} [kind] */
export function showTrouble(kind) {
  if (kind && !troublesTold.has(kind)) {
    troublesTold.add(kind);
    trouble?.remove();
    trouble = troubleNotice(kind);
  }
  if (page.projection) trouble?.remove();
  else if (trouble && !trouble.isConnected) book.prepend(trouble);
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
    const unfolded = arrived ? [] : findAll("details[data-block][open]").map((fold) => fold.dataset.block);
    for (const fold of findAll("details[data-block]", fresh)) {
      fold.toggleAttribute("open", unfolded.includes(fold.dataset.block));
    }
    book.replaceChildren(fresh);
  }
  Object.assign(page, next, { visit });
  root.dataset.arrivals = String(next.arrivals);
  slideStyles.media = find(".deck") ? "all" : "not all";
  showTrouble();
  return arrived;
}
