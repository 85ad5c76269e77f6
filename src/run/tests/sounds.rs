//! What is heard, and when.

use super::*;
use crate::engine::{LessonRules, Space};

fn heard(request: GameRequest, look: Look, moves: &[&str]) -> Room {
    let setup = Setup {
        has_sound: true,
        ..setup(look)
    };
    Room::after(request, &setup, moves)
}

#[test]
fn sounds_keep_time_with_the_picture() {
    let game = GameRequest {
        spins: vec![Space::Bankrupt, Space::Money(900)],
        ..wheel(&["Red"], &["Hello, World!"])
    };
    let mut room = heard(game, Look::Big(WINDOW), &[]);
    assert!(matches!(
        room.press("spin\r").wait(2.0).sounds[..],
        [Sound::Spin { .. }]
    ));
    assert_eq!(room.wait(9.0).sounds[1..], [Sound::Bankrupt]);
    room.press("spin\r").wait(9.0).press("l\r").wait(9.0);
    assert!(matches!(room.sounds[3], Sound::Tiles { count: 3, .. }));
    room.press("solve no\r")
        .wait(9.0)
        .press("solve hello, world!\r");
    assert_eq!(room.sounds[4..], [Sound::Miss, Sound::Win]);
    assert_eq!(Room::big(hangman(&["cat"])).press("z\r").sounds, []);
}

#[test]
fn a_buzz_and_the_last_seconds_are_heard() {
    let mut room = heard(tv(&["Ann"], "zzzz zzzz"), Look::Drawn(WINDOW), &[]);
    room.press("\r").wait(4.0).sounds.clear();
    room.press(" ").wait(9.5);
    assert_eq!(
        room.sounds,
        [&[Sound::Buzzer][..], &[Sound::Second; 5]].concat()
    );
}

#[test]
fn a_lessons_word_is_spoken_at_its_prompt_and_again_on_enter() {
    let dictation = GameRequest {
        lesson: Some(LessonRules {
            tests_spelling: true,
            skips_study: true,
            ..Default::default()
        }),
        ..hangman(&["castle", "dragon"])
    };
    let mut room = heard(dictation, Look::Drawn(WINDOW), &[]);
    assert_eq!(
        room.lacks("C   A").wait(1.0).press("\r").spoken,
        ["castle"; 2]
    );
    assert_eq!(room.press("castle\r").spoken.len(), 2);
    assert_eq!(room.press("\r").spoken[2..], ["dragon"]);
    assert!(
        heard(hangman(&["cat"]), Look::Drawn(WINDOW), &[])
            .enter("")
            .spoken
            .is_empty()
    );
}
