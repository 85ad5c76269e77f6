//! What a [`Game`](super::Game) is built from.

use std::fmt::{self, Display};
use std::num::NonZeroU32;

use crate::engine::{BotLevel, Language, MAX_AMOUNT, Money, Programme, Puzzle};
use crate::session::{MAX_NAME_CHARS, Seat, Settings};
use crate::setup::{GameKind, GameRequest, Source};
use crate::text::clean;

/// The options of a [`Game`](super::Game), named as on the command line. The same seed and options
/// always give the same game. Puzzles are drawn from the library unless an option says otherwise.
#[must_use]
pub struct GameOptions {
    request: GameRequest,
    /// The first option that was invalid.
    error: Option<GameError>,
}

/// Why a [`Game`](super::Game) cannot be made from its options.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GameError(String);

impl GameOptions {
    /// Hangman, of three rounds.
    pub fn hangman(seed: i64) -> Self {
        Self::of(GameKind::Hangman, Programme::Plain, seed)
    }

    /// Wheel of Fortune, of one round. With no players, the game starts by asking for them.
    pub fn wheel(seed: i64) -> Self {
        Self::of(GameKind::Wheel, Programme::Plain, seed)
    }

    /// The short television format.
    pub fn tv(seed: i64) -> Self {
        Self::of(GameKind::Wheel, Programme::Tv, seed)
    }

    /// The whole show.
    pub fn show(seed: i64) -> Self {
        Self::of(GameKind::Wheel, Programme::Show, seed)
    }

    fn of(game: GameKind, programme: Programme, seed: i64) -> Self {
        let request = GameRequest {
            game,
            programme,
            seed,
            source: Some(Source::Draw),
            ..GameRequest::default()
        };
        Self {
            request,
            error: None,
        }
    }

    fn set(mut self, change: impl FnOnce(&mut GameRequest)) -> Self {
        change(&mut self.request);
        self
    }

    fn set_checked<T>(
        mut self,
        value: Result<T, impl Display>,
        change: impl FnOnce(&mut GameRequest, T),
    ) -> Self {
        match value {
            Ok(value) => change(&mut self.request, value),
            Err(cause) => _ = self.error.get_or_insert(GameError(cause.to_string())),
        }
        self
    }

    /// Seats a person. As on the command line, the name `bot` seats a computer.
    pub fn player(self, name: &str) -> Self {
        let seat =
            Seat::named(&clean(name)).ok_or(format!("a name has 1 to {MAX_NAME_CHARS} characters"));
        self.set_checked(seat, |request, seat| request.seats.push(seat))
    }

    /// Seats a computer: `easy`, `medium`, `hard` or `contestant`.
    pub fn bot(self, level: &str) -> Self {
        let level = BotLevel::named(level).ok_or("a bot is easy, medium, hard or contestant");
        self.set_checked(level, |request, level| request.seats.push(Seat::Bot(level)))
    }

    /// Plays this puzzle next, and makes one round for each unless [`rounds`](Self::rounds) is given.
    pub fn puzzle(self, puzzle: Puzzle) -> Self {
        self.set(|request| request.given.push(puzzle))
    }

    /// Draws from these puzzles, of which there must be at least one, and not from the library.
    pub fn pack(self, puzzles: impl IntoIterator<Item = Puzzle>) -> Self {
        let mut puzzles = puzzles.into_iter().peekable();
        let puzzles = puzzles
            .peek()
            .is_some()
            .then_some(puzzles)
            .ok_or("the pack has no puzzles");
        self.set_checked(puzzles, |request, puzzles| {
            request.pack = Some(puzzles.collect())
        })
    }

    /// Draws phrases from library 1, which is the default, or from the larger library 2.
    pub fn library(self, number: u32) -> Self {
        self.set_checked(number.to_string().parse(), |request, library| {
            request.library = Some(library)
        })
    }

    /// Draws from one category.
    pub fn category(self, name: &str) -> Self {
        self.set(|request| request.filter.category = Some(clean(name).into_owned()))
    }

    /// Has a non-player give each secret as a line.
    pub fn host(self) -> Self {
        self.set(|request| request.source = Some(Source::Host))
    }

    /// Sets the number of rounds, from 1 to 100,000. The show has its own.
    pub fn rounds(self, rounds: u32) -> Self {
        self.set_checked(rounds.to_string().parse(), |request, rounds| {
            request.rounds = Some(rounds)
        })
    }

    /// In Hangman, makes the wrong guess numbered `lives` lose the round.
    pub fn lives(self, lives: NonZeroU32) -> Self {
        self.set(|request| request.lives = Some(lives))
    }

    /// In the Wheel, sets the price of a vowel, up to $1,000,000,000.
    pub fn vowel_cost(self, cost: Money) -> Self {
        let cost = (cost <= MAX_AMOUNT)
            .then_some(cost)
            .ok_or(format!("a vowel costs at most ${MAX_AMOUNT}"));
        self.set_checked(cost, |request, cost| request.vowel_cost = Some(cost))
    }

    /// Ignores punctuation in answers, and charges nothing for one that cannot fit the board.
    pub fn forgiving(self) -> Self {
        self.set(|request| request.forgiving = true)
    }

    /// Allows each player this many hints a round.
    pub fn hints(self, hints: u32) -> Self {
        self.set(|request| request.hints = Some(hints))
    }

    /// Plays your own puzzles by a language's alphabet, such as `es`.
    pub fn language(self, code: &str) -> Self {
        self.set_checked(Language::named(code), |request, language| {
            request.language = Some(language)
        })
    }

    pub(super) fn into_settings(self) -> Result<Settings, GameError> {
        match self.error {
            Some(error) => Err(error),
            None => self
                .request
                .resolve()
                .map_err(|cause| GameError(cause.to_string())),
        }
    }
}

/// Leaves the secrets out.
impl fmt::Debug for GameOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameOptions").finish_non_exhaustive()
    }
}
