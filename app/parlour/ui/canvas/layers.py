"""What lies over what. A piece's depth counts only among the other parts of its owner."""

GROUND = 0
ON_THE_GROUND = 1  # marks, and what is printed on a larger piece
ON_A_PICTURE = 2

# On a table of cards or tiles.
LEAVING_CARD = 9
CARD = 10
SIDE_PANEL = 15
SEAT = 20
CLOCK = 30
FLYING_CARD = 40

# In a landscape, whatever stands takes its distance down the stage as its depth. Over that:
LOOSE = 640
MAGNIFIED = 650
MAGNIFIED_MORE = 660
TRAY = 680
IN_A_TRAY = 690
IN_THE_AIR = 700
VERDICT = 720
MAT = 750
PROMPT = 760

# On any page.
CONFETTI = 500
DRAGGED = 800
CORNER_BUTTON = 850
GUIDE = 880
HINT = 900
FOCUS_RING = 1000
