"""Plays the first lesson to its end by keys alone, going only by what a screen reader is told.

Usage: xvfb-run in_session.sh python3 first_lesson_test.py FITLAB
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from listener import Listener

NUMBER = r"[−\d][\d.,]*\d|\d"
STEP = r"Step (\d+) of (\d+)\."
GOAL = r"Goal reached\.|Not yet\."


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def move_a_point(user: Listener) -> None:
    plot = user.press("F6", r"^\[chart\]").string
    assert "(15 points)" in plot and "tend to fall and then rise" in plot, plot
    for _ in range(5):
        if user.press("Down", r"^([^:]+): x ")[1] == "training":
            break
    before = user.press("End", rf"y ({NUMBER})$")[1]
    user.press("Return", "arrow keys move it")
    after = user.press("ctrl+Down", rf"^Holding .*; +({NUMBER})\)")[1]
    assert float(after) < float(before), (before, after)
    user.press("Return", "read the values")


def choose(user: Listener, step: str) -> None:
    assert "Press a letter" in step, step
    # The test set is the answer here.
    plot = user.press("F6", r"^\[chart\]").string
    assert "training" in plot and "test" not in plot, plot
    verdict = user.press("shift+Tab", r"^\[push button\]").string
    assert "Test error (MSE): not shown" in verdict, verdict
    user.press("a", "You chose: Degree 14")
    user.press("Next", r"Not quite\. The right answer is: Degree 2\.")


def sketch(user: Listener) -> None:
    plot = user.press("F6", r"^\[chart\]").string
    assert "The curve “training” falls" in plot and "“test”" not in plot, plot
    for key in ("Home", "ctrl+Right", "ctrl+Down", "End", "ctrl+Up"):
        user.press(key, r"^degree \d+;")
        user.press("Return", "Added a point")
    user.press("Next", "The test error first falls")
    user.press("F6", r"^\[chart\].*your sketch differs")


def reach_goal(user: Listener, step: str) -> None:
    slider = re.search("arrow keys change “(.*?)”", step)
    assert slider, step
    name = re.escape(slider[1])
    if "of the lowest" in step:
        user.press("F6", r"^\[chart\]")
        best = user.press("F6", r"“test” [^“]*lowest, [^“]*?at degree = (\d+)")[1]
        user.tab_to(rf"^\[text\] {name}")
        user.type(best)
        user.press("Return", "Goal reached")
    elif user.press("Right", GOAL)[0] != "Goal reached.":
        start = float(user.tab_to(rf"^\[slider\] {name} \| ({NUMBER})")[1])
        # The slider has fewer positions than this, so it speaks its value.
        assert float(user.press("End", r"^\[value\] (.*)")[1]) >= max(500, start)
        user.wait_for("Goal reached")


def play(user: Listener) -> None:
    user.wait_for("lists all keys")
    user.tab_to("Start the first lesson")
    said = user.press("Return", STEP)
    while True:
        step, number, count = said.string, int(said[1]), int(said[2])
        # On a slow machine, the verdict comes by itself once the plots are ready.
        if step.endswith("press Page Down."):
            user.wait_for(r"^[^\[]")
        if "Answer A:" in step:
            choose(user, step)
        elif "Enter for each point" in step:
            sketch(user)
        elif "For “Skip”" in step:
            reach_goal(user, step)
        elif "For “Done”" in step:
            user.type("It learned the noise.")
            user.press("Next", "One possible answer")
        elif number == 1:
            move_a_point(user)
        if number == count:
            break
        said = user.press("Next", STEP)
        assert int(said[1]) == number + 1, said.string
    # This is said only when every task is done.
    user.press("Next", "You have finished the lesson")
    steps = [words for words in user.transcript if re.search(STEP, words)]
    assert len(steps) == count, steps


def main() -> None:
    with running("openbox", "--sm-disable", "--startup", "echo ready") as window_manager:
        assert window_manager.stdout and window_manager.stdout.readline(), "openbox did not start"
        user = Listener()
        with running(sys.argv[1]):
            play(user)


if __name__ == "__main__":
    main()
