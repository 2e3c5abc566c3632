"""Fitlab as a blind user has it: keys go in, and only what AT-SPI tells a screen reader comes out."""

import re
import subprocess
from collections import deque

import pyatspi  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

# Only a failing test ever waits this long.
PATIENCE_SECONDS = 120


def words_for(control: pyatspi.Accessible) -> str:
    """What a screen reader has to say of a control that gets the focus."""
    value = f"{control.queryValue().currentValue:g}" if control.getRole() == pyatspi.ROLE_SLIDER else ""
    return f"[{control.getRoleName()}] " + " | ".join(filter(None, [control.name, value, control.description]))


class Listener:
    def __init__(self) -> None:
        self._unread: deque[str] = deque()
        self.transcript: list[str] = []
        pyatspi.Registry.registerEventListener(
            self._hear,
            "object:state-changed:focused",
            "object:state-changed:showing",
            "object:property-change:accessible-value",
            # These keep the library's copies of names and descriptions up to date.
            "object:property-change:accessible-name",
            "object:property-change:accessible-description",
        )

    def _hear(self, event: pyatspi.Atspi.Event) -> None:
        source = event.source
        try:
            if event.type.endswith("focused") and event.detail1:
                words = words_for(source)
            elif event.type.endswith("showing") and event.detail1 and source.getRole() == pyatspi.ROLE_NOTIFICATION:
                words = source.name
            elif event.type.endswith("value") and source.getState().contains(pyatspi.STATE_FOCUSED):
                words = f"[value] {source.queryValue().currentValue:g}"
            else:
                return
        except GLib.Error:
            # The widget has gone since.
            return
        self._unread.append(words)
        self.transcript.append(words)
        print("  ", words, flush=True)

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Passes over what is said until something matches."""
        expired: list[bool] = []
        alarm = GLib.timeout_add_seconds(PATIENCE_SECONDS, expired.append, True)
        while not expired:
            while self._unread:
                if match := re.search(pattern, self._unread.popleft()):
                    GLib.source_remove(alarm)
                    return match
            GLib.MainContext.default().iteration(True)
        raise AssertionError(f"Nothing was said that matches {pattern!r}.")

    def press(self, key: str, answer: str) -> re.Match[str]:
        """Presses a key, as xdotool names it, and waits for the answer."""
        print(key, flush=True)
        self._unread.clear()
        subprocess.run(["xdotool", "key", key], check=True)
        return self.wait_for(answer)

    def type(self, text: str) -> None:
        subprocess.run(["xdotool", "type", text], check=True)

    def tab_to(self, pattern: str, key: str = "Tab") -> re.Match[str]:
        for _ in range(60):
            if match := re.search(pattern, self.press(key, r"^\[(?!value)").string):
                return match
        raise AssertionError(f"Tab never reached {pattern!r}.")
