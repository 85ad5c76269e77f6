//! What a request draws.

use std::collections::HashSet;

use super::{GameKind, GameRequest, Rounds, Source};
use crate::engine::{Programme, Puzzle};
use crate::library::Library;

fn drawn(request: GameRequest) -> Vec<Puzzle> {
    GameRequest {
        source: Some(Source::Draw),
        ..request
    }
    .resolve()
    .unwrap()
    .puzzles
}

fn texts(puzzles: &[Puzzle]) -> Vec<&str> {
    puzzles.iter().map(Puzzle::text).collect()
}

fn show(seed: i64) -> GameRequest {
    GameRequest {
        game: GameKind::Wheel,
        programme: Programme::Show,
        seed,
        ..GameRequest::default()
    }
}

fn list(texts: &[&str]) -> GameRequest {
    let pack = Some(
        texts
            .iter()
            .map(|text| Puzzle::new(text).unwrap())
            .collect(),
    );
    GameRequest {
        pack,
        ..GameRequest::default()
    }
}

/// These are the first release's draws. They rest on `rand`, which may change its algorithms.
#[test]
fn a_seed_draws_what_it_always_has() {
    assert_eq!(
        texts(&drawn(GameRequest {
            seed: 1,
            ..GameRequest::default()
        })),
        ["pecan", "knee", "incredible"]
    );
    assert_eq!(
        texts(&drawn(GameRequest {
            programme: Programme::Tv,
            ..show(-7)
        })),
        [
            "Sinbad the Sailor",
            "Hash browns",
            "Steal the show",
            "A poodle eating noodles",
            "Northern lights",
            "Let's go home"
        ]
    );
    let rounds = Some(Rounds::Count(9));
    assert_eq!(
        texts(&drawn(GameRequest {
            seed: 3,
            rounds,
            ..list(&["a", "b", "c", "d"])
        })),
        ["d", "b", "c", "a", "c", "d", "b", "a", "b"]
    );
}

#[test]
fn the_show_draws_puzzles_that_suit_their_rounds() {
    for seed in 0..30 {
        let puzzles = drawn(show(seed));
        let categories = |places: &[Puzzle]| {
            places
                .iter()
                .map(|puzzle| puzzle.category().unwrap())
                .collect::<HashSet<_>>()
                .len()
        };
        assert_eq!(
            texts(&puzzles).into_iter().collect::<HashSet<_>>().len(),
            13
        );
        assert_eq!(
            (categories(&puzzles[5..8]), categories(&puzzles[9..12])),
            (1, 3)
        );
        for place in [2, 3, 4, 8] {
            assert!(
                puzzles[place].text().len() >= 16,
                "{}",
                puzzles[place].text()
            );
        }
    }
}

#[test]
fn the_second_library_varies_the_main_rounds_and_keeps_wordplay_for_them() {
    for seed in 0..30 {
        for (programme, main, toss_ups, bonus) in [
            (
                Programme::Show,
                &[2, 3, 4, 8][..],
                &[0, 1, 5, 6, 7, 12][..],
                9..12,
            ),
            (Programme::Tv, &[1, 2, 3], &[0, 5], 4..5),
        ] {
            let puzzles = drawn(GameRequest {
                programme,
                library: Some(Library::Second),
                ..show(seed)
            });
            let category = |&place: &usize| puzzles[place].category().unwrap();
            assert_eq!(
                HashSet::<_>::from_iter(main.iter().map(category)).len(),
                main.len()
            );
            for name in toss_ups.iter().map(category) {
                assert!(!["Before & After", "Same Name", "Song/Artist"].contains(&name));
            }
            for puzzle in &puzzles[bonus] {
                let text = puzzle.text().to_uppercase();
                let given = text.matches(|c| "RSTLNE".contains(c)).count();
                assert!(
                    5 * given < 2 * text.matches(char::is_alphabetic).count(),
                    "{text}"
                );
                assert!(!puzzle.category().unwrap().contains("Title"), "{text}");
            }
        }
    }
}

#[test]
fn a_short_list_repeats_to_fill_the_show() {
    let pack = list(&["a", "b"]).pack;
    assert_eq!(drawn(GameRequest { pack, ..show(0) }).len(), 13);
}

#[test]
fn the_least_seen_puzzles_come_first() {
    for seed in 0..10 {
        let times_seen = Box::new(|text: &str| text.len() as u32 - 1);
        let request = GameRequest {
            seed,
            times_seen: Some(times_seen),
            ..list(&["dddd", "a", "ccc", "bb"])
        };
        assert_eq!(texts(&drawn(request)), ["a", "bb", "ccc"]);
    }
}

fn short_show(own: &[&str], in_order: bool) -> Vec<Puzzle> {
    drawn(GameRequest {
        house_rules: true,
        pack: list(own).pack,
        in_order,
        ..show(1)
    })
}

#[test]
fn house_rules_put_a_short_pack_in_the_rounds_that_matter() {
    let own = ["Gran", "Our old car", "Pancake Sunday", "Rex", "The shed"];
    let puzzles = short_show(&own[..2], false);
    assert_eq!(texts(&puzzles[2..4]), ["Our old car", "Gran"]);
    assert_eq!(HashSet::<&str>::from_iter(texts(&puzzles)).len(), 13);

    let puzzles = short_show(&own, true);
    assert_eq!([2, 3, 4, 8, 9].map(|place| puzzles[place].text()), own);
    assert_eq!(texts(&puzzles[9..12]), ["The shed"; 3]);
}

#[test]
fn only_house_rules_top_a_pack_up_and_only_in_english() {
    let different = |house_rules, language: &str, word| {
        let puzzles = drawn(GameRequest {
            house_rules,
            language: crate::engine::Language::named(language).ok(),
            ..list(&[word])
        });
        assert_eq!(puzzles[0].text(), word);
        HashSet::<&str>::from_iter(texts(&puzzles)).len()
    };
    assert_eq!(different(true, "", "cat"), 3);
    assert_eq!(different(false, "", "cat"), 1);
    assert_eq!(different(true, "es", "gato"), 1);
    assert_eq!(different(true, "", "кот"), 1);
}
