"""Runs in a frozen build before PyInstaller's own hook, which imports PySide."""

import contextlib

# If it cannot, the app says why.
with contextlib.suppress(ImportError):
    from parlour.cli import quick_pyside

    quick_pyside.load()
