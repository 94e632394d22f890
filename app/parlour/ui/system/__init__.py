"""What the app needs from the system: language, threads, memory and files."""
