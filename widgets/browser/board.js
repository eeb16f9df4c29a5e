// The grid: previewing a path and moving between squares need no server.
import { create, find, findAll, hit, root } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const UNDER_THE_BAR = 50; // pixels

/** @param {HTMLElement} form @param {HTMLElement} square @param {boolean} byKeyboard */
function preview(form, square, byKeyboard) {
  const { key = "", path } = square.dataset;
  for (const other of findAll(".square", form)) {
    other.classList.toggle("on-path", Boolean(path?.split(" ").includes(other.dataset.key ?? "")));
    other.classList.toggle("chosen", other === square);
  }
  const box = find(".preview", form);
  if (!box) return;
  box.replaceChildren(create("span", {}, square.getAttribute("aria-label") ?? ""));
  box.classList.toggle("risky", square.classList.contains("risky"));
  if (!path) return;
  const attributes = { type: "button", class: "chip main", "data-do": `move ${path}`, "data-key": key };
  const confirm = create("button", attributes, box.dataset.confirm + key);
  box.append(confirm, create("input", { type: "hidden", name: "previewed", value: `move ${path}` }));
  if (byKeyboard) confirm.focus();
  confirm.scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
function stepOnArrow(event) {
  const [square, board] = [hit(event, ".square"), hit(event, ".squares-over")];
  if (!square || !board || !ARROWS[event.key]) return;
  event.preventDefault();
  const squares = findAll(".square", board);
  const columns = Number(board.dataset.columns);
  const [dx, dy] = ARROWS[event.key];
  const index = squares.indexOf(square);
  const column = (index % columns) + dx;
  const next = column >= 0 && column < columns && squares[index + dx + dy * columns];
  if (!next) return;
  for (const other of squares) other.tabIndex = other === next ? 0 : -1;
  next.focus();
}

/** Brings the buttons into view, but not at the cost of the board, unless the result needs the room. @param {HTMLElement} form */
export function followBoard(form) {
  /** @param {string} selector */
  const edge = (selector) => (find(selector, form) ?? form).getBoundingClientRect();
  /** @param {string} selector */
  const below = (selector) => edge(selector).bottom + 8 - innerHeight;
  const forButtons = Math.min(Math.max(below(".slot-controls"), 0), edge(".slot-board").top - UNDER_THE_BAR);
  const forResult = Math.min(below(".slot-controls .chip"), edge(".slot-report").top - UNDER_THE_BAR);
  scrollBy(0, Math.max(forButtons, forResult));
}

export function watchBoards() {
  root.addEventListener("click", (event) => {
    const [square, form] = [hit(event, ".square"), hit(event, "form")];
    if (square && form) preview(form, square, event.detail === 0);
  });
  root.addEventListener("keydown", (event) => {
    const form = hit(event, "form");
    if (form && event.key === "Escape") find(".square.chosen", form)?.focus();
    stepOnArrow(event);
  });
}
