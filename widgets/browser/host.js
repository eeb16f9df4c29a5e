// All that leans on Streamlit's own markup: its theme, its fonts, its connection, its history and its two dialogs.
import { create, findAll, root } from "./dom.js";
import { unanswered } from "./exchange.js";

const CONNECTION = "data-test-connection-state";
const ENGLISH = {
  close: /^(?:Close|Dismiss)$/,
  "connection.title": /^Connection error$/,
  "connection.text": /^(?:Is Streamlit still running|Streamlit server is not|Connection (?:timed|failed))/,
  "not_found.title": /^Page not found$/,
  "not_found.text": /page that you have requested does not seem|^You have requested page/,
};
// `page_icon` would make the server load NumPy for a drawing, or its list of emojis for an emoji.
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
<path d="M24 1 44 12V36L24 47 4 36V12z" fill="#9a2b1f"/><path d="M24 12 36 33H12z" fill="#faf5ea"/></svg>`;

const app = () => document.querySelector(`[${CONNECTION}]`);

/** `light-dark()` would do, from Safari 17.5. */
export function followTheme() {
  const theme = getComputedStyle(app() ?? document.body).colorScheme;
  document.documentElement.dataset.theme = theme === "dark" ? "dark" : "light";
}

function declareFrench() {
  for (const frame of [window, window.top]) {
    try {
      // Translation rewrites the text nodes that React owns, which breaks it.
      Object.assign(frame?.document.documentElement ?? {}, { lang: "fr", translate: false });
    } catch {
      // The page around us belongs to another site.
    }
  }
}

// Streamlit's fonts are heavy, and a browser would hide our words for up to 3 s while one travels.
// Firefox ignores this on a face that a stylesheet declares.
function showTextBeforeItsFont() {
  document.fonts.forEach((face) => {
    if (face.family.includes("Source")) face.display = "swap";
  });
}

/** Only values change: React keeps the nodes it made. @param {Record<string, string>} words */
function relabelDialogs(words) {
  for (const dialog of findAll('[role="dialog"]', document)) {
    /** @type {(Node | null)[]} */
    const nodes = findAll("[aria-label]", dialog).map((element) => element.getAttributeNode("aria-label"));
    const texts = document.createTreeWalker(dialog, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) nodes.push(texts.currentNode);
    for (const node of nodes) {
      const known = Object.entries(ENGLISH).find(([, english]) => english.test(node?.nodeValue ?? ""));
      if (node && known) node.nodeValue = words[known[0]];
    }
  }
}

// A server that has forgotten the visit ignores our fragment until a full run, which only
// Streamlit can ask for. It does so when the history moves to an address with no hash.
function wake() {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  dispatchEvent(new PopStateEvent("popstate"));
}

// Streamlit pushes the new query on the old path, then the new path. Back would stop between them,
// on a step that the old page does not have. The two are one move for as long as the request that
// caused them, a link or any other, has not been answered.
function keepOneEntryPerMove() {
  const push = history.pushState.bind(history);
  /** @type {number | undefined} */
  let cause;
  history.pushState = (state, unused, url) => {
    const otherPage = new URL(url ?? "", location.href).pathname !== location.pathname;
    if (otherPage && unanswered().some((number) => number === cause)) history.replaceState(state, unused, url);
    else push(state, unused, url);
    cause = unanswered().at(-1);
  };
}

/** @param {Record<string, string>} words */
export function adoptHost(words) {
  declareFrench();
  showTextBeforeItsFont();
  // Community Cloud draws its badge over the corner of the frame that holds us.
  document.documentElement.classList.toggle("framed", window !== window.top);
  keepOneEntryPerMove();
  document.querySelector('link[rel~="icon"]')?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(ICON)}`);
  const changes = { childList: true, subtree: true, characterData: true };
  new MutationObserver(() => relabelDialogs(words)).observe(document.body, changes);
  const banner = root.appendChild(create("div", { class: "offline", role: "alert" }));
  const host = app();
  if (!host) return;
  new MutationObserver(followTheme).observe(host, { attributeFilter: ["class"] });
  new MutationObserver(() => {
    const connected = host.getAttribute(CONNECTION) === "CONNECTED";
    if (connected) wake();
    if (connected || !banner.textContent) banner.textContent = connected ? "" : words.offline;
  }).observe(host, { attributeFilter: [CONNECTION] });
}
