// An exercise's guess and its real dice stay out of sight until asked for. The tab remembers it.
import { find, findAll, hit, root } from "./dom.js";
import { tab } from "./store.js";

/** Each is a form's key and a field's name. */
const opened = new Set(tab.get("opened")?.split(","));

/** @param {HTMLElement} opener */
const keyOf = (opener) => `${opener.closest("form")?.dataset.form} ${opener.dataset.opens}`;

/** After each drawing, since the server knows nothing of it. */
export function showOptionalFields() {
  for (const form of findAll("form:has([data-opens]), form[data-open]")) {
    const openers = findAll("[data-opens]", form);
    for (const opener of openers) opener.setAttribute("aria-expanded", String(opened.has(keyOf(opener))));
    const names = openers.filter((opener) => opened.has(keyOf(opener))).map((opener) => opener.dataset.opens);
    if (names.length) form.dataset.open = names.join(" ");
    else delete form.dataset.open;
  }
}

/** @param {MouseEvent} event */
function toggle(event) {
  const [opener, form] = [hit(event, "[data-opens]"), hit(event, "form")];
  const field = opener && form && find(`[name="${opener.dataset.opens}"]`, form);
  if (!opener || !(field instanceof HTMLInputElement)) return;
  const closing = opened.delete(keyOf(opener));
  if (!closing) opened.add(keyOf(opener));
  tab.set("opened", [...opened].join());
  showOptionalFields();
  // What is out of sight must not count.
  if (closing) field.value = "";
  else field.focus();
}

export const watchOptionalFields = () => root.addEventListener("click", toggle);
