//! Styled lines. Colour is added later, or not at all.

use std::fmt::{Display, Write};

use super::voice::Voice;
use crate::engine::Money;

/// What a piece of text is, rather than how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Heading,
    Good,
    Bad,
    Refusal,
    Advice,
    Money,
    Puzzle,
    /// Whoever is to move.
    Current,
    Command,
    Dim,
    /// A button or a letter that can be chosen now.
    Lit,
    /// Part of a picture: ink on paper, or on the terminal's own background.
    Drawn(Rgb, Option<Rgb>),
    /// The reverse: the terminal's own background as ink, on this paper.
    Cutout(Rgb),
    /// Text on a picture: ink on paper.
    Lettered(Rgb, Rgb),
}

impl Style {
    pub fn good_if(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

pub type Rgb = [u8; 3];

/// Text with a style for each stretch.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    text: String,
    /// The start, end and style of each stretch that is not plain.
    styled: Vec<(usize, usize, Style)>,
    voice: Voice,
}

impl Page {
    /// An empty page for a screen reader. Wording asks for its [`Page::voice`].
    pub fn spoken() -> Self {
        Self {
            voice: Voice::Spoken,
            ..Self::default()
        }
    }

    /// Empties the page, and returns what it held. It keeps as much room, for a script's next reply.
    #[cfg(feature = "cli")]
    pub fn take(&mut self) -> Self {
        let empty = Self {
            text: String::with_capacity(self.text.len()),
            styled: Vec::with_capacity(self.styled.len()),
            voice: Voice::default(),
        };
        std::mem::replace(self, empty)
    }

    pub fn voice(&self) -> Voice {
        self.voice
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.styled.clear();
    }

    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    pub fn styled(&mut self, style: Style, text: &str) -> &mut Self {
        self.with(style, |own| own.push_str(text))
    }

    pub fn show(&mut self, style: Style, value: impl Display) -> &mut Self {
        // Writing to a string cannot fail.
        self.with(style, |own| _ = write!(own, "{value}"))
    }

    pub fn money(&mut self, amount: Money) -> &mut Self {
        self.styled(Style::Money, &self.voice.money(amount))
    }

    /// Adds whatever `write` appends, in one style.
    pub fn with(&mut self, style: Style, write: impl FnOnce(&mut String)) -> &mut Self {
        let start = self.text.len();
        write(&mut self.text);
        match self.styled.last_mut() {
            _ if style == Style::Plain => {}
            Some((_, end, last)) if (*end, *last) == (start, style) => *end = self.text.len(),
            _ => self.styled.push((start, self.text.len(), style)),
        }
        self
    }

    pub fn append(&mut self, other: &Self) -> &mut Self {
        let at = self.text.len();
        let moved = |&(start, end, style)| (at + start, at + end, style);
        self.styled.extend(other.styled.iter().map(moved));
        self.plain(&other.text)
    }

    /// A spoken line ends as a sentence, or a synthesiser would run it into the next.
    pub fn end_line(&mut self) {
        if self.voice == Voice::Spoken && self.text.ends_with(char::is_alphanumeric) {
            self.text.push('.');
        }
        self.text.push('\n');
    }

    pub fn line(&mut self, style: Style, value: impl Display) {
        self.show(style, value).end_line();
    }

    /// All of the text, stretch by stretch.
    pub fn spans(&self) -> impl Iterator<Item = (Style, &str)> {
        let last = (self.text.len(), self.text.len(), Style::Plain);
        let mut done = 0;
        let pairs =
            self.styled
                .iter()
                .copied()
                .chain([last])
                .flat_map(move |(start, end, style)| {
                    let before = &self.text[std::mem::replace(&mut done, end)..start];
                    [(Style::Plain, before), (style, &self.text[start..end])]
                });
        pairs.filter(|(_, text)| !text.is_empty())
    }
}
