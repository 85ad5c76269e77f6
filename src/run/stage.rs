//! Draws replies at a terminal, one beat after another. A beat is a drawing, an animation or a wait
//! for Enter.
//!
//! The scrolling look follows every reply even under `--big`, since a resize may bring it back.

use std::collections::VecDeque;
use std::time::Duration;

use super::animation::{Animation, BETWEEN_ROUNDS, Pictures, slide_frame};
use super::effects::{Live, Message, Shown};
use crate::engine::{Event, Letter, View, WheelEvent};
use crate::present::terminal::big::{self, BigTable, Moment};
use crate::present::terminal::{
    Countdown, DrawnReply, LiveTossUp, Row, Screen, Window, envelope, pictured_space, stack,
};
use crate::present::{Page, Style};
use crate::session::{PublicState, Reply};
use crate::text::clean;

enum Beat {
    /// With the time at which it began.
    Animate(Animation, Option<Duration>),
    /// Draws the end of a round, if the reply has one, and then its table.
    Draw(Box<Reply>),
    AwaitEnter,
    /// Draws the rest of a reply that has ended the bonus round.
    OpenEnvelope(Box<Reply>),
    Table(Box<(Reply, DrawnReply)>),
}

/// What the stage is waiting for.
pub enum Pace {
    Ready,
    Until(Duration),
    Enter,
}

#[derive(Clone, Copy)]
pub struct StageOptions {
    pub wants_big: bool,
    /// Whether even the ordinary table fills the window, so that a word can be covered for good.
    pub avoids_scrollback: bool,
    pub is_paced: bool,
    pub waits: Waits,
}

/// When a finished board stays until Enter is pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Waits {
    Never,
    BetweenRounds,
    /// The last one too, since a long report would scroll it away.
    AfterEveryRound,
}

pub struct Stage {
    pub window: Window,
    options: StageOptions,
    pictures: Pictures,
    has_warned_of_picture: bool,
    beats: VecDeque<Beat>,
    screen: Screen,
    /// The scrolling table, held back from the scrollback in case a toss-up draws over it.
    held: Vec<Row>,
    /// The scrolling look's end of a round, for as long as the big table stands in for it.
    finale: Page,
    big: Option<BigTable>,
    /// What fills the window at rest: the big table if it fits, or an ordinary one that must.
    still: Option<Vec<Row>>,
}

impl Stage {
    pub fn new(window: Window, options: StageOptions, pictures: Pictures) -> Self {
        Self {
            window,
            options,
            pictures,
            has_warned_of_picture: false,
            beats: VecDeque::new(),
            screen: Screen::default(),
            held: Vec::new(),
            finale: Page::default(),
            big: None,
            still: None,
        }
    }

    /// A table does if it is the big one and fits, or if it must stay out of the scrollback.
    pub fn fills_window(&self) -> bool {
        self.still.is_some()
    }

    /// Whether Enter will open the bonus round's envelope.
    pub fn has_envelope(&self) -> bool {
        matches!(self.beats.back(), Some(Beat::OpenEnvelope(_)))
    }

    pub fn add(&mut self, reply: &Reply) {
        if reply.undoes() {
            self.beats.clear();
            self.finale.clear();
        }
        if self.spins(reply) && !self.fills_window() {
            self.beats.push_back(Beat::Animate(Animation::Slide, None));
        }
        self.beats.push_back(Beat::Draw(Box::new(reply.clone())));
    }

    /// Plays the beats that are due. An animation that it `skips` takes no time.
    pub fn advance(
        &mut self,
        now: Duration,
        skips: impl Fn(Animation) -> bool,
        state: PublicState<'_>,
        shown: &mut Shown,
    ) -> Pace {
        while let Some(beat) = self.beats.pop_front() {
            match beat {
                Beat::Animate(animation, start) => {
                    let start = start.unwrap_or(now);
                    if now < start + animation.length() && !skips(animation) {
                        (self.beats).push_front(Beat::Animate(animation, Some(start)));
                        return Pace::Until(start + animation.next_frame(now - start));
                    }
                }
                Beat::AwaitEnter => {
                    self.beats.push_front(beat);
                    return Pace::Enter;
                }
                Beat::Draw(reply) if let Some(sealed) = envelope::sealed(&reply) => {
                    self.draw(&sealed, state, shown);
                    if self.options.is_paced && !self.fills_window() {
                        self.beats.push_back(Beat::AwaitEnter);
                    }
                    let rest = Box::new(envelope::opened(*reply));
                    self.beats.push_back(Beat::OpenEnvelope(rest));
                }
                Beat::Draw(reply) | Beat::OpenEnvelope(reply) => {
                    let drawing = self.draw(&reply, state, shown);
                    (self.beats).push_back(Beat::Table(Box::new((*reply, drawing))));
                }
                Beat::Table(drawn) => self.draw_table(&drawn.0, drawn.1, state, shown),
            }
        }
        Pace::Ready
    }

    /// Ends the animation or the wait for Enter that is on now.
    pub fn go_on(&mut self) {
        self.beats.pop_front();
    }

    /// Fits the table to a window that has changed, or that a shell has written in.
    pub fn refit(&mut self, window: Window, shown: &mut Shown) {
        let was_filled = self.fills_window();
        self.window = window;
        self.beats.retain(|beat| !matches!(beat, Beat::Animate(..)));
        self.redraw_still(shown);
        if was_filled && !self.fills_window() && self.beats.is_empty() {
            self.add(&Reply::board());
        }
    }

    /// Lets the scrolling table join the scrollback.
    pub fn release(&mut self, shown: &mut Shown) {
        let rows = std::mem::take(&mut self.held);
        if !self.fills_window() {
            stack(&mut shown.text, &rows);
        }
    }

    /// Draws a running toss-up in the place of the last table.
    pub fn race(&mut self, state: PublicState<'_>, live: LiveTossUp<'_>, shown: &mut Shown) {
        let repeats_remarks = !self.held.is_empty();
        self.held = (self.screen).toss_up(state, live.keys, repeats_remarks, self.window);
        if let Some((table, view)) = self.big.as_mut().zip(state.view) {
            table.follow_toss_up(view, live);
            self.redraw_still(shown);
        }
    }

    /// Makes way for the table that shows how a toss-up has stopped, and keeps what was said.
    pub fn end_race(&mut self, shown: &mut Shown) {
        self.held = self.screen.remarks(self.window);
        self.release(shown);
    }

    pub fn show_time(&mut self, time: Countdown, shown: &mut Shown) {
        let is_stale =
            |table: &&mut BigTable| table.countdown.map(Countdown::seconds) != Some(time.seconds());
        if let Some(table) = self.big.as_mut().filter(is_stale) {
            table.countdown = Some(time);
            self.redraw_still(shown);
        }
    }

    /// Shows an answer in the big table's blank tiles, as it is typed.
    pub fn show_typing(&mut self, letters: Vec<Letter>, shown: &mut Shown) {
        if let Some(big) = self.big.as_mut().filter(|big| big.table.typed != letters) {
            big.table.typed = letters;
            self.redraw_still(shown);
        }
    }

    /// The animation that is on now.
    pub fn animation(&self) -> Option<Animation> {
        match self.beats.front() {
            Some(&Beat::Animate(animation, _)) => Some(animation),
            _ => None,
        }
    }

    /// Tells the players something that is no part of the game.
    pub fn tell(&mut self, message: Message, shown: &mut Shown) {
        let (style, text) = match &message {
            Message::Notice(text) => (Style::Plain, text.as_str()),
            Message::Warning(text) => (Style::Refusal, text.as_str()),
            Message::AboutLine(text) => (Style::Refusal, *text),
        };
        if !self.fills_window() {
            self.release(shown);
            return shown.messages.push(message);
        }
        let dialogue = self.big.as_mut().map(|table| &mut table.dialogue);
        for page in dialogue.into_iter().chain([&mut self.screen.remarks]) {
            (text.lines()).for_each(|line| page.line(style, clean(line)));
        }
        self.redraw_still(shown);
    }

    /// What is on the stage now, above any prompt.
    pub fn live(&self, now: Duration, state: PublicState<'_>) -> Live {
        let playing = match self.beats.front() {
            Some(&Beat::Animate(animation, Some(start))) => Some((animation, now - start)),
            _ => None,
        };
        let (pictures, window) = (&self.pictures, self.window);
        let wheel = state.view.and_then(|view| view.detail.wheel());
        let rows = match (self.big.as_ref().zip(self.still.as_ref()), playing, wheel) {
            (Some((table, still)), ..) => playing
                .and_then(|(animation, passed)| {
                    animation.big_frame(passed, table, pictures, window)
                })
                .unwrap_or_else(|| still.clone()),
            (None, Some((Animation::Slide, passed)), Some(wheel)) => {
                slide_frame(passed, wheel, &self.screen, pictures, window)
            }
            (None, ..) => self.still.as_ref().unwrap_or(&self.held).clone(),
        };
        Live {
            rows,
            cursor: None,
            fills_window: self.fills_window(),
        }
    }

    fn spins(&self, reply: &Reply) -> bool {
        let is_spin = |event: &Event| matches!(event, Event::Wheel(WheelEvent::Spun { .. }));
        self.options.is_paced && reply.events.iter().any(is_spin)
    }

    /// Draws the end of a round, if `reply` has one, and returns the table that is still to be shown.
    fn draw(&mut self, reply: &Reply, state: PublicState<'_>, shown: &mut Shown) -> DrawnReply {
        self.release(shown);
        let pictured = state.view.and_then(pictured_space);
        let pictured = pictured.filter(|_| self.window.shows_pictures());
        let picture =
            pictured.and_then(|(space, position)| (self.pictures)(space, position).ok()?);
        let mut drawing = (self.screen).reply(state, reply, picture.as_ref(), self.window);
        if !drawing.finale.text().is_empty() {
            self.finale.append(&std::mem::take(&mut drawing.finale));
            self.end_round(reply, state, shown);
        }
        drawing
    }

    /// Shows the finished board, and gives the players time to read it.
    fn end_round(&mut self, reply: &Reply, state: PublicState<'_>, shown: &mut Shown) {
        let was_filled = self.fills_window();
        if self.options.wants_big {
            self.big = BigTable::finished(state, reply, self.big.as_ref());
        }
        self.redraw_still(shown);
        if let Some(table) = self
            .big
            .as_ref()
            .filter(|_| was_filled && self.fills_window())
        {
            self.animate(Animation::of_move(table));
        }
        let waits = match self.options.waits {
            Waits::Never => false,
            Waits::BetweenRounds => !state.is_over,
            Waits::AfterEveryRound => true,
        };
        if self.fills_window() || waits {
            self.beats.push_back(Beat::AwaitEnter);
        } else if state.view.is_some() {
            self.animate([BETWEEN_ROUNDS]);
        }
    }

    fn draw_table(
        &mut self,
        reply: &Reply,
        drawing: DrawnReply,
        state: PublicState<'_>,
        shown: &mut Shown,
    ) {
        // The result of the whole game is left on the ordinary screen, where a lesson has its table.
        if !state.is_over || self.options.avoids_scrollback {
            self.finale.clear();
        }
        let (was_filled, last) = (self.fills_window(), self.big.take());
        if self.options.wants_big {
            self.big = BigTable::current(state, reply, last.as_ref());
        }
        self.redraw_still(shown);
        let position = |view: &View| Some(view.detail.wheel()?.1);
        let start = last.and_then(|last| position(&last.table.view));
        let turn = start.zip(state.view.and_then(position));
        match (self.big.as_ref().filter(|_| self.fills_window()), turn) {
            (None, _) if self.fills_window() => {}
            (None, _) => _ = shown.text.append(&drawing.headings),
            (Some(_), _) if !was_filled || state.view.is_none() => {}
            (Some(_), Some((start, landing))) if self.spins(reply) => {
                self.animate([Animation::turn(start, landing)]);
            }
            (Some(table), _) => self.animate(Animation::of_move(table)),
        }
        self.warn_of_picture(state, shown);
        self.held = drawing.table;
    }

    fn animate(&mut self, animations: impl IntoIterator<Item = Animation>) {
        let wanted = animations.into_iter().filter(|_| self.options.is_paced);
        (self.beats).extend(wanted.map(|animation| Beat::Animate(animation, None)));
    }

    fn redraw_still(&mut self, shown: &mut Shown) {
        let frame = |table| big::frame(table, Moment::Still, self.window);
        self.still = self.big.as_ref().and_then(frame);
        if self.still.is_none() && self.options.avoids_scrollback {
            self.still = self.screen.alone(&self.finale, self.window);
        }
        if !self.fills_window() {
            shown.text.append(&std::mem::take(&mut self.finale));
        }
    }

    /// Only the first picture that cannot be shown costs a warning.
    fn warn_of_picture(&mut self, state: PublicState<'_>, shown: &mut Shown) {
        if self.window.shows_pictures()
            && !self.has_warned_of_picture
            && let Some((space, position)) = state.view.and_then(pictured_space)
            && let Err(why) = (self.pictures)(space, position)
        {
            self.has_warned_of_picture = true;
            let text = format!("{why}; a space without a picture shows its label");
            self.tell(Message::Warning(text), shown);
        }
    }
}
