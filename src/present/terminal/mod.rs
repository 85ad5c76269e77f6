//! The look at a real terminal: a table that scrolls with the dialogue, or one that fills the window.

mod advice;
pub mod big;
mod countdown;
mod ending;
pub mod envelope;
mod events;
mod font;
mod gallows;
pub(super) mod layout;
mod offer;
mod panel;
mod picture;
mod prompt;
mod remarks;
mod scene;
mod screen;
mod seats;
mod snowman;
mod table;
#[cfg(test)]
mod tests;
mod tiles;
mod toss_up;
mod typing;
mod wedge;
mod window;

pub use countdown::Countdown;
pub use events::computers_move;
pub use layout::{Row, stack};
pub use offer::{Offer, Suggestion};
pub use picture::Picture;
pub use prompt::{SECRET_HELP, fold, press_enter, prompt, query_typo, unseen};
pub use screen::{DrawnReply, Screen};
pub use toss_up::{LiveTossUp, Status, paused};
pub use typing::{answered, choice_rows, hint, typing};
pub use wedge::{pictured_space, stand_in};
pub use window::Window;
