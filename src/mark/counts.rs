//! Finds the running totals among the numbers that a program prints.

use std::collections::BTreeMap;

use super::round::{Effect, Round, Turn};
use super::screen::Screen;
use super::verdict::Verdict;
use super::wording::{self, GUESSES, NOT_A_TOTAL, NUMBER, RIGHT, WRONG, has};

/// What a number gains from a right guess, and from a wrong one.
type Step = (i64, i64);
const STEPS: [Step; 5] = [(1, 1), (0, 1), (-1, -1), (0, -1), (1, 0)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Total {
    Guesses,
    Wrong,
}

impl Total {
    fn step(self) -> Step {
        STEPS[self as usize]
    }

    fn name(self) -> &'static str {
        ["guesses", "wrong guesses"][self as usize]
    }
}

/// The words on either side of a number, and how many others in its reply have the same ones.
type Place = (String, String, usize);

pub struct Sample<'a> {
    round: &'a Round<'a>,
    turn: usize,
    value: i64,
    /// What the words beside it call it.
    label: Option<Total>,
    hits: i64,
    misses: i64,
}

impl Sample<'_> {
    fn due(&self, (hit, miss): Step) -> i64 {
        self.hits * hit + self.misses * miss
    }
}

/// The values that one place has held.
#[derive(Default)]
struct Series<'a>(Vec<Sample<'a>>);

impl<'a> Series<'a> {
    fn pairs(&self) -> impl Iterator<Item = (&Sample<'a>, &Sample<'a>)> {
        let pairs = self.0.iter().zip(self.0.iter().skip(1));
        pairs.filter(|(a, b)| std::ptr::eq(a.round, b.round))
    }

    fn breaks(&self, step: Step) -> Option<(&Sample<'a>, &Sample<'a>)> {
        self.pairs()
            .find(|(a, b)| b.value - a.value != b.due(step) - a.due(step))
    }

    /// How it moves, if it always moves the same way.
    fn step(&self) -> Option<Step> {
        let moves = self.pairs().filter(|(a, b)| a.value != b.value).count();
        STEPS
            .into_iter()
            .find(|&step| moves >= 2 && self.breaks(step).is_none())
    }

    fn counts_down(&self) -> bool {
        self.pairs().any(|(a, b)| b.value < a.value)
            && self.pairs().all(|(a, b)| b.value <= a.value)
    }

    fn is_called(&self, total: Total) -> bool {
        self.0.iter().all(|sample| sample.label == Some(total))
    }

    fn mistake(&self, total: Total) -> Option<&Sample<'a>> {
        self.0
            .iter()
            .find(|sample| sample.value != sample.due(total.step()))
    }

    fn is(&self, total: Total) -> bool {
        let is_telling = |sample: &Sample<'_>| sample.hits > 0 && sample.misses > 1;
        self.0.len() > 2 && self.0.iter().any(is_telling) && self.mistake(total).is_none()
    }
}

pub struct Counts<'a> {
    series: BTreeMap<Place, Series<'a>>,
    /// A turn that follows both right and wrong guesses, by which any total should have shown.
    late_turn: Option<(&'a Round<'a>, usize)>,
}

impl<'a> Counts<'a> {
    /// Reads each round for as long as every line `is_taken` for what it was meant to be.
    pub fn read(
        rounds: impl Iterator<Item = &'a Round<'a>>,
        is_taken: impl Fn(&Turn) -> bool,
    ) -> Self {
        let (mut series, mut late_turn) = (BTreeMap::<_, Series<'_>>::new(), None);
        for round in rounds.filter(|round| round.is_whole) {
            let (mut hits, mut misses) = (0, 0);
            let turns = round.inner_turns().iter();
            for (turn, it) in turns
                .take_while(|it| it.effect != Effect::Repeat && is_taken(it))
                .enumerate()
            {
                hits += i64::from(it.effect == Effect::Hit);
                misses += i64::from(it.effect == Effect::Miss);
                if hits > 1 && misses > 2 {
                    late_turn.get_or_insert((round, turn));
                }
                for (place, (value, label)) in numbers(&it.screen) {
                    let sample = Sample {
                        round,
                        turn,
                        value,
                        label,
                        hits,
                        misses,
                    };
                    series.entry(place).or_default().0.push(sample);
                }
            }
        }
        Self { series, late_turn }
    }

    /// A wrong value of a number that the program calls this total.
    pub fn mistake(&self, total: Total) -> Option<&Sample<'a>> {
        let is_called =
            |it: &&Series<'_>| it.is_called(total) && it.0.len() > 2 && !it.counts_down();
        self.series
            .values()
            .filter(is_called)
            .find_map(|it| it.mistake(total))
    }

    pub fn judge(&self, total: Total) -> Verdict {
        let (all, name) = (|| self.series.values(), total.name());
        let other = if total == Total::Wrong {
            Total::Guesses
        } else {
            Total::Wrong
        };
        let is_right = all().any(|it| it.is(total) && !it.is_called(other));
        let (hit, miss) = total.step();
        let is_unexplained = |it: &Series<'_>| match it.step() {
            Some(step) if step == (-hit, -miss) => true,
            Some(step) if step != (hit, miss) => false,
            _ => it.0.iter().any(|sample| sample.value != it.0[0].value) && !it.counts_down(),
        };
        match (self.mistake(total), self.late_turn) {
            (None, _) if is_right => Verdict::pass_if(true, ""),
            (Some(sample), _) if !is_right => {
                let (due, value) = (sample.due(total.step()), sample.value);
                let reason =
                    format!("it shows {value} when the total of {name} in the round is {due}");
                Verdict::fail(
                    reason,
                    sample
                        .round
                        .quote(sample.turn.saturating_sub(1), sample.turn),
                )
            }
            (Some(_), _) => {
                Verdict::unknown(format!("it shows two totals of {name}, which differ"))
            }
            (None, Some(_)) if all().any(|it| it.step() == Some((-hit, -miss))) => {
                Verdict::unknown(format!(
                    "it counts the {name} that are left, not those made"
                ))
            }
            (None, Some((round, turn))) if !all().any(is_unexplained) && !spells_numbers(round) => {
                Verdict::fail(
                    format!("it shows no running total of {name}"),
                    round.quote(turn, turn),
                )
            }
            (None, _) => Verdict::unknown(format!("no number was seen to be the total of {name}")),
        }
    }

    /// For each number here that moves steadily in `ordinary` play, the turns over which it does
    /// not, if there are any. Only numbers that show on both sides of every bad input are given.
    pub fn departures(&self, ordinary: &Self) -> Vec<Option<(&'a Round<'a>, usize, usize)>> {
        let mut found = Vec::new();
        for (place, series) in &self.series {
            let Some(step) = ordinary.series.get(place).and_then(Series::step) else {
                continue;
            };
            let departure = series.breaks(step).map(|(a, b)| (a.round, a.turn, b.turn));
            let spans = |(a, b): (&Sample<'_>, &Sample<'_>)| {
                let is_bad = |turn: &Turn| turn.effect == Effect::NotALetter;
                let turns = &a.round.turns;
                !turns[..=a.turn].iter().any(is_bad) && !turns[b.turn + 1..].iter().any(is_bad)
            };
            let rounds = series.0.chunk_by(|a, b| std::ptr::eq(a.round, b.round));
            let is_watched = step.1 != 0 && rounds.map(|it| (&it[0], &it[it.len() - 1])).any(spans);
            if departure.is_some() || is_watched {
                found.push(departure);
            }
        }
        found
    }
}

fn spells_numbers(round: &Round<'_>) -> bool {
    let mut lines = round
        .inner_turns()
        .iter()
        .flat_map(|turn| &turn.screen.lines);
    lines.any(|line| has(line, NUMBER))
}

fn numbers(screen: &Screen) -> BTreeMap<Place, (i64, Option<Total>)> {
    let mut numbers = BTreeMap::new();
    let clauses = screen
        .lines
        .iter()
        .rev()
        .flat_map(|line| line.split(['.', ',', ';', '!', '|']));
    for clause in clauses {
        let is_digit = |c: char| c.is_ascii_digit();
        let (mut before, mut rest) = clause.split_at(clause.find(is_digit).unwrap_or(clause.len()));
        while !rest.is_empty() {
            let (digits, tail) = rest.split_at(rest.find(|c| !is_digit(c)).unwrap_or(rest.len()));
            let after;
            (after, rest) = tail.split_at(tail.find(is_digit).unwrap_or(tail.len()));
            let stem =
                |word: Option<&String>| word.map_or(String::new(), |word| format!("{word:.3}"));
            let mut place = (
                stem(wording::words(before).last()),
                stem(wording::words(after).first()),
                0,
            );
            // "Guesses: 3 Wrong: 1" has each label before its number, and "3 guesses 1 wrong" after.
            let own_after = if after.contains([':', '=']) {
                ""
            } else {
                after
            };
            let is_named_before =
                before.contains([':', '=']) || has(before, GUESSES) || has(before, WRONG);
            let name = if is_named_before { before } else { own_after };
            let label = match () {
                () if has(before, NOT_A_TOTAL) || has(own_after, NOT_A_TOTAL) => None,
                () if has(name, WRONG) => Some(Total::Wrong),
                () => (has(name, GUESSES) && !has(name, RIGHT)).then_some(Total::Guesses),
            };
            while numbers.contains_key(&place) {
                place.2 += 1;
            }
            numbers.extend(
                digits
                    .parse::<i32>()
                    .map(|value| (place, (value.into(), label))),
            );
            before = if is_named_before || own_after.is_empty() {
                after
            } else {
                ""
            };
        }
    }
    numbers
}
