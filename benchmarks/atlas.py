import re
from statistics import median

from playwright.sync_api import expect

from benchmarks.harness import BUNDLE, seconds, show
from support import EXAMPLES
from support.browser import browser_page
from support.servers import serving

SIZES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
DROP = """async text => {
  const [dataTransfer, cards, start] = [new DataTransfer(), document.getElementById('cards'), performance.now()];
  dataTransfer.items.add(new File([text], 'dropped.cif'));
  const shown = new Promise(done => new MutationObserver(done).observe(cards, {childList: true}));
  document.dispatchEvent(new DragEvent('drop', {dataTransfer}));
  await shown;
  return performance.now() - start;
}"""
FRAMES = """async () => {
  const [scene, start] = [document.getElementById('scene'), performance.now()];
  for (let frame = 0; frame < 20; frame++) {
    scene.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}));
    await new Promise(requestAnimationFrame);
    scene.getContext('webgl2').readPixels(0, 0, 1, 1, 6408, 5121, new Uint8Array(4));
  }
  return (performance.now() - start) / 20;
}"""
CHANGE = """async ([name, value]) => {
  const [field, start] = [document.querySelector(`[name=${name}]`), performance.now()];
  const status = document.getElementById('status');
  const shown = new Promise(done => new MutationObserver(done).observe(status, {childList: true}));
  field.value = value;
  field.dispatchEvent(new Event('input', {bubbles: true}));
  await shown;
  return performance.now() - start;
}"""


def run():
    with serving(BUNDLE, "--model", BUNDLE) as server, browser_page() as (page, errors, _):
        status = expect(page.locator("#status"))
        for when in ("of a new server", "after that"):
            time = seconds(
                lambda: (
                    page.goto("about:blank"),
                    page.goto(server.url),
                    status.to_have_text(re.compile("materials"), timeout=60_000),
                )
            )
            show(f"first picture, {when}", f"{time:.1f} s, {page.evaluate(SIZES) / 1e6:.2f} MB")
        show(
            "a dropped file's card",
            f"{median(page.evaluate(DROP, path.read_text()) for path in EXAMPLES.glob('*.cif')):.0f} ms",
        )
        show("a frame, in software rendering", f"{page.evaluate(FRAMES):.0f} ms")
        changes = [
            ("colour", "family"),
            ("colour", "band_gap"),
            ("colour", "p_superconductor"),
            ("elements", "Cu O"),
            ("elements", ""),
            ("search", "MgB2"),
            ("search", ""),
        ]
        for _ in range(2):  # the first round fetches the columns
            times = [(page.wait_for_timeout(500), page.evaluate(CHANGE, change))[1] for change in changes]
        show("a change of colour or filter", f"{median(times):.0f} ms, at most {max(times):.0f} ms")
    assert not errors, errors
