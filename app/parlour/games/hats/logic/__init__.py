"""The parts of the hat game's rules. Free of Qt."""
