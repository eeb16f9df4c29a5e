// A form's named fields. The server's view decides what each shows, unless the learner has
// touched it since the last press.

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

/** @type {WeakMap<HTMLElement, Set<string>>} */
const touchedNames = new WeakMap();

/** @param {HTMLElement} form @returns {Field[]} */
const fieldsIn = (form) => Array.from(form.querySelectorAll("input[name], select[name], textarea[name]"));
/** @param {Field} field @returns {field is HTMLInputElement & {type: "radio" | "checkbox"}} */
const isTick = (field) => field.type === "radio" || field.type === "checkbox";

/** @param {HTMLElement} form */
export function touched(form) {
  if (!touchedNames.has(form)) touchedNames.set(form, new Set());
  return /** @type {Set<string>} */ (touchedNames.get(form));
}

/** What was said of an answer goes as soon as it changes. @param {HTMLElement} form */
export function withdrawVerdict(form) {
  const said = touched(form).size ? form.querySelector(".about-answer") : null;
  said?.parentElement?.toggleAttribute("data-withdrawn", true);
  said?.remove();
}

/** @param {HTMLElement} form @param {string} name */
export function touch(form, name) {
  touched(form).add(name);
  withdrawVerdict(form);
}

/**
 * What a press brings. One that `spends` empties the dice, so that the next typed never join them.
 * @param {HTMLElement} form @param {boolean} spends @returns {Fields}
 */
export function takeFields(form, spends) {
  /** @type {Record<string, string[]>} */
  const values = {};
  for (const field of fieldsIn(form)) {
    values[field.name] ??= [];
    if (!isTick(field) || field.checked) values[field.name].push(field.value);
    if (spends && "spent" in field.dataset) field.value = "";
  }
  touched(form).clear();
  return Object.fromEntries(Object.entries(values).map(([name, parts]) => [name, parts.join(",")]));
}

/** A press that came too late gives back what it spent. @param {HTMLElement} form @param {Fields} fields */
export function giveBack(form, fields) {
  for (const field of fieldsIn(form)) {
    if (!("spent" in field.dataset) || !fields[field.name] || touched(form).has(field.name)) continue;
    field.value = fields[field.name];
    touched(form).add(field.name);
  }
}

/** @param {HTMLElement} form */
export function showServerValues(form) {
  for (const field of fieldsIn(form)) {
    if (touched(form).has(field.name) || "asTyped" in field.dataset) continue;
    if (field instanceof HTMLSelectElement) {
      for (const option of field.options) option.selected = option.defaultSelected;
    } else if (isTick(field)) {
      field.checked = field.defaultChecked;
    } else if (field.value !== field.defaultValue) {
      field.value = field.defaultValue;
    }
  }
}
