//! Seeded random tests of spelling.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::random_play::restored;
use crate::bots;
use crate::engine::Turn;
use crate::session::{Entry, Origin};
use crate::transcript::SavedGame;

const HEADER: &str = "hangwheel transcript 1\ngame: hangman\nlesson: spell\ncapitals: true\n\
    clues: true\nlives: 2\npuzzle: der Hund\nclue: dog\nsynonym: Köter\npuzzle: save\n\
    puzzle: grey/gray\nform: grey\nform: gray\nclue: dull\n---\n";
const LINES: &str = "der Hund|Hund|der hund|Köter|save|save it|safe|gray|grya|e|r|z|q|7|qw|''|\
    next|next|giveup|hint|clue|board|help|solve|solve grey|guess d|pass|skip|spin|buzz";

#[test]
fn a_random_lesson_hides_its_words_ends_and_is_restored_from_its_save() {
    let lines: Vec<_> = LINES.split('|').collect();
    for seed in 0..40 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = SavedGame::restore(HEADER.as_bytes()).unwrap();
        let (mut session, mut saved) = (game.session, SavedGame::default());
        for count in 0.. {
            let Some(view) = session.view() else { break };
            assert!(count < 2_000, "seed {seed}");
            assert_eq!(view.pattern.is_complete(), view.turn == Turn::Study);
            if view.turn == Turn::Recall {
                assert!(view.wrong_answers.is_empty() && view.pattern.called().count() == 0);
            }
            let decision = session.question().map(|own| bots::decide(&own).to_string());
            let (origin, text) = match &decision {
                Some(text) => (Origin::Decided, text.as_str()),
                None => (Origin::Typed, *lines.choose(&mut rng).unwrap()),
            };
            let before = session.clone();
            let reply = session.feed(text);
            assert!(reply.refusal().is_none() || session == before, "{text}");
            saved.keep(Entry { origin, text }, &reply);
        }
        assert_eq!(restored(&saved, session.settings()), session, "seed {seed}");
    }
}
