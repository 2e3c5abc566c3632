"""Measures the browser version. Times by the clock need an idle machine; those of the processor vary less."""

import statistics
import time

from browser import Browser, Control
from site_server import Site, newest_package

# For each move, the time until something wider than the panel of controls reaches the canvas.
WATCH_PAINTING = """
window.delays = [];
let moved;
addEventListener("pointermove", () => (moved = performance.now()), true);
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (image, x, y, left, top, width, height) {
    putImageData.call(this, image, x, y, left, top, width, height);
    if (moved && width > innerWidth * devicePixelRatio / 3) {
        delays.push(performance.now() - moved);
        moved = undefined;
    }
};
"""


def seconds_to_start(browser: Browser, site: Site) -> float:
    browser.driver.get("about:blank")
    time.sleep(2)
    start = time.time()
    browser.driver.get(site.address)
    return browser.wait_for_first_result() - start


def thread_seconds(browser: Browser) -> float:
    metrics = browser.command("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def drag_degree(browser: Browser, slider: Control) -> str:
    """Each move is to another degree."""
    points = [slider.at(0.1 + 0.07 * step) for step in [*range(1, 9), *range(7, -1, -1)] * 4]
    browser.command("Performance.enable")
    browser.mouse("mousePressed", points[-1], True)
    time.sleep(1)
    browser.run(WATCH_PAINTING)
    before = thread_seconds(browser)
    for point in points:
        browser.mouse("mouseMoved", point, True)
        time.sleep(0.2)
    work = 1000 * (thread_seconds(browser) - before) / len(points)
    browser.mouse("mouseReleased", points[-1], False)
    delays = browser.run("return delays")
    median, slow = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms; {work:.0f} ms of the page's processor time a move"


def main() -> None:
    site = Site()
    loaded = sum(file.stat().st_size for file in site.folder.iterdir() if file.suffix in (".html", ".js", ".bin"))
    print(f"Size: {newest_package().stat().st_size / 1e6:.2f} MB as a ZIP file, {loaded / 1e6:.2f} MB to load")
    for pixel_ratio in (1, 2):
        browser = Browser(pixel_ratio)
        try:
            cold, *warm = (seconds_to_start(browser, site) for _ in range(4))
            print(f"Pixel ratio {pixel_ratio}")
            print(f"  First result: {cold:.2f} s cold, {statistics.median(warm):.2f} s warm")
            browser.use_screen_reader()
            slider = browser.find("Degree", "slider")
            # Describing the window to a screen reader takes time too.
            seconds_to_start(browser, site)
            print(f"  A drag: {drag_degree(browser, slider)}")
        finally:
            browser.close()
    site.close()


if __name__ == "__main__":
    main()
