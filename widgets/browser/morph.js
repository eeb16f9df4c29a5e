// Redrawing in place. A control that is still there stays the same node, so a reply never takes
// the focus, a half-typed text, or the button under a finger.

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const names = ["data-do", "data-key", "name"].map((name) => node.getAttribute(name));
  return [node.nodeName, ...(names.some(Boolean) ? names : [node.getAttribute("class")])].join();
}

/** @param {Element} old @param {Element} wanted */
function copyAttributes(old, wanted) {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/** Makes the children of `parent` those of `wanted`, which it may empty. @param {Node} parent @param {Node} wanted */
export function morph(parent, wanted) {
  const olds = Array.from(parent.childNodes);
  const identities = olds.map(identity);
  let next = 0;
  for (const node of Array.from(wanted.childNodes)) {
    const found = identities.indexOf(identity(node), next);
    if (found < 0) {
      parent.insertBefore(node, olds[next] ?? null);
      continue;
    }
    for (const skipped of olds.slice(next, found)) skipped.remove();
    next = found + 1;
    const old = olds[found];
    if (old instanceof Element && node instanceof Element) {
      copyAttributes(old, node);
      morph(old, node);
    } else if (old.nodeValue !== node.nodeValue) {
      old.nodeValue = node.nodeValue;
    }
  }
  for (const left of olds.slice(next)) left.remove();
}
