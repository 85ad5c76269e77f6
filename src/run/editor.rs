//! Edits a line key by key, with Tab and a history.

use std::collections::VecDeque;

use super::effects::{Ask, Live};
use super::input::{Edit, Key};
use crate::present::terminal::{Suggestion, Window, choice_rows, typing};
use crate::session::MAX_LINE;

#[derive(Default)]
pub struct Editor {
    line: tui_input::Input,
    history: Vec<String>,
    /// The place in the history of the line that is shown, and what had been typed before it.
    recalled: Option<(usize, String)>,
    /// What the last Tab could not choose between.
    choices: Vec<String>,
}

/// What ended a line.
#[derive(Debug, PartialEq)]
pub enum Entered {
    /// As it was typed.
    Line(String),
    End,
}

impl Editor {
    pub fn text(&self) -> &str {
        self.line.value()
    }

    /// Takes keys up to the end of a line, and leaves the rest.
    pub fn take(&mut self, keys: &mut VecDeque<Key>, ask: &Ask) -> Option<Entered> {
        std::iter::from_fn(|| keys.pop_front()).find_map(|key| self.press(key, ask))
    }

    pub fn press(&mut self, key: Key, ask: &Ask) -> Option<Entered> {
        self.choices.clear();
        match key {
            Key::Enter => return Some(Entered::Line(self.finish(ask))),
            Key::End if self.text().is_empty() => return Some(Entered::End),
            Key::End => _ = self.line.handle(Edit::DeleteNextChar),
            Key::Char(c) => self.insert(c),
            Key::Tab if ask.is_hidden => self.insert(' '),
            Key::Tab => self.complete(ask),
            Key::Edit(Edit::GoToNextChar) if let Some(rest) = self.hinted_rest(ask) => {
                rest.chars().for_each(|c| self.insert(c));
            }
            Key::Edit(edit) => _ = self.line.handle(edit),
            Key::Up | Key::Down | Key::Search if !ask.is_hidden => self.recall(key),
            Key::Up | Key::Down | Key::Search | Key::Escape => {}
        }
        None
    }

    /// Ends the line as it stands. A hidden one stays out of the history, and what was cut from it
    /// cannot be pasted into the next.
    pub fn finish(&mut self, ask: &Ask) -> String {
        let text = std::mem::take(&mut self.line).value().to_owned();
        if !(ask.is_hidden || text.trim().is_empty() || self.history.last() == Some(&text)) {
            self.history.push(text.clone());
        }
        self.recalled = None;
        text
    }

    /// Adds the prompt and the typing to `live`, and puts the cursor there.
    pub fn draw(&self, live: &mut Live, ask: &Ask, window: Window) {
        let typed = (!ask.is_hidden).then(|| self.around_cursor());
        let (rows, column) = typing(&ask.prompt, typed, &ask.offer, window);
        live.rows.extend(rows);
        live.cursor = Some((live.rows.len() - 1, column));
        let room = match live.fills_window {
            true => 1,
            false => window.rows / 2,
        };
        let choices = choice_rows(&self.choices, window);
        live.rows.extend(choices.into_iter().take(room));
    }

    fn around_cursor(&self) -> (&str, &str) {
        let mut starts = self.text().char_indices().map(|(start, _)| start);
        let cursor = starts.nth(self.line.cursor());
        self.text().split_at(cursor.unwrap_or(self.text().len()))
    }

    /// The line stops growing once it is too long to be accepted.
    fn insert(&mut self, c: char) {
        if self.text().len() <= MAX_LINE && (c == '\t' || !c.is_control()) {
            self.line.handle(Edit::InsertChar(c));
        }
    }

    fn hinted_rest(&self, ask: &Ask) -> Option<String> {
        match (
            ask.offer.suggest(self.text(), usize::MAX),
            self.around_cursor(),
        ) {
            (Some(Suggestion::Rest(rest)), (_, "")) => Some(rest),
            _ => None,
        }
    }

    /// Types as much as all the completions share, and lists them if there are several.
    fn complete(&mut self, ask: &Ask) {
        let (before, after) = self.around_cursor();
        let (start, choices) = ask.offer.complete(before);
        let Some(mut shared) = choices.first().cloned() else {
            return;
        };
        while !choices.iter().all(|choice| choice.starts_with(&shared)) {
            shared.pop();
        }
        if shared.len() >= before.len() - start {
            let completed = [&before[..start], &shared].concat();
            let cursor = completed.chars().count();
            self.line = tui_input::Input::new(completed + after).with_cursor(cursor);
        }
        if choices.len() > 1 {
            self.choices = choices;
        }
    }

    fn recall(&mut self, key: Key) {
        let unrecalled = (self.history.len(), self.text().to_owned());
        let (place, begun) = self.recalled.take().unwrap_or(unrecalled);
        let holds_it = |line: &String| line.contains(&begun);
        let place = match key {
            Key::Up => place.saturating_sub(1),
            Key::Search => (self.history[..place].iter().rposition(holds_it)).unwrap_or(place),
            _ => (place + 1).min(self.history.len()),
        };
        self.line = self.history.get(place).unwrap_or(&begun).as_str().into();
        self.recalled = (place < self.history.len()).then_some((place, begun));
    }
}
