"""What every game is built on. Free of Qt."""
