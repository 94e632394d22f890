"""Pixie Parlour: three table games for a family on one computer."""

import sys

from parlour._compat import OldPaths

__version__ = "0.1.0"

sys.meta_path.append(OldPaths())
