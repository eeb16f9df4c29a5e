// A tap on a button, Enter in a field, or a changed setting: one press, with all the form's fields.
import { findAll, hit, root } from "./dom.js";
import { ask, send, waitingFor } from "./exchange.js";
import { takeFields, touch, touched } from "./fields.js";

const PAUSE = 250; // milliseconds without a key, before a live field is a press

/** @param {HTMLElement} control Its `data-do` names the press. */
export function press(control) {
  const form = control.closest("form");
  const [key, name] = [form?.dataset.form, control.dataset.do];
  if (!form || !key) return;
  const isButton = control instanceof HTMLButtonElement;
  const anywhere = !isButton || "anywhere" in control.dataset;
  // Pressing again, because nothing seems to happen, must not count twice.
  if (!anywhere && waitingFor(key).at(-1)?.name === name && !touched(form).size) return send();
  if (isButton) sendTypedSettings(form);
  form.classList.add("busy");
  form.dataset.pressed = "";
  ask({ form: key, name, position: anywhere ? undefined : form.dataset.position, fields: takeFields(form, isButton) });
}

/**
 * Before a link or a button acts. On iOS a tap leaves the focus in a field, which then never changes.
 * @param {HTMLElement} [except] A form whose fields are about to leave anyway.
 */
export function sendTypedSettings(except) {
  for (const field of findAll('[type="text"][data-do]')) {
    const form = field.closest("form");
    if (form && form !== except && touched(form).has(field.getAttribute("name") ?? "")) press(field);
  }
}

/** A search is not stored, so a new visit has to be told it. */
export function repeatSearches() {
  for (const field of findAll("[data-live]")) if (field instanceof HTMLInputElement && field.value) press(field);
}

/** Ours, since a form's default button may be any of its buttons. @param {KeyboardEvent} event */
function pressOnEnter(event) {
  const [field, form] = [hit(event, "input"), hit(event, "form")];
  if (event.key !== "Enter" || event.isComposing || !field || !form) return;
  event.preventDefault();
  const setting = field.matches('[type="text"][data-do]');
  const control = setting ? field : findAll('button[type="submit"]', form).find((one) => !one.closest("[inert]"));
  if (!control || event.repeat) return;
  press(control);
}

/** A form that shows something `data-fleeting` is told when the learner turns elsewhere. @param {Event} event */
function dismissFleeting(event) {
  for (const said of findAll("[data-fleeting]")) {
    const form = said.closest("form");
    if (!form || form === hit(event, "form")) continue;
    delete said.dataset.fleeting;
    ask({ form: form.dataset.form, name: "change", fields: {} });
  }
}

export function watchPresses() {
  let timer = 0;
  for (const kind of ["click", "input"]) root.addEventListener(kind, dismissFleeting);
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", pressOnEnter);
  root.addEventListener("click", (event) => {
    const button = hit(event, "button[data-do]");
    if (button) press(button);
  });
  root.addEventListener("input", (event) => {
    const [field, form] = [hit(event, "[name]"), hit(event, "form")];
    if (!field || !form) return;
    touch(form, field.getAttribute("name") ?? "");
    if (!("live" in field.dataset)) return;
    clearTimeout(timer);
    timer = setTimeout(() => press(field), PAUSE);
  });
  root.addEventListener("change", (event) => {
    const [field, form] = [hit(event, "[name][data-do]"), hit(event, "form")];
    // A text that has left with Enter, or with a button, changes nothing more as it loses the focus.
    const sent = field?.matches('[type="text"]') && form && !touched(form).has(field.getAttribute("name") ?? "");
    if (field && !sent) press(field);
  });
}
