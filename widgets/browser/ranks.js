// Putting items in order: a tap gives the next rank, or takes it back. A hidden field holds the order.
import { find, findAll, hit, root } from "./dom.js";
import { touch, touched } from "./fields.js";
import { voice } from "./page.js";

/** @param {HTMLElement} form */
const orderField = (form) => /** @type {HTMLInputElement | null} */ (find("input[name][hidden]", form));
/** @param {HTMLElement} form */
const orderOf = (form) => orderField(form)?.value.split(",").filter(Boolean) ?? [];

/** @param {HTMLElement} form */
export function drawRanks(form) {
  for (const rank of findAll(".item .rank", form)) {
    rank.textContent = String(orderOf(form).indexOf(rank.parentElement?.dataset.key ?? "") + 1 || "");
  }
}

export function watchRanks() {
  root.addEventListener("click", (event) => {
    const [item, form] = [hit(event, ".item"), hit(event, "form")];
    const [key, field] = [item?.dataset.key, form && orderField(form)];
    if (!item || !key || !form || !field) return;
    const marked = find(".verdict", form) && !touched(form).size;
    const order = marked && orderOf(form).length === findAll(".item", form).length ? [] : orderOf(form);
    field.value = (order.includes(key) ? order.filter((other) => other !== key) : [...order, key]).join(",");
    touch(form, field.name);
    drawRanks(form);
    voice.textContent = item.textContent;
  });
}
