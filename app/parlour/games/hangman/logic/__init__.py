"""The parts of Hangman's rules. Free of Qt."""
