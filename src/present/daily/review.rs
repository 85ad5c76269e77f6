//! The review of a daily round: each guess and its chance, beside the solver's letter.

use crate::bots::{Guess, ReviewedGuess};
use crate::engine::Letter;
use crate::history::daily::DailyReport;
use crate::present::{Look, Page, Style};
use crate::solver::percent;

const BAR: usize = 10;
/// A right guess below this chance was lucky, and a wrong one above the next was unlucky.
const LONG_SHOT: f32 = 0.25;
const GOOD_BET: f32 = 0.6;
/// How much likelier the solver's letter must be for the difference to deserve a remark.
const BIG_GAP: f32 = 0.3;
/// How much less likely it must be to look like a mistake.
const NOTICEABLE_GAP: f32 = 0.1;

pub fn review(page: &mut Page, report: &DailyReport, look: Look) {
    look.say(page, Style::Heading, "Your round, guess by guess");
    let layout = Layout::fitting(&report.review, look);
    if let Some(layout) = &layout {
        layout.header(page);
    }
    for (place, row) in report.review.iter().enumerate() {
        if report.clue_after == Some(place) {
            let note = "Here you read the clue, which the solver never sees.";
            look.say(page, Style::Dim, note);
        }
        match &layout {
            Some(layout) => layout.row(page, row, report),
            None => look.say(page, Style::Plain, sentence(row, report, look)),
        }
    }
    if let Some(layout) = &layout {
        layout.word(page, report);
    }
    let remarks = remarks(report, look);
    if !remarks.is_empty() {
        page.end_line();
    }
    for remark in remarks {
        look.say(page, Style::Advice, &remark);
    }
}

/// The guess as a table shows it. An answer that fits the board may still be padded with punctuation.
fn guessed(row: &ReviewedGuess) -> String {
    match &row.guess {
        Guess::Letter(letter) => letter.to_string(),
        Guess::Answer(text) => text
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), ""),
    }
}

/// In a sentence, a speech synthesiser would read a bare A as the article.
fn named_letter(letter: Letter, look: Look) -> String {
    match look {
        Look::Spoken => format!("letter {letter}"),
        _ => letter.to_string(),
    }
}

fn named(row: &ReviewedGuess, look: Look) -> String {
    match &row.guess {
        Guess::Letter(letter) => named_letter(*letter, look),
        Guess::Answer(_) => format!("the word {}", guessed(row)),
    }
}

/// Rounding must not call a right guess impossible.
fn chance(row: &ReviewedGuess, look: Look) -> String {
    match (percent(row.chance), row.is_right, look) {
        (0, true, Look::Spoken) => "under 1 percent".to_owned(),
        (0, true, _) => "<1%".to_owned(),
        (percent, ..) => in_percent(percent, look),
    }
}

fn in_percent(percent: u8, look: Look) -> String {
    match look {
        Look::Spoken => format!("{percent} percent"),
        _ => format!("{percent}%"),
    }
}

fn agrees(row: &ReviewedGuess) -> bool {
    row.best
        .is_some_and(|(best, _)| row.guess == Guess::Letter(best))
}

fn outcome(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

fn sentence(row: &ReviewedGuess, report: &DailyReport, look: Look) -> String {
    let solver = match row.best {
        _ if agrees(row) => " The solver agreed.".to_owned(),
        Some((letter, chance)) => {
            let chance = in_percent(percent(chance), look);
            let outcome = outcome(report.word_has(letter));
            let letter = named_letter(letter, look);
            format!(" The solver would have called {letter}, at {chance}: {outcome}.")
        }
        None => String::new(),
    };
    let (guess, chance) = (named(row, look), chance(row, look));
    let outcome = outcome(row.is_right);
    format!("You tried {guess}, at {chance}: {outcome}.{solver}")
}

fn remarks(report: &DailyReport, look: Look) -> Vec<String> {
    let (mut remarks, rows) = (Vec::new(), &report.review);
    // After the clue, the player knows more than these chances do.
    let unaided = rows.iter().take(report.clue_after.unwrap_or(usize::MAX));
    let by_chance = |a: &&ReviewedGuess, b: &&ReviewedGuess| a.chance.total_cmp(&b.chance);
    let with_chance = |row| format!("{}, at {}", named(row, look), chance(row, look));
    let hits = unaided.clone().filter(|row| row.is_right);
    if let Some(row) = hits
        .clone()
        .min_by(by_chance)
        .filter(|row| row.chance < LONG_SHOT)
    {
        remarks.push(format!("Boldest hit: {}.", with_chance(row)));
    }
    let misses = unaided.filter(|row| !row.is_right);
    let unluckiest = misses.clone().max_by(by_chance);
    if let Some(row) = unluckiest.filter(|row| row.chance > GOOD_BET) {
        remarks.push(format!("Unluckiest miss: {}.", with_chance(row)));
    }
    let gaps = misses.filter_map(|row| Some((row, row.best?, row.best?.1 - row.chance)));
    let widest = gaps.max_by(|a, b| a.2.total_cmp(&b.2));
    if let Some((row, (letter, chance), _)) = widest.filter(|widest| widest.2 > BIG_GAP) {
        let letter = named_letter(letter, look);
        let (own, other) = (with_chance(row), in_percent(percent(chance), look));
        remarks.push(format!(
            "Riskiest miss: {own}, instead of {letter}, at {other}."
        ));
    }
    let solver_misses =
        |row: &&ReviewedGuess| row.best.is_some_and(|best| !report.word_has(best.0));
    let outdone = match hits.filter(solver_misses).count() {
        0 => None,
        1 => Some("once".to_owned()),
        2 => Some("twice".to_owned()),
        times => Some(format!("{times} times")),
    };
    remarks.extend(
        outdone.map(|times| format!("You were right {times} where the solver would have missed.")),
    );
    let letters = rows
        .iter()
        .filter(|row| matches!(row.guess, Guess::Letter(_)));
    match (
        letters.clone().filter(|row| agrees(row)).count(),
        letters.count(),
    ) {
        (_, 0 | 1) => {}
        (0, _) => remarks.push("You and the solver never chose the same letter.".to_owned()),
        (same, all) if same == all => remarks.push("The solver agreed with every letter.".into()),
        (same, all) => remarks.push(format!(
            "The solver agreed with {same} of your {all} letters."
        )),
    }
    let is_safer = |row: &ReviewedGuess| {
        let best = row.best.filter(|_| matches!(row.guess, Guess::Letter(_)));
        best.is_some_and(|(_, chance)| row.chance > chance + NOTICEABLE_GAP)
    };
    if rows.iter().any(is_safer) {
        remarks.push("The solver may pass over a safe letter for one that tells it more.".into());
    }
    remarks
}

/// The widths of the table's columns.
struct Layout {
    look: Look,
    /// What stands between the cells of a board.
    gap: &'static str,
    board: usize,
    guess: usize,
    bar: usize,
}

impl Layout {
    /// The width of everything but the board, the guess, the bar and the solver's column.
    const FIXED: usize = "    wrong    99%  ".len();

    /// The roomiest table that fits. `None` if sentences must do.
    fn fitting(rows: &[ReviewedGuess], look: Look) -> Option<Self> {
        let cells = rows.first()?.board.cells().count();
        let guess = rows.iter().map(|row| guessed(row).chars().count()).max()?;
        let layouts = [(" ", BAR + 1), ("", BAR + 1), ("", 0)].map(|(gap, bar)| Self {
            look,
            gap,
            board: (cells * (1 + gap.len()) - gap.len()).max("Board".len()),
            guess,
            bar,
        });
        let fits = |own: &Self| {
            let varying = own.board + own.guess + own.bar + own.titles()[1].len();
            varying + Self::FIXED < look.columns()
        };
        (layouts.into_iter()).find(|layout| look != Look::Spoken && fits(layout))
    }

    /// The titles of the last two columns. A table without room for bars has shorter ones.
    fn titles(&self) -> [&'static str; 2] {
        match self.bar {
            0 => ["Chance", "Solver"],
            _ => ["  Chance of a hit", "Solver calls"],
        }
    }

    fn header(&self, page: &mut Page) {
        let (board, guess, chance) = (self.board, self.guess + " wrong".len(), self.bar + 6);
        let [odds, solver] = self.titles();
        let line = format!(
            "{:board$}  {:guess$}{odds:chance$}  {solver}",
            "Board", "Guess"
        );
        page.line(Style::Dim, line);
    }

    /// The last line is the whole word, with the letters that were never called in colour.
    fn word(&self, page: &mut Page, report: &DailyReport) {
        for (place, c) in report.word.chars().enumerate() {
            let guess = Letter::new(c).map(Guess::Letter);
            let style = match (report.review.iter()).any(|row| Some(&row.guess) == guess.as_ref()) {
                true => Style::Puzzle,
                false if report.result.won => Style::Good,
                false => Style::Bad,
            };
            page.plain(if place > 0 { self.gap } else { "" })
                .show(style, c.to_uppercase());
        }
        page.end_line();
    }

    fn row(&self, page: &mut Page, row: &ReviewedGuess, report: &DailyReport) {
        let start = page.text().len();
        for (place, cell) in row.board.cells().enumerate() {
            page.plain(if place > 0 { self.gap } else { "" });
            match cell {
                Some(letter) => page.styled(Style::Puzzle, &letter.to_uppercase()),
                None => page.styled(Style::Dim, "_"),
            };
        }
        let padding = self
            .board
            .saturating_sub(page.text()[start..].chars().count());
        let style = if row.is_right {
            Style::Good
        } else {
            Style::Bad
        };
        let (guess, width) = (guessed(row), self.guess);
        page.plain(&" ".repeat(padding + 2));
        page.show(
            style,
            format_args!("{guess:width$} {}", outcome(row.is_right)),
        )
        .plain("  ");
        if self.bar > 0 {
            let filled = (row.chance * BAR as f32).round() as usize;
            self.look.bar(page, style, filled.min(BAR), BAR);
            page.plain(" ");
        }
        page.show(Style::Plain, format_args!("{:>4}", chance(row, self.look)));
        match row.best {
            _ if agrees(row) => page.plain("  ").line(Style::Dim, "agreed"),
            Some((letter, chance)) => {
                let choice = format!("{letter} {:>2}%", percent(chance));
                page.plain("  ").styled(Style::Advice, &choice);
                if self.bar > 0 {
                    page.plain(" ")
                        .styled(Style::Dim, outcome(report.word_has(letter)));
                }
                page.end_line();
            }
            None => page.end_line(),
        }
    }
}
