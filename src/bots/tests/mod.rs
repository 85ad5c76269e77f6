//! Bots with a model of a few words, against the real rules.

mod play;
mod show;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::strategy::Strategy;
use crate::engine::{BotLevel, Language, MAX_AMOUNT, Move, Programme, Puzzle, Rules};
use crate::session::Hint;
use crate::session::tests::games;
use crate::solver::tests::TINY;
use play::{play, seated, wheel};

fn hangman(lives: u32) -> Rules {
    Rules::new(1, games::hangman(lives))
}

/// Plays every kind of game, with the levels and the strictness that `seed` selects.
fn finishes_every_game(secret: &str, language: Option<Language>, seed: u64) {
    let [first, second] = [0, 1].map(|next| Some(BotLevel::ALL[(seed as usize + next) % 4]));
    let programme = [Programme::Show, Programme::Tv, Programme::Plain][seed as usize % 3];
    for (rules, seats) in [
        (wheel(250, programme), &[first, second][..]),
        (hangman(seed as u32 % 5 * 5), &[first]),
    ] {
        let forgiving = programme == Programme::Show || seed % 2 == 1;
        let mut game = seated(
            Rules {
                language,
                forgiving,
                ..rules
            },
            seats,
        );
        let moves = play(&mut game, secret, seed, 1_000);
        assert!(!moves.is_empty() && game.segment().is_none(), "{secret}");
    }
}

#[test]
fn every_game_ends_by_legal_moves() {
    let secrets = ["hot dog", "zyx", "ёж", "ώρα", "æß 7", "turd", "“'zq'”"];
    for (seed, secret) in (0..).zip(secrets) {
        finishes_every_game(secret, None, seed);
    }
}

#[test]
fn every_language_is_played_with_its_own_letters() {
    for (seed, language) in (0..).zip(Language::all()) {
        let letters = language.by_frequency();
        let secret =
            [0, letters.len() - 1, 5, letters.len() - 3].map(|rank| letters[rank].as_char());
        finishes_every_game(&String::from_iter(secret), Some(language), seed);
    }
}

#[test]
fn a_foreign_word_is_guessed_by_frequency_and_not_as_english() {
    let language = Language::named("es").ok();
    let mut game = seated(
        Rules {
            language,
            ..hangman(0)
        },
        &[Some(BotLevel::Hard)],
    );
    let moves = play(&mut game, "caña", 1, 30);
    assert!(matches!(moves[0], Move::Guess('e' | 'a')), "{moves:?}");
    assert_eq!(moves.last(), Some(&Move::Guess('ñ')));
}

#[test]
fn a_forgiving_bot_passes_when_no_answer_fits() {
    let rules = Rules {
        forgiving: true,
        ..wheel(MAX_AMOUNT, Programme::Plain)
    };
    let hard = Some(BotLevel::Hard);
    let moves = play(&mut seated(rules.clone(), &[hard, None]), "turd", 1, 70);
    assert!(
        moves.ends_with(&[Move::Solve(None), Move::Pass])
            || moves.ends_with(&[Move::Pass, Move::Solve(None)])
    );
    let moves = play(&mut seated(rules, &[hard, hard]), "turd", 1, 70);
    assert_eq!(moves.last(), Some(&Move::GiveUp));
}

#[test]
fn stuck_bots_give_up_only_among_themselves() {
    let hard = Some(BotLevel::Hard);
    let mut alone = seated(wheel(MAX_AMOUNT, Programme::Plain), &[hard, hard]);
    assert_eq!(play(&mut alone, "uouuo", 1, 70).last(), Some(&Move::GiveUp));
    let mut solo = seated(wheel(MAX_AMOUNT, Programme::Plain), &[hard]);
    assert!(play(&mut solo, "uxixeqnta", 115, 70).len() < 70);
    // Its five answers soon run out, and the right one is not to be said.
    let mut with_person = seated(wheel(MAX_AMOUNT, Programme::Plain), &[hard, None]);
    let moves = play(&mut with_person, "turd", 1, 60);
    assert!(moves.len() == 60 && !moves.contains(&Move::GiveUp));
}

#[test]
fn only_the_hard_bot_spins_on_and_only_with_little_to_lose() {
    for (landing, hard_spins) in [(2, true), (1, false)] {
        let mut game = seated(wheel(250, Programme::Plain), &[None, None]);
        let events = &mut Vec::new();
        game.start(vec![Puzzle::new("hot dog").unwrap()], &mut |_| 0, events);
        for choice in [
            Move::Spin,
            Move::Guess('t'),
            Move::Spin,
            Move::Guess('g'),
            Move::Spin,
            Move::Guess('h'),
        ] {
            game.play(&choice, landing, events).unwrap();
        }
        let view = game.view().unwrap();
        let choose = |level| {
            Strategy(&TINY).choose(view, 0, level, &mut Xoshiro256PlusPlus::seed_from_u64(0))
        };
        let solve = Move::Solve(Some("hot dog".to_owned()));
        assert_eq!(choose(BotLevel::Medium), Some(solve));
        assert_eq!(choose(BotLevel::Hard) == Some(Move::Spin), hard_spins);
        let advice = Strategy(&TINY).advise(view);
        assert_eq!(
            matches!(advice, Hint::Spin { letter, .. } if letter.as_char() == 'd'),
            hard_spins
        );
    }
}
