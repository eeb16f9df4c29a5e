// Links inside the app, and arriving at the right place on a page.
const running = () => !find('[data-test-script-state="notRunning"]');
const stepNamed = (id) => findAll("[data-step]").find((step) => step.dataset.step === id);

function stepInView() {
  const passed = findAll("[data-step]").filter((s) => s.getBoundingClientRect().top < innerHeight / 2);
  return passed.at(-1)?.dataset.step;
}

function reveal(element) {
  element.scrollIntoView({ block: "start" });
  element.focus({ preventScroll: true });
}

function followLink(event) {
  const link = event.target.closest?.("a[data-go]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  findAll("[popover]").forEach((popover) => popover.hidePopover?.());
  const href = link.getAttribute("href");
  if ("here" in link.dataset) {
    const here = shell.data.track === "step" ? shell.data.step : stepInView() || shell.data.step;
    return send({ go: here ? `${href}&etape=${encodeURIComponent(here)}` : href });
  }
  const address = new URL(href, location.href);
  const step = stepNamed(address.searchParams.get("etape") ?? address.hash.slice(1));
  const same = address.pathname === location.pathname && address.searchParams.size <= 1;
  if (step && same && !shell.data.projection) reveal(step);
  else send({ go: /^[?#]/.test(href) ? shell.data.page + href : href });
}

function noteArrival(before) {
  const { page, step, arrivals } = shell.data;
  if (page === before.page && step === before.step && !(arrivals > before.arrivals)) return;
  const first = before.page === undefined;
  const target = (first && shell.resume) || step;
  if ((first && !target) || shell.data.projection) return;
  shell.arrival = { step: target, until: Date.now() + 5000 };
}

// Widgets load late and push the step down, so hold it in place until the learner moves.
function arrive() {
  if (!shell.arrival || Date.now() > shell.arrival.until) return;
  const step = stepNamed(shell.arrival.step);
  if (step) return reveal(step);
  find('[data-testid="stMain"]')?.scrollTo(0, 0);
  if (!running()) find(".book h1")?.focus({ preventScroll: true });
}

if (!shell.started) {
  shell.starters.push(() => {
    document.addEventListener("click", followLink);
    for (const kind of ["wheel", "pointerdown", "keydown", "focusin"]) {
      const stay = (event) => event.target.matches?.("[data-step], h1") && kind === "focusin";
      document.addEventListener(kind, (event) => stay(event) || (shell.arrival = null), true);
    }
  });
  shell.updaters.push(noteArrival);
  shell.watchers.push(arrive);
}
