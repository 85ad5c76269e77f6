//! What the menu remembers, such as the players' names.

use std::borrow::Cow;

use super::line::{Fields, Record};
use super::log::History;

#[derive(Clone, Debug, PartialEq)]
pub struct Memo {
    pub topic: String,
    /// Kept exactly, since a value may be a path. Clean one before showing it.
    pub values: Vec<String>,
}

impl Memo {
    /// The values that were last remembered for `topic`.
    pub fn latest(history: &History, topic: &str) -> Option<Vec<String>> {
        let memo = (history.matching::<Self>("topic", |own| own == topic)).next_back();
        memo.map(|memo| memo.values)
    }
}

impl Record for Memo {
    const KINDS: &[&str] = &["memo"];

    fn write(&self, fields: &mut Fields<'_>) {
        fields.add("topic", &self.topic);
        fields.add_each("value", &self.values);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self {
            topic: fields.text("topic")?,
            values: fields.exact("value").map(Cow::into_owned).collect(),
        })
    }
}
