// The grid: previewing a path and moving between squares need no server.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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

function stepOnArrow(event) {
  const square = event.target.closest?.(".square");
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
function followBoard(root) {
  const edge = (selector) => root.querySelector(selector).getBoundingClientRect();
  const below = (box) => box.bottom + 8 - innerHeight;
  const forButtons = Math.min(Math.max(below(edge(".slot-controls")), 0), edge(".slot-board").top - 50);
  const forResult = Math.min(below(edge(".slot-controls .chip")), edge(".slot-report").top - 50);
  root.closest('[data-testid="stMain"]')?.scrollBy(0, Math.max(forButtons, forResult));
}

if (!shell.started) {
  shell.starters.push(() => {
    document.addEventListener("click", ({ target, detail }) => {
      const square = target.closest?.(".square");
      if (square) preview(square.closest(SEAT), square, detail === 0);
    });
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") event.target.closest?.(SEAT)?.querySelector(".square.chosen")?.focus();
      stepOnArrow(event);
    });
  });
}
