"""Parsing XML from anywhere."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from parlour.engine.text import Phrase
from parlour.words.importing.sheet import ListError


def parse(source: str | bytes, if_broken: Phrase) -> Element:
    """Without namespaces, which differ between the programs that write one format."""
    try:
        root: Element = ElementTree.fromstring(source)
    except (ParseError, ValueError, LookupError):
        raise ListError(if_broken) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
    return root


def texts(element: Element, *paths: str) -> Iterator[str]:
    return (found.text or "" for path in paths for found in element.iterfind(path))
