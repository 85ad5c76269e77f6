//! What a line means in the games that forgive: teams, and the show.

use super::*;
use crate::engine::{self, Format, Programme, Space, Turn};

fn start(format: Format, names: &[&str], puzzle: &str) -> Session {
    let mut settings = games::described(settings(format, names, puzzle));
    (settings.rules.forgiving, settings.rules.rounds) = (true, 3);
    settings.spins = vec![0; 4];
    Session::start(settings).0
}

fn hangman(seats: &[&str], puzzle: &str) -> Session {
    start(games::hangman(0), seats, puzzle)
}

/// A show of "Love", after this many rounds that were given up.
fn show(rounds_over: usize) -> Session {
    let session = start(wheel(Programme::Show, 500), &["Red", "Blue"], "Love");
    after(session, &vec!["giveup"; rounds_over])
}

#[test]
fn the_first_turn_moves_on_through_three_teams() {
    for round in 0..3 {
        let session = after(hangman(&["A", "B", "C"], "cat"), &vec!["giveup"; round]);
        assert_eq!(session.view().unwrap().seat, Some(round));
    }
}

#[test]
fn a_command_without_its_argument_is_no_answer() {
    let answering = after(show(2), &["solve"]);
    let needs_a_file = Refusal::NeedsArgument(Verb::Save);
    assert_eq!(refusal(&answering, "save"), Some(needs_a_file));
    let guess = refusal(&hangman(&[], "cat"), "guess");
    assert!(matches!(guess, Some(Refusal::NotOneLetter { .. })));
}

#[test]
fn only_a_bare_answer_that_does_not_fit_may_be_a_typo() {
    let meant = |line| match refusal(&hangman(&[], "cat"), line) {
        Some(Refusal::Misfit { meant, .. }) => meant,
        other => panic!("{other:?}"),
    };
    assert_eq!(meant("hnit"), Some(Verb::Hint));
    assert_eq!(meant("answer cats"), Some(Verb::Solve));
    assert_eq!(meant("solve hnit"), None);
    let answering = after(show(2), &["solve"]);
    let misfit = refusal(&answering, "spinn");
    assert!(matches!(misfit, Some(Refusal::Misfit { meant: None, .. })));
}

#[test]
fn among_several_people_a_buzz_needs_a_name() {
    let unknown = Refusal::UnknownCommand { meant: None };
    assert_eq!(refusal(&show(0), "love"), Some(unknown));
}

#[test]
fn only_a_bare_vowel_is_bought() {
    let rich = after(show(2), &["spin", "l"]);
    assert_eq!(refusal(&rich, "v"), refusal(&rich, "guess v"));
    assert_ne!(refusal(&rich, "v"), refusal(&rich, "buy v"));
    let bought = after(rich, &["o"]);
    let view = bought.view().unwrap();
    assert_eq!(view.pattern.for_query(), "Lo__");
    assert_eq!(view.detail.money(), Some(&[250, 0][..]));
    let (wheel, position) = view.detail.wheel().unwrap();
    assert_eq!((position, wheel.space(position)), (0, Space::Money(500)));
    assert_eq!(legal_lines(view)[..3], ["spin", "buy a", "buy e"]);
}

#[test]
fn in_the_final_spin_a_vowel_may_be_asked_for_with_buy() {
    let called = after(show(8), &["spin", "buy e"]);
    assert_eq!(called.view().unwrap().pattern.for_query(), "___e");
}

#[test]
fn the_wild_card_gives_no_second_flip() {
    let mut settings = show(0).settings().clone();
    let special = Programme::Show.special_spaces();
    settings.spins = special.map(|(_, position)| position).collect();
    let with_card = ["giveup", "giveup", "spin", "l", "solve love"];
    let mystery = after(Session::start(settings).0, &with_card);
    let kept = after(mystery, &["solve lost", "spin", "l", "keep", "wild v"]);
    assert!(matches!(kept.view().unwrap().turn, Turn::Action { .. }));
}

#[test]
fn pass_needs_a_question_to_pass_on() {
    let mut session = after(show(2), &["spin"]);
    let before = session.clone();
    assert!(session.feed("pass").refusal().is_some());
    assert_eq!(session, before);
}

#[test]
fn the_bonus_category_shows_once_it_is_chosen() {
    let choosing = show(10);
    let view = choosing.view().unwrap();
    assert_eq!((view.turn, &view.category), (Turn::Choose, &None));
    let chosen = after(choosing, &["1"]);
    assert_eq!(chosen.view().unwrap().category.as_deref(), Some("Thing"));
}

#[test]
fn every_hint_is_read_as_it_was_written() {
    let language = engine::Alphabet::Latin.into();
    for hint in [Hint::Flip(true), Hint::Flip(false), Hint::Wait] {
        assert_eq!(Hint::parse(hint.parts().0, language), Some(hint));
    }
}

#[test]
fn every_picture_is_found_by_its_name() {
    for picture in HangmanPicture::ALL {
        assert_eq!(HangmanPicture::named(picture.name()), Some(picture));
    }
}
