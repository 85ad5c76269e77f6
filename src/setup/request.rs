//! A request for a game, as options or a transcript's header give it, and the settings it leads to.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::str::FromStr;

use crate::engine::{
    Format, Money, Programme, Puzzle, Rules, Space, VOWEL_COST, Wheel, answer_key, shape,
};
use crate::library::{
    BUILT_IN_IMAGES, Filter, ImagesError, PHRASES, Pool, PoolError, WORDS, arrange,
};
use crate::session::{MAX_PLAYERS, Seat, Settings};

const CLASSIC: [&str; 3] = ["halcyon", "I’ll be back.", "abracadabra"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Hangman,
    Wheel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Classic,
    Host,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounds {
    Count(u32),
    All,
}

impl FromStr for Rounds {
    type Err = RequestError;

    fn from_str(text: &str) -> Result<Self, RequestError> {
        match text.parse() {
            Ok(count @ 1..=Rules::MAX_ROUNDS) => Ok(Self::Count(count)),
            _ if text.eq_ignore_ascii_case("all") => Ok(Self::All),
            _ => Err(RequestError::BadRounds),
        }
    }
}

#[derive(Debug, Default)]
pub struct GameRequest {
    pub game: GameKind,
    pub seed: i64,
    pub rounds: Option<Rounds>,
    pub source: Option<Source>,
    /// Played first, in this order.
    pub given: Vec<Puzzle>,
    /// Drawn earlier, and played next. Whatever more the game needs is drawn now.
    pub drawn: Vec<Puzzle>,
    pub pack: Option<Pool>,
    pub filter: Filter,
    pub in_order: bool,
    pub seats: Vec<Seat>,
    pub lives: Option<NonZeroU32>,
    pub evil: bool,
    /// What an evil secret may become, if that was settled earlier.
    pub words: Vec<Puzzle>,
    pub wheel: Option<Wheel>,
    pub vowel_cost: Option<Money>,
    pub programme: Programme,
    pub spins: Vec<Space>,
}

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("rounds must be a number from 1 to {}, or all", Rules::MAX_ROUNDS)]
    BadRounds,
    #[error(
        "a game has at most {} rounds, and there are more puzzles than that",
        Rules::MAX_ROUNDS
    )]
    TooManyRounds,
    #[error("--rounds all needs a list of puzzles to play through; add --draw, --pack or --puzzle")]
    AllWithHost,
    #[error("a game has at most {MAX_PLAYERS} players")]
    TooManyPlayers,
    #[error("a spin cannot stop on {}, which is not on the wheel", .0.label())]
    NotOnWheel(Space),
    #[error("the built-in wheel: {0}")]
    Images(#[from] ImagesError),
    #[error(transparent)]
    Pool(#[from] PoolError),
}

impl GameRequest {
    /// Fills in the defaults, and draws every puzzle that the game may need.
    pub fn resolve(mut self) -> Result<Settings, RequestError> {
        self.check_size()?;
        if self.source == Some(Source::Classic) {
            self.given
                .splice(0..0, CLASSIC.iter().flat_map(|text| Puzzle::new(text)));
        }
        let host = self.is_hosted();
        let mut rules = Rules {
            rounds: 0,
            format: self.format()?,
        };
        let beyond_rounds = rules.puzzles_certainly_needed();
        let mut pool = None;
        let rounds = match self.rounds {
            Some(Rounds::Count(count)) => count as usize,
            Some(Rounds::All) if host => return Err(RequestError::AllWithHost),
            Some(Rounds::All) => {
                let listed = match (self.given.len(), self.drawn.len()) {
                    (0, 0) => pool.insert(self.pool()?).pass(None, 0).count(),
                    // The spare for a tie-break is a repeat.
                    (0, _) => Pool::from_iter(self.drawn.clone()).pass(None, 0).count(),
                    (given, _) => given,
                };
                listed.saturating_sub(beyond_rounds).max(1)
            }
            None if self.programme == Programme::Tv => 3,
            None if !self.given.is_empty() => self.given.len(),
            None if self.game == GameKind::Hangman => 3,
            None => 1,
        };
        let rounds = u32::try_from(rounds)
            .ok()
            .filter(|&n| n <= Rules::MAX_ROUNDS);
        rules.rounds = rounds.ok_or(RequestError::TooManyRounds)?;

        let needed = rules.puzzles_needed();
        let mut puzzles = [self.given.as_slice(), &self.drawn].concat();
        let lacks_words = self.evil && self.words.is_empty();
        if puzzles.len() < needed || lacks_words {
            let pool = pool.map_or_else(|| self.pool(), Ok)?;
            self.draw(&pool, &mut puzzles, needed);
            if lacks_words {
                let shapes: HashSet<_> = puzzles.iter().map(shape).collect();
                let words = pool.pass(Some(self.seed), 0);
                self.words = words.filter(|word| shapes.contains(&shape(word))).collect();
                if self.words.is_empty() {
                    self.words.clone_from(&puzzles);
                }
            }
        }
        puzzles.truncate(needed);
        let spins = self.forced_positions(&rules)?;
        if let Format::Hangman { evil, .. } = &mut rules.format {
            *evil = self.evil.then_some(self.words);
        }
        Ok(Settings {
            seed: self.seed,
            rules,
            seats: self.seats,
            host,
            puzzles,
            spins,
        })
    }

    /// Refuses more players or puzzles than any game can use.
    pub fn check_size(&self) -> Result<(), RequestError> {
        if self.seats.len() > MAX_PLAYERS {
            Err(RequestError::TooManyPlayers)
        } else if self.listed() > Rules::MAX_PUZZLES {
            Err(RequestError::TooManyRounds)
        } else {
            Ok(())
        }
    }

    /// How many puzzles are fixed without a draw.
    pub fn listed(&self) -> usize {
        let classic = if self.source == Some(Source::Classic) {
            CLASSIC.len()
        } else {
            0
        };
        classic + self.given.len() + self.drawn.len()
    }

    fn is_hosted(&self) -> bool {
        let draws = self.pack.is_some() || self.filter != Filter::default() || self.in_order;
        let by_default = self.game == GameKind::Wheel
            && self.given.is_empty()
            && self.programme == Programme::Plain
            && !draws;
        self.source
            .map_or(by_default, |source| source == Source::Host)
    }

    fn format(&mut self) -> Result<Format, RequestError> {
        let built_in = || arrange(BUILT_IN_IMAGES.iter().copied()).map(|(wheel, _)| wheel);
        Ok(match self.game {
            GameKind::Hangman => Format::Hangman {
                lives: self.lives,
                evil: None,
            },
            GameKind::Wheel => Format::Wheel {
                wheel: self.wheel.take().map_or_else(built_in, Ok)?,
                vowel_cost: self.vowel_cost.unwrap_or(VOWEL_COST),
                programme: self.programme,
            },
        })
    }

    fn pool(&mut self) -> Result<Pool, PoolError> {
        let own = match (self.pack.take(), self.game) {
            (Some(pack), _) => return pack.filtered(&self.filter),
            (None, GameKind::Hangman) => Pool::BuiltIn(&WORDS),
            (None, GameKind::Wheel) => Pool::BuiltIn(&PHRASES),
        };
        // Falls back to the other game's puzzles if this one has no such category.
        own.filtered(&self.filter).or_else(|error| match error {
            PoolError::NoSuchCategory { .. } => Pool::everything().filtered(&self.filter),
            other => Err(other),
        })
    }

    /// Tops `puzzles` up to `needed`, repeating none until all have been used.
    fn draw(&self, pool: &Pool, puzzles: &mut Vec<Puzzle>, needed: usize) {
        let seed = (!self.in_order).then_some(self.seed);
        let key = |puzzle: &Puzzle| answer_key(puzzle.text());
        let known: HashSet<String> = puzzles.iter().map(key).collect();
        for number in 0..=needed as u64 {
            let unused = |puzzle: &Puzzle| number > 0 || !known.contains(&key(puzzle));
            let wanted = needed.saturating_sub(puzzles.len());
            if wanted == 0 {
                break;
            }
            let mut pass: Vec<_> = pool
                .pass(seed, number)
                .filter(unused)
                .take(wanted + 1)
                .collect();
            if pass.len() > 1 && pass.first().map(key) == puzzles.last().map(key) {
                pass.swap(0, 1);
            }
            puzzles.extend(pass.into_iter().take(wanted));
        }
    }

    fn forced_positions(&self, rules: &Rules) -> Result<Vec<usize>, RequestError> {
        let spaces = rules.wheel().map_or(&[][..], Wheel::spaces);
        let position = |&space: &Space| {
            let found = spaces.iter().position(|&own| own == space);
            found.ok_or(RequestError::NotOnWheel(space))
        };
        self.spins.iter().map(position).collect()
    }
}
