// The game's screen: arrows between squares, tokens that walk, and drawers that hold the focus.
import { find, findAll, hit, root } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 110; // milliseconds for each square

/** @type {WeakMap<Element, string>} Where each token was last drawn. */
const places = new WeakMap();

/** @param {KeyboardEvent} event */
function stepOnArrow(event) {
  const [square, board] = [hit(event, ".square"), hit(event, ".squares")];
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

/** A token that has moved goes along its trail, or straight if it has none. @param {HTMLElement} form */
export function walkPieces(form) {
  for (const piece of findAll(".piece", form)) {
    const [from, to] = [places.get(piece), piece.style.transform];
    places.set(piece, to);
    if (!from || from === to || matchMedia("(prefers-reduced-motion: reduce)").matches) continue;
    const trail = piece.dataset.trail?.split(" ").map((point) => `translate(${point.replace(",", "px,")}px)`);
    const steps = trail ?? [from, to];
    piece.animate({ transform: steps }, { duration: STEP * steps.length, easing: "ease-in-out" });
  }
}

/** What a drawer covers cannot be reached behind it. @param {HTMLElement} form */
export function guardBoard(form) {
  const over = find(".slot-over > *", form);
  const whole = Boolean(over?.matches(".ending, .typing"));
  for (const slot of findAll(".slot-squares, .slot-go", form)) slot.inert = Boolean(over);
  for (const slot of findAll(".slot-top, .slot-controls", form)) slot.inert = whole;
}

/** Words that overflow are set tighter before they are left to scroll. @param {HTMLElement} form */
export function fitWords(form) {
  for (const box of findAll(".panel, .slot-over .body", form)) {
    if (box.scrollHeight > box.clientHeight + 1) box.classList.add("tight");
  }
}

/** Inside a lesson, the game takes the whole screen while it is played. @param {HTMLElement} form */
export const followBoard = (form) => form.parentElement?.scrollIntoView({ block: "nearest" });

export function watchBoards() {
  root.addEventListener("keydown", (event) => {
    const form = hit(event, ".grid form");
    if (form && event.key === "Escape") find('[data-do="close"]', form)?.click();
    stepOnArrow(event);
  });
  root.addEventListener("click", (event) => {
    // A tap beside a drawer closes it.
    if (event.target instanceof HTMLElement && event.target.matches(".slot-over")) {
      find('.head [data-do="close"]', event.target)?.click();
    }
  });
}
