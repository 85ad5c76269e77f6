//! Buzzers of one's own, and the time for an answer after a buzz.

use super::*;
use crate::engine::{BotLevel, Player};

#[test]
fn each_person_chooses_a_buzzer_by_pressing_it() {
    let mut room = Room::drawn(tv(&["Ann", "bot easy", "Bob", "Cy", "Di"], "zzzz zzzz"));
    room.shows("Ann, press the key")
        .shows("Enter keeps 1")
        .press("A");
    // Bob cannot have Ann's key, but may have the one that was to be Di's.
    room.press("a")
        .shows("Bob, press the key")
        .press("0\r")
        .shows("Enter keeps 4");
    room.press("é").shows("Get ready: 3");
    for key in ["press a", "press 0", "press 7", "press é"] {
        room.shows(key);
    }
    room.wait(4.0).press("éa").has_saved(&["> buzz #4"]);
    room.wait(0.4)
        .press("aé0")
        .wait(1.0)
        .press("a0é")
        .is_typing(": aé");
}

#[test]
fn nobody_need_choose_and_a_command_is_no_choice() {
    let game = || Room::drawn(tv(&["Ann", "Bob", "Cy", "Di"], "zzzz zzzz"));
    game().wait(15.0).shows("Get ready").shows("press 7");
    let mut room = game();
    room.press("help\r")
        .shows("list these commands")
        .press("\r")
        .shows("Enter keeps 1");
}

/// A toss-up in which Ann has just buzzed.
fn buzzed(puzzle: &str) -> Room {
    let mut room = Room::drawn(forgiving(tv(&["Ann", "Bob"], puzzle)));
    room.press("\r\r").wait(4.0).press("1");
    room
}

#[test]
fn a_buzz_with_no_answer_runs_out_but_a_slow_typist_finishes() {
    let mut room = buzzed(DIORAMA);
    room.shows("0:10 ")
        .wait(9.9)
        .has_saved(&["> buzz #0"])
        .wait(0.1)
        .has_saved(&["> pass"]);
    room.wait(3.0).press("0").shows("0:10 ").wait(5.0);
    for key in DIORAMA.chars() {
        room.wait(2.0).press(&key.to_string());
    }
    room.wait(60.0).shows("Bob, spin or solve");

    let mut stalling = buzzed(DIORAMA);
    for _ in 0..12 {
        stalling.press("x").wait(0.5).press("\x08").wait(0.5);
    }
    assert!(stalling.saved.contains(&"> pass".to_owned()));
}

#[test]
fn a_typo_after_a_buzz_has_time_to_be_corrected_and_counts_if_it_is_not() {
    let mistyped = || {
        let mut room = buzzed("a shoebox diorama");
        room.wait(9.0)
            .press("a shoebix diorama\r")
            .shows("“shoebix”");
        room
    };
    mistyped()
        .wait(9.0)
        .press("shoebox\r")
        .has_saved(&["> a shoebox diorama"]);
    mistyped().wait(10.0).has_saved(&["> a shoebix diorama"]);
}

#[test]
fn buzzers_are_spread_along_the_number_row() {
    let keys_of = |seats: &str| {
        let player = |seat| Player {
            name: "Red".to_owned(),
            bot: (seat == 'b').then_some(BotLevel::Easy),
        };
        let keys = crate::run::buzzers::keys(&seats.chars().map(player).collect::<Vec<_>>())?;
        Some(
            keys.iter()
                .map(|key| key.unwrap_or('-'))
                .collect::<String>(),
        )
    };
    for (seats, wanted) in [
        ("bb", "--"),
        ("bpb", "- -"),
        ("pbp", "1-0"),
        ("ppp", "150"),
        ("pppp", "1470"),
        ("pppppppppp", "1234567890"),
    ] {
        assert_eq!(keys_of(seats).as_deref(), Some(wanted));
    }
    assert_eq!(keys_of("ppppppppppp"), None);
}
