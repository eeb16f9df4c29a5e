// A double click counts once. The browser also numbers deliberate taps 2, 3, 4…, so the count is not
// enough: an echo comes too fast to be meant, or lands on what has just appeared on the same spot.
import { hit } from "./dom.js";

const FASTEST_REPEAT = 250; // milliseconds
const SAME_SPOT = 24; // pixels

/** @type {{event: MouseEvent, does: string} | undefined} The last click, if it went to the server. */
let last;

/** @param {MouseEvent} event */
function dropEcho(event) {
  const control = hit(event, "button[data-do], a[data-go]");
  const does = control?.dataset.do ?? control?.textContent ?? "";
  if (control && last && event.detail > 1) {
    const near = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < SAME_SPOT;
    const hasty = event.timeStamp - last.event.timeStamp < FASTEST_REPEAT;
    if (does === last.does ? hasty : near && (hasty || event.detail === 2)) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
  }
  last = control ? { event, does } : undefined;
}

export function dropEchoes() {
  addEventListener("click", dropEcho, true);
  addEventListener("input", () => (last = undefined), true);
}
