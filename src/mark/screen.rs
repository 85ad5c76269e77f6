//! A program's reply as clean lines.

use super::board::Board;
use super::program::{Reply, State};
use super::wording;
use crate::text::clean;

/// Only the end of a longer reply is read, and the start of a longer line.
const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 300;
const LINES_QUOTED: usize = 5;

#[derive(Clone)]
pub struct Screen {
    pub lines: Vec<String>,
    /// The words of each line.
    pub wordings: Vec<Vec<String>>,
    pub state: State,
}

impl Screen {
    pub fn new(reply: &Reply) -> Self {
        let mut lines = Vec::<String>::new();
        let mut is_column = false;
        for line in (reply.errors.split(['\n', '\r'])).chain(reply.text.split(['\n', '\r'])) {
            let line = match line {
                " " if is_column => line.to_owned(),
                _ => format!("{:.MAX_LINE_CHARS$}", clean(line)),
            };
            // Some programs draw each cell as two underscores.
            let is_wide = line.split(' ').all(|cell| cell == "__" || cell.len() <= 1);
            let line = if is_wide && line.contains(' ') {
                line.replace("__", "_")
            } else {
                line
            };
            // Some programs print a line for each cell.
            let is_cell = line.chars().count() == 1 && line != "|";
            match lines.last_mut() {
                _ if line.is_empty() => continue,
                Some(last) if is_cell && is_column && last.len() < MAX_LINE_CHARS => *last += &line,
                _ => lines.push(line),
            }
            is_column = is_cell;
        }
        lines.drain(..lines.len().saturating_sub(MAX_LINES));
        let state = reply.state.clone();
        let wordings = lines.iter().map(|line| wording::words(line)).collect();
        Self {
            lines,
            wordings,
            state,
        }
    }

    pub fn last_line(&self) -> &str {
        self.lines.last().map_or("", String::as_str)
    }

    /// What tells one prompt from another.
    pub fn prompt(&self) -> Vec<String> {
        let words = wording::words(self.last_line());
        words.into_iter().rev().take(2).collect()
    }

    /// The first lines that say something, as a transcript has them.
    pub fn quoted(&self, board: Option<&Board>) -> impl Iterator<Item = String> {
        let is_board = move |line: &String| board.is_some_and(|board| board.line == *line);
        let says_something = move |line: &&String| {
            is_board(line) || line.chars().filter(|c| c.is_alphanumeric()).count() > 1
        };
        let lines = self.lines.iter().filter(says_something).enumerate();
        let lines = lines.filter(move |(number, line)| *number < LINES_QUOTED || is_board(line));
        lines.map(|(_, line)| format!("| {line}"))
    }
}
