//! The wording of `hangwheel daily`, before and after its game.

mod review;

use jiff::civil::Date;

use super::chart::{long_date, wrong_guesses};
use super::words::counted;
use super::{Look, Page, Style};
use crate::bots::Guess;
use crate::history::daily::schedule::LIVES;
use crate::history::daily::{DailyReport, DailyResult, Streak};

fn title(page: &mut Page, day: Date, look: Look) {
    let title = format!(
        "The daily word for {} {}",
        day.strftime("%A"),
        long_date(day)
    );
    look.say(page, Style::Heading, &title);
}

pub fn opening(page: &mut Page, day: Date, today: Date, is_resumed: bool, look: Look) {
    title(page, day, look);
    let rules = match is_resumed {
        true => "Your attempt goes on where you left it.",
        false => "One attempt, six lives, no hints. Type clue for help; your result will say so.",
    };
    look.say(page, Style::Dim, rules);
    if day != today {
        let note = "This is an earlier day, so it does not affect your streak.";
        look.say(page, Style::Dim, note);
    }
}

/// Opens the report on a day that was finished before this run.
pub fn reminder(page: &mut Page, report: &DailyReport, look: Look) {
    title(page, report.result.day, look);
    let text = format!("You have played this one. The word was {}.", report.word);
    look.say(page, Style::Plain, &text);
}

/// The result comes last, where a short window still shows it.
pub fn report(page: &mut Page, report: &DailyReport, look: Look) {
    if !report.review.is_empty() {
        page.end_line();
        review::review(page, report, look);
    }
    page.end_line();
    let style = if report.result.won {
        Style::Good
    } else {
        Style::Bad
    };
    look.say(page, style, verdict(report));
    let par = match report.result.par {
        par if par >= LIVES.get() => format!("Par is {par}: the hard bot lost on this word."),
        par => format!("Par is {par}: the hard bot made {}.", wrong_guesses(par)),
    };
    look.say(page, Style::Plain, &par);
    look.say(page, Style::Plain, streak(report));
    page.end_line();
    page.line(Style::Dim, "To share:");
    shared_line(page, report, look != Look::Spoken);
    page.end_line();
}

fn gave_up(result: &DailyResult) -> bool {
    !result.won && result.wrong < LIVES.get()
}

/// In a short window the review has pushed the board away, so a loss names the word again.
fn verdict(DailyReport { result, word, .. }: &DailyReport) -> String {
    let &DailyResult { wrong, par, .. } = result;
    if gave_up(result) {
        return format!("You gave up. The word was {word}.");
    } else if !result.won {
        return format!("You ran out of lives. The word was {word}.");
    }
    let score = match wrong.abs_diff(par) {
        0 => "level with par.".to_owned(),
        gap if wrong < par => format!("{gap} under par!"),
        gap => format!("{gap} over par."),
    };
    let clue = if result.used_clue {
        "the clue and "
    } else {
        ""
    };
    format!("Solved with {clue}{}: {score}", wrong_guesses(wrong))
}

fn streak(report: &DailyReport) -> String {
    let Streak { current, best } = report.streak;
    let days = |count: u32| counted(count.into(), "day");
    let standing = match current {
        0 if best == 0 => "No streak yet.".to_owned(),
        0 => format!("No streak now; your best is {}.", days(best)),
        2.. if current == best => format!("Streak: {}, your best.", days(current)),
        _ if current == best => format!("Streak: {}.", days(current)),
        _ => format!("Streak: {}; your best is {best}.", days(current)),
    };
    match (report.is_today, report.result.is_on_time()) {
        (true, _) => standing + " A new word comes at midnight.",
        (false, true) => standing,
        (false, false) => standing + " Earlier days do not affect it.",
    }
}

/// It names no letter and no position, and owns up to whatever made the word easier.
fn shared_line(page: &mut Page, report: &DailyReport, with_symbols: bool) {
    let result = &report.result;
    let mut line = match with_symbols {
        true => format!("hangwheel {}: ", result.day),
        false => format!("hangwheel, {}: ", long_date(result.day)),
    };
    line += &match result.won {
        true => format!("{} wrong", result.wrong),
        false if gave_up(result) => "gave up".to_owned(),
        false => "lost".to_owned(),
    };
    line += if result.used_clue {
        " with the clue"
    } else {
        ""
    };
    line += &format!(", par {}", result.par);
    if !result.is_on_time() {
        line += ", played later";
    } else if report.is_today && report.streak.current > 1 {
        line += &format!(", streak {}", report.streak.current);
    }
    page.plain(&line);
    // These marks are in far more terminal fonts than coloured squares are.
    for (place, row) in report.review.iter().enumerate().filter(|_| with_symbols) {
        page.plain(if place == 0 { " " } else { "" });
        match (&row.guess, row.is_right) {
            (_, false) => page.styled(Style::Bad, "✗"),
            (Guess::Letter(_), true) => page.styled(Style::Good, "✓"),
            (Guess::Answer(_), true) => page.styled(Style::Good, "★"),
        };
    }
}

pub fn json(report: &DailyReport) -> String {
    let mut share = Page::default();
    shared_line(&mut share, report, true);
    super::json::daily(report, share.text())
}
