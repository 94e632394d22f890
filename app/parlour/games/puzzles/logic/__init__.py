"""The parts of Brain Race's rules. Free of Qt."""
