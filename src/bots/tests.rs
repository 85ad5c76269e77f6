//! Bots with a model of a few words, against the real rules.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::strategy::Strategy;
use crate::engine::{BotLevel, Move};
use crate::engine::{Event, Format, MAX_AMOUNT, Match, Money, Player, Puzzle, Rules, answer_key};
use crate::session::Hint;
use crate::solver::tests::TINY;

fn seated(format: Format, seats: &[Option<BotLevel>]) -> Match {
    let players = seats.iter().map(|&bot| Player {
        name: "Kim".to_owned(),
        bot,
    });
    Match::new(Rules::new(1, format), players.collect())
}

/// Space 0 is Bankrupt, space 1 pays $100,000 and the others $500.
fn wheel(vowel_cost: Money, tv: bool) -> Format {
    let wheel = format!("bankrupt 100000{}", " 500".repeat(22))
        .parse()
        .unwrap();
    Format::Wheel {
        wheel,
        vowel_cost,
        programme: if tv {
            crate::engine::Programme::Tv
        } else {
            crate::engine::Programme::Plain
        },
    }
}

/// Plays up to `most` moves, a person's as a medium bot would, and checks that each is legal and
/// that no answer comes twice. Returns the moves.
fn play(game: &mut Match, secret: &str, seed: u64, most: usize) -> Vec<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut moves, mut events, mut answers) = (Vec::new(), Vec::<Event>::new(), HashSet::new());
    while moves.len() < most {
        if game.needs_puzzle() {
            game.start(
                Puzzle::new(secret).unwrap(),
                &mut |n| rng.random_range(0..n),
                &mut events,
            );
            answers.clear();
        }
        let Some(view) = game.view() else { break };
        let seat = view.seat.or(view.buzzers().next()).unwrap();
        let level = view.players[seat].bot.unwrap_or(BotLevel::Medium);
        let choice = Strategy(&TINY)
            .choose(view, seat, level, &mut rng)
            .unwrap_or(Move::Next);
        if let Move::Solve(Some(answer)) | Move::Buzz(_, Some(answer)) = &choice {
            assert!(answers.insert(answer_key(answer)), "{answer} twice");
        }
        let played = game.play(&choice, rng.random_range(0..24), &mut events);
        assert_eq!(played, Ok(()), "{choice:?} on {secret} with seed {seed}");
        moves.push(choice);
    }
    moves
}

#[test]
fn every_game_ends_by_legal_moves() {
    let secrets = ["hot dog", "zyx", "ёж", "ώρα", "æß 7", "turd", "“'zq'”"];
    for (seed, secret) in (0..).zip(secrets) {
        let [first, second] = [0, 1].map(|next| Some(BotLevel::ALL[(seed as usize + next) % 3]));
        let hangman = Format::Hangman {
            lives: std::num::NonZeroU32::new(seed as u32 * 5),
            evil: None,
        };
        for mut game in [
            seated(wheel(250, true), &[first, second]),
            seated(hangman, &[first]),
        ] {
            assert!(play(&mut game, secret, seed, 300).len() < 300, "{secret}");
        }
    }
}

#[test]
fn stuck_bots_give_up_only_among_themselves() {
    let hard = Some(BotLevel::Hard);
    let mut alone = seated(wheel(MAX_AMOUNT, false), &[hard, hard]);
    assert_eq!(play(&mut alone, "uouuo", 1, 70).last(), Some(&Move::GiveUp));
    let mut solo = seated(wheel(MAX_AMOUNT, false), &[hard]);
    assert!(play(&mut solo, "uxixeqnta", 115, 70).len() < 70);
    // Its five answers soon run out, and the right one is not to be said.
    let mut with_person = seated(wheel(MAX_AMOUNT, false), &[hard, None]);
    let moves = play(&mut with_person, "turd", 1, 60);
    assert!(moves.len() == 60 && !moves.contains(&Move::GiveUp));
}

#[test]
fn only_the_hard_bot_spins_on_and_only_with_little_to_lose() {
    for (landing, hard_spins) in [(2, true), (1, false)] {
        let mut game = seated(wheel(250, false), &[None, None]);
        let events = &mut Vec::new();
        game.start(Puzzle::new("hot dog").unwrap(), &mut |_| 0, events);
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
