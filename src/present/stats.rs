//! The wording of `hangwheel stats`.

use super::terminal::Window;
use super::terminal::layout::{beside, columns, spaces, stack, wrap};
use super::words::{counted, long_date, wrong_guesses};
use super::{Look, Page, Style};
use crate::engine::BotLevel;
use crate::history::Contest;
use crate::history::daily::Streak;
use crate::history::practice::LearnerStats;
use crate::history::stats::{DailyWheel, Games, Outcomes, PlayerStats, Stats, Words};

/// The width of each chart when two stand side by side, so that all fits in a short window.
const HALF: usize = 40;
const LONGEST_BAR: usize = 30;
/// A longer name pushes its own row out of line, rather than every row.
const WIDEST_NAME: usize = 24;

pub fn stats(page: &mut Page, stats: &Stats, look: Look) {
    let mut out = Writer::on(page, look);
    if stats.is_empty() {
        out.say("There is nothing to count yet. Try hangwheel daily, or any game at a terminal.");
    }
    let has_both = stats.daily.games.played > 0 && stats.hangman.games.played > 0;
    let wide = look.window().filter(|window| window.columns >= 2 * HALF);
    if let Some(window) = wide.filter(|_| has_both) {
        let columns = HALF - 2;
        let look = look.resized(Window { columns, ..window });
        let (mut left, mut right) = (Page::default(), Page::default());
        Writer::on(&mut left, look).daily(stats);
        Writer::on(&mut right, look).hangman(stats);
        stack(
            out.page,
            &beside(&wrap(&left, HALF), &wrap(&right, HALF), HALF),
        );
    } else {
        out.daily(stats);
        out.hangman(stats);
    }
    out.daily_wheel(&stats.daily_wheel);
    for (contest, games) in Contest::ALL.into_iter().zip(stats.contests) {
        if games.played > 0 {
            out.heading(match contest {
                Contest::Wheel => "Wheel of Fortune",
                Contest::Show => "The show",
                Contest::Teams => "Hangman in teams",
            });
            let (played, won) = (counted(games.played.into(), "game"), games.won);
            out.say(&format!("{played} played, {won} won by a person."));
        }
    }
    if !stats.players.is_empty() {
        out.heading("Best winnings");
        out.players(&stats.players);
    }
    if stats.bots.iter().any(|outcomes| outcomes.played() > 0) {
        out.heading("Against the computer");
        out.bots(&stats.bots);
    }
    if !stats.learners.is_empty() {
        out.heading("Practice");
        out.learners(&stats.learners);
    }
}

struct Writer<'a> {
    page: &'a mut Page,
    look: Look,
}

impl<'a> Writer<'a> {
    fn on(page: &'a mut Page, look: Look) -> Self {
        Self { page, look }
    }

    fn is_spoken(&self) -> bool {
        self.look == Look::Spoken
    }

    fn say(&mut self, text: &str) {
        self.look.say(self.page, Style::Plain, text);
    }

    fn heading(&mut self, text: &str) {
        if !self.page.text().is_empty() {
            self.page.end_line();
        }
        let stop = if self.is_spoken() { "." } else { "" };
        self.page.line(Style::Heading, format_args!("{text}{stop}"));
    }

    fn daily(&mut self, stats: &Stats) {
        if stats.daily.games.played > 0 {
            self.heading("Daily word");
            self.words(&stats.daily, "day");
            let Outcomes { won, tied, lost } = stats.par;
            self.say(&format!("{won} under par, {tied} level, {lost} over."));
        }
    }

    fn daily_wheel(&mut self, wheel: &DailyWheel) {
        if wheel.games.played > 0 {
            self.heading("Daily Wheel");
            let (played, beaten) = (wheel.games.played, wheel.par.won);
            let best = self.look.voice().money(wheel.best.into());
            self.say(&format!(
                "{played} played, {beaten} beat par. Your best is {best}."
            ));
            self.streak(wheel.streak, "day");
        }
    }

    fn hangman(&mut self, stats: &Stats) {
        if stats.hangman.games.played > 0 {
            self.heading("Hangman");
            self.words(&stats.hangman, "word");
        }
    }

    /// `unit` is what a streak counts.
    fn words(&mut self, words: &Words, unit: &str) {
        let Games { played, won } = words.games;
        let share = (f64::from(won) * 100.0 / f64::from(played)).floor();
        self.say(&match self.is_spoken() {
            true => format!("{played} played, {won} solved, which is {share} percent."),
            false => format!("{played} played, {won} solved ({share}%)."),
        });
        self.streak(words.streak, unit);
        self.chart(words);
    }

    fn streak(&mut self, Streak { current, best }: Streak, unit: &str) {
        let current = counted(current.into(), unit);
        self.say(&format!("Streak: {current}; your best is {best}."));
    }

    fn chart(&mut self, words: &Words) {
        let lost = words.games.played - words.games.won;
        let rows = (0..).zip(words.by_wrong);
        let is_many = |wrong: u32| wrong as usize == Words::MANY_WRONG;
        if self.is_spoken() {
            for (wrong, count) in rows.filter(|&(_, count)| count > 0) {
                let more = if is_many(wrong) { " or more" } else { "" };
                self.say(&format!(
                    "{count} solved with {}{more}.",
                    wrong_guesses(wrong)
                ));
            }
            return self.say(&format!("{lost} lost."));
        }
        let rows = rows.filter(|&(wrong, count)| count > 0 || !is_many(wrong));
        let rows = rows.map(|(wrong, count)| {
            let more = if is_many(wrong) { "+" } else { "" };
            (format!("{wrong}{more} wrong"), Style::Good, count)
        });
        let most = words.by_wrong.into_iter().fold(lost, u32::max) as usize;
        let room = self
            .look
            .columns()
            .saturating_sub(14 + most.to_string().len());
        let axis = if self.look == Look::Plain { '|' } else { '│' };
        // A few games get short bars, so that a first win does not fill the line.
        let longest = room.min(LONGEST_BAR).min(3 * most);
        for (label, style, count) in rows.chain([("lost".to_owned(), Style::Bad, lost)]) {
            self.page
                .show(Style::Dim, format_args!("{label:>9} {axis} "));
            if count > 0 {
                let filled = (count as usize * longest).div_ceil(most);
                self.look.bar(self.page, style, filled, 0);
                self.page.plain(" ");
            }
            self.page
                .line(if count > 0 { Style::Plain } else { Style::Dim }, count);
        }
    }

    fn players(&mut self, players: &[PlayerStats]) {
        let widest = column_width(players.iter().map(|player| player.name.as_str()));
        let digits = players.first().map_or(0, |top| top.best.to_string().len()) + 1;
        for PlayerStats {
            name,
            games,
            best,
            best_on,
        } in players
        {
            let record = format!(
                "won {} of {}",
                games.won,
                counted(games.played.into(), "game")
            );
            if self.is_spoken() {
                let (best, date) = (self.look.voice().money(*best), long_date(*best_on));
                self.say(&format!("{name}: {best}, on {date}; {record}."));
                continue;
            }
            self.name(name, widest);
            self.page.show(
                Style::Money,
                format_args!("{:>digits$}", format!("${best}")),
            );
            self.page
                .line(Style::Dim, format_args!("  {best_on}  {record}"));
        }
        if players
            .iter()
            .any(|player| player.best == 0 && player.games.won > 0)
        {
            self.say("A game with an undo sets no best.");
        }
    }

    fn name(&mut self, name: &str, width: usize) {
        let padding = spaces(width.saturating_sub(columns(name)));
        self.page
            .show(Style::Plain, format_args!("  {name}{padding}  "));
    }

    fn learners(&mut self, learners: &[LearnerStats]) {
        let names = (learners.iter()).map(|learner| learner.name.as_deref().unwrap_or("Everyone"));
        let widest = column_width(names.clone());
        for (name, learner) in names.zip(learners) {
            let record = format!(
                "{} known and {} to work on, after {}",
                counted(learner.known as u64, "word"),
                learner.learning,
                counted(learner.lessons as u64, "lesson")
            );
            if self.is_spoken() {
                self.say(&format!("{name}: {record}."));
            } else {
                self.name(name, widest);
                self.page.line(Style::Plain, record);
            }
        }
    }

    fn bots(&mut self, bots: &[Outcomes]) {
        let levels = BotLevel::ALL.into_iter().zip(bots);
        for (level, Outcomes { won, tied, lost }) in levels.filter(|(_, own)| own.played() > 0) {
            let ties = if *tied > 0 {
                format!(", {tied} tied")
            } else {
                String::new()
            };
            let (name, record) = (level.name(), format!("{won} won, {lost} lost{ties}"));
            match self.is_spoken() {
                true => self.say(&format!("Against the {name} bot: {record}.")),
                false => self
                    .page
                    .line(Style::Plain, format_args!("  {name:10}  {record}")),
            }
        }
    }
}

fn column_width<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    let widths = names.map(columns).filter(|&width| width <= WIDEST_NAME);
    widths.max().unwrap_or(0)
}
