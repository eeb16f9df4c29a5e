// The grid. The server sends HTML; previewing a path and moving between squares happen here.
const SLOTS = ["top", "board", "report", "controls", "saved"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function build(parent) {
  const root = document.createElement("div");
  root.className = "book table";
  for (const name of SLOTS) root.appendChild(document.createElement("div")).className = `slot-${name}`;
  root.querySelector(".slot-report").role = "status";
  return parent.appendChild(root);
}

function preview(root, square, byKeyboard) {
  const path = square.dataset.path?.split(" ") ?? [];
  for (const other of root.querySelectorAll(".square")) {
    other.classList.toggle("on-path", path.includes(other.dataset.key));
    other.classList.toggle("chosen", other === square);
  }
  const box = root.querySelector(".preview");
  const words = document.createElement("span");
  words.textContent = square.ariaLabel;
  box.replaceChildren(words);
  box.classList.toggle("risky", square.classList.contains("risky"));
  if (!path.length) return;
  const confirm = box.appendChild(document.createElement("button"));
  Object.assign(confirm, { type: "button", className: "chip main" });
  confirm.textContent = box.dataset.confirm + square.dataset.key;
  Object.assign(confirm.dataset, { do: `move ${square.dataset.path}`, key: square.dataset.key });
  if (byKeyboard) confirm.focus();
  confirm.scrollIntoView({ block: "nearest" });
}

function step(event) {
  const square = event.target.closest(".square");
  if (!square || !ARROWS[event.key]) return;
  event.preventDefault();
  const squares = [...square.parentElement.children];
  const columns = Number(square.parentElement.dataset.columns);
  const [dx, dy] = ARROWS[event.key];
  const index = squares.indexOf(square);
  const column = (index % columns) + dx;
  const next = column >= 0 && column < columns && squares[index + dx + dy * columns];
  if (!next) return;
  squares.forEach((other) => (other.tabIndex = other === next ? 0 : -1));
  next.focus();
}

// Bring the buttons into view, but not at the cost of the board, unless the result needs the room.
function follow(root) {
  const edge = (selector) => root.querySelector(selector).getBoundingClientRect();
  const below = (box) => box.bottom + 8 - innerHeight;
  const forButtons = Math.min(Math.max(below(edge(".slot-controls")), 0), edge(".slot-board").top - 50);
  const forResult = Math.min(below(edge(".slot-controls .chip")), edge(".slot-report").top - 50);
  root.closest('[data-testid="stMain"]')?.scrollBy(0, Math.max(forButtons, forResult));
}

export default ({ parentElement, data, setTriggerValue }) => {
  const root = parentElement.querySelector(".table") ?? build(parentElement);
  const focused = root.contains(document.activeElement) ? document.activeElement.dataset : null;
  for (const name of SLOTS) {
    const slot = root.querySelector(`.slot-${name}`);
    if (slot.html !== data[name]) slot.innerHTML = slot.html = data[name];
  }
  const field = root.querySelector("input");
  if (root.version !== data.version && field) field.value = "";
  root.version = data.version;
  if (focused && !root.contains(document.activeElement)) {
    const same = focused.key ? `[data-key="${focused.key}"]` : `[data-do="${focused.do}"]`;
    const heirs = ["[data-enter]", same, ".chip.main", ".chip"].map((s) => root.querySelector(s));
    heirs.find(Boolean)?.focus({ preventScroll: true });
  }
  if (root.pressed) follow(root);
  root.pressed = false;

  const press = (what) => {
    root.pressed = true;
    // `at` makes each press a change, even the same button twice.
    const typed = root.querySelector("input")?.value ?? "";
    setTriggerValue("press", { do: what, typed, version: data.version, at: Date.now() });
  };
  root.onclick = (event) => {
    const square = event.target.closest(".square");
    const chip = event.target.closest("[data-do]");
    if (square) preview(root, square, event.detail === 0);
    else if (chip) press(chip.dataset.do);
  };
  root.onkeydown = (event) => {
    if (event.key === "Enter" && event.target.dataset.enter) press(event.target.dataset.enter);
    if (event.key === "Escape") root.querySelector(".square.chosen")?.focus();
    step(event);
  };
};
