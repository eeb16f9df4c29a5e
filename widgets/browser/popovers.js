// The menu and the definitions. Safari has `popover` from 17, and closes one on a tap outside only
// from iOS 18.3. So a class says what is open, and the browser's own popover only adds the top layer.
import { findAll, hit } from "./dom.js";

const native = () => "showPopover" in HTMLElement.prototype;

/** @param {HTMLElement} popover @param {boolean} open */
function show(popover, open) {
  popover.classList.toggle("is-open", open);
  if (native() && popover.matches(":popover-open") !== open) open ? popover.showPopover() : popover.hidePopover();
}

/** @param {Node | null} [except] */
export function closePopovers(except = null) {
  for (const popover of findAll("[popover].is-open")) if (!popover.contains(except)) show(popover, false);
}

/** @param {Event} event */
function targetOf(event) {
  const name = hit(event, "[popovertarget]")?.getAttribute("popovertarget");
  return name ? document.getElementById(name) : null;
}

export function watchPopovers() {
  // iOS sends no click for a tap on plain text, but it does send this.
  addEventListener("pointerdown", (event) => closePopovers(targetOf(event) ?? hit(event, "[popover]")));
  addEventListener("keydown", (event) => event.key === "Escape" && closePopovers());
  addEventListener("click", (event) => {
    const popover = targetOf(event);
    if (!popover) return;
    closePopovers(popover);
    // Where the button does open it, that is also what places it beside the button.
    popover.classList.toggle("is-open", !(native() ? popover.matches(":popover-open") : popover.matches(".is-open")));
  });
  addEventListener(
    "toggle",
    ({ target }) => {
      if (native() && target instanceof HTMLElement && target.matches("[popover]")) {
        target.classList.toggle("is-open", target.matches(":popover-open"));
      }
    },
    true,
  );
}
