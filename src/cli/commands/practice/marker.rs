//! Marks a lesson as it is played, and keeps the history and the report up to date.

use super::report::Report;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::live::{Observer, PreparedGame, RunEnd};
use crate::cli::options::PlayOptions;
use crate::engine::View;
use crate::history::lesson::{Lesson, Results};
use crate::history::practice::Progress;
use crate::history::{History, game_id};
use crate::present::Page;
use crate::present::practice::{Summary, report_row};
use crate::session::{Entry, Reply, Seat, Session, Settings};

pub struct Marker {
    lesson: Lesson,
    results: Results,
    report: Option<Report>,
    /// A person may close the window at any moment, so their report follows each line.
    reports_each_line: bool,
    /// Known once the run has ended.
    last_view: Option<View>,
    has_ended: bool,
}

impl Marker {
    pub fn new(lesson: Lesson, report: Option<Report>, is_person: bool) -> Self {
        Self {
            results: Results::new(lesson.id, history::today()),
            lesson,
            report,
            reports_each_line: is_person,
            last_view: None,
            has_ended: false,
        }
    }

    /// Takes the results that a resumed game already has.
    pub fn catch_up(&mut self, game: &PreparedGame, past: &History) {
        let settings = game.session.settings();
        let moves = game.saved.moves().lines().filter_map(|line| line.get(2..));
        self.results.restore(settings, moves, past);
        self.update_report(settings, Report::assume_written);
    }

    /// Shows the closing table and completes the report, however the run ended.
    pub fn finish(
        self,
        end: Result<RunEnd, Failure>,
        progress: Option<Progress>,
        options: &PlayOptions,
        console: &mut Console,
    ) -> Result<RunEnd, Failure> {
        let words = &self.results.words;
        let summary = Summary {
            words,
            learner: words.first().and_then(|word| word.learner.as_deref()),
            view: self.last_view.as_ref(),
            progress,
        };
        let mut page = Page::default();
        if options.json && self.has_ended {
            summary.json(&mut page);
        } else if !words.is_empty() && self.has_ended {
            if matches!(end, Ok(RunEnd::EndOfInput)) && !console.input.is_terminal() {
                page.end_line();
            }
            let room = console.input.edits().then(|| console.window().columns);
            match options.screen_reader {
                true => summary.spoken(&mut page),
                false => summary.table(&mut page, room),
            }
        }
        console.show(&page);
        let shown = console.out.flush();
        let reported = self.report.map_or(Ok(()), Report::finish);
        reported.and(end).and_then(|end| shown.map(|()| end))
    }

    fn update_report(&mut self, settings: &Settings, update: fn(&mut Report, Vec<[String; 8]>)) {
        let Some(report) = &mut self.report else {
            return;
        };
        let started = self.lesson.started.strftime("%F %T").to_string();
        let names = settings.seats.iter().filter_map(|seat| match seat {
            Seat::Person(name) => Some(name.as_str()),
            Seat::Bot(_) => None,
        });
        let players = names.collect::<Vec<_>>().join(" / ");
        let rows = (self.results.words.iter()).map(|word| report_row(&started, &players, word));
        update(report, rows.collect());
    }
}

impl Observer for Marker {
    fn line(&mut self, session: &Session, _: Entry<'_>, reply: &Reply) {
        let settings = session.settings();
        if self.lesson.game == 0 {
            self.lesson.game = game_id(settings);
            history::append(&self.lesson);
        }
        if let Some(word) = self.results.follow(settings, reply) {
            history::append(word);
        }
        if self.reports_each_line {
            self.update_report(settings, Report::update);
        }
    }

    fn end(&mut self, session: &Session) {
        self.update_report(session.settings(), Report::update);
        self.last_view = session.view().cloned();
        self.has_ended = true;
    }
}
