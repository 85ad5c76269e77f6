//! Turns a request for a game into its settings.

mod draw;
mod request;
mod show;

pub use request::{GameKind, GameRequest, RequestError, Rounds, Source};
