"""The browser version, as a student uses it. scripts/test-web runs this."""

import csv
import io
import json
import math
import os
import re
import subprocess
import unittest
import zipfile
from pathlib import Path
from typing import Any

from selenium.webdriver.common.keys import Keys

from browser import Browser, wait_for
from site_server import Site

ROWS = [(x, x * x % 17) for x in range(1, 31)]


def desktop(*arguments: str) -> str:
    return subprocess.run([os.environ["FITLAB"], *arguments], check=True, capture_output=True, text=True).stdout


def cells_of(table: bytes) -> list[list[str]]:
    return list(csv.reader(io.StringIO(table.decode("utf-8-sig"))))


def table_text(first: str, second: str, separator: str = ",") -> str:
    return "".join(f"{x}{separator}{y}\n" for x, y in [(first, second), *ROWS])


class BrowserTest(unittest.TestCase):
    pixel_ratio = 1

    def setUp(self) -> None:
        self.site = Site()
        self.addCleanup(self.site.close)
        self.browser = Browser(self.pixel_ratio)
        self.addCleanup(self.browser.close)

    def open(self, fragment: str = "") -> None:
        self.browser.open(self.site.address + fragment)

    def export(self, suffix: str) -> bytes:
        self.browser.press(Keys.CONTROL, Keys.SHIFT, "e")
        self.browser.find("^Export…", "button")
        if suffix != ".png":
            self.browser.press(Keys.ALT, "f")
            self.browser.press(suffix[1])
        self.browser.press(Keys.ENTER)
        return self.browser.take_download(suffix)

    def saved_scene(self) -> dict[str, Any]:
        self.browser.press(Keys.CONTROL, "s")
        return dict(json.loads(self.browser.take_download(".fitlab")))

    def place_a_point(self) -> str:
        """Returns the plot's new description."""
        before = self.browser.find("The fit", "figure")
        self.browser.drag(before.at(0.5, 0.2))
        after = self.browser.find("The fit", "figure").description
        self.assertNotEqual(before.description, after)
        return after


class NumbersTest(BrowserTest):
    def assert_same_numbers(self, found: bytes, expected: bytes) -> None:
        for found_row, row in zip(cells_of(found), cells_of(expected), strict=True):
            for found_cell, cell in zip(found_row, row, strict=True):
                if found_cell != cell:
                    self.assertTrue(
                        math.isclose(float(found_cell), float(cell), rel_tol=1e-6, abs_tol=1e-9), (found_row, row)
                    )

    def test_every_demonstration_has_the_desktops_numbers(self) -> None:
        self.open()
        expected = self.browser.files / "desktop.csv"
        demos = [line.split("\t")[0] for line in desktop("list", "demos").splitlines()]
        self.assertGreater(len(demos), 50)
        for demo in demos:
            with self.subTest(demo):
                self.browser.run("location.hash = arguments[0]", f"demo={demo}")
                self.browser.settle()
                desktop("export", "--demo", demo, "-o", str(expected))
                self.assert_same_numbers(self.export(".csv"), expected.read_bytes())


class ControlsTest(BrowserTest):
    def test_dragging_a_slider_changes_the_model(self) -> None:
        self.open()
        slider = self.browser.find("Degree", "slider")
        self.browser.drag(slider.at(0.2), slider.at(0.4), slider.at(0.6))
        degree = self.saved_scene()["model"]["degree"]
        self.assertGreater(float(self.browser.find("Degree", "slider").value), float(slider.value))
        self.assertEqual(str(degree), self.browser.find("Degree", "textbox").value)

    def test_presenting_takes_the_full_screen_and_gives_it_back(self) -> None:
        self.open("#demo=wiggly")
        self.browser.press(Keys.F5)
        wait_for("the full screen", lambda: self.browser.run("return !!document.fullscreenElement"), 20)
        self.browser.press(Keys.F5)
        wait_for("the tab", lambda: self.browser.run("return !document.fullscreenElement"), 20)

    def test_the_guide_and_a_message_open_and_close(self) -> None:
        self.open()
        for item in ("About", "Guide"):
            self.browser.choose("^Help", item)
            self.browser.find("", "dialog")
            self.browser.press(Keys.ESCAPE)
            self.assertNotIn("dialog", [each.role for each in self.browser.controls()])

    def test_a_damaged_link_gets_a_message(self) -> None:
        self.open("#demo=<b>nothing</b>")
        self.browser.find("This link")
        self.assertFalse(self.browser.run('return document.querySelector("b")'))


class TabletTest(BrowserTest):
    pixel_ratio = 2

    def test_the_canvas_is_sharp_and_follows_a_finger(self) -> None:
        self.browser.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.open()
        canvas = 'document.querySelector("#screen div").shadowRoot.querySelector("canvas")'
        self.assertTrue(self.browser.run(f"return {canvas}.width === 2 * innerWidth"))
        slider = self.browser.find("Degree", "slider")
        self.browser.swipe(slider.at(0.2), slider.at(0.7))
        self.assertGreater(float(self.browser.find("Degree", "slider").value), float(slider.value))

        plot = self.browser.find("The fit", "figure")
        self.browser.swipe(plot.at(0.5, 0.2), plot.at(0.5, 0.2))
        placed = str(self.saved_scene())
        self.browser.swipe(plot.at(0.5, 0.2), plot.at(0.6, 0.3))
        moved = str(self.saved_scene())
        self.assertNotEqual(placed, moved)
        self.assertEqual(placed.count(","), moved.count(","))

    def test_a_swipe_scrolls(self) -> None:
        self.browser.command("Emulation.setTouchEmulationEnabled", enabled=True)
        self.open()
        self.browser.click("^Advanced")
        heading = self.browser.find("^What would help")
        x, y = heading.at(0.3)
        self.browser.swipe((x, y), (x, y + 100))
        self.assertGreater(self.browser.find("^What would help").top, heading.top + 30)


class FilesTest(BrowserTest):
    def assert_opens_table(self, name: str) -> None:
        self.browser.find("", "dialog")
        self.browser.press(Keys.ENTER)
        self.assertIn(f"A plot of {name}", self.browser.text())
        points = {(row[2], row[3]) for row in cells_of(self.export(".csv"))}
        self.assertLessEqual({(str(x), str(y)) for x, y in ROWS}, points)

    def test_a_chosen_table_opens(self) -> None:
        self.open()
        table = self.browser.files / "houses.csv"
        table.write_text(table_text("area", "price"))
        self.browser.pick_file(table, "^Data", "^Open a table")
        self.assert_opens_table("price")

    def test_a_dropped_table_in_windows_1252_opens(self) -> None:
        self.open()
        table = self.browser.files / "häuser.csv"
        table.write_bytes(table_text("Größe der Wohnfläche", "Preis für Käufer in €", ";").encode("cp1252"))
        self.browser.drop(table)
        self.assert_opens_table("Preis für Käufer in €")

    def test_cells_are_pasted_by_keys_and_from_the_menu(self) -> None:
        self.open()
        self.browser.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.browser.run("return navigator.clipboard.writeText(arguments[0])", table_text("dose", "effect", "\t"))
        self.browser.press(Keys.CONTROL, "v")
        self.assert_opens_table("effect")
        self.browser.run("return navigator.clipboard.writeText(arguments[0])", table_text("dose", "harm", "\t"))
        self.browser.choose("^Data", "^Paste")
        self.assert_opens_table("harm")

    def test_a_file_past_the_limit_is_refused(self) -> None:
        self.open()
        table = self.browser.files / "large.csv"
        with table.open("wb") as file:
            file.truncate(101_000_000)
        self.browser.drop(table)
        self.browser.find("limit in a browser is 100 MB.*desktop program")

    def test_a_picture_and_a_scene_download_twice(self) -> None:
        self.open("#demo=wiggly")
        for _ in range(2):
            self.assertTrue(self.export(".png").startswith(b"\x89PNG"))
            self.assertEqual(self.saved_scene()["lab"], "fit")

    def test_the_other_formats_download(self) -> None:
        self.open("#demo=wiggly")
        self.assertIn(b"<svg", self.export(".svg"))
        self.assertTrue(self.export(".pdf").startswith(b"%PDF"))
        self.assertTrue(self.export(".gif").startswith(b"GIF89a"))

    def test_many_frames_download_as_one_file(self) -> None:
        self.open()
        self.browser.press(Keys.CONTROL, "e")
        self.browser.find("^Export…", "button")
        self.browser.press(Keys.ALT, "r")
        self.browser.press("d")
        self.browser.press(Keys.ENTER)
        names = zipfile.ZipFile(io.BytesIO(self.browser.take_download(".zip"))).namelist()
        self.assertGreater(len([name for name in names if name.endswith(".png")]), 3)


class KeepingTest(BrowserTest):
    def answer_the_third_step(self) -> None:
        for _ in range(2):
            self.browser.press(Keys.PAGE_DOWN)
        self.browser.find("step 3 of")
        self.browser.press("2")

    def assert_is_answered(self) -> None:
        self.browser.find("step 3 of")
        chosen = 'return [...document.querySelectorAll("[aria-checked=true]")].map(each => each.ariaLabel)'
        self.assertIn("Degree 2", self.browser.run(chosen))

    def test_a_reload_keeps_the_place_and_the_answer_in_a_lesson(self) -> None:
        self.open("#lesson=overfitting")
        self.answer_the_third_step()
        self.browser.reload()
        self.assert_is_answered()

    def test_a_homework_is_done_from_a_link_across_a_reload_and_marked(self) -> None:
        lesson = str(Path(__file__).parents[1] / "data/format-3/homework.fitlesson")
        self.browser.open(desktop("link", lesson, "--no-answers", "--site", self.site.address).strip())
        self.browser.find("^Student id")
        for key in ("s", "7", Keys.ENTER, "b", Keys.PAGE_DOWN):
            self.browser.press(key)
        self.browser.reload()
        own = desktop("compute", "fit", lesson, "--step", "2", "--student", "s7", "--set", "model.degree=7")
        self.browser.click("^Your answer, a number")
        for key in (*f"{json.loads(own)['test_mse']:.5g}", Keys.ENTER):
            self.browser.press(key)
        self.browser.choose("^Lessons", "^Hand in")
        self.browser.click("^Save the file anyway")
        hand_in, marks = self.browser.files / "s7.fitanswers", self.browser.files / "marks.csv"
        hand_in.write_bytes(self.browser.take_download(".fitanswers"))
        desktop("mark", lesson, str(hand_in), "-o", str(marks))
        self.assertEqual(cells_of(marks.read_bytes())[1][:2], ["s7", "3"])

    def test_the_chosen_language_is_kept(self) -> None:
        self.open()
        self.browser.choose("^View", "Language", "^Español")
        before = self.browser.run("return performance.timeOrigin")
        self.browser.mouse("mousePressed", button := self.browser.find("^Restart now").at(), True)
        self.browser.mouse("mouseReleased", button, False)
        wait_for("the reload", lambda: self.browser.run("return performance.timeOrigin") != before)
        self.browser.use_screen_reader()
        self.browser.find("^Sobreajuste")

    def test_two_tabs_keep_each_others_answers(self) -> None:
        self.open("#lesson=features")
        first = self.browser.driver.current_window_handle
        self.browser.driver.switch_to.new_window("tab")
        self.open("#lesson=overfitting")
        self.answer_the_third_step()
        self.browser.driver.close()
        self.browser.driver.switch_to.window(first)
        self.browser.press(Keys.PAGE_DOWN)
        self.browser.driver.get("about:blank")
        self.open("#lesson=overfitting")
        self.assert_is_answered()

    def test_a_reload_keeps_edited_points(self) -> None:
        self.open()
        placed = self.place_a_point()
        self.browser.reload()
        self.assertEqual(placed, self.browser.find("The fit", "figure").description)

    def test_a_closed_tabs_points_are_offered_but_not_an_open_ones(self) -> None:
        self.open()
        placed = self.place_a_point()
        first = self.browser.driver.current_window_handle
        self.browser.driver.switch_to.new_window("tab")
        second = self.browser.driver.current_window_handle
        self.open()
        self.assertNotIn("unsaved work", self.browser.text())
        self.browser.driver.switch_to.window(first)
        self.browser.driver.close()
        self.browser.driver.switch_to.window(second)
        self.browser.reload()
        self.browser.click("Restore it", "button")
        self.assertEqual(placed, self.browser.find("The fit", "figure").description)


class HostingTest(BrowserTest):
    def version(self) -> str:
        return str(self.browser.run("return document.documentElement.dataset.version"))

    def publish_as(self, version: str, *names: str) -> None:
        for name in names:
            file = self.site.folder / name
            file.write_text(file.read_text().replace(self.version(), version))

    def test_it_starts_offline_after_one_visit_and_asks_no_other_host(self) -> None:
        self.open()
        self.site.close()
        self.browser.command("Network.clearBrowserCache")
        self.browser.driver.get("about:blank")
        self.open("#demo=wiggly")
        self.assertIn("Too flexible", self.browser.driver.title)
        log = " ".join(entry["message"] for entry in self.browser.driver.get_log("performance"))
        self.assertEqual(set(re.findall(r'"url":"https?://([^:/"]+)', log)), {"127.0.0.1"})

    def test_a_new_version_replaces_the_old_once_it_is_whole(self) -> None:
        self.open()
        old = self.version()
        self.publish_as("newer", "service-worker.js")
        self.browser.reload()
        self.assertEqual(self.version(), old)
        self.publish_as("newer", "index.html")
        self.browser.reload()
        # On a slow machine, the update is left to the next visit.
        wait_for(
            "the update", lambda: [name.split()[-1] for name in self.browser.run("return caches.keys()")] == ["newer"]
        )
        self.browser.reload()
        self.assertEqual(self.version(), "newer")

    def test_an_old_browser_gets_a_plain_message(self) -> None:
        self.browser.command("Page.addScriptToEvaluateOnNewDocument", source="delete window.WebAssembly")
        self.browser.driver.get(self.site.address)
        self.assertIn("This browser cannot run Fitlab", self.browser.run("return document.body.innerText"))


if __name__ == "__main__":
    unittest.main()
