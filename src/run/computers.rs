//! The pace of the computer players' moves, and the key that hurries them.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use super::dialogue::Dialogue;
use super::editor::Editor;
use super::effects::{Ask, Next};
use crate::bots;
use crate::present::terminal::Offer;
use crate::session::{Entry, Origin, Question, Session, Topic};

/// Time to read one move before a computer makes the next.
const PAUSE: Duration = Duration::from_millis(900);

/// Whether the people are only watching, so that any key hurries the game.
pub fn computers_are_playing(session: &Session) -> bool {
    session
        .question()
        .is_some_and(|Question { topic, view, .. }| match topic {
            Topic::Move => true,
            // A person who asks for the next letter sets the pace.
            Topic::Buzz => !view.person_may_buzz(),
            Topic::Hint => false,
        })
}

#[derive(Default)]
pub struct Computers {
    /// When the computer whose turn it is will move.
    moves_at: Option<Duration>,
}

impl Computers {
    /// A computer is prompted as a person is, and its move is echoed. If it `pauses`, that is later.
    pub fn decide(
        &mut self,
        now: Duration,
        pauses: bool,
        session: &Session,
        question: &Question<'_>,
        dialogue: &mut Dialogue,
    ) -> ControlFlow<Next, String> {
        let state = session.public();
        dialogue.release();
        if self.moves_at.is_none() && dialogue.stage.is_none() {
            dialogue.write_prompt(state);
        }
        let moves_at = *self.moves_at.get_or_insert(now + PAUSE);
        if pauses && now < moves_at && computers_are_playing(session) {
            if let Some(stage) = &dialogue.stage {
                let (mut live, mut ask) = (stage.live(now, state), Ask::hidden());
                dialogue.prompt(&mut ask.prompt, state);
                ask.offer = Offer::to_hurry();
                Editor::default().draw(&mut live, &ask, stage.window);
                dialogue.shown.live = Some(live);
            }
            return Break(Next::WakeAt(moves_at));
        }
        self.moves_at = None;
        let text = bots::decide(question).to_string();
        if state.prompt.is_some() {
            if dialogue.stage.is_some() {
                dialogue.write_prompt(state);
            }
            dialogue.echo(Entry {
                origin: Origin::Decided,
                text: &text,
            });
        }
        Continue(text)
    }
}
