"""Pixie Parlour: three table games for a family on one computer."""

import pyexpat  # noqa: F401  before Qt loads the system's libexpat, too old for conda's Python
import sys

from parlour._compat import OldPaths

__version__ = "0.1.0"

sys.meta_path.append(OldPaths())
