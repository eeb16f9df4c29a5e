// Progress in localStorage. The format and its two merge rules are in docs/progress.md.
const STORE = "art-de-la-guerre.progress";
const SET_ASIDE = `${STORE}.unreadable`;
const POSITION = "@position";
const blank = (erased = 0) => ({ version: 1, erased, entries: {} });
const isStamp = (value) => Number.isSafeInteger(value) && value >= 0;

function complain(trouble) {
  if (shell.trouble) return;
  shell.trouble = trouble;
  setTimeout(send, 400); // after any message that is being built now
}

function parseStore(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

// Returns null when the store must be left alone.
function readStore() {
  let text;
  try {
    text = localStorage.getItem(STORE);
  } catch {
    complain("blocked");
    // Kept in the tab, progress still outlives the server's session.
    return (shell.standIn ??= blank());
  }
  if (text === null) return blank();
  const stored = parseStore(text);
  if (stored?.version === 1 && isStamp(stored.erased) && stored.entries?.constructor === Object) {
    return stored;
  }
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

function save(update) {
  let stored = readStore();
  if (!stored) return;
  if (update.erased < stored.erased) return;
  const erasing = update.erased > stored.erased;
  if (erasing) stored = blank(update.erased);
  const newer = Object.entries(update.entries).filter(([key, [stamp]]) => {
    const kept = stored.entries[key]?.[0];
    return !isStamp(kept) || kept < stamp;
  });
  if (!erasing && !newer.length) return;
  Object.assign(stored.entries, Object.fromEntries(newer));
  if (shell.standIn) shell.standIn = stored;
  try {
    if (erasing) localStorage.removeItem(SET_ASIDE);
    localStorage.setItem(STORE, JSON.stringify(stored));
  } catch (error) {
    complain(error.name === "QuotaExceededError" ? "full" : "blocked");
  }
}

// A fragment cannot reach this component, so it leaves what it changed in a `data-save` attribute.
function saveMarked() {
  for (const marker of findAll("[data-save]")) {
    if (marker.saved === marker.dataset.save) continue;
    marker.saved = marker.dataset.save;
    if (marker.saved) save(JSON.parse(marker.saved));
  }
}

function savePosition(step) {
  const stored = shell.data.loaded && !shell.data.projection && step && readStore();
  if (!stored) return;
  const [stamp, position] = [...Object.values(stored.entries[POSITION] ?? {})];
  if (position?.[0] === shell.data.page && position?.[1] === step) return;
  const entry = [Math.max(Date.now(), isStamp(stamp) ? stamp + 1 : 0), [shell.data.page, step]];
  save({ erased: stored.erased, entries: { [POSITION]: entry } });
}

function followReading() {
  clearTimeout(shell.reading);
  shell.reading = setTimeout(() => {
    if (shell.data.track !== "scroll") return;
    savePosition(stepInView());
  }, 150);
}

// Another tab changed something. Its scrolling alone is not worth a run here.
function catchUp(event) {
  if (event.key !== STORE && event.key !== null) return;
  const gist = (text) => {
    const stored = parseStore(text);
    return JSON.stringify([stored?.erased, { ...stored?.entries, [POSITION]: 0 }]);
  };
  if (gist(event.oldValue) === gist(event.newValue)) return;
  clearTimeout(shell.catchingUp);
  shell.catchingUp = setTimeout(send, 200);
}

function resumeAfterReload() {
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const reading = reloaded && shell.data.track === "scroll" && !shell.data.projection;
  const position = reading && readStore()?.entries[POSITION]?.[1];
  if (position?.[0] === shell.data.page) shell.resume = position[1];
}

if (!shell.started) {
  shell.enclosures.push(() => {
    return shell.data.projection ? {} : { store: JSON.stringify(readStore()), trouble: shell.trouble };
  });
  shell.starters.push(resumeAfterReload, () => {
    addEventListener("storage", catchUp);
    addEventListener("pageshow", (event) => event.persisted && send());
    document.addEventListener("scroll", followReading, { capture: true, passive: true });
  });
  shell.updaters.push((before) => {
    const { loaded, unsaved, track, step, page } = shell.data;
    if (shell.data.projection) return; // it leaves this machine's progress alone
    if (!loaded) return send();
    save(JSON.parse(unsaved));
    const arrived = !before.loaded || before.page !== page || before.step !== step;
    if (arrived && track === "step") savePosition(step);
    if (arrived && step) followReading();
  });
  shell.watchers.push(saveMarked);
}
