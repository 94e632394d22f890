"""The ways of answering: a key of one's own, a gamepad, the card itself, a computer's paw."""
