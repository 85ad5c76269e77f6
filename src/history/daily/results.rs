//! The attempts at daily puzzles, and the streak.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use jiff::civil::Date;

use super::schedule::{DailyGame, DailyPuzzle, LIVES};
use crate::history::line::{Fields, Record};
use crate::history::log::History;

/// This and each record's kinds are in the order of [`DailyGame`]. The Wheel has kinds of its own,
/// so that a release which has only the word passes over them.
const SCORE_FIELDS: [&str; 2] = ["wrong", "winnings"];

fn read_puzzle(fields: &Fields<'_>, kinds: &[&str]) -> Option<DailyPuzzle> {
    let place = kinds.iter().position(|&own| Some(own) == fields.kind())?;
    Some(DailyGame::ALL[place].on(fields.parsed("day")?))
}

/// One accepted line of a day's attempt. An unfinished attempt is resumed from these.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyMove {
    pub puzzle: DailyPuzzle,
    /// Counted from one.
    pub number: u32,
    pub text: String,
    /// The date on which its run began. Older releases did not keep it.
    pub played: Option<Date>,
}

impl Record for DailyMove {
    const KINDS: &[&str] = &["move", "wheel-move"];

    fn kind(&self) -> &'static str {
        Self::KINDS[self.puzzle.game as usize]
    }

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("day", self.puzzle.day)
            .add("number", self.number)
            .add("text", &self.text)
            .add_each("played", self.played);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            puzzle: read_puzzle(fields, Self::KINDS)?,
            number: fields.parsed("number")?,
            text: fields.text("text")?,
            played: fields.parsed("played"),
        })
    }
}

/// How a day's attempt ended.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub puzzle: DailyPuzzle,
    /// The puzzle's own day if it was played on time, or else the date on which it was finished.
    pub played: Date,
    /// Whether the word was solved, or two of the Wheel's three puzzles.
    pub won: bool,
    /// The word's wrong guesses, or the Wheel's winnings.
    pub score: u32,
    pub par: u32,
    pub used_clue: bool,
    /// The whole attempt, so that a damaged [`DailyMove`] cannot change a finished day.
    pub moves: Vec<String>,
}

impl DailyResult {
    /// Whether it was played on its own day, as the streak requires.
    pub fn is_on_time(&self) -> bool {
        self.played == self.puzzle.day
    }

    /// `Greater` if it beat par. A lost word never does, and is level only if the bot lost too.
    pub fn against_par(&self) -> Ordering {
        match self.puzzle.game {
            DailyGame::Word if self.won => self.par.cmp(&self.score),
            DailyGame::Word => self.par.cmp(&LIVES.get()),
            DailyGame::Wheel => self.score.cmp(&self.par),
        }
    }
}

impl Record for DailyResult {
    const KINDS: &[&str] = &["daily", "daily-wheel"];

    fn kind(&self) -> &'static str {
        Self::KINDS[self.puzzle.game as usize]
    }

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("day", self.puzzle.day)
            .add("played", self.played)
            .add("won", self.won)
            .add(SCORE_FIELDS[self.puzzle.game as usize], self.score)
            .add("par", self.par)
            .add("clue", self.used_clue)
            .add_each("move", &self.moves);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        let puzzle = read_puzzle(fields, Self::KINDS)?;
        Some(Self {
            puzzle,
            played: fields.parsed("played")?,
            won: fields.parsed("won")?,
            score: fields.parsed(SCORE_FIELDS[puzzle.game as usize])?,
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

/// The first result of each day, in one game.
pub struct DailyResults(BTreeMap<Date, DailyResult>);

impl DailyResults {
    pub fn of(history: &History, game: DailyGame) -> Self {
        let mut days = BTreeMap::new();
        let results = history.all::<DailyResult>();
        for result in results.filter(|result| result.puzzle.game == game) {
            days.entry(result.puzzle.day).or_insert(result);
        }
        Self(days)
    }

    pub fn on(&self, day: Date) -> Option<&DailyResult> {
        self.0.get(&day)
    }

    pub fn iter(&self) -> impl Iterator<Item = &DailyResult> {
        self.0.values()
    }

    /// The days in a row that were won on time. Today may be still to come. Later days are left
    /// out, since a wrong clock can have played them.
    pub fn streak(&self, today: Date) -> Streak {
        let (mut streak, mut last) = (Streak::default(), None);
        for (&day, result) in (self.0.range(..=today)).filter(|(_, result)| result.is_on_time()) {
            if last != day.yesterday().ok() {
                streak.add(false);
            }
            streak.add(result.won);
            last = Some(day);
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

/// How `puzzle` ended, if it has. Of two results, the first counts.
pub fn result_on(history: &History, puzzle: DailyPuzzle) -> Option<DailyResult> {
    records_of::<DailyResult>(history, puzzle.day).find(|result| result.puzzle == puzzle)
}

/// The moves that have been made on `puzzle`, in order. Of two with one number, the first counts.
pub fn moves_on(history: &History, puzzle: DailyPuzzle) -> Vec<DailyMove> {
    let mut moves: Vec<DailyMove> = records_of(history, puzzle.day).collect();
    moves.retain(|made| made.puzzle == puzzle);
    moves.sort_by_key(|made| made.number);
    moves.dedup_by_key(|made| made.number);
    moves
}

/// Whether finishing `puzzle` today would count for the streak: its day is not over, or it was
/// yesterday's and was begun then.
pub fn is_in_time(history: &History, puzzle: DailyPuzzle, today: Date) -> bool {
    let was_begun = || {
        let first = moves_on(history, puzzle)
            .first()
            .and_then(|made| made.played);
        first.is_some_and(|played| played <= puzzle.day)
    };
    puzzle.day >= today || today.yesterday().ok() == Some(puzzle.day) && was_begun()
}
