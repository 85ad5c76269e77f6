//! The review of a daily round: each guess and its chance, beside the solver's letter.

use super::guess::{chance, guessed, players_guess, solver_agrees, solvers_guess};
use super::remarks::remarks;
use crate::bots::{Guess, ReviewedGuess};
use crate::engine::Letter;
use crate::history::daily::DailyReport;
use crate::present::{Look, Page, Style, Voice};
use crate::solver::percent;

const BAR: usize = 10;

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
            None => look.say(page, Style::Plain, sentence(row, report, look.voice())),
        }
    }
    if let Some(layout) = &layout {
        layout.word(page, report);
    }
    let remarks = remarks(report, look.voice());
    if !remarks.is_empty() {
        page.end_line();
    }
    for remark in remarks {
        look.say(page, Style::Advice, &remark);
    }
}

fn outcome(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}

fn sentence(row: &ReviewedGuess, report: &DailyReport, voice: Voice) -> String {
    let solver = match row.best {
        _ if solver_agrees(row) => " The solver agreed.".to_owned(),
        Some(best) => {
            let (guess, outcome) = (solvers_guess(best, voice), outcome(report.word_has(best.0)));
            format!(" The solver would have called {guess}: {outcome}.")
        }
        None => String::new(),
    };
    let (guess, outcome) = (players_guess(row, voice), outcome(row.is_right));
    format!("You tried {guess}: {outcome}.{solver}")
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
                false => Style::good_if(report.result.won),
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
        let style = Style::good_if(row.is_right);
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
        page.show(
            Style::Plain,
            format_args!("{:>4}", chance(row, Voice::Written)),
        );
        match row.best {
            _ if solver_agrees(row) => page.plain("  ").line(Style::Dim, "agreed"),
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
