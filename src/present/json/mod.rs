//! Replies as JSON. `docs/json.md` is the schema.

mod values;

use serde_json::{Value, json};

use super::{Page, plain};
use crate::engine::Letter;
use crate::session::{Entry, Note, Origin, PublicState, Reply};
pub use values::code;
use values::{event, prompt, view};

const VERSION: u32 = 1;

/// Writes one object for all that follows a line of input, computers' moves included. Events are
/// written as they come, so a long game between computers is never held in memory.
#[derive(Default)]
pub struct Writer {
    open: bool,
    has_events: bool,
    refusal: Value,
    quit: bool,
}

impl Writer {
    pub fn student_info(&mut self, page: &mut Page, lines: &[String]) {
        self.push(page, &json!({"type": "student_info", "lines": lines}));
    }

    pub fn reply(
        &mut self,
        page: &mut Page,
        state: PublicState<'_>,
        entry: Option<Entry<'_>>,
        reply: &Reply,
    ) {
        self.open(page);
        let wording = || {
            let mut page = Page::default();
            plain::reply(&mut page, state, reply);
            page.text().trim_end().to_owned()
        };
        match (&reply.note, entry) {
            (Some(Note::Refused(why)), _) => {
                self.refusal = json!({"code": code(*why), "message": wording()})
            }
            (Some(Note::Hint(hint)), _) => {
                let (advice, letter, chance) = hint.parts();
                let letter = letter.map(Letter::as_char);
                self.push(
                    page,
                    &json!({"type": "hint", "advice": advice, "letter": letter, "chance": chance}),
                );
            }
            (Some(Note::Help), _) => self.push(page, &json!({"type": "help", "text": wording()})),
            (Some(Note::Quit), _) => self.quit = true,
            (
                None,
                Some(Entry {
                    origin: Origin::Decided,
                    text,
                }),
            ) => {
                self.push(page, &json!({"type": "bot_moved", "command": text}));
            }
            _ => {}
        }
        for happened in &reply.events {
            self.push(page, &event(happened));
        }
    }

    pub fn saved(&mut self, page: &mut Page, error: Option<&str>) {
        self.push(
            page,
            &json!({"type": "saved", "ok": error.is_none(), "error": error}),
        );
    }

    /// Ends the object, if one is open, with where the game now stands.
    pub fn finish(&mut self, page: &mut Page, state: PublicState<'_>) {
        if !self.open {
            return;
        }
        let Self { refusal, quit, .. } = std::mem::take(self);
        let view = state.view.map(view);
        let prompt = state
            .prompt
            .filter(|_| !quit)
            .map(|asked| prompt(asked, state));
        let rest =
            json!({"refusal": refusal, "view": view, "prompt": prompt, "over": state.is_over});
        page.plain("],").plain(&rest.to_string()[1..]).end_line();
    }

    fn open(&mut self, page: &mut Page) {
        if !std::mem::replace(&mut self.open, true) {
            page.plain(&format!(r#"{{"version":{VERSION},"events":["#));
        }
    }

    fn push(&mut self, page: &mut Page, event: &Value) {
        self.open(page);
        let comma = if std::mem::replace(&mut self.has_events, true) {
            ","
        } else {
            ""
        };
        page.plain(comma).plain(&event.to_string());
    }
}
