//! Small pieces of English that several messages share.

use std::borrow::Cow;
use std::fmt::Display;

use crate::engine::{Letter, Player, Space};

pub fn space(space: Space) -> Cow<'static, str> {
    match space {
        Space::Money(amount) => format!("${amount}").into(),
        Space::Bankrupt => "Bankrupt".into(),
        Space::LoseATurn => "Lose A Turn".into(),
    }
}

/// `a round`, `a second round` and so on, then `round 13`.
pub fn round(number: u32) -> String {
    const ORDINALS: [&str; 12] = [
        "a",
        "a second",
        "a third",
        "a fourth",
        "a fifth",
        "a sixth",
        "a seventh",
        "an eighth",
        "a ninth",
        "a tenth",
        "an eleventh",
        "a twelfth",
    ];
    match ORDINALS.get((number as usize).wrapping_sub(1)) {
        Some(ordinal) => format!("{ordinal} round"),
        None => format!("round {number}"),
    }
}

/// `A`, `A and B`, `A, B and C`.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn spaced(letters: impl IntoIterator<Item = Letter>) -> String {
    let capitals: Vec<String> = letters.into_iter().map(|l| l.to_string()).collect();
    capitals.join(" ")
}

/// Capitals, but for a letter such as ß, whose capital would not fit its cell.
pub fn capitals(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| {
        let mut upper = c.to_uppercase();
        upper.next().filter(|_| upper.len() == 0).unwrap_or(c)
    })
}

pub fn name(players: &[Player], seat: usize) -> &str {
    players.get(seat).map_or("", |player| &player.name)
}
