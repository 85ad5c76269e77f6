#!/usr/bin/env python3
"""Rebuilds data/font.txt, the large letters of --big, from the X11 misc-fixed fonts.

Usage: tools/font.py [FOLDER]
FOLDER holds the .pcf.gz files. The default is where Debian's xfonts-base puts them.

A line such as `font 7` starts a font whose capitals are seven dots high. Each line after it is a
character, its width, the height of its top row above the baseline, and its rows in hexadecimal.
Accented letters are left out, because the program adds accents itself.
"""

import gzip
import struct
import sys
import unicodedata
from dataclasses import dataclass
from pathlib import Path

FONTS = ["4x6", "5x7", "6x12", "9x15B", "10x20"]
LETTER_BLOCKS = [(0x41, 0x24F), (0x370, 0x3FF), (0x400, 0x4FF)]
SIGNS = "0123456789!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~¡¿«»‘’‚“”„–—…·°€£×ß"

# Letters that the two smallest fonts make too alike, drawn again. Rows are from the top.
REDRAWN = {
    "4x6": {
        "MМΜ": "#...# ##.## #.#.# #...# #...#",
        "NΝ": "#..# ##.# #.## #..# #..#",
        "W": "#...# #...# #.#.# ##.## #...#",
        "U": "#.# #.# #.# #.# ###",
        "V": "#.# #.# #.# #.# .#.",
        "OОΟ": "### #.# #.# #.# ###",
        "Q": "### #.# #.# #.# ### ..#",
        "CС": "### #.. #.. #.. ###",
        "G": "### #.. #.# #.# ###",
        "И": "#..# #..# #.## ##.# #..#",
        "Ж": "#.#.# #.#.# .###. #.#.# #.#.#",
        "Ш": "#.#.# #.#.# #.#.# #.#.# #####",
        "Щ": "#.#.# #.#.# #.#.# #.#.# ##### ....#",
        "Ы": "#...# #...# ###.# #.#.# ###.#",
        "Ю": "#.### #.#.# ###.# #.#.# #.###",
        "ФΦ": ".###. #.#.# #.#.# .###. ..#..",
        "Ψ": "#.#.# #.#.# .###. ..#.. ..#..",
        "Д": ".###. .#.#. .#.#. .#.#. ##### #...#",
        "Ц": "#.#. #.#. #.#. #.#. #### ...#",
        "Я": "### #.# .## #.# #.#",
        "Δ": "..#.. .#.#. .#.#. #...# #####",
        "Λ": "..#.. .#.#. .#.#. #...# #...#",
        "Θ": ".###. #...# ##### #...# .###.",
        "Ω": ".###. #...# #...# .#.#. ##.##",
        "2": "### ..# ### #.. ###",
        "Љ": ".##.. #.#.. #.### #.#.# #.###",
        "Њ": "#.#.. #.#.. ##### #.#.# #.###",
        "0": "### #.# #.# #.# ###",
        "3": "### ..# .## ..# ###",
        "5": "### #.. ### ..# ###",
        "6": "### #.. ### #.# ###",
        "8": "### #.# ### #.# ###",
        "9": "### #.# ### ..# ###",
    },
    "5x7": {
        "MМΜ": "#...# ##.## #.#.# #...# #...# #...#",
        "W": "#...# #...# #...# #.#.# ##.## #...#",
        "SЅ": ".### #... .##. ...# ...# ###.",
        "V": "#...# #...# #...# .#.#. .#.#. ..#..",
        "NΝ": "#..# #..# ##.# #.## #..# #..#",
        "TТΤ": "##### ..#.. ..#.. ..#.. ..#.. ..#..",
        "YΥ": "#...# #...# .#.#. ..#.. ..#.. ..#..",
        "И": "#..# #..# #.## ##.# #..# #..#",
        "Ы": "#...# #...# ###.# #.#.# #.#.# ###.#",
        "Ю": "#.### #.#.# ###.# #.#.# #.#.# #.###",
        "ФΦ": ".###. #.#.# #.#.# #.#.# .###. ..#..",
        "Ψ": "#.#.# #.#.# #.#.# .###. ..#.. ..#..",
        "Δ": "..#.. .#.#. .#.#. #...# #...# #####",
        "Λ": "..#.. .#.#. .#.#. #...# #...# #...#",
        "Ω": ".###. #...# #...# #...# .#.#. ##.##",
        "&": ".##.. #..#. .##.. #.#.# #..#. .##.#",
        "0": ".##. #..# #..# #..# #..# .##.",
        "$": "..#.. .#### #.#.. .###. ..#.# ####. ..#..",
    },
}
# Fonts whose zero is a diamond, which looks wrong in a sum of money.
POINTED_ZERO = {"9x15B", "10x20"}
# Tajik letters that some fonts lack, and the letters that they add a tail to.
TAILED = {"Қ": "К", "Ҳ": "Х", "Ҷ": "Ч"}


@dataclass
class Glyph:
    top: int
    rows: list[str]


def cropped(top: int, rows: list[str]) -> Glyph | None:
    inked = [number for number, row in enumerate(rows) if "#" in row]
    if not inked:
        return None
    left = min(rows[number].index("#") for number in inked)
    right = max(rows[number].rindex("#") for number in inked)
    return Glyph(top - inked[0], [row[left : right + 1] for row in rows[inked[0] : inked[-1] + 1]])


def read_pcf(path: Path) -> dict[str, Glyph]:
    """Reads a font with compressed metrics and the most significant bits first, as Debian's are."""
    data = gzip.decompress(path.read_bytes())
    (count,) = struct.unpack_from("<i", data, 4)
    entries = (struct.unpack_from("<4i", data, 8 + 16 * number) for number in range(count))
    tables = {kind: (form, offset) for kind, form, _, offset in entries}
    (metrics_form, metrics), (form, bitmaps), (_, encodings) = tables[4], tables[8], tables[32]
    if not metrics_form & 0x100 or form & 0xC != 0xC:
        sys.exit(f"{path}: this kind of PCF file is not supported")
    (count,) = struct.unpack_from(">i", data, bitmaps + 4)
    offsets = struct.unpack_from(f">{count}i", data, bitmaps + 8)
    first_bitmap, padding = bitmaps + 24 + 4 * count, 1 << (form & 3)
    low, last_low, high, last_high = struct.unpack_from(">4h", data, encodings + 4)
    across = last_low - low + 1
    indexes = struct.unpack_from(f">{across * (last_high - high + 1)}H", data, encodings + 14)

    glyphs: dict[str, Glyph] = {}
    for place, index in enumerate(indexes):
        if index == 0xFFFF:
            continue
        at = metrics + 6 + 5 * index
        left, right, _, ascent, descent = (byte - 128 for byte in data[at : at + 5])
        stride = -((left - right) // (8 * padding)) * padding
        starts = (first_bitmap + offsets[index] + y * stride for y in range(ascent + descent))
        bits = ("".join(f"{byte:08b}" for byte in data[at : at + stride]) for at in starts)
        if glyph := cropped(ascent, [row.replace("0", ".").replace("1", "#") for row in bits]):
            glyphs[chr((high + place // across) * 256 + low + place % across)] = glyph
    return glyphs


def complete(name: str, glyphs: dict[str, Glyph]) -> None:
    for letters, rows in REDRAWN.get(name, {}).items():
        glyphs.update(dict.fromkeys(letters, Glyph(glyphs["H"].top, rows.split())))
    for letter, plain in TAILED.items():
        base = glyphs[plain]
        if letter not in glyphs or glyphs[letter] == base:
            tail = "#".rjust(len(base.rows[0]), ".")
            glyphs[letter] = Glyph(base.top, [*base.rows, tail])
    if "Ғ" not in glyphs:
        rows = [".." + row for row in glyphs["Г"].rows]
        rows[len(rows) // 2] = "######".ljust(len(rows[0]), ".")
        glyphs["Ғ"] = Glyph(glyphs["Г"].top, rows)
    if name in POINTED_ZERO:
        glyphs["0"] = glyphs["O"]
    glyphs.setdefault("ẞ", glyphs["ß"])


def wanted() -> list[str]:
    letters = (chr(code) for first, last in LETTER_BLOCKS for code in range(first, last + 1))
    capitals = [c for c in letters if c.isupper() and unicodedata.normalize("NFD", c) == c]
    return [*capitals, "ẞ", *SIGNS]


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/X11/misc")
    lines: list[str] = []
    for name in FONTS:
        glyphs = read_pcf(folder / f"{name}.pcf.gz")
        complete(name, glyphs)
        lines.append(f"font {glyphs['H'].top}")
        for character in filter(glyphs.__contains__, wanted()):
            glyph = glyphs[character]
            rows = (int(row.replace(".", "0").replace("#", "1"), 2) for row in glyph.rows)
            dots = " ".join(f"{row:x}" for row in rows)
            lines.append(f"{character} {len(glyph.rows[0])} {glyph.top} {dots}")
    target = Path(__file__).resolve().parent.parent / "data" / "font.txt"
    target.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
