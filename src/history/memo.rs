//! What the menu remembers, such as the players' names.

use std::borrow::Cow;

use super::line::{Fields, Record};

#[derive(Clone, Debug, PartialEq)]
pub struct Memo {
    pub topic: String,
    /// Kept exactly, since a value may be a path. Clean one before showing it.
    pub values: Vec<String>,
}

impl Record for Memo {
    const KIND: &'static str = "memo";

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
