"""Write the pictures that pictures.json lists for cards, and those of the built-in words.

They are Fluent Emoji Flat, centred on the origin and outlined:

    npm pack @iconify-json/fluent-emoji-flat@1.2.6
    tar xf iconify-json-fluent-emoji-flat-1.2.6.tgz
    python packaging/make_pictures.py package

The names, colours, traits, look-alikes and groups in pictures.json are model-labelled.
"""

import argparse
import colorsys
import json
import re
from pathlib import Path

from parlour.words.builtin import THEMES, every_word
from parlour.words.languages import languages

PICTURES = Path(__file__).resolve().parent.parent / "resources" / "pictures"
SIZE = 32
# Half of the stroke hides under the picture. The rest fits in the emoji's own margin.
OUTLINE_WIDTH = 1.2
FILL = re.compile(r'fill="#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})"')
DEFS = re.compile(r"<defs>.*?</defs>")
STROKE = re.compile(r' stroke(-[a-z]+)?="[^"]*"')
GRADIENT = re.compile(r' fill="url\([^)]*\)"')


def darker(colour: str) -> str:
    """A shade of a hex colour that stands out on cream and on white."""
    if len(colour) == 3:
        colour = "".join(digit * 2 for digit in colour)
    hue, saturation, value = colorsys.rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour)))
    # Plain darkening turns yellow to olive and cream to mud, so lean both towards amber.
    if 0.09 < hue < 0.18:
        hue = 0.09 + (hue - 0.09) * 0.3
    shade = colorsys.hsv_to_rgb(hue, min(1, saturation * 1.4), value * (0.62 + 0.14 * saturation))
    return bytes(round(part * 255) for part in shade).hex()


def picture(body: str, width: float, height: float) -> str:
    """The emoji over a stroked copy of itself, so that only its silhouette gains a line.

    Pale parts (a banana, an ice cream, a ladder) would otherwise vanish into the card.
    """
    # Qt warns about a gradient that is defined twice.
    shapes = GRADIENT.sub("", DEFS.sub("", STROKE.sub("", body)))
    outline = FILL.sub(lambda fill: f'stroke="#{darker(fill[1])}"', shapes)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-16 -16 32 32">\n'
        f'<g transform="translate({-width / 2:g} {-height / 2:g})">\n'
        f'<g fill="none" stroke-width="{OUTLINE_WIDTH}" stroke-linejoin="round">{outline}</g>\n'
        f"{body}\n</g>\n</svg>\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the pictures.")
    parser.add_argument("package", type=Path, help="the unpacked fluent-emoji-flat package")
    source = parser.parse_args().package / "icons.json"
    if not source.is_file():
        parser.error(f"{source} does not exist")
    icons = json.loads(source.read_text(encoding="utf-8"))["icons"]
    cards = json.loads((PICTURES / "pictures.json").read_text(encoding="utf-8"))["pictures"]
    names = {word.picture for code in languages() for word in every_word(code) if word.picture}
    wanted = {name: name for name in names | {picture for _, picture in THEMES.values()}}
    wanted |= {name: entry["emoji"] for name, entry in cards.items()}
    if missing := sorted(set(wanted.values()) - icons.keys()):
        parser.error(f"the package lacks {', '.join(missing)}")
    for old in PICTURES.glob("*.svg"):
        old.unlink()
    for name, emoji in wanted.items():
        icon = icons[emoji]
        svg = picture(icon["body"], icon.get("width", SIZE), icon.get("height", SIZE))
        (PICTURES / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
    print(f"Wrote {len(wanted)} pictures to {PICTURES}")


if __name__ == "__main__":
    main()
