"""Letters and words. Free of Qt."""
