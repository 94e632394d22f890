"""Plays from Home through a round of Hangman by AT-SPI alone. For the system's Python."""

import sys
import time

import pyatspi


def everything():
    def walk(node):
        yield node
        for child in filter(None, node):
            yield from walk(child)

    for application in filter(None, pyatspi.Registry.getDesktop(0)):
        if "pixie" in application.name.lower():
            yield from walk(application)


def wait_for(find, what):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        try:
            if (found := find()) not in (None, False):
                return found
        except Exception as error:  # what was being read has gone
            if "gi.repository" not in type(error).__module__:
                raise
        time.sleep(0.1)
    sys.exit(f"No {what!r} among {[node.name for node in everything()]}")


def named(name, role="push button"):
    def find():
        nodes = (one for one in everything() if one.name == name)
        return next((one for one in nodes if one.getRoleName() in (role, role[5:])), None)

    return wait_for(find, name)


def press(*names):
    for name in names:
        assert named(name).queryAction().doAction(0)
        time.sleep(float(sys.argv[1]))


def main():
    press("Hangman")
    assert named("Fox", "check box").getState().contains(pyatspi.STATE_CHECKED)
    play = named("How to play")
    assert play.queryComponent().grabFocus()
    wait_for(lambda: play.clearCache() or play.getState().contains(pyatspi.STATE_FOCUSED), "focus")
    press("Play!", "We know how", "Nobody is looking", "C", "A", "T", "Ready!")
    named("I know the word!")
    press("A", "X")
    named("X is not in the word")
    press("C", "T")
    named("Frog got the word!", "label")
    press("Next round")
    named("Nobody is looking")
    print("played")


if __name__ == "__main__":
    main()
