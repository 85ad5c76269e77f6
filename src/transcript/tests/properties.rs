//! What holds in every random game.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::random_play::{Step, game, play, restored, settings, show, teams};
use crate::engine::{Event, Hangman, Puzzle, Turn, answer_key};
use crate::session::{Note, Prompt, Session, Settings};
use crate::transcript::{DialogueWriter, SavedGame, replay};

const GAMES: u64 = 80;

fn forgiving_games() -> impl Iterator<Item = Vec<Step>> {
    (0..GAMES / 10).flat_map(|seed| [play(show(seed), seed), play(teams(seed), seed)])
}

fn written(saved: &SavedGame, settings: &Settings) -> String {
    let mut file = Vec::new();
    saved.write(settings, &mut file).unwrap();
    String::from_utf8(file).unwrap()
}

#[test]
fn a_refusal_or_an_aside_changes_nothing() {
    let steps = (0..GAMES).map(game).chain(forgiving_games()).flatten();
    let idle: Vec<_> = steps.filter(|step| !step.reply.advanced()).collect();
    assert!(idle.len() > 400);
    for step in idle {
        assert_eq!(step.before, step.after, "{}", step.line);
        assert_eq!(step.reply.events, []);
    }
}

#[test]
fn every_accepted_puzzle_can_be_won() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let awkward: Vec<char> = "aZ é\u{301}\u{306}ßİıǅŉﬁøЁйиїΣςΐ\u{345}ᾳK Å?_-\"'’“#字\u{200d}\t"
        .chars()
        .collect();
    let mut accepted = 0;
    for _ in 0..2_000 {
        let mut text = String::new();
        for _ in 0..rng.random_range(1..8) {
            let any = char::from_u32(rng.random_range(0..0x2200));
            text.extend(if rng.random_bool(0.7) {
                awkward.choose(&mut rng).copied()
            } else {
                any
            });
        }
        let Ok(puzzle) = Puzzle::new(&text) else {
            continue;
        };
        accepted += 1;
        let mut round = Hangman::new(puzzle.clone());
        assert!(!round.is_found(), "{text:?}");
        assert_eq!(round.clone().solve(puzzle.text()), Ok(true), "{text:?}");
        assert_eq!(
            round.clone().solve(&format!("\"{text}\"")),
            Ok(true),
            "{text:?}"
        );
        for letter in puzzle.alphabet().letters() {
            _ = round.make_guess(letter.as_char());
        }
        assert_eq!(round.disguised_word(), puzzle.text());
    }
    assert!(accepted > 1_000);
}

#[test]
fn two_secrets_with_the_same_board_give_the_same_view() {
    let mut compared = 0;
    for seed in 0..GAMES {
        // On television the announcements tell of the secret by design.
        let [mut one, mut other] = ["dog", "pig"].map(|text| {
            let mut settings = settings(seed * 4 + 2 + seed % 2);
            settings.host = false;
            settings.puzzles.fill(Puzzle::new(text).unwrap());
            Session::start(settings).0
        });
        for step in game(seed * 4 + 2 + seed % 2)
            .iter()
            .filter(|step| step.line != "hint")
        {
            let replies = (one.feed(&step.line), other.feed(&step.line));
            let (Some(view), Some(twin)) = (one.view(), other.view()) else {
                continue;
            };
            let ended = |event: &Event| matches!(event, Event::Ended(_));
            if view.pattern != twin.pattern || replies.0.events.iter().any(ended) {
                break;
            }
            assert_eq!(view, twin);
            assert_eq!(replies.0, replies.1);
            compared += 1;
        }
    }
    assert!(compared > 300);
}

/// Whatever an evil secret turns out to be, an honest round of it would have said the same.
#[test]
fn evil_hangman_never_contradicts_itself() {
    let mut dodges = 0;
    for seed in (1..4 * GAMES).step_by(4) {
        let (mut round, mut dealt) = (Vec::new(), settings(seed).puzzles.into_iter());
        for step in game(seed) {
            let ending = step.reply.events.iter().find_map(|event| match event {
                Event::Ended(ending) => Some(ending.secret.clone()),
                _ => None,
            });
            round.push(step);
            let Some(secret) = ending else { continue };
            dodges += usize::from(dealt.next().unwrap().text() != secret);
            let mut honest = Hangman::new(Puzzle::new(&secret).unwrap());
            for step in round.drain(..) {
                let view = step.before.view().unwrap();
                assert_eq!(view.pattern.masked("?"), honest.disguised_word());
                assert!(
                    view.clue
                        .as_ref()
                        .is_none_or(|clue| *clue == format!("{} bytes", secret.len()))
                );
                assert!(
                    view.wrong_answers
                        .iter()
                        .all(|tried| answer_key(tried) != answer_key(&secret))
                );
                if let Some(Note::Hint(hint)) = step.reply.note {
                    assert!(answer_key(&secret).contains(hint.parts().1.unwrap().as_char()));
                }
                if let Some(&Event::Guessed {
                    letter: Some(letter),
                    right,
                    ..
                }) = step.reply.events.first()
                {
                    assert_eq!(honest.make_guess(letter.as_char()).unwrap() > 0, right);
                }
            }
        }
    }
    assert!(dodges > 5);
}

#[test]
fn a_recorded_game_replays_to_itself() {
    for seed in 0..GAMES {
        let mut writer = DialogueWriter::default();
        writer.text = written(&SavedGame::default(), &settings(seed));
        for step in game(seed) {
            writer.step(&step.after, step.entry(), &step.reply);
            if step.reply.quits() {
                break;
            }
        }
        let result = replay(writer.text.as_bytes()).unwrap();
        assert!(result.passed(), "game {seed}: {result}");
        assert!(writer.text.lines().all(|line| !line.ends_with(' ')));
    }
}

/// Equal sessions play on alike, since a session is all the state there is.
#[test]
fn resuming_at_any_prompt_equals_playing_straight_through() {
    let mut mid_spin = 0;
    for seed in 0..GAMES / 2 {
        let (mut saved, mut writer) = (SavedGame::default(), DialogueWriter::default());
        writer.text = written(&saved, &settings(seed));
        let header = SavedGame::header(&settings(seed));
        let steps = game(seed);
        let resumed = |file: &str| SavedGame::restore(file.as_bytes()).unwrap().session;
        for (number, step) in steps.iter().enumerate() {
            saved.keep(step.entry(), &step.reply);
            writer.step(&step.after, step.entry(), &step.reply);
            assert_eq!(
                resumed(&(header.clone() + saved.moves())),
                step.after,
                "game {seed}"
            );
            if number % 16 == 0 {
                assert_eq!(resumed(&writer.text), step.after);
                assert_eq!(restored(&saved, step.after.settings()), step.after);
            }
            mid_spin += usize::from(matches!(
                step.after.prompt(),
                Some(Prompt::Turn(Turn::Consonant { .. }))
            ));
        }
    }
    assert!(mid_spin > 50);
}

#[test]
fn a_save_of_a_forgiving_game_resumes_and_replays_exactly() {
    for steps in forgiving_games() {
        let mut saved = SavedGame::default();
        for (number, step) in steps.iter().enumerate() {
            saved.keep(step.entry(), &step.reply);
            if number % 32 == 0 || number + 1 == steps.len() {
                assert_eq!(restored(&saved, step.after.settings()), step.after);
            }
        }
    }
}
