#!/usr/bin/env python3
"""Rebuilds docs/show.gif by playing `hangwheel show --big` on a pseudo-terminal.

Usage: tools/show_gif.py [PROGRAM [OUTPUT]]
PROGRAM is the hangwheel binary, by default target/debug/hangwheel.

It needs Unix, the Python packages pyte and pillow, gifsicle and the font DejaVu Sans Mono. The
game runs in real time, in a temporary home folder. Nothing is staged but the puzzles and the seed.
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 120, 36
CELL_WIDTH, CELL_HEIGHT = 7, 14
FONT_SIZE = 12
INK, PAPER = "#e5e5e5", "#000000"
# Seconds: the least between two frames, and the longest wait for the program.
FRAME = 0.1
PATIENCE = 60
# A table is whole once the program has erased what is under it.
END_OF_FRAME = b"\x1b[J"

PUZZLES = """puzzle,category
Hot air balloon,Thing
Maple syrup,Food & Drink
Better late than never,Phrase
"""
GAME = "show --big --seed 100 --player Ann --player Bob --player Cy --pack puzzles.csv --header yes --in-order"

# The rows of the window, each a tuple of cells.
Snapshot = tuple[tuple[pyte.screens.Char, ...], ...]


class Take:
    """The running game, and what it has written while the camera was on."""

    def __init__(self, terminal: int) -> None:
        self.terminal = terminal
        # Each piece of output, with the time in the film at which it came.
        self.output: list[tuple[float, bytes]] = []
        self.length = 0.0
        self.is_filming = False
        self.unread = b""

    def watch(self, seconds: float) -> None:
        """Lets the game run for a while."""
        deadline = time.monotonic() + seconds
        while (now := time.monotonic()) < deadline:
            is_ready = select.select([self.terminal], [], [], deadline - now)[0]
            if self.is_filming:
                self.length += time.monotonic() - now
            if is_ready:
                data = os.read(self.terminal, 1 << 16)
                self.output.append((self.length, data))
                self.unread += data

    def wait_for(self, text: str) -> None:
        """Lets the game run until it writes `text`, counting from the last key."""
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.unread:
            if time.monotonic() > deadline:
                raise TimeoutError(f"the game never showed {text!r}")
            self.watch(0.02)

    def press(self, key: str) -> None:
        """Presses one key."""
        self.unread = b""
        os.write(self.terminal, key.encode())

    def enter(self, line: str, until: str) -> None:
        """Types a line at a quick typist's pace, and waits for the text `until`."""
        for key in line:
            self.press(key)
            self.watch(0.06)
        self.watch(0.3)
        self.press("\r")
        self.wait_for(until)


@contextmanager
def started(program: Path) -> Iterator[Take]:
    """Starts the game, and ends it afterwards."""
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        Path(home, "puzzles.csv").write_text(PUZZLES, encoding="utf-8")
        game = subprocess.Popen(
            [program, *GAME.split()],
            stdin=device,
            stdout=device,
            stderr=device,
            cwd=home,
            env={"HANGWHEEL_HOME": home, "TERM": "xterm-256color"},
            start_new_session=True,
        )
        os.close(device)
        try:
            yield Take(terminal)
        finally:
            game.kill()
            game.wait()
            os.close(terminal)


def play(take: Take) -> None:
    """Films the end of the first toss-up, and the first round."""
    take.wait_for("your buzzer")
    take.press("\r" * 3)
    take.wait_for("to buzz in")
    take.watch(4.5)
    take.is_filming = True
    take.watch(3)
    take.press("5")
    take.wait_for("answer")
    take.enter("hot air balloon", "Press Enter")
    take.watch(1)

    take.is_filming = False
    take.enter("", "to buzz in")
    take.watch(2)
    take.press("1")
    take.wait_for("answer")
    take.enter("maple syrup", "Press Enter")
    take.enter("", "or solve")

    take.is_filming = True
    take.watch(0.6)
    take.enter("", "guess a consonant")
    take.enter("t", "or solve")
    take.enter("e", "or solve")
    take.watch(0.6)
    take.enter("better late than never", "Press Enter")
    take.watch(2.5)


def snapshots(take: Take) -> list[tuple[float, Snapshot]]:
    """The window whenever it has changed, with its time in the film."""
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    shots: list[tuple[float, Snapshot]] = []
    later = [moment for moment, _ in take.output[1:]] + [take.length]
    for (moment, data), following in zip(take.output, later):
        stream.feed(data)
        if END_OF_FRAME not in data.rpartition(b"\n")[2] or following == moment:
            continue
        if shots and following - shots[-1][0] < FRAME:
            continue
        rows = (screen.buffer[y] for y in range(ROWS))
        shot = tuple(tuple(row[x] for x in range(COLUMNS)) for row in rows)
        if not shots or shot != shots[-1][1]:
            shots.append((moment, shot))
    return shots


def colour(name: str, default: str) -> str:
    """Pillow's name for one of pyte's colours."""
    if name == "default":
        return default
    return name if name in ImageColor.colormap else f"#{name}"


def draw(shot: Snapshot, fonts: list[ImageFont.FreeTypeFont]) -> Image.Image:
    """One frame. Half blocks are drawn as rectangles, since a font's leave gaps."""
    image = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(shot):
        for x, cell in enumerate(row):
            left, top = x * CELL_WIDTH, y * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            ink = colour(cell.fg, INK)
            pen.rectangle((left, top, right, bottom), colour(cell.bg, PAPER))
            if cell.data == "▄":
                pen.rectangle((left, top + CELL_HEIGHT // 2, right, bottom), ink)
            elif cell.data.strip():
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
    return image


def save(take: Take, path: Path) -> None:
    """Writes the film as a GIF that loops."""
    names = ["DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf"]
    fonts = [ImageFont.truetype(name, FONT_SIZE) for name in names]
    shots = snapshots(take)
    ends = [moment for moment, _ in shots[1:]] + [take.length]
    # Browsers slow down a frame that is shorter than 20 ms.
    lengths = [max(20, round(1000 * (end - start))) for (start, _), end in zip(shots, ends)]
    first, *rest = (draw(shot, fonts) for _, shot in shots)
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0)
    subprocess.run(["gifsicle", "--batch", "-O3", "--colors", "128", path], check=True)
    print(f"{path}: {len(shots)} frames, {take.length:.0f} s, {path.stat().st_size} bytes")


def main() -> None:
    """Plays the game and saves the film."""
    if len(sys.argv) > 3 or any(word.startswith("-") for word in sys.argv[1:]):
        sys.exit(__doc__)
    given = [Path(word).resolve() for word in sys.argv[1:]]
    defaults = [ROOT / "target/debug/hangwheel", ROOT / "docs/show.gif"]
    program, output = given + defaults[len(given) :]
    with started(program) as take:
        play(take)
    save(take, output)


if __name__ == "__main__":
    main()
