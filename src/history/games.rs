//! The rounds and results of ordinary games.

use jiff::civil::Date;

use super::line::{Fields, Record, fingerprint};
use crate::engine::{
    BotLevel, Detail, Ending, Event, Player, Programme, Segment, TossUpKind, View,
};
use crate::session::{Seat, Settings};
use crate::text::spell_out;

/// Names a game by its seed, its players and its puzzles, which every save of it has.
pub fn game_id(settings: &Settings) -> u64 {
    let seed = settings.seed.to_string();
    let game = settings.rules.wheel().map_or("hangman", |_| "wheel");
    let seats = settings.seats.iter().map(|seat| match seat {
        Seat::Person(name) => name,
        Seat::Bot(level) => level.name(),
    });
    let puzzles = settings.puzzles.iter().map(|puzzle| puzzle.text());
    fingerprint([&seed, game].into_iter().chain(seats).chain(puzzles))
}

/// Names a puzzle without giving it away. Case, spaces and punctuation make no difference.
pub fn puzzle_id(text: &str) -> u64 {
    // A list may have ﬁ where its game had fi.
    let mut letters = spell_out(text).to_lowercase();
    letters.retain(char::is_alphanumeric);
    fingerprint([letters])
}

/// A round whose puzzle has been revealed.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedRound {
    pub puzzle: u64,
    pub date: Date,
    pub game: u64,
    /// Which round of that game it was.
    pub round: String,
    /// Only for a word of Hangman that one person tried to guess.
    pub score: Option<WordScore>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WordScore {
    pub won: bool,
    pub wrong: u32,
}

impl PlayedRound {
    pub fn of(ending: &Ending, game: u64, date: Date) -> Self {
        let View {
            detail, players, ..
        } = &ending.view;
        let score = match (detail, &players[..]) {
            (Detail::Hangman(tally), [Player { bot: None, .. }]) if tally.guesses > 0 => {
                let (won, wrong) = (ending.winner.is_some(), tally.wrong);
                Some(WordScore { won, wrong })
            }
            _ => None,
        };
        Self {
            puzzle: puzzle_id(&ending.secret),
            date,
            game,
            round: round_name(ending.view.segment),
            score,
        }
    }
}

fn round_name(segment: Segment) -> String {
    match segment {
        Segment::Hangman(number) | Segment::Wheel(number, _) => number.to_string(),
        Segment::TossUp(TossUpKind::Opening | TossUpKind::First | TossUpKind::Falling) => {
            "toss-up".into()
        }
        Segment::TossUp(TossUpKind::Second) => "toss-up-2".into(),
        Segment::TossUp(TossUpKind::Triple(number)) => format!("triple-{number}"),
        Segment::TossUp(TossUpKind::TieBreak) => "tie-break".into(),
        Segment::Spelling { word, again: false } => word.to_string(),
        Segment::Spelling { word, again: true } => format!("{word}-again"),
        Segment::FinalSpin => "final-spin".into(),
        Segment::Bonus => "bonus".into(),
    }
}

impl Record for PlayedRound {
    const KINDS: &[&str] = &["round"];

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("puzzle", self.puzzle)
            .add("date", self.date)
            .add("game", self.game)
            .add("round", &self.round);
        if let Some(WordScore { won, wrong }) = self.score {
            fields.add("won", won).add("wrong", wrong);
        }
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        let score = fields.parsed("won").zip(fields.parsed("wrong"));
        Some(Self {
            puzzle: fields.parsed("puzzle")?,
            date: fields.parsed("date")?,
            game: fields.parsed("game")?,
            round: fields.text("round")?,
            score: score.map(|(won, wrong)| WordScore { won, wrong }),
        })
    }
}

/// A kind of game that has a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Wheel,
    Show,
    /// Hangman between teams, which is played for points.
    Teams,
}

impl Contest {
    pub const ALL: [Self; 3] = [Self::Wheel, Self::Show, Self::Teams];

    pub fn name(self) -> &'static str {
        match self {
            Self::Wheel => "wheel",
            Self::Show => "show",
            Self::Teams => "teams",
        }
    }
}

/// A finished contest in which a person played.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    pub date: Date,
    pub game: u64,
    pub contest: Contest,
    pub seats: Vec<SeatResult>,
    /// Whether a move was taken back.
    pub has_undo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatResult {
    pub seat: Seat,
    /// Money, or a team's points.
    pub score: u64,
    /// Whether it came first, alone or in a tie.
    pub won: bool,
}

impl PlayedGame {
    /// From the last round's `ending` and the events that came with it. `None` if the game was no
    /// contest, if computers played alone, or if it was given up before anyone had scored.
    pub fn of(ending: &Ending, events: &[Event], game: u64, date: Date) -> Option<Self> {
        let view = &ending.view;
        let contest = match view.programme {
            _ if view.segment.is_hangman() => view.has_teams().then_some(Contest::Teams)?,
            Programme::Plain | Programme::Tv => Contest::Wheel,
            Programme::Show => Contest::Show,
            Programme::Solo => return None,
        };
        let has_score = view.banks.iter().any(|&bank| bank > 0);
        let has_person = view.players.iter().any(|player| player.bot.is_none());
        if !has_person || !(has_score || ending.winner.is_some()) {
            return None;
        }
        let champions = events.iter().find_map(|event| match event {
            Event::Champions { seats, .. } | Event::TeamsWon { seats, .. } => Some(&seats[..]),
            _ => None,
        });
        let winners = champions.unwrap_or(ending.winner.as_slice());
        let seats = view.players.iter().zip(&view.banks).enumerate();
        let seats = seats.map(|(place, (player, &score))| SeatResult {
            seat: (player.bot).map_or_else(|| Seat::Person(player.name.clone()), Seat::Bot),
            score,
            won: winners.contains(&place),
        });
        Some(Self {
            date,
            game,
            contest,
            seats: seats.collect(),
            has_undo: false,
        })
    }
}

impl SeatResult {
    /// Such as `won 1200 person Ann` or `lost 0 bot hard`.
    fn text(&self) -> String {
        let outcome = if self.won { "won" } else { "lost" };
        match &self.seat {
            Seat::Person(name) => format!("{outcome} {} person {name}", self.score),
            Seat::Bot(level) => format!("{outcome} {} bot {}", self.score, level.name()),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut words = text.splitn(4, ' ');
        Some(Self {
            won: words.next()? == "won",
            score: words.next()?.parse().ok()?,
            seat: match (words.next()?, words.next()?) {
                ("person", name) => Seat::Person(name.to_owned()),
                ("bot", level) => Seat::Bot(BotLevel::named(level)?),
                _ => return None,
            },
        })
    }
}

impl Record for PlayedGame {
    const KINDS: &[&str] = &["game"];

    fn write(&self, fields: &mut Fields<'_>) {
        fields
            .add("date", self.date)
            .add("game", self.game)
            .add("contest", self.contest.name())
            .add_each("seat", self.seats.iter().map(SeatResult::text))
            .add_each("undo", self.has_undo.then_some(true));
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        let name = fields.text("contest")?;
        let seats = fields.texts("seat");
        Some(Self {
            date: fields.parsed("date")?,
            game: fields.parsed("game")?,
            contest: Contest::ALL.into_iter().find(|own| own.name() == name)?,
            seats: seats.filter_map(|text| SeatResult::parse(&text)).collect(),
            has_undo: fields.parsed("undo").unwrap_or(false),
        })
    }
}
