//! The search, on a model of a few words.

use std::sync::LazyLock;

use super::analysis::Analysis;
use super::knowledge::Knowledge;
use super::model::{CLASSES, Domain, ModelBuilder, Traits, WordStats};
use super::symbol::{self, EDGE};
use super::word_list::WordList;
use crate::engine::{Alphabet, Letter, Pattern};

/// Likeliest first.
const WORDS: &str = "the and cat hat bat hot dog fog big dig red pie die bit tie toy boy turn turd";

pub static TINY: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let describe = |(rank, word): (u8, &str)| {
        let food = if word == "pie" {
            15 << (4 * Domain::Food as u32)
        } else {
            0
        };
        let traits = Traits {
            domains: food,
            rarity: if word == "fog" { 2 } else { 0 },
            ..Traits::default()
        };
        let class = u8::from(word == "red") + 2 * u8::from(word == "bat");
        let stats = WordStats {
            log_probability: -4.0 - f32::from(rank) / 10.0,
            backoff: 0.0,
            class,
            traits,
        };
        (symbol::encode(word, Alphabet::Latin), stats)
    };
    let words = (0..).zip(WORDS.split(' ')).map(describe);
    let place = |name| WORDS.split(' ').position(|word| word == name).unwrap() as u32;
    let pairs = [
        (["hot", "dog"], 4.0),
        (["the", "big"], 1.0),
        (["big", "cat"], 2.0),
        (["big", "hat"], 0.0),
    ];
    let mut class_lifts = vec![0.0; 3 * CLASSES];
    class_lifts[CLASSES + 2] = 3.0;
    let draft = ModelBuilder {
        words: words.chain([(vec![EDGE], WordStats::default())]).collect(),
        pairs: pairs
            .map(|(words, lift)| (words.map(place), lift, 0.0))
            .to_vec(),
        triples: vec![(["the", "big", "hat"].map(place), 4.0)],
        class_lifts,
        spelling_depth: 2,
    };
    draft.write()
});

fn pattern(text: &str, misses: &str) -> Pattern {
    let called = text.chars().chain(misses.chars()).filter_map(Letter::new);
    let alphabet = Alphabet::of(text).unwrap_or(Alphabet::Latin);
    Pattern::new(text.replace('_', "\0"), alphabet, called.collect())
}

fn answers(
    knowledge: &Knowledge,
    pattern: &Pattern,
    category: &str,
    wrong: &[String],
) -> Vec<String> {
    let analysis = Analysis::new(knowledge, pattern, Some(category), wrong);
    analysis
        .answers()
        .map(|answer| answer.text().to_owned())
        .collect()
}

fn best(text: &str, category: &str) -> String {
    answers(&Knowledge::Full(&TINY), &pattern(text, ""), category, &[]).remove(0)
}

fn listed(entries: &str) -> Knowledge {
    let mut list = Box::<WordList>::default();
    entries.split(',').for_each(|entry| list.add(entry));
    Knowledge::Listed(list)
}

#[test]
fn neighbours_decide_between_words_that_fit() {
    assert_eq!(best("_at", ""), "cat");
    assert_eq!(best("_ot _o_", ""), "hot dog");
    assert_eq!(best("BIG _AT", ""), "BIG CAT");
    let cell_by_cell = Pattern::new("the big \0at".into(), Alphabet::Latin, Default::default());
    assert_eq!(
        answers(&Knowledge::Full(&TINY), &cell_by_cell, "", &[])[0],
        "the big hat"
    );
    assert_eq!(best("red _at", ""), "red bat");
}

#[test]
fn the_category_counts() {
    let full = Knowledge::Full(&TINY);
    let board = pattern("___", "");
    assert_eq!(answers(&full, &board, "", &[])[0], "the");
    assert_eq!(answers(&full, &board, "Food & Drink", &[])[0], "pie");
    assert_eq!(best("_oy & _it", "Same Letter"), "boy & bit");
    assert_eq!(best("_at & _oy", "Same Letter"), "bat & boy");
}

#[test]
fn called_letters_and_wrong_answers_are_ruled_out() {
    let full = Knowledge::Full(&TINY);
    let all = answers(&full, &pattern("_at", "c"), "", &["“HAT”".to_owned()]);
    assert_eq!(all[0], "bat");
    assert!(
        !all.iter()
            .any(|answer| ["cat", "hat", "tat", "aat"].contains(&&**answer))
    );
}

#[test]
fn what_shows_is_kept_as_it_is() {
    assert_eq!(best("“Thé _o_’s 2 _at!”", ""), "“Thé dog’s 2 cat!”");
    let greek = answers(&listed("λόγος"), &pattern("λόγο_", ""), "", &[]);
    assert_eq!(greek, ["λόγος"]);
}

#[test]
fn a_blocked_word_is_given_only_once_it_shows() {
    let all = answers(&Knowledge::Full(&TINY), &pattern("tur_", ""), "", &[]);
    assert!(all.contains(&"turn".to_owned()) && !all.contains(&"turd".to_owned()));
    assert_eq!(best("turd _ie", ""), "turd pie");
}

#[test]
fn basic_knowledge_has_only_common_words() {
    let knows_fog = |knowledge| {
        let board = pattern("_og", "d");
        let fog = Analysis::new(&knowledge, &board, None, &[])
            .answers()
            .find(|answer| answer.text() == "fog");
        fog.is_some_and(|answer| !answer.is_invented())
    };
    assert!(knows_fog(Knowledge::Full(&TINY)));
    assert!(!knows_fog(Knowledge::Basic(&TINY)));
}

#[test]
fn a_list_gives_whole_entries_before_words_and_invents_no_answer() {
    let list = listed("hot dog,big cat,cot,кот");
    let answers = |text| answers(&list, &pattern(text, ""), "", &[]);
    assert_eq!(answers("___ ___"), ["big cat", "hot dog"]);
    assert_eq!(answers("___"), ["cot"]);
    assert_eq!(answers("b__ d__"), ["big dog"]);
    assert_eq!(answers("к__"), ["кот"]);
    assert!(answers("z__").is_empty());
}

#[test]
fn with_lives_the_letter_that_wins_beats_the_likeliest() {
    // No letter is likelier than A, but finding it leaves four rhymes to tell apart.
    let list = listed("bad,cad,fad,had,bcf,bch,bfh");
    let board = pattern("___", "");
    let analysis = Analysis::new(&list, &board, None, &[]);
    let wins = |lives| {
        let secrets = "bad,cad,fad,had,bcf,bch,bfh".split(',');
        secrets
            .filter(|secret| survives(&list, secret, lives))
            .count()
    };
    assert!((analysis.odds[0].chance - 4.0 / 7.0).abs() < 0.01);
    assert!(
        wins(Some(2)) > wins(None),
        "{} {}",
        wins(Some(2)),
        wins(None)
    );
}

/// Plays with two lives, knowing of them or not.
fn survives(knowledge: &Knowledge, secret: &str, lives: Option<u32>) -> bool {
    let mut called = String::new();
    loop {
        let misses = called.chars().filter(|&c| !secret.contains(c)).count() as u32;
        let text = secret.replace(|c| !called.contains(c), "_");
        if misses == 2 || text == secret {
            return misses < 2;
        }
        let board = pattern(&text, &called);
        let odds =
            Analysis::new(knowledge, &board, None, &[]).letter(lives.map(|lives| lives - misses));
        called.push(odds.unwrap().letter.as_char());
    }
}

#[test]
fn a_board_that_nothing_can_fill_has_no_answer() {
    let board = pattern("a_", "bcdefghijklmnopqrstuvwxyz");
    let analysis = Analysis::new(&Knowledge::Full(&TINY), &board, None, &[]);
    assert_eq!(
        (analysis.answers().count(), analysis.letter(Some(3))),
        (0, None)
    );
}
