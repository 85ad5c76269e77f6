//! What a line means at each prompt. Nothing here changes the game.

use super::buzz::{buzz, numbered_seat, only_person};
use super::command::optional;
use super::{Decision, Hint, Note, Prompt, Refusal, Topic, Verb, lesson};
use crate::engine::{self, Match, Move, Strictness, Turn, View, answer_key, cells};

pub(super) enum Intent {
    /// The answer to a set-up question.
    Text,
    Move(Move),
    Undo,
    Hint,
    Clue,
    Board,
    Note(Note),
}

type Meaning = Result<Intent, Refusal>;

pub(super) fn line(prompt: Prompt, line: &str, game: Option<&Match>) -> Meaning {
    match (prompt, game.and_then(|game| Some((game, game.view()?)))) {
        (Prompt::Turn(_), Some((game, view))) => in_play(line, game, view),
        (Prompt::PlayerCount, _) => match Verb::split(line, None) {
            Some((verb, rest)) if verb.belongs_in(None) => general_command(verb, rest),
            _ => Ok(Intent::Text),
        },
        _ => Ok(Intent::Text),
    }
}

fn in_play(line: &str, game: &Match, view: &View) -> Meaning {
    let split = Verb::split(line, Some(view));
    if view.turn == Turn::Study {
        return while_studying(line, split, game, view);
    }
    if (game.mark_scheme()).is_some_and(|scheme| lesson::is_answer(line, scheme, view)) {
        return Ok(Intent::Move(Move::Solve(Some(line.to_owned()))));
    }
    // A person alone need not say who they are, even when the answer starts with their name.
    if let (Some((Verb::Buzz, answer)), Ok(seat)) = (split, only_person(view))
        && game.is_secret(answer)
    {
        return Ok(Intent::Move(Move::Buzz(seat, optional(answer))));
    }
    if view.turn.takes_text() {
        return at_answer_prompt(line, split, game, view);
    }
    match split {
        Some((verb, rest)) if is_answer_in_disguise(line, verb, rest, game, view) => {
            bare(line, view)
        }
        Some((verb, rest)) => command(verb, rest, view),
        None => bare(line, view),
    }
}

/// Any line but a command covers the word, so a learner may copy it out first.
fn while_studying(line: &str, split: Option<(Verb, &str)>, game: &Match, view: &View) -> Meaning {
    let is_copy = (game.mark_scheme()).is_some_and(|scheme| lesson::is_answer(line, scheme, view));
    match split.filter(|(verb, _)| verb.is_heard_at(view.turn) && !is_copy) {
        Some((verb, rest)) => command(verb, rest, view),
        None => Ok(Intent::Move(Move::Next)),
    }
}

fn at_answer_prompt(line: &str, split: Option<(Verb, &str)>, game: &Match, view: &View) -> Meaning {
    // `help me` is an answer, since `help` takes nothing, and so is `save the date` if it fits.
    let is_command = |&(verb, rest): &(Verb, &str)| match verb {
        Verb::Save if !rest.is_empty() => !has_shape_of_board(line, view),
        _ => verb.is_heard_at(view.turn) && (rest.is_empty() || !verb.argument().is_empty()),
    };
    // The clock sends these two, and must not win a puzzle such as "Time out" with them.
    let is_secret = |&(verb, rest): &(Verb, &str)| {
        !matches!((verb, rest), (Verb::TimeUp | Verb::Pass, "")) && game.is_secret(line)
    };
    match split.filter(|split| is_command(split) && !is_secret(split)) {
        Some((Verb::Solve, "")) => Err(engine::Refusal::EmptyAnswer.into()),
        Some((verb, rest)) => command(verb, rest, view),
        None => Ok(Intent::Move(Move::Solve(Some(line.to_owned())))),
    }
}

/// Whether a forgiving game should take a line as an answer although it starts with a command, as
/// `next` does in Hangman or `guess who` on a board of that shape.
fn is_answer_in_disguise(line: &str, verb: Verb, rest: &str, game: &Match, view: &View) -> bool {
    let in_hangman = view.turn == Turn::Guess;
    let has_more_words = verb != Verb::Solve && cells(rest).nth(1).is_some();
    // Someone alone who types `skip` is not guessing a word of four letters.
    let is_foreign = !verb.belongs_in(Some(view)) && verb != Verb::Skip;
    view.forgiving
        && view.turn.allows_answer()
        && (in_hangman && game.is_secret(line) && rest.is_empty()
            || (has_more_words || is_foreign) && has_shape_of_board(line, view))
}

fn has_shape_of_board(line: &str, view: &View) -> bool {
    view.pattern.check_fit(line, Strictness::Words).is_ok()
}

fn command(verb: Verb, rest: &str, view: &View) -> Meaning {
    if view.forgiving {
        match (verb, view.turn, only_cell(rest)) {
            (Verb::Guess, Turn::Guess | Turn::Action { .. }, _) if !rest.is_empty() => {
                return bare(rest, view);
            }
            (Verb::Buy, Turn::Letter, Some(c)) => return Ok(Intent::Move(Move::Guess(c))),
            _ => {}
        }
    }
    if !verb.belongs_in(Some(view)) {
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
        Verb::Wild if !matches!(view.turn, Turn::Action { wild: true, .. }) => {
            return Err(Refusal::NotNow(Some(verb)));
        }
        Verb::Wild if rest.is_empty() => Move::Wild(None),
        Verb::Wild => Move::Wild(Some(letter()?)),
        Verb::Flip => Move::Flip(true),
        Verb::Keep => Move::Flip(false),
        Verb::Choose => choose(rest, view)?,
        Verb::Pass => Move::Pass,
        Verb::TimeUp => Move::TimeUp,
        Verb::Skip => Move::Skip,
        Verb::Undo => return Ok(Intent::Undo),
        Verb::Hint => return Ok(Intent::Hint),
        Verb::Clue => return Ok(Intent::Clue),
        Verb::Board => return Ok(Intent::Board),
        Verb::Save | Verb::Help | Verb::Quit => return general_command(verb, rest),
    }))
}

/// The commands that need no round.
fn general_command(verb: Verb, rest: &str) -> Meaning {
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
    let meant = || Verb::suggest(line, view);
    let cell = only_cell(line);
    let letter = cell.and_then(|c| Some((c, view.pattern.language().letter(c)?)));
    let is_answer = view.forgiving && cell.is_none() && view.turn.allows_answer();
    Ok(Intent::Move(match (view.turn, letter) {
        (Turn::Buzz, _) if is_answer && only_person(view).is_ok() => {
            Move::Buzz(only_person(view)?, optional(line))
        }
        (turn, _) if is_answer && turn != Turn::Buzz => Move::Solve(optional(line)),
        (Turn::Action { .. }, Some((c, letter))) if view.forgiving && letter.is_vowel() => {
            Move::Buy(Some(c))
        }
        (Turn::Action { .. }, Some((c, _))) => Move::Guess(c),
        (
            Turn::Action { .. }
            | Turn::Buzz
            | Turn::Mystery { .. }
            | Turn::FinalSpin
            | Turn::SolveOrPass,
            _,
        ) => {
            return Err(Refusal::UnknownCommand { meant: meant() });
        }
        (Turn::Choose, _) => choose(line, view)?,
        (Turn::Pick { .. }, _) if cell.is_none() && meant().is_none() => pick(line)?,
        (
            Turn::Guess
            | Turn::Consonant { .. }
            | Turn::Vowel
            | Turn::Letter
            | Turn::Pick { .. }
            | Turn::Answer
            | Turn::Try { .. }
            | Turn::Study
            | Turn::Recall,
            _,
        ) => Move::Guess(cell.ok_or_else(|| Refusal::NotOneLetter {
            meant: meant(),
            as_long_as_secret: as_long_as_secret(line, view),
        })?),
    }))
}

/// Reads a bonus category's number or name.
fn choose(text: &str, view: &View) -> Result<Move, Refusal> {
    if view.turn != Turn::Choose {
        return Err(engine::Refusal::NoSuchMove.into());
    }
    let categories = view.detail.categories();
    let is_meant = |&place: &usize| answer_key(&categories[place]) == answer_key(text);
    let by_number = text
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .filter(|&place| place < categories.len());
    by_number
        .or_else(|| (0..categories.len()).find(is_meant))
        .map(Move::Choose)
        .ok_or(Refusal::UnknownCategory)
}

/// Refuses a person's answer if it should cost nothing.
pub(super) fn check_answer(line: &str, answer: &str, game: &Match) -> Result<(), Refusal> {
    let fit = check_fit(line, answer, game);
    match game.mark_scheme().zip(game.view()) {
        Some((scheme, view)) => lesson::check_answer(answer, scheme, view, fit),
        None => fit,
    }
}

/// Refuses an answer, in a forgiving game, if the board or an earlier answer rules it out.
fn check_fit(line: &str, answer: &str, game: &Match) -> Result<(), Refusal> {
    let Some(view) = game
        .view()
        .filter(|view| view.forgiving && view.turn.allows_answer())
    else {
        return Ok(());
    };
    if let Err(why) = view.pattern.check_fit(answer, Strictness::Letters) {
        let meant =
            Verb::suggest(line, view).filter(|verb| line == answer && verb.is_heard_at(view.turn));
        return Err(Refusal::Misfit { why, meant });
    }
    match game.has_had(answer) {
        true => Err(engine::Refusal::AlreadyTried.into()),
        false => Ok(()),
    }
}

fn only_cell(text: &str) -> Option<char> {
    text.chars().next().filter(|_| cells(text).nth(1).is_none())
}

fn as_long_as_secret(text: &str, view: &View) -> bool {
    text.chars().count() == view.pattern.text().chars().count()
}

fn pick(text: &str) -> Result<Move, Refusal> {
    let firsts = cells(text).filter_map(|cell| cell.chars().next());
    let letters: Vec<char> = firsts.filter(|c| !matches!(c, ' ' | ',')).collect();
    if letters.is_empty() {
        return Err(Refusal::NeedsArgument(Verb::Pick));
    }
    Ok(Move::Pick(letters))
}

/// Whether a name or a secret reads as if a script had skipped the set-up.
pub(super) fn looks_like_move(prompt: Prompt, line: &str) -> bool {
    match Verb::split(line, None) {
        Some((Verb::Solve, _) | (_, "")) => true,
        Some((Verb::Guess | Verb::Buy, rest)) => only_cell(rest).is_some(),
        Some(_) => false,
        None => prompt == Prompt::Secret && line != "?" && only_cell(line).is_some(),
    }
}

/// Reads a decision. It may come from a file, so it is checked as a person's line is.
pub(super) fn decision(topic: Topic, line: &str, game: &Match) -> Result<Decision, Refusal> {
    let unfit = Refusal::NotNow(None);
    let ((verb, rest), view) = Verb::split(line, game.view())
        .zip(game.view())
        .ok_or(unfit)?;
    let decision = match (topic, verb) {
        (Topic::Hint, Verb::Hint) => {
            let in_hangman = view.segment.is_hangman();
            let fits = |hint: &Hint| match hint.promised() {
                Some(letter) => in_hangman && game.hidden_letters().contains(&letter),
                None => !in_hangman,
            };
            Hint::parse(rest, view.pattern.language())
                .filter(fits)
                .map(Decision::Hint)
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
