// Projection: the clicker's keys, and making an exercise's result fit.
const TURNS = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, PageUp: -1, ArrowLeft: -1, ArrowUp: -1 };
const TIGHTEST = 4; // see `data-tight` in slides.css

function turnSlide(event) {
  const head = find("[data-slide]");
  if (!head || !TURNS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  const inside = (selector) => event.target.closest?.(selector);
  if (inside('textarea, input:not([type="radio"], [role="combobox"])')) return;
  if (event.key.startsWith("Arrow") && inside('input, [role="listbox"]')) return;
  event.preventDefault();
  event.stopPropagation();
  // Triggers are not a queue, so each press names a slide, counting the presses still under way.
  const from = Date.now() < shell.turning?.until ? shell.turning.to : Number(head.dataset.slide);
  const to = Math.max(0, Math.min(from + TURNS[event.key], head.dataset.slides - 1));
  shell.turning = { to, until: Date.now() + 1000 };
  send({ slide: to });
}

// A result's length depends on the dice. Extras give way, one by one, before any text is cut.
function fitResult() {
  const output = find("[data-slide]") && find(`${CARD} .report`)?.parentElement;
  if (!output) return;
  const scrolls = getComputedStyle(output.closest('[data-testid="stElementContainer"]')).position !== "absolute";
  const bottom = find(".st-key-slide-buttons")?.getBoundingClientRect().top ?? innerHeight;
  const limit = scrolls ? Infinity : bottom;
  for (let level = 0; level <= TIGHTEST; level++) {
    output.dataset.tight = "12345".slice(0, level);
    if (output.getBoundingClientRect().bottom <= limit) break;
  }
}

if (!shell.started) {
  shell.starters.push(() => {
    document.addEventListener("keydown", turnSlide, true);
    document.addEventListener("click", () => (shell.turning = null), true);
    addEventListener("popstate", () => (shell.turning = null));
    addEventListener("resize", fitResult);
  });
  // Inside a host's frame, keys go elsewhere until the frame has the focus.
  shell.updaters.push((before) => shell.data.projection && !before.projection && window.focus());
  shell.watchers.push(fitResult);
}
