//! Names a game that can be resumed.

use super::daily::noun;
use super::words::programme_name;
use crate::engine::{Pattern, Segment};
use crate::history::daily::DailyPuzzle;
use crate::session::{PresetName, Session};

const MAX_NAMES_SHOWN: usize = 3;
const MAX_BOARD_SHOWN: usize = 32;

/// One line that gives no secret away, such as `Hangman, round 2 of 3: _a_____`.
pub fn description(session: &Session) -> String {
    let state = session.public();
    let settings = session.settings();
    let is_practice = settings.preset == Some(PresetName::Practice);
    let daily = DailyPuzzle::of(settings);
    let mut text = match daily {
        Some(DailyPuzzle { game, day }) => format!("The daily {} for {day}", noun(game)),
        None if is_practice => "Practice".to_owned(),
        None if state.has_wheel => programme_name(settings.rules.programme()).to_owned(),
        None => "Hangman".to_owned(),
    };
    if !state.players.is_empty()
        && daily.is_none()
        && (state.has_wheel || is_practice && !settings.seats.is_empty())
    {
        let names = state.players.iter().map(|player| player.name.as_str());
        text += " with ";
        text += &names.take(MAX_NAMES_SHOWN).collect::<Vec<_>>().join(", ");
        if state.players.len() > MAX_NAMES_SHOWN {
            text += &format!(" and {} more", state.players.len() - MAX_NAMES_SHOWN);
        }
    }
    let Some(view) = state.view else {
        return text + ", waiting for players or a secret";
    };
    match view.segment {
        Segment::Hangman(_) | Segment::Wheel(_, _) if view.rounds == 1 => {}
        Segment::Hangman(number) | Segment::Wheel(number, _) => {
            let unit = if is_practice { "word" } else { "round" };
            text += &format!(", {unit} {number} of {}", view.rounds);
        }
        // The board may show a word that is about to be covered.
        Segment::Spelling { word, .. } => {
            return format!("{text}, word {word} of {}", view.rounds);
        }
        Segment::TossUp(_) => text += ", toss-up",
        Segment::FinalSpin => text += ", Final Spin",
        Segment::Bonus => text += ", bonus round",
    }
    let board = view.pattern.text().replace(Pattern::HIDDEN, "_");
    match board.char_indices().nth(MAX_BOARD_SHOWN) {
        Some((end, _)) => format!("{text}: {}…", &board[..end]),
        None => format!("{text}: {board}"),
    }
}
