//! What a bare `hangwheel` does: a menu for a person, and one question for a script.

mod dialogue;
mod games;
mod lists;
mod piped;
mod typed;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::{about, dispatch};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::input::paths::typed_path;
use crate::cli::live::RunEnd;
use crate::cli::options::{Command, Look};
use crate::cli::output::warn;
use crate::cli::save::unfinished;
use crate::history::History;
use crate::history::daily::{DailyResults, moves_on};
use crate::present::menu::{self, Item, Today};
use crate::present::{Style, plain};
use dialogue::{Dialogue, Stop, numbered};
use games::CommandLine;

const MAX_UNFINISHED_SHOWN: usize = 3;
const BIG_SCREEN: &str = "big screen";

/// With `has_own_window`, the window closes when the program ends.
pub fn run(look: Look, has_own_window: bool) -> Result<(), Failure> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return piped::run(look);
    }
    let mut menu = Menu {
        look,
        has_own_window,
        console: None,
    };
    loop {
        match menu.visit() {
            Ok(()) | Err(Stop::BackToMenu) => {}
            Err(Stop::Leave) => return Ok(()),
            Err(Stop::Failed(failure)) => return Err(failure),
        }
    }
}

struct Menu {
    look: Look,
    has_own_window: bool,
    /// Shared with the games, so that no line which was typed ahead is lost.
    console: Option<Console>,
}

/// What the answer to the main question asks for.
enum Wish {
    /// A game that the menu has set up. Some are worth offering again.
    Game {
        line: CommandLine,
        repeats: bool,
    },
    Stats,
    Typed(Command),
}

impl Menu {
    /// Shows the menu once, and does what is chosen.
    fn visit(&mut self) -> Result<(), Stop> {
        let mut look = self.look;
        let wish = ask(&mut self.dialogue()?, &mut look);
        self.look = look;
        match wish? {
            Wish::Game { line, repeats } => self.play(line, repeats),
            Wish::Stats => {
                self.start(Command::Stats(Default::default()))?;
                self.wait()
            }
            // As in the first release, a typed game is the program's only one, unless its result
            // would vanish with the window.
            Wish::Typed(command) => match self.start(command)? {
                Some(_) if !self.has_own_window => Err(Stop::Leave),
                _ => self.wait(),
            },
        }
    }

    fn play(&mut self, mut line: CommandLine, repeats: bool) -> Result<(), Stop> {
        line.0.extend(self.look.flag().map(str::to_owned));
        let mut dialogue = self.dialogue()?;
        dialogue.show(|page, _| menu::direct_command(page, &line.for_shell()));
        dialogue.console.out.flush()?;
        loop {
            let command = typed::parse(&line.0).unwrap_or_else(|mistake| {
                _ = about::usage(&mistake);
                None
            });
            match self.start(command.ok_or(Stop::BackToMenu)?)? {
                Some(RunEnd::EndOfInput) => return Err(Stop::Leave),
                Some(RunEnd::Finished) if repeats => {}
                _ => return self.wait(),
            }
            let mut dialogue = self.dialogue()?;
            dialogue.say(Style::Plain, "");
            if !dialogue.confirm("Play again? Type yes, no or quit.", true)? {
                return Ok(());
            }
        }
    }

    /// Runs a command. If it cannot be played, says why and goes back to the menu.
    fn start(&mut self, command: Command) -> Result<Option<RunEnd>, Stop> {
        match dispatch::run(command, self.look, &mut self.console) {
            Err(Failure::Unusable(why)) => {
                warn(why);
                Err(Stop::BackToMenu)
            }
            result => Ok(result?),
        }
    }

    /// Lets what is on the screen be read before the menu scrolls it away.
    fn wait(&mut self) -> Result<(), Stop> {
        let mut dialogue = self.dialogue()?;
        dialogue.say(Style::Plain, "");
        dialogue.ask_at(&menu::way_back()).map(drop)
    }

    fn dialogue(&mut self) -> Result<Dialogue<'_>, Failure> {
        Ok(Dialogue {
            console: dispatch::reopen(&mut self.console, &self.look.options())?,
            past: history::load(),
            is_spoken: self.look.screen_reader,
        })
    }
}

/// Shows the menu, and asks until the answer is something to do.
fn ask(dialogue: &mut Dialogue<'_>, look: &mut Look) -> Result<Wish, Stop> {
    let can_be_big = dialogue.console.input.edits();
    look.big |= can_be_big && dialogue.recall(BIG_SCREEN) == ["on"];
    let items = items(&dialogue.past, can_be_big.then_some(look.big));
    let is_done_today = |item: &Item| {
        matches!(
            item,
            Item::Daily {
                today: Today::Won | Today::Lost,
                ..
            }
        )
    };
    let default = items
        .iter()
        .position(|item| !is_done_today(item))
        .unwrap_or(0);
    let choices: Vec<_> = items.iter().map(Item::choice).collect();
    dialogue.show(|page, layout| {
        menu::title(page, layout);
        menu::choices(page, &choices, layout);
    });
    let advice = format!(
        "Type a number and press Enter, or just press Enter for {}.",
        default + 1
    );
    dialogue.say(Style::Dim, advice);
    loop {
        dialogue.console.offer(typed::completions);
        let answer = dialogue
            .console
            .ask(&menu::question("Which game?", default + 1))?;
        let line = dialogue.unless_leaving(answer)?;
        let words = typed::words(&line);
        let item = match line.as_str() {
            "" => items.get(default),
            line => numbered(&items, line).or_else(|| named(&items, line)),
        };
        match (item, words.as_deref()) {
            (Some(item), _) => return wish(item, dialogue, look),
            (_, Some([first, ..])) if first == "quit" || first == "exit" => {
                return Err(Stop::Leave);
            }
            (_, Some(words @ [first, ..])) if is_command(first) => {
                if let Some(command) = typed::command(words, &line, dialogue.console)? {
                    return Ok(Wish::Typed(command));
                }
            }
            _ if let Some(list) = dropped_file(&line) => {
                let line = games::practice(dialogue, &list)?;
                let repeats = true;
                return Ok(Wish::Game { line, repeats });
            }
            (_, Some(_)) => {
                let last = items.len();
                let why = format!("Sorry, type a number from 1 to {last}, or help or quit.");
                dialogue.say(Style::Refusal, why);
            }
            (_, None) => dialogue.show(|page, _| plain::not_a_game(page, true)),
        }
    }
}

/// The file that `line` names, as it is typed or as a terminal quotes a file that is dropped on it.
fn dropped_file(line: &str) -> Option<PathBuf> {
    let unquoted = shlex::split(line).filter(|words| words.len() == 1);
    let paths = unquoted.into_iter().flatten().map(PathBuf::from);
    paths.chain([typed_path(line)]).find(|path| path.is_file())
}

fn is_command(word: &str) -> bool {
    typed::FIRST_COMMANDS.contains(&word) || ["daily", "show", "practice", "stats"].contains(&word)
}

/// The item that `line` names. `hangman` and `wheel` are left to be the commands that they were.
fn named<'a>(items: &'a [Item], line: &str) -> Option<&'a Item> {
    let name = line.to_lowercase().replace('’', "'");
    items.iter().find(|item| {
        let names: &[&str] = match item {
            Item::Daily { .. } => &["daily", "today", "today's puzzle", "todays puzzle"],
            Item::Show => &["show", "the show"],
            Item::Practice => &["practice", "practise"],
            Item::Stats => &["stats", "statistics"],
            Item::BigScreen { .. } => &["big", "big screen"],
            Item::Hangman | Item::Wheel | Item::Unfinished { .. } => &[],
        };
        names.contains(&name.as_str())
    })
}

fn wish(item: &Item, dialogue: &mut Dialogue<'_>, look: &mut Look) -> Result<Wish, Stop> {
    let (line, repeats) = match item {
        Item::Daily { .. } => (CommandLine::new("daily"), false),
        Item::Hangman => (games::hangman(dialogue)?, true),
        Item::Wheel => (games::wheel(dialogue)?, true),
        Item::Show => (games::show(dialogue)?, true),
        Item::Practice => {
            let list = lists::choose(dialogue)?;
            (games::practice(dialogue, &list)?, true)
        }
        Item::Unfinished { number, .. } => (CommandLine::new(&format!("resume {number}")), false),
        Item::Stats => return Ok(Wish::Stats),
        Item::BigScreen { is_on } => {
            look.big = !is_on;
            let state = if look.big { "on" } else { "off" };
            dialogue.remember(BIG_SCREEN, vec![state.to_owned()]);
            return Err(Stop::BackToMenu);
        }
    };
    Ok(Wish::Game { line, repeats })
}

/// The lines of the menu. Unfinished games come last, so that the other numbers never change.
fn items(past: &History, big_screen: Option<bool>) -> Vec<Item> {
    let (results, date) = (DailyResults::of(past), history::today());
    let today = match results.on(date) {
        Some(result) if result.won => Today::Won,
        Some(_) => Today::Lost,
        None if moves_on(past, date).is_empty() => Today::New,
        None => Today::Begun,
    };
    let streak = results.streak(date).current;
    let mut items = vec![
        Item::Daily { today, streak },
        Item::Hangman,
        Item::Wheel,
        Item::Show,
        Item::Practice,
        Item::Stats,
    ];
    items.extend(big_screen.map(|is_on| Item::BigScreen { is_on }));
    let todays_preset = Some(format!("daily {date}"));
    let unfinished = (1..)
        .zip(unfinished::games().flatten())
        .filter(|(_, saved)| saved.game.session.settings().preset != todays_preset)
        .map(|(number, saved)| Item::Unfinished {
            number,
            description: saved.description(),
            day: (ZonedDateTime::try_from(saved.last_played).ok())
                .map(|time| time.date())
                .filter(|&day| day != date),
        });
    items.extend(unfinished.take(MAX_UNFINISHED_SHOWN));
    items
}
