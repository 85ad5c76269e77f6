//! What the big table shows: a round, and the words that go under it.

use crate::engine::{Detail, Ending, Event, Pattern, View};
use crate::present::plain::events::{self, RULE};
use crate::present::terminal::layout::{Row, flow, wrap};
use crate::present::terminal::narration;
use crate::present::terminal::picture::Picture;
use crate::present::terminal::tiles::Tiles;
use crate::present::{Page, words};
use crate::session::{HangmanPicture, Note, PublicState, Reply};

#[derive(Clone)]
pub struct BigTable {
    pub(super) view: View,
    /// The board before its latest letters were shown.
    earlier: Option<Pattern>,
    pub(super) result: Option<RoundResult>,
    pub(super) figure: HangmanPicture,
    /// Each seat's buzzer key, in a toss-up against the clock.
    pub(super) keys: Vec<Option<char>>,
    /// The picture of the wheel's current space.
    pub picture: Option<Picture>,
    pub dialogue: Page,
    /// Whether the dialogue is a list, whose lines may not share a row.
    is_list: bool,
}

#[derive(Clone)]
pub(super) struct RoundResult {
    pub is_lost: bool,
    /// The winner of the round, or after the last round the winners of the game.
    pub winners: Vec<usize>,
    pub banner: String,
}

impl BigTable {
    /// The last table of the round that `reply` ends, if it ends one.
    pub fn finished(state: PublicState<'_>, reply: &Reply, last: Option<&Self>) -> Option<Self> {
        let (ending, closing) = narration::closing(reply)?;
        let mut table = Self::new(&ending.view, state, last);
        table.result = Some(RoundResult::new(ending, closing));
        // The podiums show the standings.
        let is_told = |event: &&Event| !matches!(event, Event::Standings(_) | Event::Scores(_));
        for event in closing.iter().filter(is_told) {
            events::event(&mut table.dialogue, event, state.players);
        }
        Some(table)
    }

    /// The table after `reply`. Until a host has typed the next secret, it is the finished one.
    pub fn current(state: PublicState<'_>, reply: &Reply, last: Option<&Self>) -> Option<Self> {
        let mut table = match state.view {
            Some(view) => Self::new(view, state, last.filter(|last| last.result.is_none())),
            None if state.is_over => return None,
            None => Self {
                earlier: None,
                dialogue: Page::default(),
                ..last?.clone()
            },
        };
        table.is_list = reply.note == Some(Note::Help);
        narration::headings(&mut table.dialogue, reply, state.players);
        narration::remarks(&mut table.dialogue, state, reply, true);
        if last.is_none() {
            narration::opening_tip(&mut table.dialogue, state);
        }
        Some(table)
    }

    fn new(view: &View, state: PublicState<'_>, last: Option<&Self>) -> Self {
        Self {
            view: view.clone(),
            earlier: last.map(|last| last.view.pattern.clone()),
            result: None,
            figure: state.picture,
            keys: Vec::new(),
            picture: None,
            dialogue: Page::default(),
            is_list: false,
        }
    }

    /// Follows a toss-up against the clock, and keeps the dialogue.
    pub fn follow_toss_up(&mut self, view: &View, keys: &[Option<char>]) {
        let last = std::mem::replace(&mut self.view, view.clone());
        if last.pattern != view.pattern {
            self.earlier = Some(last.pattern);
        }
        self.keys = keys.to_vec();
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// How many steps it takes to light the newly found letters and turn them.
    pub fn reveal_steps(&self) -> usize {
        2 * self.tiles().newly_shown()
    }

    pub(super) fn tiles(&self) -> Tiles {
        let is_lost = self.result.as_ref().is_some_and(|result| result.is_lost);
        Tiles::new(&self.view.pattern, self.earlier.as_ref(), is_lost)
    }

    /// The dialogue in rows of `width`. Sentences share rows if they would need more than `usual`.
    pub(super) fn dialogue_rows(&self, width: usize, usual: usize) -> Vec<Row> {
        let mut rows = wrap(&self.dialogue, width);
        rows.retain(|row| !RULE.contains(row.text()));
        match rows.len() > usual && !self.is_list {
            true => flow(rows, "  ", width),
            false => rows,
        }
    }
}

impl RoundResult {
    fn new(ending: &Ending, closing: &[Event]) -> Self {
        let view = &ending.view;
        let name = |seat| words::name(&view.players, seat);
        let champions = closing.iter().find_map(|event| match event {
            Event::Champions { seats, .. } | Event::TeamsWon { seats, .. } => Some(seats.clone()),
            _ => None,
        });
        let banner = match (champions.as_deref(), ending.winner) {
            (Some(&[seat]), _) => format!("{} wins the game!", name(seat)),
            (Some(_), _) => "The game is a tie!".to_owned(),
            (None, None) => "Not solved".to_owned(),
            (None, Some(seat)) if view.has_teams() => format!("{} solved it!", name(seat)),
            (None, Some(_)) if matches!(view.detail, Detail::Hangman(_)) => "Solved!".to_owned(),
            (None, Some(seat)) => format!("{} wins ${}", name(seat), ending.prize),
        };
        Self {
            is_lost: ending.winner.is_none(),
            winners: champions.unwrap_or_else(|| ending.winner.into_iter().collect()),
            banner,
        }
    }
}
