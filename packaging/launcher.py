"""Where a frozen build starts."""

import os
import sys

if sys.argv[1:] == ["--be-the-referee"]:
    from parlour.words.referee_process import serve

    serve()
    sys.exit()
if sys.platform == "linux":
    # A file manager that the app opens must not load our Qt in place of its own.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
elif sys.platform == "win32" and sys.stdout is None and len(sys.argv) > 1:
    import ctypes

    # The .exe has no console of its own, so it prints in the terminal that started it, if any.
    if ctypes.windll.kernel32.AttachConsole(-1):
        sys.stdout = sys.stderr = open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115

from parlour.cli import main

sys.exit(main())
