"""Keeps programs working that were written against an earlier release. The app uses none of it.

Nothing further is loaded until a module is asked for by an old path.
"""

import importlib
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class OldPaths:
    """The last finder that Python asks. It answers an old path with the module at the new one."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("parlour."):
            return None
        from parlour._compat.modules import MOVED

        new = MOVED.get(name.removeprefix("parlour."))
        return ModuleSpec(name, self, loader_state=new) if new else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's own empty one will do, since it is replaced."""

    def exec_module(self, module: ModuleType) -> None:
        from parlour._compat.forwarders import restore

        assert module.__spec__
        new = module.__spec__.loader_state
        sys.modules[module.__name__] = importlib.import_module(f"parlour.{new}")
        restore(new)
