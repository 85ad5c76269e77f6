use jiff::civil::date;

use super::*;
use crate::engine::Flaw;

fn day(number: i32) -> Date {
    date(2026, 1, 1) + jiff::Span::new().days(number)
}

fn solved(word: &str, on: i32) -> PractisedWord {
    PractisedWord {
        lesson: crate::history::line::fingerprint([word, &on.to_string()]),
        round: 1,
        date: day(on),
        learner: None,
        word: word.to_owned(),
        solved: Some(true),
        ..PractisedWord::default()
    }
}

fn missed(word: &str, on: i32) -> PractisedWord {
    PractisedWord {
        solved: Some(false),
        ..solved(word, on)
    }
}

fn learner_of(results: &[PractisedWord], list: &[Puzzle]) -> Learner {
    Learner::with(&latest(results.to_vec()), &WordList::new(list, false))
}

/// Of the list `a b`.
fn learner(results: &[PractisedWord]) -> Learner {
    learner_of(results, &["a", "b"].map(|word| Puzzle::new(word).unwrap()))
}

fn chosen(results: &[PractisedWord], list: &str, count: usize, on: i32) -> String {
    let list: Vec<_> = list.split(' ').flat_map(Puzzle::new).collect();
    let words = learner_of(results, &list).choose(&list, count, day(on));
    words.iter().map(Puzzle::text).collect()
}

#[test]
fn missed_words_come_first_then_new_due_and_resting_ones() {
    let misspelt = PractisedWord {
        misspellings: vec!["ee".to_owned()],
        ..solved("e", 4)
    };
    let results = [solved("b", 0), solved("a", 4), missed("D", 4), misspelt];
    assert_eq!(chosen(&results, "a b c d e", 10, 5), "decba");
}

#[test]
fn a_known_word_is_due_at_doubling_intervals_however_often_it_is_played() {
    let mut results = vec![solved("a", 0)];
    let mut due_days = Vec::new();
    for today in 1..520 {
        if learner(&results).words[&0].days_overdue(day(today)) >= 0 {
            due_days.push(today);
        }
        if today < 20 || due_days.last() == Some(&today) {
            results.push(solved("a", today));
        }
    }
    assert_eq!(due_days, [2, 6, 14, 30, 62, 126, 254, 382, 510]);
}

#[test]
fn a_miss_starts_the_intervals_again_and_an_unsure_word_returns_the_next_day() {
    let interval = |last: &[PractisedWord]| {
        learner(&[&[solved("a", 0), solved("a", 2)], last].concat()).words[&0].interval
    };
    assert_eq!(interval(&[missed("a", 6), solved("a", 7)]), 2);
    let unsure: [fn(&mut PractisedWord); 4] = [
        |result| result.was_helped = true,
        |result| result.hints = 1,
        |result| result.flawed = Some((Flaw::WrongAccents, "á".to_owned())),
        |result| result.wrong_letters = "wxyz".to_owned(),
    ];
    for change in unsure {
        let mut result = solved("a", 6);
        change(&mut result);
        assert_eq!(interval(&[result]), 1);
    }
}

#[test]
fn new_words_leave_room_for_those_that_are_due() {
    let results = ["a", "b", "c"].map(|word| solved(word, 0));
    let list = "a b c d e f g h i j";
    assert_eq!(chosen(&results, list, 6, 1), "defghi");
    assert_eq!(chosen(&results, list, 6, 2), "defgab");
}

#[test]
fn resting_words_take_turns() {
    let results = ["c", "a", "b"].map(|word| solved(word, 0));
    assert_eq!(chosen(&results, "a b c", 2, 0), "ac");
}

#[test]
fn a_word_that_was_left_counts_only_if_it_was_misspelt() {
    let mut left = solved("b", 0);
    left.solved = None;
    assert!(learner(&[left.clone()]).words.is_empty());
    left.misspellings.push("bb".to_owned());
    assert_eq!(chosen(&[left], "a b", 2, 0), "ba");
}

#[test]
fn words_that_differ_in_an_accent_are_both_kept() {
    let list = ["si", "sí", "Si"].into_iter().flat_map(Puzzle::new);
    assert_eq!(distinct_words(list.collect(), Some(1)).len(), 2);
}

#[test]
fn each_sense_of_a_word_has_its_own_results_and_shares_those_without_a_clue() {
    let list = ["river", "money"].map(|clue| Puzzle::described("bank", "", clue).unwrap());
    assert_eq!(distinct_words(list.to_vec(), None).len(), 2);
    let money = PractisedWord {
        clue: Some("Money".to_owned()),
        ..missed("bank", 1)
    };
    let stages =
        |results: &[PractisedWord]| [0, 1].map(|place| learner_of(results, &list).stage(place));
    assert_eq!(
        stages(&[solved("bank", 0), money.clone()]),
        [Stage::Known, Stage::Wrong]
    );
    // With one sense in the list, an edited clue changes nothing.
    assert_eq!(learner_of(&[money], &list[..1]).stage(0), Stage::Wrong);
}
