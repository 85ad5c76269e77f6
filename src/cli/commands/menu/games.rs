//! The questions before each game, and the game that their answers make.

use std::num::NonZeroU32;

use super::dialogue::{Dialogue, Stop};
use crate::cli::commands::play::{NewGame, play_and_remember};
use crate::cli::commands::{daily, practice, resume};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, quoted_argument};
use crate::cli::options::{DailyArgs, PlayOptions, PracticeArgs};
use crate::engine::{BotLevel, Level, Programme};
use crate::history::daily::DailyGame;
use crate::library::Filter;
use crate::present::{self, Style};
use crate::run::RunEnd;
use crate::session::Seat;
use crate::setup::{GameKind, GameRequest, Rounds, Source};

const LIVES: NonZeroU32 = NonZeroU32::new(6).unwrap();
const WHEEL_ROUNDS: u32 = 3;

/// A game that the menu has set up.
pub enum Game {
    Daily(DailyGame),
    Hangman(Level),
    Wheel(Vec<Seat>),
    Show(Vec<Seat>),
    Practice(Box<PracticeArgs>),
    /// With its number in `resume --list`.
    Unfinished(usize),
}

impl Game {
    pub fn play(&mut self, options: PlayOptions, console: &mut Console) -> Result<RunEnd, Failure> {
        let request = match self {
            &mut Self::Daily(game) => {
                return daily::run(
                    &DailyArgs {
                        game,
                        date: None,
                        options,
                    },
                    console,
                );
            }
            Self::Unfinished(number) => return resume::listed(*number, &options, console),
            Self::Practice(args) => {
                args.options = options;
                return practice::run(args, console);
            }
            Self::Hangman(level) => GameRequest {
                lives: Some(LIVES),
                forgiving: true,
                filter: Filter {
                    category: None,
                    difficulty: Some(*level),
                },
                ..GameRequest::default()
            },
            Self::Wheel(seats) => GameRequest {
                game: GameKind::Wheel,
                source: Some(Source::Draw),
                rounds: Some(Rounds::Count(WHEEL_ROUNDS)),
                forgiving: true,
                seats: seats.clone(),
                ..GameRequest::default()
            },
            Self::Show(seats) => GameRequest {
                game: GameKind::Wheel,
                programme: Programme::Show,
                seats: seats.clone(),
                ..GameRequest::default()
            },
        };
        let game = NewGame {
            request,
            seed: None,
            images: None,
        };
        play_and_remember(game.prepare(console)?, &options, console)
    }

    /// Whether it is worth offering again when it is over.
    pub fn repeats(&self) -> bool {
        match self {
            Self::Daily(_) | Self::Unfinished(_) => false,
            Self::Practice(args) => !args.progress,
            _ => true,
        }
    }

    /// What a player could type into a shell to start it. Pupils are shown no options.
    pub fn command(&self) -> Option<String> {
        let seated = |seats: &[Seat]| -> String {
            let option = |seat: &Seat| match seat {
                Seat::Bot(level) => format!(" --bot {}", level.name()),
                Seat::Person(name) if name.starts_with('-') => {
                    format!(" --player={}", quoted_argument(name))
                }
                Seat::Person(name) => format!(" --player {}", quoted_argument(name)),
            };
            seats.iter().map(option).collect()
        };
        Some(match self {
            Self::Daily(game) => present::daily::command(*game).to_owned(),
            Self::Hangman(level) => {
                let level = level.name();
                format!("hangwheel hangman --lives {LIVES} --forgiving --difficulty {level}")
            }
            Self::Wheel(seats) => {
                let seats = seated(seats);
                format!("hangwheel wheel --draw --forgiving --rounds {WHEEL_ROUNDS}{seats}")
            }
            Self::Show(seats) => format!("hangwheel show{}", seated(seats)),
            Self::Practice(_) | Self::Unfinished(_) => return None,
        })
    }
}

pub fn hangman(dialogue: &mut Dialogue<'_>) -> Result<Game, Stop> {
    let levels = [
        ("Easy", "Everyday words", Level::Easy),
        ("Medium", "A fair fight", Level::Medium),
        ("Hard", "Rare words and awkward letters", Level::Hard),
    ];
    let level = dialogue.choose("level", "Which words?", &levels)?;
    Ok(Game::Hangman(level))
}

pub fn wheel(dialogue: &mut Dialogue<'_>) -> Result<Game, Stop> {
    let mut seats = players(dialogue)?;
    if seats.len() == 1 {
        let opponents = [
            (
                "Contestant",
                "A computer that plays like a person on the show",
                Some(BotLevel::Contestant),
            ),
            (
                "Easy",
                "A computer that a child can beat",
                Some(BotLevel::Easy),
            ),
            (
                "Medium",
                "A computer that solves early",
                Some(BotLevel::Medium),
            ),
            (
                "Hard",
                "A computer that plays as well as it can",
                Some(BotLevel::Hard),
            ),
            ("Nobody", "Play alone", None),
        ];
        let opponent = dialogue.choose("opponent", "Who will you play against?", &opponents)?;
        seats.extend(opponent.map(Seat::Bot));
    }
    Ok(Game::Wheel(seats))
}

pub fn show(dialogue: &mut Dialogue<'_>) -> Result<Game, Stop> {
    players(dialogue).map(Game::Show)
}

fn players(dialogue: &mut Dialogue<'_>) -> Result<Vec<Seat>, Stop> {
    dialogue.say(
        Style::Dim,
        "\nType your name, or several names with commas between them.",
    );
    let names = dialogue.names("players", "Who is playing?", "Player")?;
    Ok(names.iter().filter_map(|name| Seat::named(name)).collect())
}
