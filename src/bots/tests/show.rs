//! The choices that only the show has, and the contestant.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::play::{seated, wheel};
use crate::bots::strategy::Strategy;
use crate::engine::{
    BotLevel, Detail, Letter, Money, Move, Pattern, Programme, Puzzle, Turn, View,
};
use crate::session::Hint;
use crate::solver::tests::TINY;

/// The first player's view of `board`, after a spin that stopped on a $500 space.
fn view(board: &str, turn: Turn, own_money: Money) -> View {
    let mut game = seated(wheel(250, Programme::Plain), &[None, None]);
    game.start(vec![Puzzle::new("a").unwrap()], &mut |_| 0, &mut Vec::new());
    let mut view = game.view().unwrap().clone();
    let called = board.chars().filter_map(Letter::new).collect();
    view.pattern = Pattern::new(board.replace('_', "\0"), view.pattern.language(), called);
    view.turn = turn;
    if let Detail::Wheel {
        money, position, ..
    } = &mut view.detail
    {
        (money[0], *position) = (own_money, 2);
    }
    view
}

/// What a bot does with twenty different seeds.
fn choices(view: &View, level: BotLevel) -> Vec<Move> {
    let choose =
        |seed| Strategy(&TINY).choose(view, 0, level, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    (0..20).filter_map(choose).collect()
}

#[test]
fn the_mystery_wedge_is_flipped_with_little_to_lose() {
    let [mut poor, rich] =
        [1_000, 90_000].map(|money| view("___ d__", Turn::Mystery { stake: 1_000 }, money));
    for level in BotLevel::ALL {
        assert_eq!(choices(&rich, level), vec![Move::Flip(false); 20]);
    }
    assert_eq!(Strategy(&TINY).advise(&rich), Hint::Flip(false));
    for level in [BotLevel::Easy, BotLevel::Medium, BotLevel::Contestant] {
        assert!(choices(&poor, level).contains(&Move::Flip(true)));
    }
    // The hard bot compares the prize with the wheel, so it needs an ordinary one.
    if let Detail::Wheel { wheel, .. } = &mut poor.detail {
        *wheel = format!("bankrupt{}", " 500".repeat(23)).parse().unwrap();
    }
    assert_eq!(choices(&poor, BotLevel::Hard)[0], Move::Flip(true));
    assert_eq!(Strategy(&TINY).advise(&poor), Hint::Flip(true));
}

#[test]
fn the_wild_card_is_spent_only_on_a_rich_space() {
    let mut view = view(
        "hot _og",
        Turn::Action {
            spin: true,
            buy: false,
            wild: true,
        },
        0,
    );
    let is_wild = |choice: &Move| matches!(choice, Move::Wild(_));
    for level in BotLevel::ALL {
        assert!(!choices(&view, level).iter().any(is_wild));
    }
    if let Detail::Wheel { position, .. } = &mut view.detail {
        *position = 1;
    }
    for level in [BotLevel::Medium, BotLevel::Hard, BotLevel::Contestant] {
        assert_eq!(choices(&view, level)[0], Move::Wild(Some('d')));
    }
    let hint = Strategy(&TINY).advise(&view);
    assert!(matches!(hint, Hint::Wild { letter, .. } if letter.as_char() == 'd'));
}

#[test]
fn in_the_final_spin_a_bot_answers_only_with_some_hope() {
    let [blank, plain] =
        ["____ ___t ___", "the _ig hot dog"].map(|board| view(board, Turn::SolveOrPass, 0));
    let answer = Move::Solve(Some("the big hot dog".to_owned()));
    for level in BotLevel::ALL {
        assert_eq!(choices(&blank, level)[0], Move::Pass);
        assert_eq!(choices(&plain, level)[0], answer, "{level:?}");
    }
    assert_eq!(Strategy(&TINY).advise(&blank), Hint::Wait);
    assert!(matches!(Strategy(&TINY).advise(&plain), Hint::Solve { .. }));
    let hint = Strategy(&TINY).advise(&view("hot _og", Turn::Letter, 0));
    assert!(matches!(hint, Hint::Guess { letter, .. } if letter.as_char() == 'd'));
}

#[test]
fn the_bonus_round_has_a_chosen_category_and_may_have_an_extra_pick() {
    let bonus = |board, turn| {
        let categories = ["Title", "Food & Drink", "Thing"].map(str::to_owned).into();
        let detail = Detail::Bonus {
            picked: Vec::new(),
            categories,
        };
        View {
            detail,
            ..view(board, turn, 0)
        }
    };
    assert_eq!(
        choices(&bonus("", Turn::Choose), BotLevel::Hard)[0],
        Move::Choose(1)
    );
    let picking = bonus(
        "__t ___",
        Turn::Pick {
            consonants: 4,
            vowels: 1,
        },
    );
    for choice in BotLevel::ALL
        .into_iter()
        .flat_map(|level| choices(&picking, level))
    {
        let Move::Pick(picks) = choice else {
            panic!("{choice:?}")
        };
        let vowels = picks.iter().filter(|&&c| "aeiou".contains(c));
        assert_eq!((picks.len(), vowels.count()), (5, 1));
    }
}

#[test]
fn the_contestant_needs_letters_varies_and_presses_its_luck() {
    let action = Turn::Action {
        spin: true,
        buy: false,
        wild: false,
    };
    let solve = Move::Solve(Some("hot dog".to_owned()));
    let early = view("_o_ _o_", action, 0);
    assert_eq!(choices(&early, BotLevel::Medium)[0], solve);
    assert_eq!(choices(&early, BotLevel::Contestant), vec![Move::Spin; 20]);

    let spins = |money| {
        let choices = choices(&view("hot _og", action, money), BotLevel::Contestant);
        assert!(
            choices
                .iter()
                .all(|choice| [&solve, &Move::Spin].contains(&choice))
        );
        choices
            .iter()
            .filter(|&choice| *choice == Move::Spin)
            .count()
    };
    assert!(spins(500) > 10 && spins(500_000) < 5);

    let mut letters = choices(
        &view("___ ___", Turn::Consonant { value: 500 }, 0),
        BotLevel::Contestant,
    );
    letters.dedup();
    assert!(letters.len() > 5);
}
