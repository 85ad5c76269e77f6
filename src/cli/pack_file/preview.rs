//! Shows how a file was read, and lets the user correct it.

use std::path::Path;

use encoding_rs::{Encoding, KOI8_U, MACINTOSH};
use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::pack::{Columns, Options, Pack, Role, Separator};
use crate::present::preview::{self, Question};

/// What is offered when the guess at a code page is wrong.
static CODE_PAGES: [&Encoding; 7] = [
    WINDOWS_1252,
    WINDOWS_1250,
    WINDOWS_1251,
    WINDOWS_1253,
    WINDOWS_1254,
    KOI8_U,
    MACINTOSH,
];

type Read<'a> = &'a dyn Fn(&Options) -> Result<Pack, Failure>;

struct Dialogue<'a> {
    pack: Pack,
    options: Options,
    read: Read<'a>,
    console: &'a mut Console,
}

/// Returns the reading that the person accepted, and the options that give it.
pub fn confirm(
    path: &Path,
    (pack, options): (Pack, Options),
    read: Read<'_>,
    console: &mut Console,
) -> Result<(Pack, Options), Failure> {
    let mut dialogue = Dialogue {
        pack,
        options,
        read,
        console,
    };
    let name = shown(Path::new(path.file_name().unwrap_or_default())).to_string();
    loop {
        let width = dialogue.console.window().columns;
        dialogue
            .console
            .show(&preview::entries(&name, &dialogue.pack, width));
        if dialogue.ask(&Question::IsRight, true, preview::yes_or_no)? {
            return Ok((dialogue.pack, dialogue.options));
        }
        let before = dialogue.options.clone();
        dialogue.correct_letters()?;
        dialogue.correct_cells()?;
        dialogue.correct_roles(&before)?;
    }
}

impl Dialogue<'_> {
    fn correct_letters(&mut self) -> Result<(), Failure> {
        let Some(current) = self.options.encoding.or(self.pack.code_page) else {
            return Ok(());
        };
        let others = CODE_PAGES.into_iter().filter(|&other| other != current);
        let (mut choices, mut examples) = (Vec::new(), Vec::new());
        for encoding in [current].into_iter().chain(others) {
            let mut options = self.options.clone();
            options.encoding = Some(encoding);
            let example = (self.read)(&options)
                .ok()
                .and_then(|pack| preview::accented(&pack));
            if let Some(example) = example.filter(|example| !examples.contains(example)) {
                choices.push(options);
                examples.push(example);
            }
        }
        if examples.len() < 2 {
            return Ok(());
        }
        let width = self.console.window().columns;
        self.console.show(&preview::spellings(&examples, width));
        let chosen = |answer: &str| choices.get(answer.parse::<usize>().ok()?.checked_sub(1)?);
        let options = self.ask(&Question::Letters, &choices[0], chosen)?;
        if *options != choices[0] {
            self.change(options.clone());
        }
        Ok(())
    }

    fn correct_cells(&mut self) -> Result<(), Failure> {
        self.show_columns();
        while let Some(current) = self.pack.sample.separator.clone() {
            let parse = |answer: &str| answer.parse::<Separator>().ok();
            let separator = self.ask(&Question::Separator(&current), current.clone(), parse)?;
            if separator == current {
                break;
            }
            let mut options = self.options.clone();
            (options.separator, options.columns) = (Some(separator), None);
            self.change(options);
            self.show_columns();
        }
        let question = match self.pack.sample.has_header {
            None => return Ok(()),
            Some(false) if self.pack.sample.has_titles => Question::Titles,
            Some(current) => Question::Header(current),
        };
        let current = !matches!(question, Question::Header(false));
        if self.ask(&question, current, preview::yes_or_no)? != current {
            let mut options = self.options.clone();
            options.header = Some(!current);
            self.change(options);
        }
        Ok(())
    }

    /// `before` is what the options were when the person said that the reading was wrong.
    fn correct_roles(&mut self, before: &Options) -> Result<(), Failure> {
        let columns = preview::columns(&self.pack.sample);
        let current = self.pack.sample.columns.clone();
        let (mut roles, mut number) = (Vec::new(), 0);
        for (place, cells) in columns.iter().enumerate() {
            let is_free = |role: &Role| {
                matches!(role, Role::Puzzle | Role::Skip | Role::More) || !roles.contains(role)
            };
            let usual = suggestion(&current, &roles);
            number += usize::from(!cells.is_empty());
            roles.push(match cells.first() {
                Some(first) if columns.len() > 1 => {
                    let parse = |answer: &str| preview::role(answer).filter(is_free);
                    self.ask(&Question::Role(number, first, usual), usual, parse)?
                }
                _ if usual == current.role(place) => usual,
                _ => Role::Skip,
            });
        }
        if !roles.contains(&Role::Puzzle) {
            self.console.show(&preview::no_words());
            return Ok(());
        }
        let is_same = (0..roles.len()).all(|place| roles[place] == current.role(place));
        // Naming the columns as they are keeps the numbers and remarks that were dropped, which is
        // all that is left to be wrong if nothing else was changed.
        if is_same && self.options != *before {
            return Ok(());
        }
        let mut options = self.options.clone();
        options.columns = Some(match is_same {
            true => current,
            false => Columns::of(&roles, roles.ends_with(&[Role::Puzzle; 2])),
        });
        // Naming the columns must not change where the lines are cut.
        let cut = self.pack.sample.separator.clone();
        options.separator = cut.filter(|_| roles.len() > 1).or(options.separator);
        self.change(options);
        Ok(())
    }

    fn show_columns(&mut self) {
        let width = self.console.window().columns;
        self.console
            .show(&preview::column_starts(&self.pack.sample, width));
    }

    /// Reads the file again with `options`, unless that leaves nothing to play.
    fn change(&mut self, options: Options) {
        match (self.read)(&options) {
            Ok(pack) => (self.pack, self.options) = (pack, options),
            Err(_) => self.console.show(&preview::no_words()),
        }
    }

    /// Asks until `parse` takes the answer. Enter gives `usual`.
    fn ask<T>(
        &mut self,
        question: &Question<'_>,
        usual: T,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        loop {
            let answer = self.console.ask(&question.prompt())?;
            let answer = answer.filter(|answer| !answer.trim().eq_ignore_ascii_case("quit"));
            match answer.ok_or(Failure::Silent(0))?.trim() {
                "" => return Ok(usual),
                answer if let Some(value) = parse(answer) => return Ok(value),
                _ => self.console.show(&question.help()),
            }
        }
    }
}

/// What Enter makes of the column after those `answered`. If an answer has taken this column's
/// role, the two columns swap.
fn suggestion(current: &Columns, answered: &[Role]) -> Role {
    let own = current.role(answered.len());
    let taker =
        (0..answered.len()).find(|&place| answered[place] == own && current.role(place) != own);
    match taker.map(|place| current.role(place)) {
        _ if own == Role::Skip => own,
        Some(freed) if answered.contains(&freed) => Role::Skip,
        freed => freed.unwrap_or(own),
    }
}
