// Copying a progress code or a link, and knowing whether this browser makes the code needed.
import { find, hit, root } from "./dom.js";

const SHOWN_FOR = 2500; // milliseconds

/** Safari, and every browser on iOS, erases a site's storage after seven days without a visit. */
const erases = () => /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);

/** It stays selected, to be copied by hand if both ways fail. @param {HTMLElement} code */
async function copy(code) {
  getSelection()?.selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return true;
  } catch {
    return document.execCommand("copy"); // a classroom's plain HTTP has no `clipboard`
  }
}

/** @param {Record<string, string>} words @param {HTMLElement} voice */
export function watchCodes(words, voice) {
  document.documentElement.classList.toggle("erases", erases());
  root.addEventListener("click", async (event) => {
    const button = hit(event, "[data-copy]");
    const code = button?.parentElement && find(".code", button.parentElement);
    if (!button || !code) return;
    button.dataset.copy ||= button.textContent ?? "";
    const label = button.dataset.copy;
    button.textContent = (await copy(code)) ? (button.dataset.copied ?? words.copied) : words.not_copied;
    voice.textContent = button.textContent;
    setTimeout(() => (button.textContent = label), SHOWN_FOR);
  });
}
