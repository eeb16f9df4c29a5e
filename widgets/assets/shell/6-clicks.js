// A double click counts once. The browser also numbers deliberate taps 2, 3, 4…, so the count is not
// enough: an echo comes too fast to be meant, or lands on something that has only just appeared.
const FASTEST_REPEAT = 250; // milliseconds

function dropEcho(event) {
  const control = event.target.closest?.("button, a[data-go]");
  if (!control) return;
  const [last, does] = [shell.lastClick, control.dataset.do ?? control.textContent];
  const hasty = event.timeStamp - last?.at < FASTEST_REPEAT;
  if (last && event.detail > 1 && (hasty || (event.detail === 2 && does !== last.does))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    shell.lastClick = { at: event.timeStamp, does };
  }
}

if (!shell.started) shell.starters.push(() => addEventListener("click", dropEcho, true));
