//! The results that end a practice, as a table or as sentences.

use std::collections::HashSet;

use super::word::{result, wrong_letters};
use crate::engine::{Language, Mark, View};
use crate::history::PractisedWord;
use crate::history::practice::Progress;
use crate::present::spoken::spelling::letter_by_letter;
use crate::present::terminal::layout::{Row, columns, spaces};
use crate::present::words::{counted, list};
use crate::present::{Look, Page, Style};

const HEADINGS: [&str; 5] = ["Word", "Result", "Wrong letters", "Hints", "Misspellings"];
const GAP: &str = "  ";
/// How many of the words that need work are named under the table.
const MOST_NAMED: usize = 10;

/// A lesson as it stands when a run ends.
pub struct Summary<'a> {
    pub words: &'a [PractisedWord],
    pub learner: Option<&'a str>,
    pub language: Option<Language>,
    /// The round in play, unless the lesson is over. Its word is still a secret.
    pub view: Option<&'a View>,
    /// Of the whole list, which a resumed lesson no longer has.
    pub progress: Option<Progress>,
}

impl Summary<'_> {
    pub fn show(&self, page: &mut Page, look: Look) {
        let mut text = Page::default();
        self.heading(&mut text);
        match look {
            Look::Spoken => self.sentences(&mut text),
            _ => self.table(&mut text, look.window().map(|window| window.columns)),
        }
        self.closing(&mut text);
        look.add(page, &text);
    }

    /// `room` is the window's width, if there is one.
    fn table(&self, page: &mut Page, room: Option<usize>) {
        let mut rows = vec![HEADINGS.map(|heading| (Style::Dim, heading.to_owned()))];
        rows.extend(self.words.iter().map(|word| self.cells(word)));
        let mut widths = [0; HEADINGS.len()];
        for (column, width) in widths.iter_mut().enumerate() {
            let each = rows.iter().map(|row| columns(&row[column].1));
            *width = each.max().unwrap_or(0) + GAP.len();
        }
        let is_narrow = room.is_some_and(|room| widths.iter().sum::<usize>() > room);
        for (place, row) in rows.iter().enumerate() {
            let [first @ .., (style, tried)] = row;
            page.append(&aligned(if is_narrow { first } else { row }, &widths))
                .end_line();
            if is_narrow && place > 0 && !tried.is_empty() {
                page.styled(Style::Dim, "    tried  ").line(*style, tried);
            }
        }
    }

    /// A misspelling is spelt out, since it may sound just like the word.
    fn sentences(&self, page: &mut Page) {
        for word in self.words {
            let mut text = match word.solved {
                None => format!("Word {}: unfinished.", word.round),
                Some(_) => format!("Word {}, {}: {}.", word.round, word.word, result(word).1),
            };
            let wrong = wrong_letters(word, self.language);
            if !wrong.is_empty() {
                let count = counted(wrong.len() as u64, "wrong letter");
                text += &format!(" {count}: {}.", wrong.join(", "));
            }
            if word.hints > 0 {
                text += &format!(" {}.", counted(word.hints.into(), "hint"));
            }
            let tried: Vec<_> = word
                .misspellings
                .iter()
                .chain(word.flawed.iter().map(|(_, typed)| typed))
                .collect();
            for typed in &tried {
                text += &format!(" You typed {}.", letter_by_letter(typed));
            }
            if word.solved == Some(false) || (word.solved.is_some() && !tried.is_empty()) {
                text += &format!(" It is spelt {}.", letter_by_letter(&word.word));
            }
            page.line(Style::Plain, text);
        }
    }

    fn cells(&self, word: &PractisedWord) -> [(Style, String); HEADINGS.len()] {
        let shown = match (word.solved, self.view) {
            (None, Some(view)) => view.pattern.masked("_"),
            _ => word.word.clone(),
        };
        let (style, result) = result(word);
        let hints = (word.hints > 0).then(|| word.hints.to_string());
        let flawed = word.flawed.iter().map(|(flaw, typed)| match word.mark() {
            Some(Mark::Flawed(_)) => typed.clone(),
            _ => format!(
                "{typed} ({})",
                flaw.name().rsplit(' ').next().unwrap_or_default()
            ),
        });
        let tried: Vec<_> = word.misspellings.iter().cloned().chain(flawed).collect();
        [
            (Style::Puzzle, shown),
            (style, result.to_owned()),
            (Style::Plain, wrong_letters(word, self.language).join(" ")),
            (Style::Plain, hints.unwrap_or_default()),
            (Style::Plain, tried.join(" / ")),
        ]
    }

    fn heading(&self, page: &mut Page) {
        page.end_line();
        match self.learner {
            Some(name) => page.line(Style::Heading, format_args!("Results for {name}")),
            None => page.line(Style::Heading, "Results"),
        }
    }

    /// The words whose last result `is_wanted`, as a phrase that takes a full stop.
    fn named(&self, is_wanted: fn(&PractisedWord) -> bool) -> Option<String> {
        let mut seen = HashSet::new();
        let last = (self.words.iter().rev())
            .filter(|word| word.solved.is_some() || word.needs_work())
            .filter(|word| seen.insert((&word.word, &word.clue)) && is_wanted(word));
        let named = last.map(|word| word.solved.map_or("the unfinished word", |_| &word.word));
        let mut names: Vec<_> = named.map(str::to_owned).collect();
        names.reverse();
        if names.len() > MOST_NAMED {
            let more = names.split_off(MOST_NAMED).len();
            names.push(format!("{more} more"));
        }
        (!names.is_empty()).then(|| list(names, "and").trim_end_matches('.').to_owned())
    }

    fn closing(&self, page: &mut Page) {
        page.end_line();
        // A game that reaches its end has named the winner itself.
        if let Some(view) = self.view.filter(|view| view.has_teams()) {
            let scores = view.players.iter().zip(&view.banks);
            let scores = scores.map(|(team, points)| format!("{} {points}", team.name));
            page.line(
                Style::Plain,
                format_args!("Points so far: {}.", list(scores, "and")),
            );
        }
        let again: Vec<_> = self
            .words
            .iter()
            .filter_map(|word| word.right_again)
            .collect();
        if !again.is_empty() {
            let (right, all) = (again.iter().filter(|&&right| right).count(), again.len());
            page.line(
                Style::Plain,
                format_args!("Right the second time: {right} of {all}."),
            );
        }
        if let Some(names) =
            self.named(|word| word.mark() == Some(Mark::Right) && !word.was_spelt())
        {
            page.line(
                Style::Advice,
                format_args!("Not known until spelt without help: {names}."),
            );
        }
        if let Some(names) = self.named(PractisedWord::needs_work) {
            page.line(
                Style::Advice,
                format_args!("Next time starts with {names}."),
            );
        } else if self.view.is_none() && self.words.iter().all(PractisedWord::was_spelt) {
            page.line(Style::Good, "Every word was right. Well done!");
        }
        if let Some(Progress {
            known,
            learning,
            new,
        }) = self.progress
        {
            let all = counted((known + learning + new) as u64, "word");
            let text =
                format!("The list has {all}: {known} known, {learning} to work on, {new} new.");
            page.line(Style::Plain, text);
        }
    }
}

/// Cells in their columns, with no space after the last that has text.
fn aligned(cells: &[(Style, String)], widths: &[usize]) -> Row {
    let (mut line, mut owed) = (Row::default(), GAP.len());
    for ((style, text), width) in cells.iter().zip(widths) {
        if !text.is_empty() {
            line.plain(&spaces(std::mem::take(&mut owed)))
                .styled(*style, text);
        }
        owed += width - columns(text);
    }
    line
}
