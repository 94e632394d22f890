"""Importing a module at a time, since a whole table's worth would hold up several frames."""

import importlib.util
import sys
from collections.abc import Iterable, Iterator


def importing(names: Iterable[str], met: set[str] | None = None) -> Iterator[None]:
    """Those of the names that are our modules, each after whichever others its code names."""
    met = set() if met is None else met
    for name in names:
        if name.startswith("parlour.") and name not in met and name not in sys.modules:
            met.add(name)
            spec = importlib.util.find_spec(name)
            if spec and (get_code := getattr(spec.loader, "get_code", None)):
                yield from importing(get_code(name).co_names, met)
            importlib.import_module(name)
            yield


def importing_for(function: object) -> Iterator[None]:
    """What it would import if it were called."""
    code = getattr(function, "__code__", None)
    return importing(code.co_names if code else ())
