//! The timed moments of a drawn game. Each frame follows from the time alone, so a slow terminal
//! sees fewer frames and takes no longer.

use std::time::Duration;

use crate::engine::{Space, Wheel};
use crate::present::sound::Sound;
use crate::present::terminal::big::{self, BigTable, Moment, Spin};
use crate::present::terminal::{Picture, Row, Screen, Window, stand_in};

/// The picture of a space at a position around the wheel, or why its file cannot be shown.
pub type Pictures = Box<dyn Fn(Space, usize) -> Result<Option<Picture>, String>>;

const FRAME: Duration = Duration::from_millis(33);
const SLIDE: Duration = Duration::from_millis(750);
const SPACES_SLID: usize = 7;
const TURN: Duration = Duration::from_millis(2400);
/// Time to see where the wheel has stopped.
const AFTER_TURN: Duration = Duration::from_millis(900);
/// The big wheel passes at least this many spaces.
const SHORTEST_TURN: usize = 14;
/// Tiles light up this far apart, or closer if there are too many to fit in [`LONGEST_REVEAL`].
const TILE: Duration = Duration::from_millis(240);
const LONGEST_REVEAL: Duration = Duration::from_millis(1500);
const HEADLINE: Duration = Duration::from_millis(1000);
/// Time to read the last answer, before the winner's name covers it.
const BEFORE_CONFETTI: Duration = Duration::from_millis(900);
const CONFETTI: Duration = Duration::from_millis(3000);
/// Time to see a solved board before the next round's takes its place.
pub const BETWEEN_ROUNDS: Animation = Animation::Pause(Duration::from_millis(1800));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    /// The scrolling look's spin, in which the pictures slide past.
    Slide,
    /// The big wheel turns from a position, past so many spaces.
    Turn {
        start: usize,
        spaces: usize,
    },
    /// The new letters' tiles light up and turn, in this many steps.
    Reveal(usize),
    Headline,
    Confetti,
    Pause(Duration),
}

impl Animation {
    /// The big wheel's spin from one position to another.
    pub fn turn(start: usize, landing: usize) -> Self {
        let beyond = (landing + 2 * Wheel::SPACES - start - SHORTEST_TURN) % Wheel::SPACES;
        let spaces = SHORTEST_TURN + beyond;
        Self::Turn { start, spaces }
    }

    /// The sound of a spin.
    pub fn ticks(self) -> Option<Sound> {
        let (spaces, length) = match self {
            Self::Slide => (SPACES_SLID, SLIDE),
            Self::Turn { spaces, .. } => (spaces, TURN),
            _ => return None,
        };
        Some(Sound::Spin { spaces, length })
    }

    /// How the big table shows a move. A headline comes after the tiles, unless it tells how the
    /// round was lost.
    pub fn of_move(big: &BigTable) -> Vec<Self> {
        let mut parts = vec![Self::Reveal(big.reveal_steps())];
        if big.has_headline() {
            parts.insert(usize::from(!big.table.is_lost()), Self::Headline);
        }
        if big.is_celebrated() {
            parts.extend([Self::Pause(BEFORE_CONFETTI), Self::Confetti]);
        }
        parts
    }

    pub fn length(self) -> Duration {
        match self {
            Self::Slide => SLIDE,
            Self::Turn { .. } => TURN + AFTER_TURN,
            Self::Reveal(steps) => (TILE * steps as u32).min(LONGEST_REVEAL),
            Self::Headline => HEADLINE,
            Self::Confetti => CONFETTI,
            Self::Pause(length) => length,
        }
    }

    /// How long after its start the next frame is due, when `passed` has gone by.
    pub fn next_frame(self, passed: Duration) -> Duration {
        match self {
            Self::Headline | Self::Pause(_) => self.length(),
            Self::Turn { .. } if passed >= TURN => self.length(),
            _ => self.length().min(passed + FRAME),
        }
    }

    /// One frame of the big table, or `None` if it does not fit.
    pub fn big_frame(
        self,
        passed: Duration,
        big: &BigTable,
        pictures: &Pictures,
        window: Window,
    ) -> Option<Vec<Row>> {
        let part = passed.div_duration_f32(self.length());
        let picture;
        let moment = match self {
            Self::Slide | Self::Pause(_) => Moment::Still,
            Self::Reveal(steps) => Moment::Revealing(1 + (part * (steps - 1) as f32) as usize),
            Self::Headline => Moment::Announcing,
            Self::Confetti => Moment::Celebrating(part),
            Self::Turn { start, spaces } => {
                let (wheel, _) = big.table.view.detail.wheel()?;
                let place = start as f32 + spaces as f32 * (1.0 - still_to_go(passed, TURN));
                let position = place.round() as usize % Wheel::SPACES;
                let space = wheel.space(position);
                let own = pictures(space, position).ok().flatten();
                picture = own.or_else(|| stand_in(space, position));
                Moment::Spinning(Spin {
                    wheel,
                    place,
                    picture: picture.as_ref(),
                    has_stopped: passed >= TURN,
                })
            }
        };
        big::frame(big, moment, window)
    }
}

/// One frame of the scrolling look's spin, which ends at `landing`.
pub fn slide_frame(
    passed: Duration,
    (wheel, landing): (&Wheel, usize),
    screen: &Screen,
    pictures: &Pictures,
    window: Window,
) -> Vec<Row> {
    let place = (landing + Wheel::SPACES) as f32 - SPACES_SLID as f32 * still_to_go(passed, SLIDE);
    let at = |position: usize| pictures(wheel.space(position), position).ok().flatten();
    let last = window.shows_pictures().then(|| at(landing)).flatten();
    let picture = last.map(|last| {
        let [passing, next] = [place.floor(), place.ceil()]
            .map(|place| at(place as usize).unwrap_or_else(|| last.clone()));
        last.sliding(&passing, &next, place.fract())
    });
    screen.spinning(place.round() as usize, picture.as_ref(), window)
}

/// The part of its way that a wheel has left, if it slows evenly to a stop over `length`.
fn still_to_go(passed: Duration, length: Duration) -> f32 {
    (1.0 - passed.div_duration_f32(length)).max(0.0).powi(2)
}
