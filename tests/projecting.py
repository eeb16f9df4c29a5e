"""Walking a deck of slides, and measuring each."""

from tests.browsing import LAPTOP, settle

OLD_PROJECTOR = (1024, 768)
FAULTS = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = new Set(), main = document.documentElement;
  const bar = document.querySelector('.slide-bar');
  const floor = bar.getBoundingClientRect().top;
  if (main.scrollHeight > main.clientHeight + 1) faults.add('scrolls down');
  if (main.scrollWidth > main.clientWidth + 1) faults.add('scrolls sideways');
  if (bar.scrollWidth > bar.clientWidth) faults.add('the bar overflows');
  const walker = document.createTreeWalker(bar.closest('form'), NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement, words = node.data.trim().slice(0, 30);
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    if (!words || !parent.checkVisibility() || parent.getBoundingClientRect().width < 2) continue;
    const limit = bar.contains(node) ? innerHeight : floor + 2;
    if (box.bottom > limit || box.right > innerWidth || box.left < 0) faults.add(`cut: ${words}`);
    const { a, b } = parent.getScreenCTM?.() ?? { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(parent).fontSize) * Math.hypot(a, b);
    if (size < 23.95) faults.add(`${size.toFixed(1)} px: ${words}`);
  }
  for (const box of main.querySelectorAll('.sheet, .drawn:not(:has(.hall)), .words, .fitted')) {
    const over = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
    if (over > 4) faults.add(`${box.className} overflows by ${over} px`);
  }
  for (const drawing of main.querySelectorAll('.slide svg')) {
    if (drawing.getBoundingClientRect().bottom > floor + 2) faults.add('a drawing is cut');
  }
  return [...faults].slice(0, 3);
}"""


def faults(page):
    """At both sizes, starting with the current one, which saves a resize."""
    found, now = [], tuple(page.viewport_size.values())
    for size in sorted((LAPTOP, OLD_PROJECTOR), key=lambda size: size != now):
        if size != now:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        found += (f"{page.url} at {size}: {fault}" for fault in page.evaluate(FAULTS))
    return found


def walk(page):
    """With PageDown alone, to the end. Stops on every slide, answer and roll."""
    while True:
        settle(page)
        yield
        if not page.locator('.slide-bar [data-do="next"]').count():
            return
        page.keyboard.press("PageDown")
