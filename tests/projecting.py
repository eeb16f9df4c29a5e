"""Walking a deck of slides, and measuring each."""

from collections import Counter

from tests.browsing import LAPTOP, settle
from tests.clicking import Wall
from tests.pages import buttons_of

OLD_PROJECTOR = (1024, 768)
LONGEST_ACT = 12
FAULTS = """() => {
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

DRAWN_FAULTS = f"""async () => {{
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  return ({FAULTS})();
}}"""
EACH_IN_TURN = f"""views => views.flatMap(view => {{
  for (const slot of ['slide', 'turns']) {{
    document.querySelector(`.slot-${{slot}}`).innerHTML = view[slot];
  }}
  dispatchEvent(new Event('resize'));  // the page script then fits the result
  return ({FAULTS})().map(fault => `${{document.querySelector('h1').textContent}}: ${{fault}}`);
}})"""


def faults(page):
    """At both sizes, starting with the current one, which saves a resize."""
    found, now = [], tuple(page.viewport_size.values())
    for size in sorted((LAPTOP, OLD_PROJECTOR), key=lambda size: size != now):
        if size != now:
            page.set_viewport_size({"width": size[0], "height": size[1]})
        found += (f"{page.url} at {size}: {fault}" for fault in page.evaluate(DRAWN_FAULTS))
    return found


def walk(page):
    """With PageDown alone, to the end. Stops on every slide, answer and roll."""
    while True:
        settle(page)
        yield
        if not page.locator('.slide-bar [data-do="next"]').count():
            return
        page.keyboard.press("PageDown")


def screens(name):
    """The HTML of each stop of a page's deck. A fight is left after its first answers."""
    wall, stops = Wall(name, graine="1"), Counter()
    while True:
        stops[wall.place] += 1
        yield wall.views[wall.key]
        offered = buttons_of(wall.views[wall.key])
        long = stops[wall.place] >= LONGEST_ACT
        if (way := "skip" if long else "next") not in offered:
            return
        wall.click(way)


def faults_of_all(page, views):
    """Drawn in turn on an open deck, with no server between them: ten times as quick as a walk."""
    found = []
    for width, height in (LAPTOP, OLD_PROJECTOR):
        page.set_viewport_size({"width": width, "height": height})
        found += (f"at {width}: {fault}" for fault in page.evaluate(EACH_IN_TURN, views))
    return found
