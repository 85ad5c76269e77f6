//! Marks a lesson as it is played, and keeps the history and the report up to date.

use super::report::Report;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::live::{Observer, PreparedGame, RunEnd};
use crate::cli::options::PlayOptions;

use crate::history::lesson::{Lesson, Results, learner_in};
use crate::history::practice::Progress;
use crate::history::{History, game_id};
use crate::present::practice::{Summary, report_row};
use crate::present::{Page, json};
use crate::session::{Entry, Reply, Seat, Session, Settings};

pub struct Marker {
    lesson: Lesson,
    results: Results,
    report: Option<Report>,
    /// A person may close the window at any moment, so their report follows each line.
    reports_each_line: bool,
    /// The game as the run left it, if it got as far as starting.
    ended: Option<Session>,
}

impl Marker {
    pub fn new(lesson: Lesson, report: Option<Report>, is_person: bool) -> Self {
        Self {
            results: Results::new(lesson.id, history::today()),
            lesson,
            report,
            reports_each_line: is_person,
            ended: None,
        }
    }

    /// Takes the results that a resumed game already has.
    pub fn catch_up(&mut self, game: &PreparedGame, past: &History) {
        let settings = game.session.settings();
        let moves = game.saved.moves().lines().filter_map(|line| line.get(2..));
        self.results.restore(settings, moves, past);
    }

    /// Shows the closing table and completes the report, however the run ended.
    pub fn finish(
        self,
        end: Result<RunEnd, Failure>,
        progress: Option<Progress>,
        options: &PlayOptions,
        console: &mut Console,
    ) -> Result<RunEnd, Failure> {
        if let Some(session) = &self.ended {
            let summary = Summary {
                words: &self.results.words,
                learner: learner_in(&session.settings().seats),
                language: session.settings().rules.language,
                view: session.view(),
                progress,
            };
            show(
                &summary,
                matches!(end, Ok(RunEnd::EndOfInput)),
                options,
                console,
            );
        }
        let shown = console.out.flush();
        let reported = self.report.map_or(Ok(()), Report::finish);
        reported.and(end).and_then(|end| shown.map(|()| end))
    }

    fn update_report(&mut self, settings: &Settings) {
        let Some(report) = &mut self.report else {
            return;
        };
        let started = self.lesson.started.strftime("%F %T").to_string();
        let names = settings.seats.iter().filter_map(|seat| match seat {
            Seat::Person(name) => Some(name.as_str()),
            Seat::Bot(_) => None,
        });
        let players = names.collect::<Vec<_>>().join(" / ");
        let rows = (self.results.words.iter())
            .map(|word| report_row(&started, &players, settings.rules.language, word));
        report.update(rows.collect());
    }
}

impl Observer for Marker {
    fn line(&mut self, session: &Session, _: Entry<'_>, reply: &Reply) {
        let settings = session.settings();
        if self.lesson.game == 0 {
            self.lesson.game = game_id(settings);
            history::append(&self.lesson);
        }
        let word = self.results.follow(settings, reply);
        word.iter().for_each(|word| history::append(*word));
        if word.is_some() || self.reports_each_line {
            self.update_report(settings);
        }
    }

    fn end(&mut self, session: &Session) {
        self.update_report(session.settings());
        self.ended = Some(session.clone());
    }
}

fn show(summary: &Summary<'_>, input_ended: bool, options: &PlayOptions, console: &mut Console) {
    let mut page = Page::default();
    if options.json {
        page.plain(&json::practice(summary));
    } else if !summary.words.is_empty() {
        if input_ended && !console.input.is_terminal() {
            // The last prompt's line is still open.
            page.end_line();
        }
        let room = console.input.edits().then(|| console.window().columns);
        match options.screen_reader {
            true => summary.spoken(&mut page),
            false => summary.table(&mut page, room),
        }
    }
    console.show(&page);
}
