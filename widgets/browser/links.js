// Links inside the app. The server follows them, since the browser would load the app again.
import { hit, root } from "./dom.js";
import { ask } from "./exchange.js";
import { page } from "./page.js";
import { blockNamed, reveal, stepInView } from "./place.js";
import { closePopovers } from "./popovers.js";
import { sendTypedSettings } from "./presses.js";

/** @param {MouseEvent} event */
function follow(event) {
  const link = hit(event, "a[data-go]");
  const href = link?.getAttribute("href");
  if (!link || !href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  closePopovers();
  sendTypedSettings();
  const address = new URL(href, location.href);
  const same = address.pathname === location.pathname;
  const query = address.searchParams;
  const here = "here" in link.dataset;
  // A bare fragment inherits the whole query, with the step that it leaves.
  const named = (!href.startsWith("#") && query.get("etape")) || address.hash.slice(1);
  const step = here ? stepInView() || page.step : named;
  const block = same && !here && !page.projection && blockNamed(step);
  const shown = new URLSearchParams(location.search);
  if (block && [...query].every(([key, text]) => key === "etape" || shown.get(key) === text)) return reveal(block);
  const path = /^[?#]/.test(href) ? page.name : href.replace(/[?#].*/, "");
  if (step) query.set("etape", step);
  ask({ go: String(query) ? `${path}?${query}` : path });
}

export const watchLinks = () => root.addEventListener("click", follow);
