#!/usr/bin/env python3
"""Prints a schedule for the daily Wheel, from data/phrases-2.tsv.

data/daily-wheel.tsv was made with this, once. That file must never change, so this is kept to show
how its puzzles, seeds and pars were chosen, and to compare ways of playing.

Usage: tools/daily_wheel.py [--policies]

A day's par is the median winnings of a simulated player on that day's puzzles and spins. The player
recognises a puzzle once a random share of it shows, and until then calls popular letters, leaning
towards those that fit. Its figures were fitted to games of the `contestant` bot.
"""

import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"
DAYS = 850
PLAYS_FOR_PAR = 101

# The rules, as src/engine/schedule.rs has them.
BANKRUPT, LOSE_A_TURN = -1, 0
WHEEL = [
    LOSE_A_TURN, 800, 350, 450, 700, 300, BANKRUPT, 5000, BANKRUPT, 600, 300, 500,
    800, 550, 400, 300, 900, 500, 300, 900, BANKRUPT, 600, 400, 300,
]  # fmt: skip
TURNS, VOWEL_COST, MINIMUM, TOSS_UP, BONUS = 4, 500, 1000, 5000, 2500
GIVEN = "rstlne"

VOWELS = "aeiou"
POPULARITY = {letter: 0.85 * 0.91**rank for rank, letter in enumerate("etaoinsrhldcumfpgwybvkxjqz")}
# The least and the most of a puzzle that must show before it is recognised.
TOSS_UP_SHARE, MAIN_SHARE, BONUS_SHARE = (0.5, 0.9), (0.45, 0.8), (0.55, 0.84)
# These say too little about a short puzzle, or need a long one.
MAIN_ROUND_ONLY = {"Before & After", "Same Name", "Song/Artist", "Star & Role", "Title/Author"}


@dataclass(frozen=True)
class Puzzle:
    category: str
    text: str

    def letters(self) -> Counter[str]:
        return Counter(c for c in self.text.lower() if c.isalpha())

    def share(self, called: str) -> float:
        letters = self.letters()
        return sum(letters[c] for c in called) / letters.total()


@dataclass(frozen=True)
class Day:
    seed: int
    toss_up: Puzzle
    main: Puzzle
    bonus: Puzzle


@dataclass(frozen=True)
class Policy:
    # How readily it buys a vowel that it can afford.
    eagerness: float = 0.8
    # The chance that it spins again when it knows the answer, given its money and turns left.
    daring: Callable[[int, int], float] = lambda money, turns: 0.85 / (1 + money / 3000)


def spins(seed: int) -> Iterator[int]:
    """The program's spins, which are those of java.util.Random. Seeds here are never redrawn."""
    state = seed ^ 0x5DEECE66D
    while True:
        state = (state * 0x5DEECE66D + 11) % 2**48
        yield WHEEL[(state >> 17) % len(WHEEL)]


def is_fair(seed: int) -> bool:
    """Whether the first spin pays, and the first eight leave the player two turns."""
    first = list(islice(spins(seed), 8))
    return first[0] > 0 and sum(space <= 0 for space in first) <= TURNS - 2


def hopes(left: list[str], letters: Counter[str], shown: float) -> list[float]:
    insight = 0.25 * shown
    return [insight * (c in letters) + (1 - insight) * POPULARITY[c] for c in left]


def call(left: list[str], weights: list[float], rng: random.Random) -> str:
    return left.pop(rng.choices(range(len(left)), [weight**4 for weight in weights])[0])


def play_main(day: Day, policy: Policy, rng: random.Random) -> int:
    hidden, wheel = day.main.letters(), spins(day.seed)
    size, needed = hidden.total(), rng.uniform(*MAIN_SHARE)
    vowels, consonants = list(VOWELS), [c for c in POPULARITY if c not in VOWELS]
    money, turns = 0, TURNS
    while turns > 0:
        shown = 1 - hidden.total() / size
        can_spin = any(c in hidden for c in consonants)
        can_buy = money >= VOWEL_COST and any(c in hidden for c in vowels)
        knows = shown >= needed or not (can_spin or can_buy)
        if knows and not (can_spin and rng.random() < policy.daring(money, turns)):
            return max(money, MINIMUM)
        odds = hopes(vowels, hidden, shown)
        if not knows and can_buy and (not can_spin or rng.random() < policy.eagerness * max(odds)):
            money -= VOWEL_COST
            count = hidden.pop(call(vowels, odds, rng), 0)
        elif (space := next(wheel)) <= 0:
            money, count = (0 if space == BANKRUPT else money), 0
        else:
            odds = [hidden[c] for c in consonants] if knows else hopes(consonants, hidden, shown)
            count = hidden.pop(call(consonants, odds, rng), 0)
            money += space * count
        turns -= count == 0
    return 0


def play_bonus(puzzle: Puzzle, rng: random.Random) -> int:
    called, letters, shown = GIVEN, puzzle.letters(), puzzle.share(GIVEN)
    for is_vowel in [False, False, False, True]:
        left = [c for c in POPULARITY if c not in called and (c in VOWELS) == is_vowel]
        called += call(left, hopes(left, letters, shown), rng)
    return BONUS * (puzzle.share(called) >= rng.uniform(*BONUS_SHARE))


def par(day: Day, rng: random.Random) -> int:
    def play() -> float:
        toss_up = TOSS_UP * (1 - rng.uniform(*TOSS_UP_SHARE))
        return toss_up + play_main(day, Policy(), rng) + play_bonus(day.bonus, rng)

    return int(round(statistics.median(play() for _ in range(PLAYS_FOR_PAR)), -2))


def read(name: str) -> list[Puzzle]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [Puzzle(*line.split("\t")) for line in lines]


def schedule(rng: random.Random) -> Iterator[Day]:
    # A seeded game draws from the first library, and could not avoid its puzzles.
    older = {puzzle.text.lower() for puzzle in read("phrases.tsv")}
    pool = [puzzle for puzzle in read("phrases-2.tsv") if puzzle.text.lower() not in older]
    pool = [p for p in pool if p.text.isascii() and not any(map(str.isdigit, p.text))]
    rng.shuffle(pool)

    def take(least: int, most: int, suits: Callable[[Puzzle], bool]) -> list[Puzzle]:
        chosen = [p for p in pool if least <= p.letters().total() <= most and suits(p)][:DAYS]
        assert len(chosen) == DAYS, f"only {len(chosen)} have {least} to {most} letters"
        used = set(chosen)
        pool[:] = [puzzle for puzzle in pool if puzzle not in used]
        return chosen

    def is_simple(puzzle: Puzzle) -> bool:
        return puzzle.category not in MAIN_ROUND_ONLY

    bonuses = take(9, 18, lambda p: is_simple(p) and 0.2 <= p.share(GIVEN) <= 0.5)
    toss_ups = take(11, 24, is_simple)
    mains = take(20, 36, lambda _: True)
    for main in mains:
        puzzles = [main]
        for others in [toss_ups, bonuses]:
            categories = [puzzle.category for puzzle in puzzles]
            fresh = (place for place, p in enumerate(others) if p.category not in categories)
            puzzles.append(others.pop(next(fresh, 0)))
        while not is_fair(seed := rng.randrange(10**9)):
            pass
        yield Day(seed, puzzles[1], main, puzzles[2])


def compare_policies(rng: random.Random) -> None:
    rows = [line.split("\t") for line in (DATA / "daily-wheel.tsv").read_text().splitlines()]
    days = [Day(int(row[0]), *map(Puzzle, row[2::2], row[3::2])) for row in rows]
    careful = Policy(daring=lambda money, turns: turns > 1 and money < 8000)
    policies = {
        "as for par": Policy(),
        "solves at once": Policy(daring=lambda money, turns: 0),
        "always spins on": Policy(daring=lambda money, turns: 1),
        "spins up to $8000, but not on its last turn": careful,
        "the same, and seldom buys": replace(careful, eagerness=0.4),
        "the same, and always buys": replace(careful, eagerness=100),
    }
    for name, policy in policies.items():
        prizes = [play_main(day, policy, rng) for day in days for _ in range(10)]
        solved = statistics.mean(prize > 0 for prize in prizes)
        print(f"{name:44} solved {solved:4.0%}  mean ${statistics.mean(prizes):.0f}")


if __name__ == "__main__":
    generator = random.Random(2026)
    if sys.argv[1:] == ["--policies"]:
        compare_policies(generator)
    else:
        for day in list(schedule(generator)):
            cells = [cell for p in [day.toss_up, day.main, day.bonus] for cell in [p.category, p.text]]
            print(day.seed, par(day, generator), *cells, sep="\t")
