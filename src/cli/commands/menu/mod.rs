//! What a bare `hangwheel` does: a menu for a person, and one question for a script.

mod dialogue;
mod games;
mod lesson;
mod lists;
mod own_puzzles;
mod piped;
mod typed;

use std::io::{self, IsTerminal};

use jiff::ZonedDateTime;

use super::dispatch;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::input::paths::typed_or_dropped_path;
use crate::cli::options::{Command, LookOptions, PlayOptions};
use crate::cli::save::unfinished;
use crate::history::History;
use crate::history::daily::{DailyGame, DailyPuzzle, DailyResults, moves_on};
use crate::present::menu::{self, Item, Today};
use crate::present::unfinished::description;
use crate::present::{Style, plain};
use crate::run::RunEnd;
use dialogue::{Dialogue, Stop, numbered, or_back_to_menu};
use games::Game;

const MAX_UNFINISHED_SHOWN: usize = 3;
const BIG_SCREEN: &str = "big screen";
const SOUND: &str = "sound";

/// With `has_own_window`, the window closes when the program ends.
pub fn run(look: LookOptions, has_own_window: bool) -> Result<(), Failure> {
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
    look: LookOptions,
    has_own_window: bool,
    /// Shared with the games, so that no line which was typed ahead is lost.
    console: Option<Console>,
}

/// What the answer to the main question asks for.
enum Wish {
    Game(Game),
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
            Wish::Game(game) => self.play(game),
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

    fn play(&mut self, mut game: Game) -> Result<(), Stop> {
        let mut options = PlayOptions {
            sound: self.dialogue()?.is_on(SOUND),
            ..PlayOptions::default()
        };
        self.look.apply(&mut options);
        if let Some(command) = game.command() {
            let flags = [self.look.flag(), options.sound.then_some("--sound")];
            let words: Vec<_> = [&*command]
                .into_iter()
                .chain(flags.into_iter().flatten())
                .collect();
            let mut dialogue = self.dialogue()?;
            dialogue.show(|page, _| menu::direct_command(page, &words.join(" ")));
            dialogue.console.out.flush()?;
        }
        loop {
            let console = dispatch::reopen(&mut self.console, &options)?;
            match or_back_to_menu(game.play(options.clone(), console))? {
                RunEnd::EndOfInput => return Err(Stop::Leave),
                RunEnd::Finished if game.repeats() => {}
                _ => return self.wait(),
            }
            let mut dialogue = self.dialogue()?;
            dialogue.say(Style::Plain, "");
            if !dialogue.confirm("Play again? Type yes, no or quit.", true)? {
                return Ok(());
            }
        }
    }

    fn start(&mut self, command: Command) -> Result<Option<RunEnd>, Stop> {
        or_back_to_menu(dispatch::run(command, self.look, &mut self.console))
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
        })
    }
}

/// Shows the menu, and asks until the answer is something to do.
fn ask(dialogue: &mut Dialogue<'_>, look: &mut LookOptions) -> Result<Wish, Stop> {
    let can_be_big = dialogue.console.input.edits();
    look.big |= can_be_big && dialogue.is_on(BIG_SCREEN);
    let items = items(
        &dialogue.past,
        can_be_big.then_some(look.big),
        dialogue.is_on(SOUND),
    );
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
    dialogue.show(|page, look| {
        menu::title(page, look);
        menu::choices(page, &choices, look);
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
        let (words, file) = (typed::words(&line), typed_or_dropped_path(&line));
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
            _ if file.is_file() => {
                let args = lesson::ask(dialogue, &file)?;
                return Ok(Wish::Game(Game::Practice(Box::new(args))));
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

fn is_command(word: &str) -> bool {
    typed::FIRST_COMMANDS.contains(&word) || ["daily", "show", "practice", "stats"].contains(&word)
}

/// The item that `line` names. `hangman` and `wheel` are left to be the commands that they were.
fn named<'a>(items: &'a [Item], line: &str) -> Option<&'a Item> {
    let name = line.to_lowercase().replace(['’', '\''], "");
    items.iter().find(|item| {
        let names: &[&str] = match item {
            Item::Daily {
                game: DailyGame::Word,
                ..
            } => &["daily", "today", "todays word", "todays puzzle"],
            Item::Daily { .. } => &["daily wheel", "todays wheel"],
            Item::Show => &["show", "the show"],
            Item::Practice => &["practice", "practise"],
            Item::Stats => &["stats", "statistics"],
            Item::BigScreen { .. } => &["big", "big screen"],
            Item::Sound { .. } => &["sound"],
            Item::Hangman | Item::Wheel | Item::Unfinished { .. } => &[],
        };
        names.contains(&name.as_str())
    })
}

fn wish(item: &Item, dialogue: &mut Dialogue<'_>, look: &mut LookOptions) -> Result<Wish, Stop> {
    let game = match item {
        Item::Daily { game, .. } => Game::Daily(*game),
        Item::Hangman => games::hangman(dialogue)?,
        Item::Wheel => games::wheel(dialogue)?,
        Item::Show => games::show(dialogue)?,
        Item::Practice => {
            let list = lists::choose(dialogue)?;
            Game::Practice(Box::new(lesson::ask(dialogue, &list)?))
        }
        Item::Unfinished { number, .. } => Game::Unfinished(*number),
        Item::Stats => return Ok(Wish::Stats),
        Item::BigScreen { is_on } => {
            look.big = !is_on;
            dialogue.switch(BIG_SCREEN, look.big);
            return Err(Stop::BackToMenu);
        }
        Item::Sound { is_on } => {
            dialogue.switch(SOUND, !is_on);
            return Err(Stop::BackToMenu);
        }
    };
    Ok(Wish::Game(game))
}

/// The lines of the menu. Unfinished games come last, so that the other numbers never change.
fn items(past: &History, big_screen: Option<bool>, has_sound: bool) -> Vec<Item> {
    let date = history::today();
    let daily = |game: DailyGame| {
        let results = DailyResults::of(past, game);
        let today = match results.on(date) {
            Some(result) if result.won => Today::Won,
            Some(_) => Today::Lost,
            None if moves_on(past, game.on(date)).is_empty() => Today::New,
            None => Today::Begun,
        };
        let streak = results.streak(date).current;
        Item::Daily {
            game,
            today,
            streak,
        }
    };
    let mut items = vec![
        daily(DailyGame::Word),
        daily(DailyGame::Wheel),
        Item::Hangman,
        Item::Wheel,
        Item::Show,
        Item::Practice,
        Item::Stats,
    ];
    items.extend(big_screen.map(|is_on| Item::BigScreen { is_on }));
    items.push(Item::Sound { is_on: has_sound });
    let is_todays = |settings: &_| DailyPuzzle::of(settings).is_some_and(|own| own.day == date);
    let unfinished = (1..)
        .zip(unfinished::games().flatten())
        .filter(|(_, saved)| !is_todays(saved.game.session.settings()))
        .map(|(number, saved)| Item::Unfinished {
            number,
            description: description(&saved.game.session),
            day: (ZonedDateTime::try_from(saved.last_played).ok())
                .map(|time| time.date())
                .filter(|&day| day != date),
        });
    items.extend(unfinished.take(MAX_UNFINISHED_SHOWN));
    items
}
