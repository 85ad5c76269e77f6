//! The attempts at daily puzzles, and the streak.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::civil::Date;

use super::schedule::LIVES;
use crate::history::line::{Fields, Record};
use crate::history::log::History;

/// One accepted line of a day's attempt. An unfinished attempt is resumed from these.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyMove {
    pub day: Date,
    /// Counted from one.
    pub number: u32,
    pub text: String,
}

impl Record for DailyMove {
    const KIND: &'static str = "move";

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("day", self.day)
            .add("number", self.number)
            .add("text", &self.text);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            day: fields.parsed("day")?,
            number: fields.parsed("number")?,
            text: fields.text("text")?,
        })
    }
}

/// How a day's attempt ended.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    /// Whose puzzle it was.
    pub day: Date,
    /// The date on which the run that finished it began.
    pub played: Date,
    pub won: bool,
    pub wrong: u32,
    pub par: u32,
    pub used_clue: bool,
    /// The whole attempt, so that a damaged [`DailyMove`] cannot change a finished day.
    pub moves: Vec<String>,
}

impl DailyResult {
    /// Whether it was played on its own day, as the streak requires.
    pub fn is_on_time(&self) -> bool {
        self.played == self.day
    }

    /// `Greater` if it beat par. A lost word never does, and is level only if the bot lost too.
    pub fn against_par(&self) -> Ordering {
        self.par
            .cmp(&if self.won { self.wrong } else { LIVES.get() })
    }
}

impl Record for DailyResult {
    const KIND: &'static str = "daily";

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("day", self.day)
            .add("played", self.played)
            .add("won", self.won)
            .add("wrong", self.wrong)
            .add("par", self.par)
            .add("clue", self.used_clue)
            .add_each("move", &self.moves);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            day: fields.parsed("day")?,
            played: fields.parsed("played")?,
            won: fields.parsed("won")?,
            wrong: fields.parsed("wrong")?,
            par: fields.parsed("par")?,
            used_clue: fields.parsed("clue")?,
            moves: fields.texts("move").collect(),
        })
    }
}

/// How many successes in a row there are now, and the most that there have been.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    pub fn add(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// The first result of each day.
pub struct DailyResults(BTreeMap<Date, DailyResult>);

impl DailyResults {
    pub fn of(history: &History) -> Self {
        let mut days = BTreeMap::new();
        for result in history.all::<DailyResult>() {
            days.entry(result.day).or_insert(result);
        }
        Self(days)
    }

    pub fn on(&self, day: Date) -> Option<&DailyResult> {
        self.0.get(&day)
    }

    pub fn iter(&self) -> impl Iterator<Item = &DailyResult> {
        self.0.values()
    }

    /// The days in a row whose puzzle was solved on that day. Today's may be still to come.
    pub fn streak(&self, today: Date) -> Streak {
        let (mut streak, mut last) = (Streak::default(), None);
        for result in self.iter().filter(|result| result.is_on_time()) {
            if last != result.day.yesterday().ok() {
                streak.add(false);
            }
            streak.add(result.won);
            last = Some(result.day);
        }
        if last < today.yesterday().ok() {
            streak.add(false);
        }
        streak
    }
}

fn records_of<R: Record>(history: &History, day: Date) -> impl Iterator<Item = R> {
    let day = day.to_string();
    history.matching("day", move |own| own == day)
}

/// How `day` ended, if it has. Of two results, the first counts.
pub fn result_on(history: &History, day: Date) -> Option<DailyResult> {
    records_of(history, day).next()
}

/// The moves that have been made on `day`, by number. Of two with one number, the first counts.
pub fn moves_on(history: &History, day: Date) -> BTreeMap<u32, String> {
    let mut moves = BTreeMap::new();
    for made in records_of::<DailyMove>(history, day) {
        moves.entry(made.number).or_insert(made.text);
    }
    moves
}
