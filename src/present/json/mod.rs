//! Replies and statistics as JSON. `docs/json.md` describes it, and the schemas beside that page are
//! generated from these types.
//!
//! A value is written through [`json!`], which puts its fields in alphabetical order.

mod daily;
mod event;
mod practice;
mod reply;
mod stats;
mod view;

use serde_json::json;

use super::practice::Summary;
use super::{Page, plain};
use crate::history::class::Class;
use crate::history::daily::{DailyGame, DailyReport};
use crate::session::{self, Entry, Note, Origin, PublicState};
use event::Event;
pub use reply::code;
use reply::{Prompt, Refusal, Reply, Standing, VERSION};
pub use stats::stats;
use view::View;

/// The schema of a reply, and that of `stats --json`.
#[cfg(test)]
pub fn schemas() -> [(&'static str, schemars::Schema); 2] {
    let settings = schemars::generate::SchemaSettings::draft2020_12().for_serialize();
    let generator = || settings.clone().into_generator();
    [
        ("reply", generator().root_schema_for::<Reply<Event>>()),
        ("stats", generator().root_schema_for::<stats::Stats>()),
    ]
}

/// The line that follows a daily game. It is one more reply, so a client needs no second parser.
pub fn daily(report: &DailyReport, share: &str) -> String {
    let event = json!(match report.result.puzzle.game {
        DailyGame::Word => Event::Daily(daily::Daily::new(report, share)),
        DailyGame::Wheel => Event::DailyWheel(daily::DailyWheel::new(report, share)),
    });
    // Unlike other replies, it was released with its own fields in their declared order.
    // Writing to a string cannot fail.
    serde_json::to_string(&Reply::closing(event, true)).unwrap_or_default() + "\n"
}

/// The line that follows a lesson.
pub fn practice(summary: &Summary<'_>) -> String {
    let event = Event::Practice(summary.into());
    json!(Reply::closing(event, summary.view.is_none())).to_string() + "\n"
}

/// The one line of `practice --progress`.
pub fn progress(class: &Class<'_>) -> String {
    json!(Reply::closing(Event::Progress(class.into()), true)).to_string() + "\n"
}

/// Writes one [`Reply`] for all that follows a line of input, computers' moves included. Events are
/// written as they come, so a long game between computers is never held in memory.
#[derive(Default)]
pub struct Writer {
    open: bool,
    has_events: bool,
    refusal: Option<Refusal>,
    quit: bool,
}

impl Writer {
    pub fn student_info(&mut self, page: &mut Page, lines: &[String]) {
        self.push(page, Event::StudentInfo { lines });
    }

    pub fn reply(
        &mut self,
        page: &mut Page,
        state: PublicState<'_>,
        entry: Option<Entry<'_>>,
        reply: &session::Reply,
    ) {
        self.open(page);
        let wording = || {
            let mut page = Page::default();
            plain::reply(&mut page, state, reply);
            page.text().trim_end().to_owned()
        };
        let decision = entry.filter(|entry| entry.origin == Origin::Decided);
        match (&reply.note, decision) {
            (Some(Note::Refused(why)), _) => self.refusal = Some(Refusal::new(*why, wording())),
            (Some(Note::Hint(hint)), _) => self.push(page, (*hint).into()),
            (Some(Note::Help), _) => self.push(page, Event::Help { text: &wording() }),
            (Some(Note::Quit), _) => self.quit = true,
            (None, Some(Entry { text, .. })) => self.push(page, Event::BotMoved { command: text }),
            _ => {}
        }
        for event in &reply.events {
            self.push(page, event.into());
        }
    }

    pub fn saved(&mut self, page: &mut Page, error: Option<&str>) {
        let ok = error.is_none();
        self.push(page, Event::Saved { ok, error });
    }

    /// Ends the object, if one is open, with where the game now stands.
    pub fn finish(&mut self, page: &mut Page, state: PublicState<'_>) {
        if !self.open {
            return;
        }
        let Self { refusal, quit, .. } = std::mem::take(self);
        let standing = json!(Standing {
            refusal,
            view: state.view.map(View::from),
            prompt: Prompt::of(state).filter(|_| !quit),
            over: state.is_over,
        });
        // Its fields join those of the object that is open.
        page.plain("],")
            .plain(&standing.to_string()[1..])
            .end_line();
    }

    fn open(&mut self, page: &mut Page) {
        if !std::mem::replace(&mut self.open, true) {
            page.plain(&format!(r#"{{"version":{VERSION},"events":["#));
        }
    }

    fn push(&mut self, page: &mut Page, event: Event<'_>) {
        self.open(page);
        if std::mem::replace(&mut self.has_events, true) {
            page.plain(",");
        }
        page.plain(&json!(event).to_string());
    }
}
