// Our own part of the document, and short ways to search it.

/** Outside Streamlit's tree, so that nothing redraws, disables or scrolls it but us. */
export const root = document.createElement("div");

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement | null} */
export const find = (selector, within = root) => within.querySelector(selector);

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export const findAll = (selector, within = root) => Array.from(within.querySelectorAll(selector));

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
export const hit = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} name
 * @param {Record<string, string>} [attributes]
 */
export function create(name, attributes = {}, text = "") {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return element;
}

/** @param {string} html */
export function parse(html) {
  const template = create("template");
  template.innerHTML = html;
  return template.content;
}
