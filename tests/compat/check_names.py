"""Print each line of a release's list that no longer holds: check_names.py FILE

A line is `module`, `module:name` or `module:name(first second? *by_name)`, where ? marks a default.
"""

import functools
import importlib
import inspect
import sys
from pathlib import Path


def holds(line):
    path, bracket, listed = line.removesuffix(")").partition("(")
    module, _, name = path.partition(":")
    try:
        thing = functools.reduce(
            getattr, filter(None, name.split(".")), importlib.import_module(module)
        )
    except (ImportError, AttributeError):
        return False
    if not bracket:
        return True
    old, signature = listed.split(), inspect.signature(thing)
    in_order = [one.rstrip("?") for one in old if one[0] != "*"]
    named = [one.name for one in signature.parameters.values() if one.kind < one.VAR_POSITIONAL]
    try:
        for given in (old, [one for one in old if one[-1] != "?"]):
            signature.bind(**dict.fromkeys(one.strip("*?") for one in given))
    except TypeError:
        return False
    return named[: len(in_order)] == in_order


for line in Path(sys.argv[1]).read_text().splitlines():
    if not holds(line):
        print(line)
