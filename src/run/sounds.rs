//! Which sounds a reply makes, and when they are heard.

use std::time::Duration;

use super::animation::Animation;
use super::effects::Shown;
use crate::engine::{Event, Mark, Space, Turn, WheelEvent};
use crate::present::sound::Sound;
use crate::session::{Reply, Session};

/// For tiles that are not lit one by one.
const QUICK_TILE: Duration = Duration::from_millis(110);
const MOST_TILES: usize = 12;

#[derive(Default)]
pub struct Sounds {
    /// The last reply's, which wait until the wheel has stopped.
    due: Option<Vec<Sound>>,
    is_spinning: bool,
    /// Whether a lesson's word is to be spoken at the next prompt.
    speaks: bool,
    /// How many tiles were blank before the last reply.
    blanks: usize,
}

impl Sounds {
    pub fn new(session: &Session) -> Self {
        Self {
            speaks: true,
            blanks: blanks(session),
            ..Self::default()
        }
    }

    pub fn follow(&mut self, session: &Session, reply: &Reply) {
        let earlier = std::mem::replace(&mut self.blanks, blanks(session));
        let tiles = |count: usize| Sound::Tiles {
            count: count.min(MOST_TILES),
            gap: QUICK_TILE,
        };
        let sound = |event: &Event| match *event {
            Event::Wheel(WheelEvent::Spun { .. }) => Animation::Slide.ticks(),
            Event::Wheel(WheelEvent::Called { count, .. })
            | Event::FinalCall { count, .. }
            | Event::LettersPicked { count, .. } => Some(if count == 0 {
                Sound::Miss
            } else {
                tiles(count)
            }),
            Event::Guessed { right: true, .. } if self.blanks < earlier => {
                Some(tiles(earlier - self.blanks))
            }
            Event::CellTurned(_) => Some(tiles(1)),
            Event::Buzzed { answer: None, .. } => Some(Sound::Buzzer),
            Event::Guessed { right: false, .. }
            | Event::Wheel(WheelEvent::Answered { right: false, .. })
            | Event::Passed(_)
            | Event::TimeUp => Some(Sound::Miss),
            Event::Marked { mark, .. } if !matches!(mark, Mark::Right | Mark::Helped) => {
                Some(Sound::Miss)
            }
            Event::Flipped { prize: None, .. } => Some(Sound::Bankrupt),
            Event::Flipped { .. } => Some(Sound::Win),
            _ => None,
        };
        let mut sounds: Vec<Sound> = reply.events.iter().filter_map(sound).collect();
        for event in &reply.events {
            match event {
                Event::Wheel(WheelEvent::Spun { space, .. }) => sounds.extend(match space {
                    Space::Bankrupt => Some(Sound::Bankrupt),
                    Space::LoseATurn => Some(Sound::Miss),
                    _ => None,
                }),
                Event::Ended(ending) if ending.winner.is_some() => sounds = vec![Sound::Win],
                Event::Started { .. } | Event::Covered => self.speaks = true,
                _ => {}
            }
        }
        self.due = (!sounds.is_empty()).then_some(sounds);
    }

    /// Lets the sounds out in time with the animation that is on.
    pub fn release(&mut self, animation: Option<Animation>, shown: &mut Shown) {
        let Some(due) = &mut self.due else {
            return;
        };
        if let Some(ticks) = animation.and_then(Animation::ticks) {
            if !std::mem::replace(&mut self.is_spinning, true) {
                due.retain(|sound| !matches!(sound, Sound::Spin { .. }));
                shown.sounds = Some(vec![ticks]);
            }
            return;
        }
        if let (Some(reveal @ Animation::Reveal(steps)), [Sound::Tiles { gap, .. }]) =
            (animation, &mut due[..])
        {
            *gap = reveal.length() / (steps as u32 - 1);
        }
        (shown.sounds, self.is_spinning) = (self.due.take(), false);
    }

    /// Has a lesson's word spoken at the next prompt.
    pub fn repeat_word(&mut self) {
        self.speaks = true;
    }

    pub fn speak(&mut self, session: &Session, shown: &mut Shown) {
        if std::mem::take(&mut self.speaks) {
            shown.speech = session.lesson_word().map(str::to_owned);
        }
    }
}

fn blanks(session: &Session) -> usize {
    let view = session.view().filter(|view| view.turn != Turn::Choose);
    view.map_or(0, |view| view.pattern.hidden_count())
}
