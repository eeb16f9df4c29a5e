// Questions, puzzles and fights: filling their forms, and sending their presses (widgets/desk.py).
const SEAT = "form[data-seat]";
const DICE = ".typed input:not([value])"; // emptied by a move, where an answer stays

const isBusy = (form) => form.classList.contains("busy"); // from a press to its answer

function sendPresses() {
  const { waiting, setTriggerValue } = shell.desk;
  const presses = waiting.map(({ number, seat, version, what, typed }) => [number, seat, version, what, typed]);
  if (presses.length) setTriggerValue("presses", presses);
}

const ranked = (form) => findAll(".item", form).filter(rankOf).sort((a, b) => rankOf(a) - rankOf(b));
const rankOf = (item) => Number(find(".rank", item).textContent);

function toggleRank(form, item) {
  const anew = find(".verdict", form) && ranked(form).length === findAll(".item", form).length;
  const order = anew ? [] : ranked(form).filter((other) => other !== item);
  if (anew || !rankOf(item)) order.push(item);
  for (const other of findAll(".item", form)) find(".rank", other).textContent = order.indexOf(other) + 1 || "";
  shell.voice.textContent = item.textContent;
}

function press(form, what) {
  const picked = [...findAll(":checked", form), ...ranked(form)].map((option) => option.dataset.key);
  const previewed = find(".preview [data-do]", form)?.dataset.do;
  const typed = find(".typed input", form)?.value ?? previewed ?? picked.join(" ");
  const { desk } = shell;
  // Pressing again, because nothing seems to happen, must not count twice.
  const earlier = desk.waiting.find((press) => press.seat === form.seat && press.what === what);
  if (earlier?.typed === typed) return sendPresses();
  desk.waiting = desk.waiting.filter((press) => press !== earlier);
  desk.waiting.push({ number: ++desk.presses, seat: form.seat, version: form.version, what, typed });
  form.classList.add("busy");
  sendPresses();
}

function pressOnClick(event) {
  const form = event.target.closest?.(SEAT);
  const control = form && event.target.closest("[data-do], .item");
  if (control?.dataset.do) press(form, control.dataset.do);
  else if (control) toggleRank(form, control);
}

function fillSlots(form, slots) {
  const changed = [];
  for (const [name, html] of Object.entries(slots)) {
    let slot = find(`.slot-${name}`, form);
    if (!slot) {
      slot = form.appendChild(Object.assign(document.createElement("div"), { className: `slot-${name}` }));
      if (name === "report") slot.role = "status";
    }
    if (slot.html === html) continue;
    slot.html = html;
    // The answer that comes back is the one just sent, which the learner may already be correcting.
    const attempt = slot.firstChild?.dataset?.attempt;
    if (isBusy(form) && html.startsWith(`<div data-attempt="${attempt}"`)) continue;
    slot.innerHTML = html;
    changed.push(slot);
  }
  return changed;
}

function draw(form, { slots, version }) {
  const focused = form.contains(document.activeElement) && document.activeElement.dataset;
  const kept = form.version === version ? find(DICE, form)?.value : "";
  const changed = fillSlots(form, slots);
  if (find(DICE, form)) find(DICE, form).value = kept ?? "";
  form.version = version;
  const first = changed.map((slot) => find("[data-first]", slot)).find(Boolean);
  if (focused && (first || !form.contains(document.activeElement))) {
    const same = focused.key ? `[data-key="${focused.key}"]` : `[data-do="${focused.do}"]`;
    const heirs = [first, ...[same, ".chip.main", ".chip"].map((selector) => find(selector, form))];
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }
  if (!isBusy(form) || shell.desk.waiting.some(({ seat }) => seat === form.seat)) return;
  form.classList.remove("busy");
  if (find(".board-box", form)) followBoard(form);
  else if (first) form.parentElement.scrollIntoView({ block: "nearest" });
  else bringIntoView(find(".slot-report", form), find(".chip.main", form));
}

// The forms belong to React, which may make them later, anew, or give one to another seat.
function drawSeats() {
  for (const form of findAll(SEAT)) {
    if (form.seat !== form.dataset.seat) {
      form.replaceChildren();
      form.classList.remove("busy");
    }
    form.seat = form.dataset.seat;
    const seat = shell.desk.seats.get(form.seat);
    if (seat && form.drawn !== seat) draw(form, (form.drawn = seat));
  }
}

function hearDesk() {
  if (!window.artDeLaGuerreDesk) return;
  const { data, setTriggerValue } = window.artDeLaGuerreDesk;
  const { seats, waiting } = Object.assign(shell.desk, { setTriggerValue });
  if (data.unsaved) save(JSON.parse(data.unsaved));
  // A new session knows nothing until it has the store: what is on screen is the better picture.
  if (!data.loaded && shell.desk.loaded) return;
  shell.desk.loaded = data.loaded;
  if (data.whole) seats.clear();
  for (const [key, seat] of Object.entries(JSON.parse(data.seats))) seats.set(key, seat);
  shell.desk.waiting = waiting.filter(({ number, seat }) => number > data.heard && seats.has(seat));
  drawSeats();
  if (data.whole) sendPresses();
}

if (!shell.started) {
  shell.desk = { seats: new Map(), waiting: [], presses: Date.now() };
  shell.starters.push(hearDesk, () => {
    addEventListener("desk", hearDesk);
    document.addEventListener("click", pressOnClick);
    document.addEventListener("submit", (event) => event.target.matches(SEAT) && event.preventDefault());
  });
  shell.watchers.push(drawSeats);
}
