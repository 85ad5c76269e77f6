//! Finds the running totals among the numbers that a program prints.

use std::collections::BTreeMap;

use super::numbers::{Place, Total, numbers};
use super::round::{Effect, Round, Turn};
use super::verdict::Verdict;
use super::wording::{NUMBER, has};

/// What a number gains from a right guess, and from a wrong one.
type Step = (i64, i64);
const STEPS: [Step; 5] = [(1, 1), (0, 1), (-1, -1), (0, -1), (1, 0)];

impl Total {
    fn step(self) -> Step {
        match self {
            Self::Guesses => (1, 1),
            Self::Wrong => (0, 1),
        }
    }

    fn name(self) -> &'static str {
        ["guesses", "wrong guesses"][self as usize]
    }
}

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
        let other = match total {
            Total::Guesses => Total::Wrong,
            Total::Wrong => Total::Guesses,
        };
        let is_right = all().any(|it| it.is(total) && !it.is_called(other));
        let (hit, miss) = total.step();
        let is_unexplained = |it: &Series<'_>| match it.step() {
            Some(step) if step == (-hit, -miss) => true,
            Some(step) if step != (hit, miss) => false,
            _ => it.0.iter().any(|sample| sample.value != it.0[0].value) && !it.counts_down(),
        };
        match (self.mistake(total), self.late_turn) {
            (None, _) if is_right => Verdict::pass(),
            (Some(sample), _) if !is_right => {
                let (due, value) = (sample.due(total.step()), sample.value);
                let reason =
                    format!("it shows {value} when the total of {name} in the round is {due}");
                let Sample { round, turn, .. } = *sample;
                Verdict::fail(reason, round.quote(turn.saturating_sub(1), turn))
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

    /// The dialogue over which a number does not move as it does in `ordinary` play.
    pub fn departure_from(&self, ordinary: &Self) -> Option<Vec<String>> {
        let mut steady = self.steady_in(ordinary);
        let (before, after) = steady.find_map(|(series, step)| series.breaks(step))?;
        Some(before.round.quote(before.turn, after.turn))
    }

    /// Whether a number that wrong guesses move in `ordinary` play shows on both sides of every bad
    /// input of a round.
    pub fn watches_bad_input(&self, ordinary: &Self) -> bool {
        let has_bad = |turns: &[Turn]| turns.iter().any(|turn| turn.effect == Effect::NotALetter);
        let spans = |samples: &[Sample<'_>]| {
            let (first, last) = (&samples[0], &samples[samples.len() - 1]);
            let turns = &first.round.turns;
            !has_bad(&turns[..=first.turn]) && !has_bad(&turns[last.turn + 1..])
        };
        self.steady_in(ordinary).any(|(series, (_, miss))| {
            let mut rounds = series.0.chunk_by(|a, b| std::ptr::eq(a.round, b.round));
            miss != 0 && rounds.any(spans)
        })
    }

    /// Each number here that always moves the same way in `ordinary` play, and that way.
    fn steady_in(&self, ordinary: &Self) -> impl Iterator<Item = (&Series<'a>, Step)> {
        let step = |place| ordinary.series.get(place)?.step();
        (self.series.iter()).filter_map(move |(place, series)| Some((series, step(place)?)))
    }
}

fn spells_numbers(round: &Round<'_>) -> bool {
    let spells = |turn: &Turn| turn.screen.lines.iter().any(|line| has(line, NUMBER));
    round.inner_turns().iter().any(spells)
}
