"""What is said, and the samples that say it. Free of Qt, and of any sound device."""
