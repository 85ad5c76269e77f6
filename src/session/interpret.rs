//! What a line means at each prompt. Nothing here changes the game.

use super::command::first_word;
use super::{Decision, Hint, Note, Prompt, Refusal, Topic, Verb};
use crate::engine::{self, Match, Move, Segment, Turn, View, answer_key, cells};

pub(super) enum Intent {
    /// The answer to a set-up question.
    Text,
    Move(Move),
    Hint,
    Clue,
    Board,
    Note(Note),
}

type Meaning = Result<Intent, Refusal>;

pub(super) fn line(prompt: Prompt, line: &str, game: Option<&Match>) -> Meaning {
    match (prompt, game.and_then(|game| Some((game, game.view()?)))) {
        (Prompt::Turn(_), Some((game, view))) => in_play(line, game, view),
        (Prompt::PlayerCount, _) => match Verb::split(line) {
            Some((verb, rest)) if verb.belongs_in(None) => aside(verb, rest),
            _ => Ok(Intent::Text),
        },
        _ => Ok(Intent::Text),
    }
}

fn in_play(line: &str, game: &Match, view: &View) -> Meaning {
    let split = Verb::split(line);
    // A person alone need not say who they are, even when the answer starts with their name.
    if let (Some((Verb::Buzz, answer)), Ok(seat)) = (split, only_person(view))
        && game.is_secret(answer)
    {
        return Ok(Intent::Move(Move::Buzz(seat, optional(answer))));
    }
    if !view.turn.takes_text() {
        return split.map_or_else(
            || bare(line, view),
            |(verb, rest)| command(verb, rest, view),
        );
    }
    // `help me` is an answer, since `help` takes nothing.
    let is_command = |&(verb, rest): &(Verb, &str)| {
        verb.is_heard_at(view.turn) && (rest.is_empty() || !verb.argument().is_empty())
    };
    match split.filter(is_command).filter(|_| !game.is_secret(line)) {
        Some((Verb::Solve, "")) => Err(engine::Refusal::EmptyAnswer.into()),
        Some((verb, rest)) => command(verb, rest, view),
        None => Ok(Intent::Move(Move::Solve(Some(line.to_owned())))),
    }
}

fn command(verb: Verb, rest: &str, view: &View) -> Meaning {
    if !verb.belongs_in(Some(view.segment)) {
        return Err(Refusal::NotNow(Some(verb)));
    }
    if verb.argument().is_empty() && !rest.is_empty() && verb != Verb::Help {
        return Err(Refusal::TakesNoArgument(verb));
    }
    let letter = || {
        only_cell(rest).ok_or(Refusal::NotOneLetter {
            meant: None,
            as_long_as_secret: as_long_as_secret(rest, view),
        })
    };
    Ok(Intent::Move(match verb {
        Verb::Spin => Move::Spin,
        Verb::Guess => Move::Guess(letter()?),
        Verb::Buy if rest.is_empty() => Move::Buy(None),
        Verb::Buy => Move::Buy(Some(letter()?)),
        Verb::Next => Move::Next,
        Verb::Buzz => buzz(rest, view)?,
        Verb::Pick => pick(rest)?,
        Verb::Solve if view.turn == Turn::Buzz => Move::Buzz(only_person(view)?, optional(rest)),
        Verb::Solve => Move::Solve(optional(rest)),
        Verb::GiveUp => Move::GiveUp,
        Verb::Hint => return Ok(Intent::Hint),
        Verb::Clue => return Ok(Intent::Clue),
        Verb::Board => return Ok(Intent::Board),
        Verb::Save | Verb::Help | Verb::Quit => return aside(verb, rest),
    }))
}

/// The commands that need no round.
fn aside(verb: Verb, rest: &str) -> Meaning {
    match (verb, rest) {
        (Verb::Save, "") => Err(Refusal::NeedsArgument(verb)),
        (Verb::Save, file) => Ok(Intent::Note(Note::Save(file.to_owned()))),
        (Verb::Quit, "") => Ok(Intent::Note(Note::Quit)),
        (Verb::Quit, _) => Err(Refusal::TakesNoArgument(verb)),
        _ => Ok(Intent::Note(Note::Help)),
    }
}

/// A line that starts with no command.
fn bare(line: &str, view: &View) -> Meaning {
    let is_letter = |&c: &char| view.pattern.alphabet().letter(c).is_some();
    let meant = || Verb::suggest(line, view.segment);
    match (view.turn, only_cell(line)) {
        (Turn::Action { .. }, cell) if cell.is_some_and(|c| is_letter(&c)) => {
            command(Verb::Guess, line, view)
        }
        (Turn::Action { .. } | Turn::Buzz, _) => Err(Refusal::UnknownCommand { meant: meant() }),
        (_, Some(c)) => Ok(Intent::Move(Move::Guess(c))),
        (Turn::Pick { .. }, None) if meant().is_none() => pick(line).map(Intent::Move),
        (_, None) => Err(Refusal::NotOneLetter {
            meant: meant(),
            as_long_as_secret: as_long_as_secret(line, view),
        }),
    }
}

fn only_cell(text: &str) -> Option<char> {
    text.chars().next().filter(|_| cells(text).nth(1).is_none())
}

fn as_long_as_secret(text: &str, view: &View) -> bool {
    text.chars().count() == view.pattern.text().chars().count()
}

fn optional(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

fn pick(text: &str) -> Result<Move, Refusal> {
    let firsts = cells(text).filter_map(|cell| cell.chars().next());
    let letters: Vec<char> = firsts.filter(|c| !matches!(c, ' ' | ',')).collect();
    if letters.is_empty() {
        return Err(Refusal::NeedsArgument(Verb::Pick));
    }
    Ok(Move::Pick(letters))
}

/// The people who may buzz in now.
pub(super) fn people(view: &View) -> impl Iterator<Item = usize> {
    view.buzzers()
        .filter(|&seat| view.players[seat].bot.is_none())
}

fn only_person(view: &View) -> Result<usize, Refusal> {
    let mut people = people(view);
    match (people.next(), people.next()) {
        (Some(seat), None) => Ok(seat),
        _ => Err(Refusal::UnknownPlayer),
    }
}

/// Reads who buzzes, by seat or by name, and then any answer. A person alone need not say who.
fn buzz(text: &str, view: &View) -> Result<Move, Refusal> {
    let is_person = |seat: usize| view.players.get(seat).is_some_and(|p| p.bot.is_none());
    let by_seat = numbered_seat(text).filter(|&(seat, _)| is_person(seat));
    let by_name = || {
        let seats = (0..view.players.len()).filter(|&seat| is_person(seat));
        let named =
            seats.filter_map(|seat| Some((seat, after_name(text, &view.players[seat].name)?)));
        // The longest name wins; of namesakes, the first who is still in.
        named.min_by_key(|&(seat, rest)| (rest.len(), !view.buzzers().any(|other| other == seat)))
    };
    let (seat, answer) = match by_seat.or_else(by_name) {
        Some(found) => found,
        None => (only_person(view)?, text),
    };
    Ok(Move::Buzz(seat, optional(answer)))
}

fn numbered_seat(text: &str) -> Option<(usize, &str)> {
    let (word, rest) = first_word(text);
    Some((word.strip_prefix('#')?.parse().ok()?, rest))
}

fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    name.split_whitespace().try_fold(text, |text, part| {
        let (word, rest) = first_word(text);
        (answer_key(word) == answer_key(part)).then_some(rest)
    })
}

/// Whether a name or a secret reads as if a script had skipped the set-up.
pub(super) fn looks_like_move(prompt: Prompt, line: &str) -> bool {
    match Verb::split(line) {
        Some((Verb::Solve, _) | (_, "")) => true,
        Some((Verb::Guess | Verb::Buy, rest)) => only_cell(rest).is_some(),
        Some(_) => false,
        None => prompt == Prompt::Secret && line != "?" && only_cell(line).is_some(),
    }
}

/// Reads a decision. It may come from a file, so it is checked as a person's line is.
pub(super) fn decision(topic: Topic, line: &str, game: &Match) -> Result<Decision, Refusal> {
    let unfit = Refusal::NotNow(None);
    let ((verb, rest), view) = Verb::split(line).zip(game.view()).ok_or(unfit)?;
    let decision = match (topic, verb) {
        (Topic::Hint, Verb::Hint) => {
            let in_hangman = matches!(view.segment, Segment::Hangman(_));
            let fits = |hint: &Hint| match hint.promised() {
                Some(letter) => in_hangman && game.hidden_letters().contains(&letter),
                None => !in_hangman,
            };
            Hint::parse(rest).filter(fits).map(Decision::Hint)
        }
        (Topic::Buzz, Verb::Buzz) => numbered_seat(rest)
            .filter(|&(seat, _)| view.players.get(seat).is_some_and(|p| p.bot.is_some()))
            .map(|(seat, answer)| Decision::Move(Move::Buzz(seat, optional(answer)))),
        (Topic::Move, _) | (Topic::Buzz, Verb::Next | Verb::GiveUp) => {
            match command(verb, rest, view)? {
                Intent::Move(choice) => Some(Decision::Move(choice)),
                _ => None,
            }
        }
        _ => None,
    };
    decision.ok_or(unfit)
}
