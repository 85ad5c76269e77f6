//! What the public rounds promise beyond the dialogue, which the transcripts cover.

use std::num::{NonZeroU32, NonZeroUsize};

use super::*;

fn puzzle(text: &str) -> Puzzle {
    Puzzle::new(text).unwrap()
}

fn wheel_round(text: &str, players: usize) -> WheelRound {
    WheelRound::new(puzzle(text), NonZeroUsize::new(players).unwrap())
}

#[test]
fn hangman_reports_its_state() {
    let mut round = Hangman::new(puzzle("Capricorn"));
    assert_eq!(round.make_guess('c'), Ok(2));
    assert_eq!(
        (round.make_guess('z'), round.make_guess('y')),
        (Ok(0), Ok(0))
    );
    assert_eq!(round.disguised_word(), "C????c???");
    assert_eq!(round.secret_word(), "Capricorn");
    assert_eq!((round.guess_count(), round.wrong_count()), (3, 2));
    assert!(!round.is_found() && !round.is_lost());
}

#[test]
fn a_finished_round_takes_no_move() {
    let mut found = Hangman::new(puzzle("ox"));
    assert_eq!(found.solve("OX"), Ok(true));
    assert_eq!(found.disguised_word(), "ox");
    let mut lost = Hangman::new(puzzle("ox")).with_lives(NonZeroU32::MIN);
    assert_eq!(lost.make_guess('z'), Ok(0));
    for mut round in [found, lost] {
        assert_eq!(round.make_guess('o'), Err(Refusal::NoSuchMove));
        assert_eq!(round.solve("ox"), Err(Refusal::NoSuchMove));
    }

    let mut round = wheel_round("ox", 2).starting_at(5);
    round.solve("ox").unwrap();
    assert_eq!((round.winner(), round.phase()), (Some(1), Phase::Solved));
    assert_eq!(round.disguised_puzzle(), "ox");
    assert_eq!(round.spin(Space::Bankrupt), Err(Refusal::NoSuchMove));
    assert_eq!(round.guess('x'), Err(Refusal::NoSuchMove));
    assert_eq!(round.solve("ox"), Err(Refusal::NoSuchMove));
}

#[test]
fn a_wrong_answer_in_quotes_does_not_bar_a_secret_that_has_them() {
    let mut round = Hangman::new(puzzle("\"yes\""));
    assert_eq!(round.solve("yes"), Ok(false));
    assert_eq!(round.solve("\"yes\""), Ok(true));
}

#[test]
fn an_accent_that_does_not_compose_hides_with_its_letter() {
    let mut round = Hangman::new(puzzle("за\u{301}мок"));
    assert_eq!(round.disguised_word(), "?????");
    assert_eq!(round.make_guess('а'), Ok(1));
    assert_eq!(round.disguised_word(), "?а\u{301}???");
}

#[test]
fn a_vowel_costs_exactly_its_price() {
    for (value, allowed) in [(VOWEL_COST - 1, false), (VOWEL_COST, true)] {
        let mut round = wheel_round("ox", 1);
        round.spin(Space::Money(value)).unwrap();
        round.guess('x').unwrap();
        assert_eq!(round.can_buy(), allowed);
    }
}

#[test]
fn absurd_money_saturates() {
    let mut round = wheel_round("zzx", 1);
    for letter in ['z', 'x'] {
        round.spin(Space::Money(Money::MAX)).unwrap();
        round.guess(letter).unwrap();
    }
    assert_eq!(round.money(), [Money::MAX]);
}

#[test]
fn a_wheel_has_24_labels_and_some_money() {
    let wheel = |labels: &str, times| labels.repeat(times).parse::<Wheel>();
    assert_eq!(wheel("1 ", 23), Err(WheelError::WrongSize(23)));
    assert_eq!(wheel("0 bankrupt ", 12), Err(WheelError::NoMoney));
    assert_eq!(wheel("+1 ", 24), Err(WheelError::UnknownLabel));
    assert_eq!(wheel("1000000001 ", 24), Err(WheelError::TooMuch));
    assert_eq!(
        wheel("1 LOSEATURN ", 12).unwrap().space(25),
        Space::LoseATurn
    );
}

#[test]
fn a_long_clue_is_cut_to_the_limit() {
    let puzzle = Puzzle::described("a", "", &"é".repeat(501)).unwrap();
    assert_eq!(puzzle.clue(), Some("é".repeat(500).as_str()));
}

#[test]
fn of_equal_evil_families_the_one_that_shows_least_is_kept() {
    let words = ["see", "set", "sat", "bet", "cat", "bee"].map(puzzle);
    for order in [words.to_vec(), words.iter().rev().cloned().collect()] {
        let mut round = Hangman::new(words[0].clone());
        round.dodge_among(&round::evil::EvilWords::new(order.into_iter()));
        assert_eq!(round.make_guess('e'), Ok(0));
    }
}

#[test]
fn an_evil_secret_is_played_again_only_when_all_have_been() {
    let mut words = round::evil::EvilWords::new(["cat", "dog"].map(puzzle).into_iter());
    let mut played = Vec::new();
    for _ in 0..3 {
        let next = words.family(puzzle("hen")).front().clone();
        words.mark_played(&next);
        played.push(next.text().to_owned());
    }
    assert_eq!(played, ["cat", "dog", "cat"]);
}

#[test]
fn an_evil_family_shares_its_category_once_the_others_are_out() {
    let word = |(text, category)| Puzzle::described(text, category, "").unwrap();
    let words = [("cat", "Pets"), ("dog", "Pets"), ("fig", "Fruit")].map(word);
    let mut family = round::evil::EvilWords::new(words.into_iter()).family(puzzle("hen"));
    assert!(!family.shares_category());
    family.narrow(|word| word.text() != "fig");
    assert!(family.shares_category());
}

#[test]
fn a_wheel_round_gives_what_a_query_needs() {
    let mut round = wheel_round("x-ray", 1);
    round.spin(Space::Money(500)).unwrap();
    round.guess('r').unwrap();
    round.solve("x-rig").unwrap();
    assert_eq!(round.pattern().to_lowercase(), "_-r__");
    assert_eq!(round.called_letters().to_lowercase(), "r");
    assert_eq!(round.wrong_answers(), ["x-rig"]);
}

#[test]
fn a_language_changes_alphabet_only_if_it_has_two() {
    let named = |code| Language::named(code).unwrap();
    let in_latin = |code| named(code).written_in(Alphabet::Latin);
    assert_eq!(in_latin("sr"), Some(named("sr-Latn")));
    assert_eq!(in_latin("pl"), Some(named("pl")));
    assert_eq!(in_latin("uk"), None);
}

#[test]
fn every_level_is_found_by_its_name() {
    let found = ["easy", "medium", "hard"].map(Level::named);
    assert_eq!(found, Level::ALL.map(Some));
}

#[test]
fn an_ellipsis_counts_only_in_an_exact_answer() {
    assert_eq!(Hangman::new(puzzle("so…")).solve("so..."), Ok(true));
    let board = shape(&puzzle("so"));
    assert_eq!(board.check_fit("so…", Strictness::Letters), Ok(()));
    assert_eq!(board.check_fit("\"so\"", Strictness::Exact), Ok(()));
}
