//! Small pieces of English that several messages share.

use std::borrow::Cow;
use std::fmt::Display;

use super::Voice;
use crate::engine::{Detail, Letter, Player, Programme, Segment, Space, TossUpKind, View, Wedges};

pub fn space(space: Space, voice: Voice) -> Cow<'static, str> {
    match space {
        Space::Money(amount) => voice.money(amount).into(),
        Space::Bankrupt => "Bankrupt".into(),
        Space::LoseATurn => "Lose A Turn".into(),
        Space::WildCard => "Wild Card".into(),
        Space::Mystery => "Mystery".into(),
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

pub fn name(players: &[Player], seat: usize) -> &str {
    players.get(seat).map_or("", |player| &player.name)
}

/// `1 letter`, `2 letters`.
pub fn counted(count: u64, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// How the puzzles of a category work, where its name does not say.
pub fn explanation(category: &str) -> Option<&'static str> {
    Some(
        match category.to_lowercase().replace(" and ", " & ").as_str() {
            "before & after" => "two phrases joined by a word that they share",
            "same name" => "two names with one ending, as in Red & Dead Sea",
            "same letter" => "every word starts with the same letter",
            "rhyme time" => "some of the words rhyme",
            "song/artist" => "a song, then \"by\" and who sang it",
            "title/author" => "a title, then \"by\" and who wrote it",
            "star & role" => "an actor, then \"as\" and the part played",
            _ => return None,
        },
    )
}

pub fn programme_name(programme: Programme) -> &'static str {
    match programme {
        Programme::Plain | Programme::Tv | Programme::Solo => "Wheel of Fortune",
        Programme::Show => "The show",
    }
}

/// What someone who plays against par needs in order to weigh a risk, such as `Turns left: 3`.
pub fn stakes(view: &View, voice: Voice) -> Vec<String> {
    let own = match (&view.detail, view.programme.bonus_prizes()) {
        (Detail::Wheel { turns_left, .. }, _) => turns_left.map(|n| format!("Turns left: {n}")),
        (Detail::Bonus { .. }, &[prize]) => Some(format!("Prize: {}", voice.money(prize))),
        _ => None,
    };
    let par = view.par.map(|par| format!("Par: {}", voice.money(par)));
    own.into_iter().chain(par).collect()
}

/// The name of a round, as a title.
pub fn title(segment: Segment, rounds: u32, voice: Voice) -> String {
    match (segment, rounds) {
        (Segment::Hangman(_), 1) => "Hangman".to_owned(),
        (Segment::Spelling { word, again: false }, _) => format!("Word {word} of {rounds}"),
        (Segment::Spelling { word, again: true }, _) => format!("Word {word} once more"),
        (Segment::Wheel(_, Wedges::Bankrupts), _) => "Main round".to_owned(),
        (Segment::Wheel(..), 1) => "Wheel of Fortune".to_owned(),
        (Segment::Hangman(number) | Segment::Wheel(number, Wedges::Plain), _) => {
            format!("Round {number} of {rounds}")
        }
        (Segment::Wheel(number, Wedges::WildCard), _) => format!("Round {number}: Wild Card"),
        (Segment::Wheel(number, Wedges::Mystery), _) => format!("Round {number}: Mystery"),
        (Segment::TossUp(kind), _) => match kind {
            TossUpKind::Opening | TossUpKind::First | TossUpKind::Second => {
                format!("Toss-up for {}", voice.money(kind.prize()))
            }
            TossUpKind::Falling => "Toss-up".to_owned(),
            TossUpKind::Triple(number) => format!("Triple Toss-Up, {number} of 3"),
            TossUpKind::TieBreak => format!("Tie-break for {}", voice.money(kind.prize())),
        },
        (Segment::FinalSpin, _) => "Final Spin".to_owned(),
        (Segment::Bonus, _) => "Bonus round".to_owned(),
    }
}

/// Such as `1 March 2026`.
#[cfg(feature = "cli")]
pub fn long_date(date: jiff::civil::Date) -> String {
    date.strftime("%-d %B %Y").to_string()
}

pub fn wrong_guesses(count: u32) -> String {
    match count {
        0 => "no wrong guesses".to_owned(),
        1 => "1 wrong guess".to_owned(),
        _ => format!("{count} wrong guesses"),
    }
}
