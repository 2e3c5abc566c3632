"""Drives Fitlab in Chromium with a mouse, a finger and keys, and reads it as a screen reader does."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

Found = TypeVar("Found")
Point = tuple[float, float]

LIST_CONTROLS = """
return [...document.querySelectorAll("#reader [data-id]:not([role=status], [role=status] *)")].map(element => {
    const box = element.getBoundingClientRect();
    return [element.role ?? "", element.ariaLabel ?? element.firstChild.data, element.ariaValueText ||
            element.firstChild.data, element.ariaDescription ?? "", box.x, box.y, box.width, box.height];
});
"""
IS_IDLE = """
const done = arguments[0];
setTimeout(() => done(document.querySelector("#reader [aria-busy]")?.ariaBusy === "false"), 250);
"""


def wait_for(what: str, find: Callable[[], Found | None], seconds: float = 60) -> Found:
    end = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > end:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.05)
    return found


@dataclass(frozen=True)
class Control:
    role: str
    name: str
    value: str
    description: str
    left: float
    top: float
    width: float
    height: float

    def at(self, across: float = 0.5, down: float = 0.5) -> Point:
        return self.left + across * self.width, self.top + down * self.height


class Browser:
    """A Chromium with a new profile."""

    def __init__(self, pixel_ratio: int = 1) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.files = Path(self._folder.name)
        self._downloads = self.files / "downloads"
        self._downloads.mkdir()
        options = webdriver.ChromeOptions()
        flags = ["headless", "disable-gpu", "disable-quic", "disable-component-update", "window-size=1366,900"]
        flags += [f"force-device-scale-factor={pixel_ratio}"] + (["no-sandbox"] if os.geteuid() == 0 else [])
        for flag in flags:
            options.add_argument(f"--{flag}")
        options.add_experimental_option(
            "prefs",
            {
                "download.default_directory": str(self._downloads),
                "profile.default_content_setting_values.automatic_downloads": 1,
            },
        )
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE", "performance": "INFO"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)

    def close(self) -> None:
        self.driver.quit()
        self._folder.cleanup()

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def command(self, name: str, **parameters: object) -> Any:
        return self.driver.execute_cdp_cmd(name, parameters)

    def wait_for_first_result(self) -> float:
        """Returns its time, in seconds since 1970."""
        script = """const mark = performance.getEntriesByName("first result")[0];
                    return mark && (performance.timeOrigin + mark.startTime) / 1000"""
        return float(wait_for("the first result", lambda: self.run(script)))

    def use_screen_reader(self) -> None:
        self.wait_for_first_result()
        self.run('document.querySelector("#reader button").click()')
        self.settle()

    def open(self, address: str) -> None:
        self.driver.get(address)
        self.use_screen_reader()

    def reload(self) -> None:
        # ChromeDriver's own refresh does nothing on a page that has just reloaded itself.
        before = self.run("setTimeout(() => location.reload()); return performance.timeOrigin")
        wait_for("the reload", lambda: self.run("return performance.timeOrigin") != before)
        self.use_screen_reader()

    def settle(self) -> None:
        wait_for("the result", lambda: self.driver.execute_async_script(IS_IDLE))

    def controls(self) -> list[Control]:
        return [Control(*fields) for fields in self.run(LIST_CONTROLS)]

    def find(self, pattern: str, role: str | None = None) -> Control:
        """The last control whose name matches, which is that of the topmost window."""

        def last_match() -> Control | None:
            matches = [each for each in self.controls() if re.search(pattern, each.name) and role in (None, each.role)]
            return matches[-1] if matches else None

        return wait_for(f"“{pattern}”", last_match, 30)

    def text(self) -> str:
        return "\n".join(f"{each.name} {each.value} {each.description}" for each in self.controls())

    def mouse(self, kind: str, point: Point, is_down: bool) -> None:
        button = "left" if is_down or kind == "mouseReleased" else "none"
        x, y = point
        self.command("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, buttons=int(is_down), clickCount=1)

    def drag(self, *points: Point) -> None:
        self.mouse("mouseMoved", points[0], False)
        self.mouse("mousePressed", points[0], True)
        for point in points[1:]:
            self.mouse("mouseMoved", point, True)
        self.mouse("mouseReleased", points[-1], False)
        self.settle()

    def swipe(self, start: Point, end: Point) -> None:
        for step in range(11):
            x, y = (first + (last - first) * step / 10 for first, last in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            self.command("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
        self.command("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.settle()

    def click(self, pattern: str, role: str | None = None) -> None:
        self.drag(self.find(pattern, role).at())

    def choose(self, *menu_items: str) -> None:
        for item in menu_items:
            self.click(item, "menuitem")

    def press(self, *keys: str) -> None:
        """Presses the keys together."""
        actions = webdriver.ActionChains(self.driver)
        for key in keys:
            actions.key_down(key)
        for key in reversed(keys):
            actions.key_up(key)
        actions.perform()
        self.settle()

    def pick_file(self, file: Path, *menu_items: str) -> None:
        self.command("Page.setInterceptFileChooserDialog", enabled=True)
        self.choose(*menu_items)
        self.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(file))
        self.settle()

    def drop(self, file: Path) -> None:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=600, y=400, data=data)
        self.settle()

    def take_download(self, suffix: str) -> bytes:
        file = wait_for(f"a {suffix} file", lambda: next(self._downloads.glob(f"*{suffix}"), None))
        content = wait_for("its content", file.read_bytes)
        file.unlink()
        return content
