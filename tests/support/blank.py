"""The app as a child who cannot read meets it: python -m support.blank [THE APP'S ARGUMENTS]

No text is drawn but letter tiles and numbers, and what the voice says is printed.
"""

import sys

from parlour.cli import main
from parlour.speech import casting
from parlour.ui.drawing import text


def blank_out_text():
    real = text.say

    def say(words):
        worded = real(words)
        return worded if len(worded) == 1 or (len(worded) < 4 and worded.isdigit()) else " "

    text.say = say


def print_what_is_said():
    real = casting.steps_for

    def steps_for(parts, cast):
        steps = real(parts, cast)
        print("voice:", *(step.what for step in steps), flush=True)
        return steps

    casting.steps_for = steps_for


if __name__ == "__main__":
    blank_out_text()
    print_what_is_said()
    sys.exit(main())
