//! Lets bots play a match, and checks each of their moves.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::bots::strategy::Strategy;
use crate::engine::{
    BotLevel, Format, Match, Money, Move, Player, Programme, Puzzle, Rules, Segment, Strictness,
    key,
};
use crate::solver::tests::TINY;

pub fn seated(rules: Rules, seats: &[Option<BotLevel>]) -> Match {
    let players = seats.iter().map(|&bot| Player {
        name: "Kim".to_owned(),
        bot,
    });
    Match::new(rules, players.collect())
}

/// Space 0 is Bankrupt, space 1 pays $100,000 and the others $500.
pub fn wheel(vowel_cost: Money, programme: Programme) -> Rules {
    let spaces = format!("bankrupt 100000{}", " 500".repeat(22));
    let wheel = spaces.parse().unwrap();
    Rules::new(
        1,
        Format::Wheel {
            wheel,
            vowel_cost,
            programme,
        },
    )
}

/// Plays up to `most` moves, a person's as a medium bot would. Checks that each is legal, that no
/// answer comes twice, and that in a forgiving game each fits the board. Returns the moves.
pub fn play(game: &mut Match, secret: &str, seed: u64, most: usize) -> Vec<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut moves, mut events, mut answers) = (Vec::new(), Vec::new(), HashSet::new());
    while moves.len() < most {
        if game.needs_puzzle() {
            let puzzles = ["Thing", "Food", "Phrase"]
                .map(|name| Puzzle::described(secret, name, "").unwrap());
            let count = if game.segment() == Some(Segment::Bonus) {
                3
            } else {
                1
            };
            game.start(
                puzzles[..count].to_vec(),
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
            let key = key(answer, view.pattern.language(), Strictness::Exact);
            assert!(answers.insert(key), "{answer} twice");
            let fit = view.pattern.check_fit(answer, Strictness::Letters);
            assert!(!view.forgiving || fit.is_ok(), "{answer} for {secret}");
        }
        let played = game.play(&choice, rng.random_range(0..24), &mut events);
        assert_eq!(played, Ok(()), "{choice:?} on {secret} with seed {seed}");
        moves.push(choice);
    }
    moves
}
