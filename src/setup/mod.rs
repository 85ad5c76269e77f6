//! Turns a request for a game into its settings.

mod draw;
mod request;
mod short_pack;
mod show;
#[cfg(test)]
mod tests;

pub use draw::TimesSeen;
pub use request::{GameKind, GameRequest, RequestError, Rounds, Source};
