//! What the big table shows: a round, and the words that go under it.

use super::headline::Headline;
use crate::engine::{Ending, Event, View};
use crate::present::plain::events;
use crate::present::terminal::clock::{Countdown, LiveTossUp, Status};
use crate::present::terminal::layout::{Row, flow, wrap};
use crate::present::terminal::narration;
use crate::present::terminal::picture::{GOLD, WHITE};
use crate::present::terminal::seats::{self, PlayerBox, Role};
use crate::present::terminal::tiles::Tiles;
use crate::present::{Page, Rgb, words};
use crate::session::{HangmanPicture, Note, PublicState, Reply};

#[derive(Clone)]
pub struct BigTable {
    pub(super) view: View,
    /// The round before its latest move.
    earlier: Option<View>,
    pub(super) headline: Option<Headline>,
    pub(super) result: Option<RoundResult>,
    pub(super) figure: HangmanPicture,
    /// Each seat's buzzer key, in a toss-up against the clock.
    keys: Vec<Option<char>>,
    race: Option<Status>,
    /// The bonus round's clock, while it runs.
    pub countdown: Option<Countdown>,
    pub dialogue: Page,
    /// Whether the dialogue is a list, whose lines may not share a row.
    is_list: bool,
}

#[derive(Clone)]
pub(super) struct RoundResult {
    is_lost: bool,
    /// The winner of the round, or after the last round the winners of the game.
    winners: Vec<usize>,
    banner: String,
    /// Names the winner of the game.
    pub champion: Option<Headline>,
    /// Whether the game is over, and was won.
    is_celebrated: bool,
}

impl BigTable {
    /// The last table of the round that `reply` ends, if it ends one.
    pub fn finished(state: PublicState<'_>, reply: &Reply, last: Option<&Self>) -> Option<Self> {
        let (ending, closing) = narration::closing(reply)?;
        let mut table = Self::new(&ending.view, state, closing, last);
        table.result = Some(RoundResult::new(ending, closing, state.is_over));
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
            Some(view) => {
                let last = last.filter(|last| last.result.is_none());
                Self::new(view, state, narration::current(reply), last)
            }
            None if state.is_over => return None,
            None => Self {
                earlier: None,
                headline: None,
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

    fn new(view: &View, state: PublicState<'_>, events: &[Event], last: Option<&Self>) -> Self {
        Self {
            view: view.clone(),
            earlier: last.map(|last| last.view.clone()),
            headline: last.and_then(|last| Headline::of_move(&last.view, view, events)),
            result: None,
            figure: state.picture,
            keys: Vec::new(),
            race: None,
            countdown: None,
            dialogue: Page::default(),
            is_list: false,
        }
    }

    /// Follows a toss-up against the clock, and keeps the dialogue.
    pub fn follow_toss_up(&mut self, view: &View, live: LiveTossUp<'_>) {
        let last = std::mem::replace(&mut self.view, view.clone());
        if last.pattern != view.pattern {
            self.earlier = Some(last);
        }
        (self.keys, self.race) = (live.keys.to_vec(), Some(live.status));
    }

    pub fn has_headline(&self) -> bool {
        self.headline.is_some()
    }

    pub fn is_lost(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.is_lost)
    }

    pub fn is_celebrated(&self) -> bool {
        self.result.as_ref().is_some_and(|end| end.is_celebrated)
    }

    /// Who made the latest move, in capitals.
    pub(super) fn mover(&self) -> String {
        let seat = self.earlier.as_ref().and_then(|view| view.seat);
        seat.map_or_else(String::new, |seat| capital_name(&self.view, seat))
    }

    /// The podiums. While tiles are still turning, they do not yet show what the move earned.
    pub(super) fn players(&self, is_revealing: bool) -> Vec<PlayerBox> {
        let mut players = match (&self.earlier, &self.result) {
            (Some(earlier), _) if is_revealing => seats::in_play(earlier, &[]),
            (_, Some(result)) => seats::standings(&self.view, &result.winners),
            (_, None) => seats::in_play(&self.view, &self.keys),
        };
        if let Some(
            Status::Buzzed(seat)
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
        let view = &self.view;
        let buzzed = |seat| (format!("{} buzzed in!", capital_name(view, seat)), GOLD);
        Some(match (&self.result, self.race, view.seat) {
            (Some(result), ..) => (result.banner.clone(), GOLD),
            _ if !view.segment.is_toss_up() => return None,
            (_, Some(Status::Buzzed(seat)), _) | (.., Some(seat)) => buzzed(seat),
            (_, Some(Status::GetReady { seconds, .. }), _) => {
                (format!("Get ready: {seconds}"), GOLD)
            }
            (_, Some(Status::Paused), _) => ("Paused".to_owned(), WHITE),
            _ if view.pattern.is_complete() => ("Last chance!".to_owned(), GOLD),
            _ => ("Buzz in when you know it".to_owned(), WHITE),
        })
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// How many steps it takes to light the newly found letters and turn them.
    pub fn reveal_steps(&self) -> usize {
        2 * self.tiles().newly_shown()
    }

    pub(super) fn tiles(&self) -> Tiles {
        let earlier = self.earlier.as_ref().map(|view| &view.pattern);
        Tiles::new(&self.view.pattern, earlier, self.is_lost())
    }

    /// The dialogue in rows of `width`. Sentences share rows if they would need more than `usual`.
    pub(super) fn dialogue_rows(&self, width: usize, usual: usize) -> Vec<Row> {
        let rows = wrap(&self.dialogue, width);
        match rows.len() > usual && !self.is_list {
            true => flow(rows, "  ", width),
            false => rows,
        }
    }
}

impl RoundResult {
    fn new(ending: &Ending, closing: &[Event], ends_game: bool) -> Self {
        let view = &ending.view;
        let name = |seat| capital_name(view, seat);
        let champions = closing.iter().find_map(|event| match event {
            Event::Champions { seats, total } => Some((seats, *total, format!("${total}"))),
            Event::TeamsWon { seats, points } => {
                Some((seats, *points, words::counted(*points, "point")))
            }
            _ => None,
        });
        let winners = champions.as_ref().map(|(seats, ..)| seats.as_slice());
        let banner = match (winners, ending.winner) {
            (Some(&[seat]), _) => format!("{} wins the game!", name(seat)),
            (Some(_), _) => "The game is a tie!".to_owned(),
            (None, None) => "Not solved".to_owned(),
            (None, Some(seat)) if ending.prize > 0 && !view.has_teams() => {
                format!("{} wins ${}", name(seat), ending.prize)
            }
            (None, Some(seat)) if view.players.len() > 1 => format!("{} solved it!", name(seat)),
            (None, Some(_)) => "Solved!".to_owned(),
        };
        let champion = match &champions {
            Some((seats, 1.., total)) => Some(Headline::good(match seats[..] {
                [seat] => vec![format!("{} wins", name(seat)), total.clone()],
                _ => vec!["A tie!".to_owned(), total.clone()],
            })),
            _ => None,
        };
        Self {
            is_lost: ending.winner.is_none(),
            winners: winners.map_or_else(|| ending.winner.into_iter().collect(), <[_]>::to_vec),
            banner,
            is_celebrated: ends_game && (champion.is_some() || ending.winner.is_some()),
            champion,
        }
    }
}

/// A player's name in the capitals of the game's language.
fn capital_name(view: &View, seat: usize) -> String {
    let name = words::name(&view.players, seat);
    view.pattern.language().capitals(name).collect()
}
