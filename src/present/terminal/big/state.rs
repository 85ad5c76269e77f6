//! The table with what only the big look adds: its headlines, its clocks and the words under it.

use super::headline::Headline;
use crate::engine::{Event, View};
use crate::present::terminal::layout::{Row, flow, wrap};
use crate::present::terminal::picture::{GOLD, WHITE};
use crate::present::terminal::table::{PlayerBox, Role, RoundResult, Score, Table};
use crate::present::terminal::{Countdown, LiveTossUp, Status, events, remarks};
use crate::present::{Page, Rgb, words};
use crate::session::{Note, PublicState, Reply};

#[derive(Clone)]
pub struct BigTable {
    pub table: Table,
    pub(super) headline: Option<Headline>,
    race: Option<Status>,
    /// An answer's clock, while it runs.
    pub countdown: Option<Countdown>,
    pub dialogue: Page,
    /// Whether the dialogue is a list, whose lines may not share a row.
    is_list: bool,
    ends_game: bool,
}

impl BigTable {
    /// The last table of the round that `reply` ends, if it ends one.
    pub fn finished(state: PublicState<'_>, reply: &Reply, last: Option<&Self>) -> Option<Self> {
        let (ending, closing) = (reply.ending()?, reply.events_by_round().0);
        let table = Table::finished(ending, closing, state.picture, last.map(|last| &last.table));
        let mut big = Self::new(table, state, closing);
        // The podiums show the standings.
        let is_told = |event: &&Event| !matches!(event, Event::Standings(_) | Event::Scores(_));
        for event in closing.iter().filter(is_told) {
            events::event(&mut big.dialogue, event, state);
        }
        Some(big)
    }

    /// The table after `reply`. Until a host has typed the next secret, it is the finished one.
    pub fn current(state: PublicState<'_>, reply: &Reply, last: Option<&Self>) -> Option<Self> {
        let last = last.filter(|_| !reply.undoes());
        let table = match state.view {
            Some(view) => Table::new(view, state.picture, last.map(|last| &last.table)),
            None if state.is_over => return None,
            None => last?.table.at_rest(),
        };
        let mut big = Self::new(table, state, reply.events_by_round().1);
        big.is_list = reply.note == Some(Note::Help);
        remarks::headings(&mut big.dialogue, state, reply);
        remarks::under_table(&mut big.dialogue, state, reply, true);
        if last.is_none() {
            remarks::opening_tip(&mut big.dialogue, state);
        }
        Some(big)
    }

    fn new(table: Table, state: PublicState<'_>, events: &[Event]) -> Self {
        let earlier = table.earlier.as_ref();
        let envelope =
            (table.opened_prize()).map(|prize| Headline::of_envelope(prize, !table.is_lost()));
        Self {
            headline: envelope.or_else(|| Headline::of_move(earlier?, &table.view, events)),
            race: None,
            countdown: None,
            dialogue: Page::default(),
            is_list: false,
            ends_game: state.is_over && !table.has_envelope(),
            table,
        }
    }

    /// Follows a toss-up against the clock, and keeps the dialogue unless it is `help`.
    pub fn follow_toss_up(&mut self, view: &View, live: LiveTossUp<'_>) {
        self.table.follow_toss_up(view, live.keys);
        self.race = Some(live.status);
        if std::mem::take(&mut self.is_list) {
            self.dialogue.clear();
        }
    }

    pub fn has_headline(&self) -> bool {
        self.headline.is_some()
    }

    /// Whether the game is over, and was won.
    pub fn is_celebrated(&self) -> bool {
        self.ends_game && (!self.table.is_lost() || self.champion().is_some())
    }

    /// How many steps it takes to light the newly found letters and turn them.
    pub fn reveal_steps(&self) -> usize {
        2 * self.table.tiles().newly_shown()
    }

    /// Who made the latest move, in capitals.
    pub(super) fn mover(&self) -> String {
        let seat = self.table.earlier.as_ref().and_then(|view| view.seat);
        seat.map_or_else(String::new, |seat| self.name(seat))
    }

    /// The podiums. While tiles are still turning, they do not yet show what the move earned.
    pub(super) fn players(&self, is_revealing: bool) -> Vec<PlayerBox> {
        let mut players = match is_revealing {
            true => self.table.earlier_players(),
            false => self.table.players(),
        };
        if let Some(
            Status::Buzzed(seat)
            | Status::Choosing(seat)
            | Status::GetReady {
                tested: Some(seat), ..
            },
        ) = self.race
            && let Some(player) = players.get_mut(seat)
        {
            player.role = Role::Current;
        }
        players
    }

    /// What stands in place of the alphabet, with its colour: the result, or how a toss-up stands.
    pub(super) fn banner(&self) -> Option<(String, Rgb)> {
        let view = &self.table.view;
        let buzzed = |seat| (format!("{} buzzed in!", self.name(seat)), GOLD);
        Some(match (&self.table.result, self.race, view.seat) {
            (Some(result), ..) => (self.verdict(result), GOLD),
            _ if !view.segment.is_toss_up() => return None,
            (_, Some(Status::Buzzed(seat)), _) | (.., Some(seat)) => buzzed(seat),
            (_, Some(Status::GetReady { seconds, .. }), _) => {
                (format!("Get ready: {seconds}"), GOLD)
            }
            (_, Some(Status::Choosing(seat)), _) => {
                (format!("{}: choose a buzzer", self.name(seat)), GOLD)
            }
            (_, Some(Status::Paused), _) => ("Paused".to_owned(), WHITE),
            _ if view.falling_prize().is_some() => ("Enter shows a letter".to_owned(), WHITE),
            _ if view.pattern.is_complete() => ("Last chance!".to_owned(), GOLD),
            _ => ("Buzz in when you know it".to_owned(), WHITE),
        })
    }

    /// The card that names the winner of the game, unless nobody has scored.
    pub(super) fn champion(&self) -> Option<Headline> {
        let (seats, total) = self.table.result.as_ref()?.champions.as_ref()?;
        let who = match (&seats[..], total) {
            (_, Score::Dollars(0) | Score::Points(0)) => return None,
            (&[seat], _) => format!("{} wins", self.name(seat)),
            _ => "A tie!".to_owned(),
        };
        Some(Headline::good(vec![who, total.to_string()]))
    }

    /// The dialogue in rows of `width`. Sentences share rows if they would need more than `usual`.
    pub(super) fn dialogue_rows(&self, width: usize, usual: usize) -> Vec<Row> {
        let rows = wrap(&self.dialogue, width);
        match rows.len() > usual && !self.is_list {
            true => flow(rows, "  ", width),
            false => rows,
        }
    }

    fn verdict(&self, result: &RoundResult) -> String {
        let champions = result.champions.as_ref().map(|(seats, _)| &seats[..]);
        match (champions, result.winner) {
            (Some(&[seat]), _) => format!("{} wins the game!", self.name(seat)),
            (Some(_), _) => "The game is a tie!".to_owned(),
            (None, None) => "Not solved".to_owned(),
            (None, Some(seat)) if result.prize > 0 && !self.table.view.has_teams() => {
                format!("{} wins ${}", self.name(seat), result.prize)
            }
            (None, Some(seat)) if self.table.view.players.len() > 1 => {
                format!("{} solved it!", self.name(seat))
            }
            (None, Some(_)) => "Solved!".to_owned(),
        }
    }

    /// A player's name in the capitals of the game's language.
    fn name(&self, seat: usize) -> String {
        let name = words::name(&self.table.view.players, seat);
        self.table.view.pattern.language().capitals(name)
    }
}
