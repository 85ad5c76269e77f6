//! Marks a lesson as it is played, and keeps the history and the report up to date.

use jiff::civil::Date;

use super::effects::Kept;
use crate::engine::Puzzle;
use crate::history::lesson::{self, Results, learner_in};
use crate::history::practice::{Learner, WordList};
use crate::history::{History, game_id};
use crate::present::practice::{ReportRow, Summary, report_row};
use crate::present::{Look, Page, json};
use crate::session::{Reply, Seat, Session, Settings};

pub struct Lesson {
    record: lesson::Lesson,
    results: Results,
    /// The history, with this lesson's words as they are added.
    past: History,
    /// The whole list, which a resumed lesson no longer has.
    list: Option<Vec<Puzzle>>,
    /// How many of the words the report has been told of.
    reported: usize,
}

impl Lesson {
    pub fn new(
        record: lesson::Lesson,
        today: Date,
        past: History,
        list: Option<Vec<Puzzle>>,
    ) -> Self {
        Self {
            results: Results::new(record.id, today),
            record,
            past,
            list,
            reported: 0,
        }
    }

    /// Takes the results that a resumed game already has.
    pub fn catch_up<'a>(&mut self, settings: &Settings, moves: impl Iterator<Item = &'a str>) {
        self.results.restore(settings, moves, &self.past);
    }

    /// The rows of the words that the report lacks, and of the one at `changed`.
    fn report_rows(&self, settings: &Settings, changed: Option<usize>) -> Vec<ReportRow> {
        let started = self.record.started.strftime("%F %T").to_string();
        let names = settings.seats.iter().filter_map(|seat| match seat {
            Seat::Person(name) => Some(name.as_str()),
            Seat::Bot(_) => None,
        });
        let players = names.collect::<Vec<_>>().join(" / ");
        let row = |word| report_row(&started, &players, settings.rules.language, word);
        let (told, new) = self.results.words.split_at(self.reported);
        let changed = changed.and_then(|place| told.get(place));
        changed.into_iter().chain(new).map(row).collect()
    }

    pub(super) fn follow(&mut self, session: &Session, reply: &Reply, kept: &mut Kept) {
        let settings = session.settings();
        if self.record.game == 0 {
            self.record.game = game_id(settings);
            kept.remember(&self.record);
        }
        let place = self.results.place();
        if let Some(word) = self.results.follow(settings, reply) {
            kept.remember(word);
            self.past.push(word);
        }
        kept.report = self.report_rows(settings, Some(place));
        self.reported = self.results.words.len();
    }

    pub(super) fn close(
        &self,
        session: &Session,
        look: Look,
        is_line_open: bool,
        kept: &mut Kept,
        page: &mut Page,
    ) {
        let settings = session.settings();
        kept.report = self.report_rows(settings, None);
        let learner = learner_in(&settings.seats);
        let is_reversed = settings
            .rules
            .lesson
            .as_ref()
            .is_some_and(|rules| rules.is_reversed);
        let progress = |list: &Vec<_>| {
            Learner::of(&self.past, learner, &WordList::new(list, is_reversed)).progress()
        };
        let summary = Summary {
            words: &self.results.words,
            learner,
            language: settings.rules.language,
            view: session.view(),
            progress: self.list.as_ref().map(progress),
        };
        if look == Look::Json {
            page.plain(&json::practice(&summary));
        } else if !summary.words.is_empty() {
            if is_line_open {
                page.end_line();
            }
            summary.show(page, look);
        }
    }
}
