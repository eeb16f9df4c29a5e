// The English that no setting of Streamlit removes, replaced from content_fr/ui/browser.yaml.
const ENGLISH = {
  skip: /^Skip to main content$/,
  open: /^Open$/,
  clear_all: /^Clear all$/,
  choose: /^Choose an option$/,
  remove: /^Remove (.+)$/,
  selected: /^Selected values$/,
  suggestions: /^Suggestions$/,
  close: /^(?:Close|Dismiss)$/,
  no_results: /^No results$/,
  "connection.title": /^Connection error$/,
  "connection.text": /^(?:Is Streamlit still running|Streamlit server is not|Connection (?:timed|failed))/,
  crash: /^This app has encountered an error/,
  "not_found.title": /^Page not found$/,
  "not_found.text": /page that you have requested does not seem|^You have requested page/,
};
const NAMED = ":is(button, [role])[aria-label]:not(.book *)";
const WORDED = '[role="dialog"], [role="listbox"], [data-testid="stSkipToContent"], [data-testid="stException"]';

function inFrench(text) {
  for (const [key, english] of Object.entries(ENGLISH)) {
    const found = english.exec(text);
    if (found) return shell.words[key].replace("{name}", () => found[1]);
  }
  return null;
}

// Only values change: React keeps the nodes it made.
function relabel() {
  const nodes = findAll(NAMED).map((element) => element.getAttributeNode("aria-label"));
  nodes.push(...findAll('[role="combobox"][placeholder]').map((e) => e.getAttributeNode("placeholder")));
  for (const root of findAll(WORDED)) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) nodes.push(texts.currentNode);
  }
  for (const node of nodes) {
    const french = inFrench(node.nodeValue);
    if (french && french !== node.nodeValue) node.nodeValue = french;
  }
}

// Streamlit disables every widget while it reconnects, and says why in a header that we hide.
function announceOutages() {
  const app = find(`[${CONNECTION}]`);
  if (!app) return;
  const banner = Object.assign(document.createElement("div"), { className: "offline", role: "alert" });
  document.body.append(banner);
  new MutationObserver(() => {
    const words = app.getAttribute(CONNECTION) === "CONNECTED" ? "" : shell.words.offline;
    if (banner.textContent !== words) banner.textContent = words;
  }).observe(app, { attributeFilter: [CONNECTION] });
}

if (!shell.started) {
  shell.starters.push(() => (shell.words = JSON.parse(shell.data.words)), announceOutages);
  shell.watchers.push(relabel);
}
