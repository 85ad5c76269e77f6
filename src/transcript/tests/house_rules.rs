//! What holds in random games in which people often change their minds.

use std::num::NonZeroU32;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::random_play::{SECRETS, next_line, restored};
use crate::engine::{BotLevel, Event, Programme, Puzzle, View};
use crate::session::{Entry, Origin, Prompt, Refusal, Seat, Session, Settings, Verb};
use crate::setup::{GameKind, GameRequest, Source};
use crate::transcript::SavedGame;

fn settings(seed: u64) -> Settings {
    let (game, programme) = [
        (GameKind::Hangman, Programme::Plain),
        (GameKind::Wheel, Programme::Plain),
        (GameKind::Wheel, Programme::Tv),
        (GameKind::Wheel, Programme::Show),
    ][seed as usize % 4];
    let seats = [
        Seat::Person("Red".into()),
        Seat::Bot(BotLevel::Easy),
        Seat::Person("Blue".into()),
    ];
    let puzzle = |text| Puzzle::described(text, "Things", "A clue").unwrap();
    let request = GameRequest {
        game,
        programme,
        seed: seed as i64,
        house_rules: true,
        seats: seats[..2 + seed as usize / 4 % 2].to_vec(),
        source: seed.is_multiple_of(3).then_some(Source::Host),
        drawn: SECRETS.into_iter().cycle().take(13).map(puzzle).collect(),
        lives: NonZeroU32::new(4),
        hints: Some(2),
        ..GameRequest::default()
    };
    request.resolve().unwrap()
}

/// The view, which has every seat's money, and the view after a spin, which has the wheel's next stop.
fn sight(session: &Session) -> [Option<View>; 2] {
    let mut spun = session.clone();
    spun.feed("spin");
    [session.view().cloned(), spun.view().cloned()]
}

#[test]
fn undo_restores_the_view_and_the_money_and_the_game_still_saves() {
    let (mut across_rounds, mut after_the_end, mut at_a_computers_turn) = (0, 0, 0);
    for seed in 0..24 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut session, _) = Session::start(settings(seed));
        let mut saved = SavedGame::default();
        // What was seen before each move that may still be taken back.
        let mut earlier: Vec<[Option<View>; 2]> = Vec::new();
        let mut has_ended = false;
        loop {
            let is_in_play = matches!(session.prompt(), Some(Prompt::Turn(_)));
            let (origin, line) = match next_line(&session, &mut rng) {
                _ if rng.random_bool(if has_ended { 0.3 } else { 0.1 }) => match session.prompt() {
                    Some(Prompt::Secret) => (Origin::Unseen, "undo".to_owned()),
                    _ => (Origin::Typed, "undo".to_owned()),
                },
                Some((Origin::Typed, _)) if rng.random_bool(0.05) => (Origin::Typed, "skip".into()),
                Some(next) => next,
                None => break,
            };
            let (before, was_over) = (sight(&session), session.is_over());
            let was_deciding = session.question().is_some();
            let reply = session.feed(&line);
            let text = line.as_str();
            saved.keep(Entry { origin, text }, &reply);
            if line == "undo" {
                match earlier.pop() {
                    Some(seen) => assert_eq!(sight(&session), seen, "game {seed}"),
                    None => assert_eq!(reply.refusal(), Some(Refusal::NothingToUndo)),
                }
                if reply.undoes() {
                    across_rounds += usize::from(std::mem::take(&mut has_ended));
                    after_the_end += usize::from(was_over);
                    at_a_computers_turn += usize::from(was_deciding);
                }
                continue;
            }
            let is_aside = [Verb::Next, Verb::Hint, Verb::Clue]
                .iter()
                .any(|verb| verb.is(text));
            if origin == Origin::Typed && is_in_play && reply.advanced() && !is_aside {
                if std::mem::take(&mut has_ended) {
                    earlier.clear();
                }
                earlier.push(before);
            }
            has_ended |= (reply.events.iter()).any(|event| matches!(event, Event::Ended(_)));
        }
        let restored = restored(&saved, session.settings());
        assert!(restored.is_over());
        assert_eq!(restored.has_undone(), session.has_undone());
    }
    assert!(across_rounds > 0 && after_the_end > 0 && at_a_computers_turn > 0);
}
