//! What a person at a terminal may leave untyped, and the query about a typo.
//!
//! Each shortcut becomes the ordinary line that it stands for, so saves and transcripts need none.

use crate::engine::{Alphabet, Letter, Misfit, Strictness, Turn, View, cells};
use crate::session::{PresetName, Refusal, Session, Verb};
use crate::solver::{fill_in, is_english_word};

/// An answer that waits to be corrected or confirmed.
pub struct Typo {
    /// The word that the solver does not know.
    pub word: String,
    /// What stands before the answer in its line, such as `solve `.
    command: String,
    /// The board, filled in with the answer.
    answer: String,
    /// The line to play if the player stands by it.
    pub line: String,
}

pub enum Reading {
    Play(String),
    Query(Typo),
}

/// The line that Enter alone stands for.
pub fn enter(view: &View) -> Option<Verb> {
    match view.turn {
        Turn::Action { spin: true, .. } | Turn::FinalSpin => Some(Verb::Spin),
        // It stops at the last letter, so that one press too many does not give the round up.
        Turn::Buzz if view.falling_prize().is_some() && !view.pattern.is_complete() => {
            Some(Verb::Next)
        }
        _ => None,
    }
}

/// Reads `line`, which may be the correction of a `typo`.
pub fn read(line: String, typo: Option<&Typo>, session: &Session) -> Reading {
    let line = match typo {
        Some(typo) if typo.is_repeated_by(&line) => return Reading::Play(typo.line.clone()),
        Some(typo) if typo.is_corrected_by(&line, session) => typo.corrected(&line),
        _ => completed(line, session),
    };
    find_typo(&line, session).map_or(Reading::Play(line), Reading::Query)
}

/// Makes an answer whole if it is just the missing letters. Any other line stays as it is.
pub fn completed(line: String, session: &Session) -> String {
    let Some(view) = forgiving_view(session) else {
        return line;
    };
    let reply = session.clone().feed(&line);
    // A mistyped command is not taken for missing letters.
    let is_short = matches!(
        reply.refusal(),
        Some(Refusal::Misfit {
            why: Misfit::Length { .. },
            meant: None
        })
    );
    let whole = reply.answer.filter(|_| is_short).and_then(|answer| {
        let (command, letters) = (line.strip_suffix(&answer)?, letters_of(&answer, view)?);
        (letters.len() == view.pattern.hidden_count())
            .then(|| command.to_owned() + &fill_in(&view.pattern, letters.into_iter()))
    });
    whole.unwrap_or(line)
}

/// The letters to show in the blank tiles while `line` is being typed.
pub fn typed_into_blanks(line: &str, view: &View) -> Vec<Letter> {
    let line = line.trim_start();
    let may_be_move = || {
        let lower = line.to_lowercase();
        let is_command = |verb: Verb| verb.name().starts_with(&lower);
        cells(line).nth(1).is_none() || Verb::offered(Some(view)).any(is_command)
    };
    let answer = match Verb::split(line, Some(view)) {
        _ if !view.turn.allows_answer() => return Vec::new(),
        Some((Verb::Solve, answer)) => answer,
        _ if view.turn.takes_text() => line,
        None if view.forgiving && !may_be_move() => line,
        _ => return Vec::new(),
    };
    let missing = || letters_of(answer, view).filter(|_| view.forgiving);
    (view.pattern.letters_under(answer).or_else(missing))
        .filter(|letters| letters.len() <= view.pattern.hidden_count())
        .unwrap_or_default()
}

impl Typo {
    fn is_repeated_by(&self, line: &str) -> bool {
        [&self.line, &self.word]
            .iter()
            .any(|own| own.eq_ignore_ascii_case(line))
    }

    /// Whether `line` is the one word again, and not a command or the whole answer.
    fn is_corrected_by(&self, line: &str, session: &Session) -> bool {
        line.chars().count() == self.word.chars().count()
            && !line.contains(' ')
            && Verb::split(line, session.view()).is_none()
    }

    fn corrected(&self, word: &str) -> String {
        self.command.clone() + &self.answer.replacen(&self.word, word, 1)
    }
}

/// This uses only the typed text and the board, so it gives nothing away.
fn find_typo(line: &str, session: &Session) -> Option<Typo> {
    let view = forgiving_view(session)?;
    let language = view.pattern.language();
    if language.alphabet() != Alphabet::Latin || language.code().is_some_and(|code| code != "en") {
        return None;
    }
    let reply = session.clone().feed(line);
    let typed = reply
        .answer
        .as_deref()
        .filter(|_| reply.refusal().is_none())?;
    view.pattern.check_fit(typed, Strictness::Letters).ok()?;
    // The board says where the words end, since a forgiving answer need not.
    let letters = view.pattern.letters_under(typed)?;
    let answer = fill_in(&view.pattern, letters.into_iter());
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '/');
    let words = answer.split(is_gap).zip(view.pattern.text().split(is_gap));
    let guessed = words.filter(|(word, shown)| word != shown);
    let mut bare = guessed.map(|(word, _)| word.trim_matches(|c: char| !c.is_alphanumeric()));
    Some(Typo {
        word: bare.find(|word| !is_english_word(word))?.to_owned(),
        command: line.strip_suffix(typed).unwrap_or_default().to_owned(),
        line: line.to_owned(),
        answer,
    })
}

/// A lesson has no shortcuts, because its words are to be spelt out and their typos marked.
fn forgiving_view(session: &Session) -> Option<&View> {
    let settings = session.settings();
    let is_lesson =
        settings.rules.lesson.is_some() || settings.preset == Some(PresetName::Practice);
    (session.view()).filter(|view| view.forgiving && view.turn.allows_answer() && !is_lesson)
}

/// `None` if `text` has anything but letters and spaces.
fn letters_of(text: &str, view: &View) -> Option<Vec<Letter>> {
    cells(text)
        .filter(|&cell| cell != " ")
        .map(|cell| view.pattern.language().letter_of_cell(cell))
        .collect()
}
