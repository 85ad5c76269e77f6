//! Asks the menu's questions, and remembers answers for next time.

use std::fmt::Display;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::output::warn;
use crate::history::{History, Memo};
use crate::present::menu::{self, Choice};
use crate::present::terminal::Offer;
use crate::present::{Look, Page, Style};
use crate::session::{MAX_NAME_CHARS, Seat};
use crate::text::clean;

/// Why a question got no answer.
pub enum Stop {
    BackToMenu,
    Leave,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub struct Dialogue<'a> {
    pub console: &'a mut Console,
    pub past: History,
}

impl Dialogue<'_> {
    pub fn show(&mut self, write: impl FnOnce(&mut Page, Look)) {
        let mut page = Page::default();
        write(&mut page, self.console.look());
        self.console.show(&page);
    }

    pub fn say(&mut self, style: Style, text: impl Display) {
        self.show(|page, look| look.say(page, style, text));
    }

    /// The answer, which is empty for Enter alone. `menu` and `quit` work at every question.
    pub fn ask(&mut self, question: &str, default: impl Display) -> Result<String, Stop> {
        self.ask_at(&menu::question(question, default))
    }

    pub fn ask_at(&mut self, prompt: &Page) -> Result<String, Stop> {
        self.console.offer(Offer::default);
        let answer = self.console.ask(prompt)?;
        self.unless_leaving(answer)
    }

    pub fn unless_leaving(&mut self, answer: Option<String>) -> Result<String, Stop> {
        let Some(answer) = answer else {
            self.console.leave_prompt();
            return Err(Stop::Leave);
        };
        match answer.to_lowercase().as_str() {
            "menu" | "back" => Err(Stop::BackToMenu),
            "quit" | "exit" => Err(Stop::Leave),
            _ => Ok(answer),
        }
    }

    pub fn confirm(&mut self, question: &str, default: bool) -> Result<bool, Stop> {
        loop {
            let answer = self.ask(question, if default { "yes" } else { "no" })?;
            match answer.to_lowercase().as_str() {
                "" => return Ok(default),
                "y" | "yes" => return Ok(true),
                "n" | "no" => return Ok(false),
                _ => self.say(Style::Refusal, "Sorry, type yes or no."),
            }
        }
    }

    /// Offers `choices`, each a name, a note and a value, and returns the value that is chosen by
    /// its number or its first letters. The default is the last one chosen for `topic`, or else the first.
    pub fn choose<T: Clone>(
        &mut self,
        topic: &str,
        question: &str,
        choices: &[(&str, &str, T)],
    ) -> Result<T, Stop> {
        let key = |(name, ..): &(&str, &str, T)| name.to_lowercase();
        let last = self.recall(topic).concat();
        let default = choices
            .iter()
            .position(|choice| key(choice) == last)
            .unwrap_or(0);
        let chosen = self.pick(question, choices, default)?;
        self.remember(topic, vec![key(chosen)]);
        Ok(chosen.2.clone())
    }

    /// Like [`Self::choose`], but the default is always the first.
    pub fn choose_afresh<T: Clone>(
        &mut self,
        question: &str,
        choices: &[(&str, &str, T)],
    ) -> Result<T, Stop> {
        Ok(self.pick(question, choices, 0)?.2.clone())
    }

    fn pick<'c, T>(
        &mut self,
        question: &str,
        choices: &'c [(&'c str, &'c str, T)],
        default: usize,
    ) -> Result<&'c (&'c str, &'c str, T), Stop> {
        let lines: Vec<_> = choices
            .iter()
            .map(|&(name, note, _)| Choice::new(name, note))
            .collect();
        self.show(|page, look| menu::choices(page, &lines, look));
        loop {
            let answer = self.ask(question, default + 1)?.to_lowercase();
            let chosen = match answer.as_str() {
                "" => choices.get(default),
                typed => numbered(choices, typed).or_else(|| {
                    choices
                        .iter()
                        .find(|choice| choice.0.to_lowercase().starts_with(typed))
                }),
            };
            match chosen {
                Some(choice) => return Ok(choice),
                None => self.say(
                    Style::Refusal,
                    format_args!("Sorry, type a number from 1 to {}.", choices.len()),
                ),
            }
        }
    }

    /// One name or more. The default is the last answer for `topic`, or else `first_default`.
    pub fn names(
        &mut self,
        topic: &str,
        question: &str,
        first_default: &str,
    ) -> Result<Vec<String>, Stop> {
        let mut default = self.recall(topic);
        if default.is_empty() {
            default.push(first_default.to_owned());
        }
        loop {
            let answer = self
                .ask(question, default.join(", "))?
                .replace(" and ", ",");
            let names = answer
                .split(',')
                .map(str::trim)
                .filter(|name| !name.is_empty());
            let names: Vec<_> = names.map(str::to_owned).collect();
            if names.is_empty() {
                return Ok(default);
            }
            if names.iter().all(|name| Seat::named(name).is_some()) {
                self.remember(topic, names.clone());
                return Ok(names);
            }
            let why = format!("Sorry, a name has at most {MAX_NAME_CHARS} characters.");
            self.say(Style::Refusal, why);
        }
    }

    pub fn is_on(&self, switch: &str) -> bool {
        self.recall(switch) == ["on"]
    }

    pub fn switch(&mut self, switch: &str, is_on: bool) {
        self.remember(switch, vec![if is_on { "on" } else { "off" }.to_owned()]);
    }

    pub fn recall(&self, topic: &str) -> Vec<String> {
        let values = Memo::latest(&self.past, topic).unwrap_or_default();
        values
            .iter()
            .map(|value| clean(value).into_owned())
            .collect()
    }

    pub fn remember(&mut self, topic: &str, values: Vec<String>) {
        if self.recall(topic) != values {
            let topic = topic.to_owned();
            let memo = Memo { topic, values };
            history::append(&memo);
            self.past.push(&memo);
        }
    }
}

/// The item that `typed` is the number of, counting from one.
pub fn numbered<'a, T>(items: &'a [T], typed: &str) -> Option<&'a T> {
    let number: usize = typed.trim_end_matches('.').parse().ok()?;
    items.get(number.checked_sub(1)?)
}

/// If something cannot be played, says why and goes back to the menu.
pub fn or_back_to_menu<T>(result: Result<T, Failure>) -> Result<T, Stop> {
    match result {
        Err(Failure::Unusable(why)) => {
            warn(why);
            Err(Stop::BackToMenu)
        }
        result => Ok(result?),
    }
}
