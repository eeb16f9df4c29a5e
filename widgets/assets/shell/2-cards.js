// Comfort inside an exercise: Enter plays, the result comes into view, focus is never dropped.
const CARD = '[class*="st-key-card--"]';
const mainButton = (card) => find('button[kind="primary"]', card) ?? find(".stButton button", card);

function playOnEnter(event) {
  const card = event.target.closest?.('[class*="st-key-field--"]')?.closest(CARD);
  if (!card || event.key !== "Enter") return;
  // Let the field send its text first. A field that kept the focus would swallow the clicker's keys.
  setTimeout(() => {
    if (shell.data.projection) mainButton(card)?.focus();
    mainButton(card)?.click();
  }, 60);
}

function noteAction(event) {
  const button = event.target.closest?.(".stButton button");
  const card = button?.closest(CARD);
  if (!card) return;
  shell.action = { card, button, heard: find(".report", card), until: Date.now() + 2500 };
  shell.voice.textContent = "";
}

// When a button comes or goes, Streamlit builds what follows it anew, and a screen reader
// says nothing of a live region that is born full. One that never moves speaks in its place.
function speakFor(report) {
  if (!report?.textContent || report === shell.action.heard) return;
  shell.action.heard = report;
  shell.voice.textContent = report.innerText;
}

// Show as much of the result as fits, without losing its first line or the button above.
function bringIntoView(result, button) {
  const hidden = result.getBoundingClientRect().bottom + 12 - innerHeight;
  const room = button.getBoundingClientRect().top - 64;
  if (Math.min(hidden, room) > 0) find('[data-testid="stMain"]').scrollBy(0, Math.min(hidden, room));
}

function followAction() {
  const { card, button, until } = shell.action ?? {};
  if (!card?.isConnected) return;
  if (!button.isConnected && document.activeElement === document.body) {
    shell.action.button = mainButton(card) ?? button;
    shell.action.button.focus({ preventScroll: true });
  }
  const report = find(".report", card);
  speakFor(report);
  if (!report?.textContent || shell.data.projection || Date.now() > until) return;
  bringIntoView(report.parentElement, mainButton(card) ?? report);
}

if (!shell.started) {
  shell.starters.push(() => {
    shell.voice = Object.assign(document.createElement("div"), { className: "voice", ariaLive: "polite" });
    document.body.append(shell.voice);
    document.addEventListener("keydown", playOnEnter, true);
    document.addEventListener("click", noteAction, true);
    document.addEventListener("pointerdown", () => (shell.action = null), true);
    document.addEventListener("focusin", ({ target }) => shell.action?.card.contains(target) || (shell.action = null));
    for (const kind of ["wheel", "touchmove"]) {
      document.addEventListener(kind, () => shell.action && (shell.action.until = 0), { passive: true });
    }
  });
  shell.watchers.push(followAction);
}
