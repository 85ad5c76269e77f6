//! The wording of `hangwheel daily`, before and after its game.

mod guess;
mod remarks;
mod review;
mod wheel;
mod word;

use jiff::civil::Date;

use super::words::{counted, long_date};
use super::{Look, Page, Style, Voice};
use crate::engine::{Money, Programme};
use crate::history::daily::{DailyGame, DailyPuzzle, DailyReport, Streak};

/// What a player is told before the game.
pub struct Opening {
    pub puzzle: DailyPuzzle,
    pub today: Date,
    /// Only the Wheel's is known beforehand.
    pub par: Option<Money>,
    pub is_resumed: bool,
    /// Whether it counts for the streak.
    pub is_in_time: bool,
    /// Yesterday's attempt, if finishing it would still count.
    pub left_over: Option<DailyPuzzle>,
}

pub fn noun(game: DailyGame) -> &'static str {
    match game {
        DailyGame::Word => "word",
        DailyGame::Wheel => "Wheel",
    }
}

pub fn command(game: DailyGame) -> &'static str {
    match game {
        DailyGame::Word => "hangwheel daily",
        DailyGame::Wheel => "hangwheel daily wheel",
    }
}

fn title(page: &mut Page, DailyPuzzle { game, day }: DailyPuzzle, look: Look) {
    let (noun, weekday) = (noun(game), day.strftime("%A"));
    let title = format!("The daily {noun} for {weekday} {}", long_date(day));
    look.say(page, Style::Heading, &title);
}

pub fn opening(page: &mut Page, opening: &Opening, look: Look) {
    title(page, opening.puzzle, look);
    let mut note = |text: &str| look.say(page, Style::Dim, text);
    let rules = match opening.par {
        _ if opening.is_resumed => "Your attempt goes on where you left it.",
        None => "One attempt, six lives, no hints. Type clue for help; your result will say so.",
        Some(par) => &format!(
            "One attempt and no clock: a toss-up, a main round and a bonus round for {}.\n\
             Par is {}. Solve two of the three puzzles to keep a streak.",
            look.voice().money(Programme::SOLO_BONUS),
            look.voice().money(par)
        ),
    };
    note(rules);
    match opening.puzzle.day {
        day if day == opening.today => {}
        day if day > opening.today => {
            note("This day has begun in another time zone, so it counts.")
        }
        _ if opening.is_in_time => note("You began it on its day, so it counts for your streak."),
        _ => note("This is an earlier day, so it does not affect your streak."),
    }
    if let Some(DailyPuzzle { game, day }) = opening.left_over {
        let command = format!("{} --date {day}", command(game));
        let text = format!("Yesterday’s still counts if you finish it today: {command}");
        look.say(page, Style::Advice, text);
    }
}

/// Opens the report on a day that was finished before this run.
pub fn reminder(page: &mut Page, report: &DailyReport, look: Look) {
    title(page, report.result.puzzle, look);
    let text = match report.result.puzzle.game {
        DailyGame::Word => &format!("You have played this one. The word was {}.", report.word),
        DailyGame::Wheel => "You have played this one.",
    };
    look.say(page, Style::Plain, text);
}

/// The result comes last, where a short window still shows it.
pub fn report(page: &mut Page, report: &DailyReport, look: Look) {
    page.end_line();
    match report.result.puzzle.game {
        DailyGame::Word => word::result(page, report, look),
        DailyGame::Wheel => wheel::result(page, report, look),
    }
    look.say(page, Style::Plain, streak(report));
    page.end_line();
    page.line(Style::Dim, "To share:");
    shared_line(page, report, look.voice());
    page.end_line();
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
        (true, _) => format!(
            "{standing} A new {} comes at midnight.",
            noun(report.result.puzzle.game)
        ),
        (false, true) => standing,
        (false, false) => standing + " Earlier days do not affect it.",
    }
}

/// It names no letter, no position and no spin.
fn shared_line(page: &mut Page, report: &DailyReport, voice: Voice) {
    let (result, day) = (&report.result, report.result.puzzle.day);
    let (name, score, marks) = match result.puzzle.game {
        DailyGame::Word => ("hangwheel", word::score(result), word::marks(report)),
        DailyGame::Wheel => (
            "hangwheel Wheel",
            wheel::score(result, voice),
            wheel::marks(report),
        ),
    };
    page.plain(&match voice {
        Voice::Written => format!("{name} {day}: {score}"),
        Voice::Spoken => format!("{name}, {}: {score}", long_date(day)),
    });
    if !result.is_on_time() {
        page.plain(", played later");
    } else if report.is_today && report.streak.current > 1 {
        page.plain(&format!(", streak {}", report.streak.current));
    }
    if voice == Voice::Written && !marks.is_empty() {
        page.plain(" ");
        for (style, mark) in marks {
            page.styled(style, mark);
        }
    }
}

pub fn json(report: &DailyReport) -> String {
    let mut share = Page::default();
    shared_line(&mut share, report, Voice::Written);
    super::json::daily(report, share.text())
}
