//! What is on the table. The scrolling look and the big one both draw from this.

use std::fmt;

use super::picture::Picture;
use super::tiles::Tiles;
use super::toss_up::key_name;
use super::{envelope, gallows, snowman};
use crate::engine::{Detail, Ending, Event, Letter, LetterSet, Money, Turn, View};
use crate::present::{Voice, words};
use crate::session::HangmanPicture;

#[derive(Clone)]
pub struct Table {
    pub view: View,
    /// The round before its latest move.
    pub earlier: Option<View>,
    pub result: Option<RoundResult>,
    /// Each seat's buzzer key, in a toss-up against the clock.
    keys: Vec<Option<char>>,
    /// What has been typed for the hidden tiles, in an answer that is not finished.
    pub typed: Vec<Letter>,
    figure: HangmanPicture,
}

#[derive(Clone)]
pub struct RoundResult {
    pub winner: Option<usize>,
    pub prize: Money,
    /// The winners of the game and their total, after its last round.
    pub champions: Option<(Vec<usize>, Score)>,
}

pub struct PlayerBox {
    pub seat: usize,
    pub name: String,
    pub score: Score,
    /// What earlier rounds won, when the score is this round's.
    bank: Option<Money>,
    pub badge: Option<Badge>,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub enum Score {
    Dollars(Money),
    Points(u64),
}

#[derive(Clone, Copy)]
pub enum Badge {
    Buzzer(char),
    WildCard,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Waiting,
    Current,
    LockedOut,
    Winner,
}

#[derive(Clone, Copy)]
pub struct Lives {
    pub left: u32,
    pub all: u32,
}

impl Table {
    /// A round in play. `last` is the table before the latest move.
    pub fn new(view: &View, figure: HangmanPicture, last: Option<&Self>) -> Self {
        let same_round = last.filter(|last| last.result.is_none());
        Self {
            view: view.clone(),
            earlier: same_round.map(|last| last.view.clone()),
            result: None,
            keys: Vec::new(),
            typed: Vec::new(),
            figure,
        }
    }

    /// The last table of a round, which `events` have closed.
    pub fn finished(
        ending: &Ending,
        events: &[Event],
        figure: HangmanPicture,
        last: Option<&Self>,
    ) -> Self {
        let champions = events.iter().find_map(|event| match event {
            Event::Champions { seats, total } => Some((seats.clone(), Score::Dollars(*total))),
            Event::TeamsWon { seats, points } => Some((seats.clone(), Score::Points(*points))),
            _ => None,
        });
        Self {
            result: Some(RoundResult {
                winner: ending.winner,
                prize: ending.prize,
                champions,
            }),
            ..Self::new(&ending.view, figure, last)
        }
    }

    /// Follows a toss-up against the clock. Its latest letter stays marked until the next one shows.
    pub fn follow_toss_up(&mut self, view: &View, keys: &[Option<char>]) {
        let last = std::mem::replace(&mut self.view, view.clone());
        if last.pattern != view.pattern {
            self.earlier = Some(last);
        }
        self.keys = keys.to_vec();
    }

    /// The same table, with no letter marked as new.
    pub fn at_rest(&self) -> Self {
        Self {
            earlier: None,
            ..self.clone()
        }
    }

    pub fn has_buzzers(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn is_lost(&self) -> bool {
        self.result.as_ref().is_some_and(|end| end.winner.is_none())
    }

    /// Whether the bonus round's envelope is on the table, unopened.
    pub fn has_envelope(&self) -> bool {
        envelope::is_played_for(&self.view) && self.opened_prize().is_none()
    }

    /// What was in the envelope, once it has been opened.
    pub fn opened_prize(&self) -> Option<Money> {
        let prize = self.result.as_ref()?.prize;
        (envelope::is_played_for(&self.view) && prize > 0).then_some(prize)
    }

    pub fn title(&self) -> String {
        words::title(self.view.segment, self.view.rounds, Voice::Written)
    }

    pub fn tiles(&self) -> Tiles {
        let earlier = self.earlier.as_ref().map(|view| &view.pattern);
        Tiles::new(&self.view.pattern, earlier, self.is_lost()).with_typed(&self.typed)
    }

    /// The bonus round's categories, while they stand in the place of the board.
    pub fn categories(&self) -> &[String] {
        match self.result {
            Some(_) => &[],
            None => self.view.detail.categories(),
        }
    }

    pub fn lives(&self) -> Option<Lives> {
        let tally = self.view.detail.tally()?;
        let (left, all) = (tally.lives_left()?, tally.lives?.get());
        Some(Lives { left, all })
    }

    /// The gallows or the snowman, in a round of Hangman that has lives.
    pub fn figure(&self, colour: bool) -> Option<Picture> {
        let tally = self.view.detail.tally()?;
        let draw = match self.figure {
            HangmanPicture::Gallows => gallows::picture,
            HangmanPicture::Snowman => snowman::picture,
        };
        Some(draw(tally.wrong, tally.lives?, colour))
    }

    /// Hangman's wrong answers. The latest come first, since one line may not hold them all.
    pub fn wrong_answers(&self) -> Option<String> {
        let answers: Vec<&str> = self.view.wrong_answers.iter().rev().map(|a| &**a).collect();
        (self.view.segment.is_hangman() && !answers.is_empty()).then(|| answers.join(", "))
    }

    /// The letters of which one must be named now.
    pub fn wanted_letters(&self) -> LetterSet {
        let is_naming = matches!(
            self.view.turn,
            Turn::Consonant { .. } | Turn::Vowel | Turn::Letter | Turn::Pick { .. }
        );
        self.view.legal_letters().filter(|_| is_naming).collect()
    }

    /// The players, who after a round show what they have won in all. Hangman alone has none.
    pub fn players(&self) -> Vec<PlayerBox> {
        let Some(result) = &self.result else {
            return in_play(&self.view, &self.keys);
        };
        let winners = match &result.champions {
            Some((seats, _)) => seats,
            None => result.winner.as_slice(),
        };
        let standing = |player: PlayerBox| PlayerBox {
            score: Score::of(&self.view, self.view.banks[player.seat]),
            bank: None,
            badge: None,
            role: match winners.contains(&player.seat) {
                true => Role::Winner,
                false => Role::Waiting,
            },
            ..player
        };
        in_play(&self.view, &[]).into_iter().map(standing).collect()
    }

    /// The players as they stood before the latest move.
    pub fn earlier_players(&self) -> Vec<PlayerBox> {
        (self.earlier.as_ref()).map_or_else(|| self.players(), |view| in_play(view, &[]))
    }
}

fn in_play(view: &View, keys: &[Option<char>]) -> Vec<PlayerBox> {
    if view.segment.is_hangman() && !view.has_teams() {
        return Vec::new();
    }
    let round_money = view.detail.money();
    let shows_banks = round_money.is_some() && view.banks.iter().any(|&bank| bank > 0);
    let player = |seat: usize| PlayerBox {
        seat,
        name: view.players[seat].name.clone(),
        score: Score::of(view, round_money.unwrap_or(&view.banks)[seat]),
        badge: match keys.get(seat) {
            Some(&Some(key)) => Some(Badge::Buzzer(key)),
            Some(None) | None => (view.wild_card == Some(seat)).then_some(Badge::WildCard),
        },
        bank: shows_banks.then_some(view.banks[seat]),
        role: if view.seat == Some(seat) {
            Role::Current
        } else if matches!(&view.detail, Detail::TossUp { may_buzz } if !may_buzz[seat]) {
            Role::LockedOut
        } else {
            Role::Waiting
        },
    };
    (0..view.banks.len()).map(player).collect()
}

impl PlayerBox {
    pub fn footnote(&self) -> String {
        match (self.role, self.bank) {
            (Role::LockedOut, _) => "out".to_owned(),
            (_, Some(bank)) => format!("bank ${bank}"),
            (_, None) => String::new(),
        }
    }

    /// Whether this is the box that everyone should be looking at.
    pub fn is_marked(&self) -> bool {
        matches!(self.role, Role::Current | Role::Winner)
    }
}

impl Score {
    fn of(view: &View, amount: u64) -> Self {
        match view.has_teams() {
            true => Self::Points(amount),
            false => Self::Dollars(amount),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Dollars(amount) => write!(f, "${amount}"),
            Self::Points(points) => f.write_str(&words::counted(points, "point")),
        }
    }
}

impl fmt::Display for Badge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Buzzer(key) => write!(f, "press {}", key_name(*key)),
            Self::WildCard => f.write_str("Wild Card"),
        }
    }
}

impl Lives {
    /// More lives than this are given as a number alone.
    pub const MOST_HEARTS: u32 = 12;
}
