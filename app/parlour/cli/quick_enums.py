"""Making Qt's enumerations quickly.

PySide has Python's `enum` make over 3,000 members before the first picture, and that checks each
for much that cannot be true of Qt's. This fills them in directly. It relies on the inside of
`enum`, so it first compares a sample made both ways, and does nothing if they differ.
"""

import enum
import sys
from collections.abc import Callable
from typing import Any

_PLAIN = (enum.Enum, enum.IntEnum)  # not flags, which have few members and many rules
_SAMPLE = [("Low", -1), ("High", 7), ("Top", 7), ("Last", 0)]
_usual_way: Callable[..., Any] = getattr(enum.EnumType, "_create_", enum.EnumType)


def install() -> bool:
    """Returns whether this Python allows it."""
    try:
        for kind in _PLAIN:
            quick, usual = (
                _usual_way(kind, "Sample", one, module=__name__) for one in ([], _SAMPLE)
            )
            _fill(quick, _SAMPLE)
            if insides(quick) != insides(usual):
                return False
    except (AttributeError, TypeError):
        return False
    enum.EnumType._create_ = _create  # type: ignore[attr-defined]
    return True


def insides(made: Any) -> list[dict[str, str]]:
    """All that an enumeration and its members hold."""
    return [{name: repr(part) for name, part in vars(one).items()} for one in (made, *made)]


def _create(kind: Any, name: str, names: Any, **more: Any) -> Any:
    """In place of the usual way, for every enumeration that is made by a call."""
    if more.get("module") is None:  # the usual way would take this for its caller
        caller = sys._getframe(1).f_back
        more["module"] = caller and caller.f_globals.get("__name__")
    if kind in _PLAIN and more.get("type") is None and _are_like_qts(names):
        made = _usual_way(kind, name, [], **more)
        _fill(made, names)
        return made
    return _usual_way(kind, name, names, **more)


def _are_like_qts(names: Any) -> bool:
    """With a capital, a name cannot clash with `name`, `value` or `real`."""
    return (
        type(names) is list
        and all(
            type(one) is tuple and one[0][:1].isupper() and type(one[1]) is int for one in names
        )
        and len(dict(names)) == len(names)
    )


def _fill(made: Any, members: list[tuple[str, int]]) -> None:
    by_name, by_value, names = made._member_map_, made._value2member_map_, made._member_names_
    is_number = issubclass(made, int)
    for key, value in members:
        if (member := by_value.get(value)) is None:  # or else it is another name for that one
            member = int.__new__(made, value) if is_number else object.__new__(made)
            member._value_, member._name_ = value, key
            member.__objclass__, member._sort_order_ = made, len(names)
            by_value[value] = member
            names.append(key)
        by_name[key] = member
        type.__setattr__(made, key, member)
    if hasattr(made, "_hashable_values_"):  # in later Pythons
        made._hashable_values_.extend(value for _, value in members)
