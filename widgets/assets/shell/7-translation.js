// A translator that ignores `translate="no"` swaps text nodes for <font> elements, and React
// crashes on the nodes it has lost. Each goes back to its place just before React needs it.
const standIns = new WeakMap();
const isFont = (node) => node?.nodeName === "FONT";

function putBack(text) {
  const font = standIns.get(text);
  if (font && !text.parentNode) font.replaceWith(text);
}

function guardTheDom() {
  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function (child) {
    putBack(child);
    return removeChild.call(this, child);
  };
  Node.prototype.insertBefore = function (node, next) {
    putBack(next);
    return insertBefore.call(this, node, next);
  };
  return new MutationObserver((edits) => edits.forEach((edit) => putBack(edit.target)));
}

function noteSwaps(changes) {
  for (const { removedNodes: [text], addedNodes: [added], previousSibling, nextSibling } of changes) {
    if (text?.nodeType !== Node.TEXT_NODE) continue;
    const font = [added, previousSibling, nextSibling].find(isFont);
    if (!font) continue;
    standIns.set(text, font);
    (shell.lostTexts ??= guardTheDom()).observe(text, { characterData: true });
  }
}

if (!shell.started) {
  shell.starters.push(() => {
    new MutationObserver(noteSwaps).observe(document.body, { childList: true, subtree: true });
  });
}
