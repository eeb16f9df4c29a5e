// The files of this folder are joined, in order, into one module.
// Streamlit calls the default export again after each full run, and may load the module twice,
// so what must last is kept on `window`.
const shell = (window.artDeLaGuerre ??= {
  data: {},
  enclosures: [], // add to every message
  starters: [], // run once
  updaters: [], // run when the server sends new data
  watchers: [], // run when the page's content changes
});

const find = (selector, root = document) => root.querySelector(selector);
const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];
const CONNECTION = "data-test-connection-state";

function send(message = {}) {
  shell.trigger("message", Object.assign({}, ...shell.enclosures.map((add) => add()), message));
}

function declareFrench() {
  for (const frame of [window, window.top]) {
    try {
      const root = frame.document.documentElement;
      root.lang = "fr";
      // Translation rewrites the text nodes that React owns, which breaks the widgets.
      root.translate = false;
    } catch {
      // The page around us belongs to another site.
    }
  }
}

// `page_icon` would make the server load NumPy for a drawing, or its list of emojis for an emoji.
const ICON = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">
<path d="M24 1 44 12V36L24 47 4 36V12z" fill="#9a2b1f"/><path d="M24 12 36 33H12z" fill="#faf5ea"/></svg>`)}`;

function drawIcon() {
  const link = find('link[rel~="icon"]');
  if (link && link.href !== ICON) link.href = ICON;
}

// Once the session has expired, fragment buttons do nothing until a full run has happened.
function wakeOnReconnection() {
  const app = find(`[${CONNECTION}]`);
  if (!app) return;
  new MutationObserver(() => app.getAttribute(CONNECTION) === "CONNECTED" && send()).observe(app, {
    attributeFilter: [CONNECTION],
  });
}

export default ({ data, setTriggerValue }) => {
  const before = shell.data;
  Object.assign(shell, { data, trigger: setTriggerValue });
  if (!shell.started) {
    shell.started = true;
    [declareFrench, wakeOnReconnection, ...shell.starters].forEach((start) => start());
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => shell.watchers.forEach((watch) => watch())).observe(document.body, {
      ...changes,
      attributeFilter: ["data-save", "data-seat", "data-test-script-state"],
    });
  }
  drawIcon();
  shell.updaters.forEach((update) => update(before));
  shell.watchers.forEach((watch) => watch());
};
