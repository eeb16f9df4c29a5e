"""Walking a deck of slides, and measuring each."""

from tests.browsing import LAPTOP, settle, wait_for

OLD_PROJECTOR = (1024, 768)
FAULTS = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = new Set(), main = document.documentElement;
  const bar = document.querySelector('.slot-turns');
  const floor = bar.getBoundingClientRect().top;
  if (main.scrollHeight > main.clientHeight + 1) faults.add('scrolls down');
  if (main.scrollWidth > main.clientWidth + 1) faults.add('scrolls sideways');
  if (bar.getBoundingClientRect().height > 70) faults.add('the buttons wrap');
  const walker = document.createTreeWalker(bar.parentElement, NodeFilter.SHOW_TEXT);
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
  for (const drawing of main.querySelectorAll('.book svg')) {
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


def play(page):
    """Press each of an exercise's buttons, and each one that this makes appear."""
    pressed = {"Recommencer"}
    buttons = page.locator(".slot-controls button")
    while left := [name for name in buttons.all_inner_texts() if name not in pressed]:
        name = next((name for name in left if name.startswith("Forcer 20")), left[0])
        pressed.add(name)
        buttons.filter(has_text=name).first.press("Enter")
        settle(page)
        yield


def walk(page):
    """Stops on every slide, every answer, and every result of an exercise."""
    head = page.locator("[data-slide]")
    while True:
        settle(page)
        yield
        yield from play(page)
        place = int(head.get_attribute("data-slide"))
        reveal = page.locator(".slot-turns button", has_text="Révéler")
        if reveal.count():
            reveal.press("Enter")
        elif place + 1 < int(head.get_attribute("data-slides")):
            page.keyboard.press("PageDown")
        else:
            return
        wait_for(page, f'[data-slide="{place + 1}"]')
