//! One line of the history: a version, a kind, `name=value` fields and a checksum, separated by tabs.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::str::FromStr;

use crate::text::clean;

/// How every line starts that this release can read. A field can be added without changing it.
const VERSION: &str = "1\t";

/// A kind of line. What one release has written, every later one must read.
pub trait Record: Sized {
    /// The names that its lines go by.
    const KINDS: &[&str];

    fn write(&self, fields: &mut Fields<'_>);

    /// `None` skips the line.
    fn read(fields: &Fields<'_>) -> Option<Self>;

    /// A record with several [`Self::KINDS`] says here which one it is.
    fn kind(&self) -> &'static str {
        Self::KINDS[0]
    }

    /// Reads a line of this kind, unless it is damaged.
    fn parse(line: &str) -> Option<Self> {
        is_whole(line).then(|| Self::read(&Fields(line.into())))?
    }

    /// The whole line, with its line break.
    fn line(&self) -> String {
        let mut fields = Fields([VERSION, self.kind()].concat().into());
        self.write(&mut fields);
        format!("{}\t{:08x}\n", fields.0, checksum(&fields.0))
    }
}

/// The named values of a line. A name may be repeated.
pub struct Fields<'a>(Cow<'a, str>);

impl Fields<'_> {
    pub fn kind(&self) -> Option<&str> {
        kind_of(&self.0)
    }

    pub fn add(&mut self, name: &str, value: impl Display) -> &mut Self {
        let line = self.0.to_mut();
        // Writing to a string cannot fail.
        _ = write!(line, "\t{name}=");
        for c in value.to_string().chars() {
            match c {
                '\\' => *line += r"\\",
                '\t' => *line += r"\t",
                '\n' => *line += r"\n",
                '\r' => *line += r"\r",
                _ => line.push(c),
            }
        }
        self
    }

    /// Adds the field if there is a value, or once for each of many.
    pub fn add_each(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl Display>,
    ) -> &mut Self {
        for value in values {
            self.add(name, value);
        }
        self
    }

    /// A number, a date or a truth value.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.exact(name).next()?.parse().ok()
    }

    /// The first value of this name, cleaned so that it is safe to show.
    pub fn text(&self, name: &str) -> Option<String> {
        self.texts(name).next()
    }

    /// Every value of this name, cleaned so that it is safe to show.
    pub fn texts(&self, name: &str) -> impl Iterator<Item = String> {
        self.exact(name).map(|value| clean(&value).into_owned())
    }

    /// Every value of this name, as it was written.
    pub fn exact(&self, name: &str) -> impl Iterator<Item = Cow<'_, str>> {
        values(&self.0, name)
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        text.push(match c {
            '\\' => match chars.next() {
                Some('t') => '\t',
                Some('n') => '\n',
                Some('r') => '\r',
                other => other.unwrap_or('\\'),
            },
            _ => c,
        });
    }
    text.into()
}

/// `None` if the line is not of this release's version.
fn kind_of(line: &str) -> Option<&str> {
    Some(line.strip_prefix(VERSION)?.split_once('\t')?.0)
}

pub(super) fn has_kind(line: &str, kind: &str) -> bool {
    let rest = line
        .strip_prefix(VERSION)
        .and_then(|rest| rest.strip_prefix(kind));
    rest.is_some_and(|rest| rest.starts_with('\t'))
}

/// The first value of this name in a line that may be damaged.
pub(super) fn unchecked_value<'a>(line: &'a str, name: &str) -> Option<Cow<'a, str>> {
    values(line, name).next()
}

fn values<'a>(line: &'a str, name: &str) -> impl Iterator<Item = Cow<'a, str>> {
    let value = move |tab: usize| {
        let rest = line[tab + 1..].strip_prefix(name)?.strip_prefix('=')?;
        rest.split('\t').next()
    };
    let tabs = memchr::memchr_iter(b'\t', line.as_bytes());
    tabs.filter_map(value).map(unescape)
}

/// Whether the line ends with the checksum of what comes before it.
pub(super) fn is_whole(line: &str) -> bool {
    line.rsplit_once('\t').is_some_and(|(body, sum)| {
        sum.len() == 8 && u32::from_str_radix(sum, 16) == Ok(checksum(body))
    })
}

fn checksum(body: &str) -> u32 {
    (fingerprint([body]) >> 32) as u32
}

/// The 64-bit FNV-1a hash of `parts`, with a tab between them. Histories hold these values, so the
/// function can never change.
pub fn fingerprint(parts: impl IntoIterator<Item = impl AsRef<str>>) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for (place, part) in parts.into_iter().enumerate() {
        if place > 0 {
            hash = step(hash, b'\t');
        }
        hash = part.as_ref().bytes().fold(hash, step);
    }
    hash
}
