// Progress in localStorage. The format and its two merge rules are in docs/progress.md.
const STORE = "art-de-la-guerre.progress";
const SET_ASIDE = `${STORE}.unreadable`;

/** @returns {Store} */
const blank = (erased = 0) => ({ version: 1, erased, entries: {} });
/** @param {unknown} value */
const isStamp = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Store | undefined} Where storage is blocked, progress still outlives the server's visit. */
let standIn;
/** @type {(trouble: string) => void} */
let complain = () => {};

/** @param {(trouble: string) => void} listener */
export function onTrouble(listener) {
  complain = listener;
}

/** @param {string | null} text */
function parseStore(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Store | null} Null when the store must be left alone. */
export function readStore() {
  let text;
  try {
    text = localStorage.getItem(STORE);
  } catch {
    complain("blocked");
    standIn ??= blank();
    return standIn;
  }
  if (text === null) return blank();
  const stored = parseStore(text);
  if (stored?.version === 1 && isStamp(stored.erased) && stored.entries?.constructor === Object) return stored;
  if (stored?.version > 1) {
    complain("newer");
    return null;
  }
  complain("corrupt");
  try {
    localStorage.removeItem(STORE);
    localStorage.setItem(SET_ASIDE, text);
  } catch {
    // No room for a copy of what nobody can read.
  }
  return blank();
}

/** @param {Store} update */
export function save(update) {
  const before = readStore();
  if (!before || update.erased < before.erased) return;
  const erasing = update.erased > before.erased;
  const stored = erasing ? blank(update.erased) : before;
  const newer = Object.entries(update.entries).filter(([key, [stamp]]) => {
    const kept = stored.entries[key]?.[0];
    return !isStamp(kept) || kept < stamp;
  });
  if (!erasing && !newer.length) return;
  Object.assign(stored.entries, Object.fromEntries(newer));
  if (standIn) standIn = stored;
  try {
    if (erasing) localStorage.removeItem(SET_ASIDE);
    localStorage.setItem(STORE, JSON.stringify(stored));
  } catch (error) {
    complain(error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}

/** @param {() => void} changed */
export function watchOtherTabs(changed) {
  let timer = 0;
  addEventListener("storage", ({ key }) => {
    if (key !== STORE && key !== null) return;
    clearTimeout(timer);
    timer = setTimeout(changed, 200);
  });
  addEventListener("pageshow", (event) => event.persisted && changed());
}

/** What only this tab remembers, across a reload. Without storage, it forgets. */
export const tab = {
  /** @param {string} name */
  get(name) {
    try {
      return sessionStorage.getItem(`art-de-la-guerre.${name}`);
    } catch {
      return null;
    }
  },
  /** @param {string} name @param {string} text */
  set(name, text) {
    try {
      sessionStorage.setItem(`art-de-la-guerre.${name}`, text);
    } catch {
      // It will only be lost on a reload.
    }
  },
};
