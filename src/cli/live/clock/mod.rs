//! Play against the clock. The rules know no time, so a tick, a buzz and a time-out each become
//! the line that a player could have typed.

mod bonus;
mod buzzers;
mod race;
mod timed;
mod toss_up;

use crate::cli::failure::Failure;
use crate::cli::live::presenter::Presenter;
use crate::engine::{Programme, Turn};
use crate::session::{Origin, Reply, Session};
use bonus::BonusClock;
pub use timed::Timed;
use toss_up::TossUpClock;

#[derive(Default)]
pub struct Clock {
    toss_up: TossUpClock,
    bonus: BonusClock,
}

impl Clock {
    pub fn ask(
        &mut self,
        presenter: &mut Presenter<'_>,
        session: &Session,
        origin: Origin,
    ) -> Result<Timed, Failure> {
        let Some(view) = session.view() else {
            return Ok(Timed::Untimed);
        };
        match view.turn {
            Turn::Buzz => self.toss_up.ask(presenter, session, view),
            Turn::Try { .. } if origin == Origin::Typed && view.programme == Programme::Show => {
                self.bonus.ask(presenter, session, view)
            }
            _ => Ok(Timed::Untimed),
        }
    }

    /// Follows each reply, and returns whether the clock will draw it in place.
    pub fn follow(&mut self, presenter: &mut Presenter<'_>, reply: &Reply) -> bool {
        self.toss_up.follow(presenter, reply)
    }
}
