//! A request for a game, as options or a transcript's header give it, and the settings it leads to.

use std::num::NonZeroU32;
use std::str::FromStr;

use super::draw::{Draw, TimesSeen, evil_words};
use super::short_pack::ShortPack;
use super::show;
use crate::engine::{
    Format, Language, LessonRules, Money, Programme, Puzzle, Rules, Space, VOWEL_COST, Wheel,
};
use crate::library::{
    BUILT_IN_IMAGES, Filter, ImagesError, Library, Pool, PoolError, WORDS, arrange,
};
use crate::session::{HangmanPicture, MAX_PLAYERS, PresetName, Seat, Settings};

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

#[derive(Default)]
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
    /// The first, unless one is chosen.
    pub library: Option<Library>,
    pub filter: Filter,
    pub in_order: bool,
    pub seats: Vec<Seat>,
    pub lives: Option<NonZeroU32>,
    pub evil: bool,
    /// What an evil secret may become, if that was chosen earlier.
    pub words: Vec<Puzzle>,
    pub wheel: Option<Wheel>,
    pub vowel_cost: Option<Money>,
    pub programme: Programme,
    pub spins: Vec<Space>,
    pub par: Option<Money>,
    /// The show and a lesson are always forgiving.
    pub forgiving: bool,
    /// A preset never has them.
    pub house_rules: bool,
    /// The show has none unless this says so; other games have no limit.
    pub hints: Option<u32>,
    pub shows_clues: bool,
    pub language: Option<Language>,
    /// Its cards go with the `given` puzzles.
    pub lesson: Option<LessonRules>,
    pub picture: HangmanPicture,
    pub preset: Option<PresetName>,
    /// If given, the puzzles that have been seen least are drawn first.
    pub times_seen: Option<TimesSeen>,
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
    #[error(
        "the built-in puzzles are English; give --language your own with --pack, --puzzle or --host"
    )]
    LanguageWithLibrary,
    #[error("a lesson has no host, no evil secret and no computer player")]
    LessonConflict,
    #[error("the show has its own rounds; leave rounds out")]
    RoundsInShow,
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
    ///
    /// # Errors
    /// The request is past a limit, contradicts itself, or matches no puzzle.
    pub fn resolve(mut self) -> Result<Settings, RequestError> {
        self.check_size()?;
        if self.source == Some(Source::Classic) {
            self.given
                .splice(0..0, CLASSIC.iter().flat_map(|text| Puzzle::new(text)));
        }
        let host = self.is_hosted();
        if self.is_foreign() && !host && self.listed() == 0 && self.pack.is_none() {
            return Err(RequestError::LanguageWithLibrary);
        }
        let has_bot = self.seats.iter().any(|seat| matches!(seat, Seat::Bot(_)));
        if self.lesson.is_some() && (host || self.evil || has_bot) {
            return Err(RequestError::LessonConflict);
        }
        let is_own_game = self.programme.is_own_game();
        let mut rules = Rules {
            rounds: 0,
            format: self.format()?,
            forgiving: self.forgiving || is_own_game || self.lesson.is_some(),
            house_rules: self.house_rules && self.preset.is_none(),
            hints: self.hints.or(is_own_game.then_some(0)),
            shows_clues: self.shows_clues,
            language: self.language,
            lesson: self.lesson.take(),
            par: self.par,
        };
        let has_only_pack = self.pack.is_some() && self.listed() == 0 && !self.evil;
        let tops_up_pack = rules.house_rules && has_only_pack && !self.is_foreign();
        let mut pool = None;
        rules.rounds = self.count_rounds(&rules, &mut pool)?;
        let needed = rules.puzzles_needed();
        let mut puzzles = [self.given.as_slice(), &self.drawn].concat();
        let lacks_words = self.evil && self.words.is_empty();
        if puzzles.len() < needed || lacks_words {
            let pool = pool.map_or_else(|| self.pool(), Ok)?;
            if tops_up_pack && let Some(pack) = ShortPack::of(&pool, self.shuffle(), needed) {
                // The category and the order were the pack's.
                (self.filter.category, self.in_order) = (None, false);
                let library = self.pool()?;
                self.top_up(&library, &mut puzzles, needed);
                pack.place_in(&mut puzzles, self.programme);
            } else {
                self.top_up(&pool, &mut puzzles, needed);
            }
            if lacks_words {
                self.words = evil_words(&pool, &puzzles, self.seed);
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
            picture: self.picture,
            preset: self.preset,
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

    fn is_foreign(&self) -> bool {
        self.language.is_some_and(|own| own.code() != Some("en"))
    }

    /// The seed that shuffles the pool, unless its order is kept.
    fn shuffle(&self) -> Option<i64> {
        (!self.in_order).then_some(self.seed)
    }

    /// If the pool must be opened to count its puzzles, it is left in `pool`.
    fn count_rounds(
        &mut self,
        rules: &Rules,
        pool: &mut Option<Pool>,
    ) -> Result<u32, RequestError> {
        let rounds = match self.rounds {
            Some(_) if self.programme.is_own_game() => return Err(RequestError::RoundsInShow),
            None if let Some(own) = self.programme.own_rounds() => own as usize,
            Some(Rounds::Count(count)) => count as usize,
            Some(Rounds::All) if self.is_hosted() => return Err(RequestError::AllWithHost),
            Some(Rounds::All) => {
                let listed = match (self.given.len(), self.drawn.len()) {
                    (0, 0) => pool.insert(self.pool()?).pass(None).count(),
                    // The spare for a tie-break is a repeat.
                    (0, _) => Pool::from_iter(self.drawn.clone()).pass(None).count(),
                    (given, _) => given,
                };
                // The rules have no rounds yet, so these are the puzzles that are needed besides.
                listed
                    .saturating_sub(rules.puzzles_certainly_needed())
                    .max(1)
            }
            None if self.programme == Programme::Tv => 3,
            None if !self.given.is_empty() => self.given.len(),
            None if self.game == GameKind::Hangman => 3,
            None => 1,
        };
        match u32::try_from(rounds) {
            Ok(rounds @ ..=Rules::MAX_ROUNDS) => Ok(rounds),
            _ => Err(RequestError::TooManyRounds),
        }
    }

    fn top_up(&self, pool: &Pool, puzzles: &mut Vec<Puzzle>, needed: usize) {
        let draw = Draw {
            pool,
            seed: self.shuffle(),
            times_seen: self.times_seen.as_ref(),
        };
        if self.programme != Programme::Plain && !self.in_order {
            let library = self.library.unwrap_or_default();
            show::top_up(&draw, library, self.programme, puzzles, needed);
        }
        draw.top_up(puzzles, needed);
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
        let (library, filter) = (self.library.unwrap_or_default(), &self.filter);
        let own = match (self.pack.take(), self.game) {
            (Some(pack), _) => return pack.filtered(filter),
            (None, GameKind::Hangman) => Pool::BuiltIn(&WORDS).filtered(filter),
            (None, GameKind::Wheel) => Pool::phrases(library, filter),
        };
        // Falls back to the other game's puzzles if this one has no such category.
        own.or_else(|error| match error {
            PoolError::NoSuchCategory { .. } => Pool::everything(library, filter),
            other => Err(other),
        })
    }

    fn forced_positions(&self, rules: &Rules) -> Result<Vec<usize>, RequestError> {
        let spaces = rules.wheel().map_or(&[][..], Wheel::spaces);
        let position = |&space: &Space| {
            let ordinary = spaces.iter().copied().zip(0..);
            let mut all = ordinary.chain(self.programme.special_spaces());
            all.find_map(|(own, position)| (own == space).then_some(position))
                .ok_or(RequestError::NotOnWheel(space))
        };
        self.spins.iter().map(position).collect()
    }
}
