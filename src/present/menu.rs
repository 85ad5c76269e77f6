//! The menu that a person sees after a bare `hangwheel`, and its questions.

use std::fmt::Display;

use jiff::civil::Date;

use super::daily;
use super::terminal::Window;
use super::terminal::layout::{Row, columns, cut, spaces, wrap};
use super::words::counted;
use super::{Look, Page, Rgb, Style};
use crate::history::daily::DailyGame;

const TITLE: &str = "HANGWHEEL";
/// The title's tiles, dark enough for white letters.
const TILES: [Rgb; 5] = [
    [215, 0, 0],
    [215, 95, 0],
    [0, 135, 0],
    [0, 95, 215],
    [135, 0, 175],
];
const WHITE: Rgb = [255, 255, 255];
const MARGIN: &str = "  ";
/// The least room in which a note is worth showing.
const SHORTEST_NOTE: usize = 16;

/// One numbered line.
pub struct Choice {
    pub name: String,
    pub note: String,
}

impl Choice {
    pub fn new(name: impl Into<String>, note: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            note: note.into(),
        }
    }
}

/// How far today's puzzle has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Today {
    New,
    Begun,
    Won,
    Lost,
}

/// What a line of the main menu leads to.
pub enum Item {
    Daily {
        game: DailyGame,
        today: Today,
        streak: u32,
    },
    Hangman,
    Wheel,
    Show,
    Practice,
    Stats,
    BigScreen {
        is_on: bool,
    },
    Sound {
        is_on: bool,
    },
    /// `number` is the game's in `resume --list`.
    Unfinished {
        number: usize,
        description: String,
        /// When it was last played, unless that was today.
        day: Option<Date>,
    },
}

impl Item {
    pub fn choice(&self) -> Choice {
        match self {
            &Self::Daily {
                game,
                today,
                streak,
            } => {
                let noun = daily::noun(game);
                let days = counted(streak.into(), "day");
                let note = match (today, streak) {
                    (Today::New, 0) => match game {
                        DailyGame::Word => "One word a day, the same for everyone".to_owned(),
                        DailyGame::Wheel => {
                            "Five minutes of the show. Can you beat par?".to_owned()
                        }
                    },
                    (Today::New, _) => format!("A new {noun}! Your streak is {days}"),
                    (Today::Begun, _) => "Go on where you stopped".to_owned(),
                    (Today::Won, _) => format!("Solved! Your streak is {days}"),
                    (Today::Lost, _) => format!("Played. A new {noun} comes tomorrow"),
                };
                Choice::new(format!("Today’s {noun}"), note)
            }
            Self::Hangman => Choice::new("Hangman", "Find the word, with six lives"),
            Self::Wheel => Choice::new("Wheel of Fortune", "Spin, call letters and win money"),
            Self::Show => Choice::new("The show", "The whole TV game, with buzzers"),
            Self::Practice => Choice::new("Practice", "Learn your own list of words"),
            Self::Stats => Choice::new("Statistics", "Your wins, streaks and best scores"),
            Self::BigScreen { is_on: false } => {
                Choice::new("Big screen: off", "Large letters, for a projector or a TV")
            }
            Self::BigScreen { is_on: true } => {
                Choice::new("Big screen: on", "Games will fill the window")
            }
            Self::Sound { is_on: false } => {
                Choice::new("Sound: off", "Ticks, buzzers and spoken words")
            }
            Self::Sound { is_on: true } => {
                Choice::new("Sound: on", "Games have sound, and practice speaks")
            }
            Self::Unfinished {
                description, day, ..
            } => {
                let day = day.map_or("today".to_owned(), |day| day.strftime("%-d %b").to_string());
                Choice::new(format!("Resume ({day})"), description)
            }
        }
    }
}

pub fn title(page: &mut Page, look: Look) {
    page.end_line();
    match look.window() {
        Some(window) if window.colour && window.columns > 4 * TITLE.len() + MARGIN.len() => {
            page.plain(" ");
            for (letter, &paper) in TITLE.chars().zip(TILES.iter().cycle()) {
                page.plain(" ")
                    .show(Style::Lettered(WHITE, paper), format_args!(" {letter} "));
            }
            page.end_line();
        }
        _ if look == Look::Spoken => page.line(Style::Plain, "Hangwheel menu."),
        _ => page.plain(MARGIN).line(Style::Heading, TITLE),
    }
}

/// The choices, numbered from one.
pub fn choices(page: &mut Page, choices: &[Choice], look: Look) {
    let widest = choices.iter().map(|choice| columns(&choice.name)).max();
    let (widest, digits) = (widest.unwrap_or(0), choices.len().to_string().len());
    let room = match look.window() {
        Some(window) => window.columns.saturating_sub(2 * MARGIN.len() + digits + 1),
        None => usize::MAX,
    };
    page.end_line();
    for (number, Choice { name, note }) in (1..).zip(choices) {
        if look == Look::Spoken {
            let stop = if note.is_empty() { "" } else { "." };
            page.line(Style::Plain, format_args!("{number}. {name}. {note}{stop}"));
            continue;
        }
        page.plain(MARGIN)
            .show(Style::Advice, format_args!("{number:>digits$}"))
            .plain(MARGIN)
            .styled(Style::Command, &cut(name, room));
        let left = room.saturating_sub(widest + 3);
        if left >= SHORTEST_NOTE && !note.is_empty() {
            page.plain(&spaces(widest + 3 - columns(name)))
                .styled(Style::Dim, &cut(note, left));
        }
        page.end_line();
    }
    page.end_line();
}

/// The weeks or topics of a list, in columns so that a school year fits a screen.
pub fn parts(page: &mut Page, names: &[&str], look: Look) {
    const WIDEST: usize = 32;
    const FEWEST_ROWS: usize = 10;
    let widest = names
        .iter()
        .map(|name| columns(name).min(WIDEST))
        .max()
        .unwrap_or(0);
    let digits = names.len().to_string().len();
    let across = match look {
        Look::Spoken => 1,
        _ => (look.columns() / (2 * MARGIN.len() + digits + widest)).max(1),
    };
    let down = names
        .len()
        .div_ceil(across)
        .max(names.len().min(FEWEST_ROWS));
    page.end_line();
    for row in 0..down {
        let mut owed = 0;
        for (place, name) in names.iter().enumerate().skip(row).step_by(down) {
            let name = cut(name, widest);
            page.plain(&spaces(owed)).plain(MARGIN);
            page.show(Style::Advice, format_args!("{:>digits$}", place + 1));
            page.plain(MARGIN).styled(Style::Command, &name);
            owed = widest - columns(&name);
        }
        page.end_line();
    }
    page.end_line();
}

/// A prompt that shows what Enter alone would answer.
pub fn question(text: &str, default: impl Display) -> Page {
    let mut page = Page::default();
    page.plain(text)
        .plain(" [")
        .show(Style::Advice, default)
        .plain("] ");
    page
}

/// A typed puzzle, for its host to check.
pub fn secret(text: &str, window: Window) -> Vec<Row> {
    let mut page = Page::default();
    page.line(Style::Puzzle, text);
    page.line(Style::Advice, "Press any key to hide it.");
    wrap(&page, window.columns)
}

/// The prompt after something that should be read before the menu comes back.
pub fn way_back() -> Page {
    let mut page = Page::default();
    page.styled(Style::Advice, "Press Enter for the menu, or type quit:")
        .plain(" ");
    page
}

/// The command stays on one line, so that it can be copied.
pub fn direct_command(page: &mut Page, command: &str) {
    page.end_line();
    page.line(Style::Dim, "To start this game directly:");
    page.plain(MARGIN).line(Style::Dim, command);
    page.end_line();
}
