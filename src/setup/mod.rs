//! Turns a request for a game into its settings.

mod request;

pub use request::{GameKind, GameRequest, RequestError, Rounds, Source};
