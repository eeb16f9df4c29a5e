// Links inside the app. The server follows them, since the browser would load the app again.
import { hit, root } from "./dom.js";
import { ask } from "./exchange.js";
import { page } from "./page.js";
import { reveal, stepInView, stepNamed } from "./place.js";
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
  if ("here" in link.dataset) {
    const here = (page.track !== "step" && stepInView()) || page.step;
    return ask({ go: here ? `${href}&etape=${encodeURIComponent(here)}` : href });
  }
  const address = new URL(href, location.href);
  const step = stepNamed(address.searchParams.get("etape") ?? address.hash.slice(1));
  const same = address.pathname === location.pathname && !address.search.includes("&");
  if (step && same && !page.projection) reveal(step);
  else ask({ go: /^[?#]/.test(href) ? page.name + href : href });
}

export const watchLinks = () => root.addEventListener("click", follow);
