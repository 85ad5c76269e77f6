//! The questions before each game, and the game that their answers make.

use std::num::NonZeroU32;

use super::dialogue::{Dialogue, Stop};
use super::own_puzzles::{self, Puzzles};
use crate::cli::commands::play::{play_and_remember, prepare};
use crate::cli::commands::{daily, practice, resume};
use crate::cli::console::Console;
use crate::cli::failure::{Failure, quoted, quoted_argument};
use crate::cli::options::{DailyArgs, PackOptions, PlayOptions, PracticeArgs};
use crate::cli::pack_file;
use crate::engine::{BotLevel, Level, Programme};
use crate::history::daily::DailyGame;
use crate::library::Filter;
use crate::present::{self, Style};
use crate::run::RunEnd;
use crate::session::Seat;
use crate::setup::{GameKind, GameRequest, Rounds, Source};

const LIVES: NonZeroU32 = NonZeroU32::new(6).unwrap();
const WHEEL_ROUNDS: u32 = 3;
#[rustfmt::skip]
const OPPONENTS: [(&str, &str, Option<BotLevel>); 5] = [
    ("Contestant", "A computer that plays like a person on the show", Some(BotLevel::Contestant)),
    ("Easy",       "A computer that a child can beat",                Some(BotLevel::Easy)),
    ("Medium",     "A computer that solves early",                    Some(BotLevel::Medium)),
    ("Hard",       "A computer that plays as well as it can",         Some(BotLevel::Hard)),
    ("Nobody",     "Play alone",                                      None),
];

/// A game that the menu has set up.
pub enum Game {
    Daily(DailyGame),
    Hangman(Level),
    Wheel(Party),
    Show(Party),
    Practice(Box<PracticeArgs>),
    /// With its number in `resume --list`.
    Unfinished(usize),
}

/// Who plays the Wheel or the show, and with which puzzles.
pub struct Party {
    seats: Vec<Seat>,
    puzzles: Puzzles,
}

impl Party {
    fn request(&self, console: &mut Console) -> Result<GameRequest, Failure> {
        let pack = match &self.puzzles {
            Puzzles::Library => None,
            Puzzles::File(path) => {
                Some(pack_file::read(path, &PackOptions::default(), None, Some(console))?.pool)
            }
            Puzzles::Typed(puzzles) => Some(puzzles.iter().cloned().collect()),
        };
        Ok(GameRequest {
            game: GameKind::Wheel,
            source: Some(Source::Draw),
            forgiving: true,
            house_rules: true,
            seats: self.seats.clone(),
            pack,
            ..GameRequest::default()
        })
    }

    /// The options that ask for the same. Typed puzzles have none, since they are secret.
    fn options(&self) -> Option<String> {
        let pack = match &self.puzzles {
            Puzzles::Library => String::new(),
            Puzzles::File(path) => format!(" --pack {}", quoted(path)),
            Puzzles::Typed(_) => return None,
        };
        let seats = self.seats.iter().map(|seat| match seat {
            Seat::Bot(level) => format!(" --bot {}", level.name()),
            Seat::Person(name) if name.starts_with('-') => {
                format!(" --player={}", quoted_argument(name))
            }
            Seat::Person(name) => format!(" --player {}", quoted_argument(name)),
        });
        Some(seats.chain([pack]).collect())
    }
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
                house_rules: true,
                forgiving: true,
                filter: Filter {
                    category: None,
                    difficulty: Some(*level),
                },
                ..GameRequest::default()
            },
            Self::Wheel(party) => GameRequest {
                rounds: Some(Rounds::Count(match &party.puzzles {
                    Puzzles::Typed(puzzles) => puzzles.len() as u32,
                    Puzzles::Library | Puzzles::File(_) => WHEEL_ROUNDS,
                })),
                in_order: matches!(party.puzzles, Puzzles::Typed(_)),
                ..party.request(console)?
            },
            Self::Show(party) => GameRequest {
                programme: Programme::Show,
                ..party.request(console)?
            },
        };
        play_and_remember(prepare(request, None, console)?, &options, console)
    }

    /// Whether it is worth offering again when it is over.
    pub fn repeats(&self) -> bool {
        match self {
            Self::Daily(_) | Self::Unfinished(_) => false,
            Self::Practice(args) => !args.progress,
            Self::Wheel(party) | Self::Show(party) => !matches!(party.puzzles, Puzzles::Typed(_)),
            _ => true,
        }
    }

    /// What a player could type into a shell to start it. Pupils are shown no options.
    pub fn command(&self) -> Option<String> {
        Some(match self {
            Self::Daily(game) => present::daily::command(*game).to_owned(),
            Self::Hangman(level) => {
                let level = level.name();
                format!(
                    "hangwheel hangman --lives {LIVES} --forgiving --house-rules --difficulty {level}"
                )
            }
            Self::Wheel(party) => {
                let own = party.options()?;
                format!(
                    "hangwheel wheel --draw --forgiving --house-rules --rounds {WHEEL_ROUNDS}{own}"
                )
            }
            Self::Show(party) => format!("hangwheel show --house-rules{}", party.options()?),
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
        let opponent = dialogue.choose("opponent", "Who will you play against?", &OPPONENTS)?;
        seats.extend(opponent.map(Seat::Bot));
    }
    let puzzles = own_puzzles::choose(dialogue, "A round for each")?;
    Ok(Game::Wheel(Party { seats, puzzles }))
}

pub fn show(dialogue: &mut Dialogue<'_>) -> Result<Game, Stop> {
    let mut seats = players(dialogue)?;
    if seats.len() == 1 {
        let (question, levels) = ("How strong are your two opponents?", &OPPONENTS[..4]);
        let level = dialogue.choose("show opponents", question, levels)?;
        seats.extend([level, level].into_iter().flatten().map(Seat::Bot));
    }
    let puzzles = own_puzzles::choose(dialogue, "Even one will do, as the library adds the rest")?;
    Ok(Game::Show(Party { seats, puzzles }))
}

fn players(dialogue: &mut Dialogue<'_>) -> Result<Vec<Seat>, Stop> {
    dialogue.say(
        Style::Dim,
        "\nType your name, or several names with commas between them.",
    );
    let names = dialogue.names("players", "Who is playing?", "Player")?;
    Ok(names.iter().filter_map(|name| Seat::named(name)).collect())
}
