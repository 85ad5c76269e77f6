//! Spins, pauses and the wait between rounds.

use super::*;

const HELLO: &str = "Hello, World!";

#[test]
fn a_spin_is_saved_before_its_first_frame_and_told_after_its_last() {
    let mut room = Room::drawn(wheel(&["Red"], &[HELLO]));
    room.enter("spin").has_saved(&["> spin"]);
    let first = room.live.clone();
    assert_ne!(room.wait(0.7).lacks("The wheel stops").live, first);
    room.wait(0.05).shows("The wheel stops on $900.");
}

#[test]
fn a_key_cuts_an_animation_short_and_is_kept_for_the_prompt() {
    let mut room = Room::big(wheel(&["Red"], &[HELLO]));
    room.press("spin\r").wait(1.0).lacks("The wheel stops");
    room.press("l")
        .shows("The wheel stops on $900.")
        .is_typing("consonant: l");
    room.press("\r")
        .wait(1.0)
        .lacks("earns")
        .wait_for("Red earns $2700.");

    let mut room = Room::drawn(wheel(&["Red"], &[HELLO]));
    room.enter("spin")
        .give(Input::TypedAhead)
        .shows("The wheel stops");
}

#[test]
fn a_computer_is_prompted_and_moves_after_a_pause() {
    for look in [Look::Drawn(WINDOW), Look::Plain] {
        let mut room = Room::after(wheel(&["bot easy"], &[HELLO]), &setup(look), &[]);
        room.wait(0.8).shows("Easy Bot, spin or solve: ");
        room.has_saved(&[]).wait(0.1).has_saved(&["@ spin"]);
        assert_eq!(room.screen().matches("spin or solve: spin\n").count(), 1);
    }
}

#[test]
fn a_run_that_waits_for_a_line_asks_for_no_wake() {
    assert!(matches!(Room::drawn(hangman(&["cat"])).next, Next::Line(_)));
    assert!(matches!(Room::big(hangman(&["cat"])).next, Next::Keys));
}

#[test]
fn a_solved_board_is_left_for_a_moment() {
    let mut room = Room::drawn(hangman(&["cat", "zebra"]));
    room.enter("solve cat")
        .wait(1.7)
        .shows("C   A   T")
        .lacks("Round 2");
    room.wait(0.1).shows("Round 2");
}

#[test]
fn a_big_finished_board_stays_until_enter_and_drops_what_is_typed_at_it() {
    let finished = || {
        let mut room = Room::big(hangman(&["cat", "zebra"]));
        room.press("solve cat\r")
            .wait(60.0)
            .is_typing("next round. ");
        room
    };
    let mut room = finished();
    room.press("z")
        .is_typing("next round. ")
        .press("\r")
        .is_typing("letter: ");
    room.has_saved(&["> solve cat"])
        .press("solve zebra\r")
        .wait(60.0);
    assert_eq!(room.is_typing("to finish. ").scrollback, "");
    assert!(
        room.press("\r")
            .shows("Z   E   B   R   A")
            .has_ended(RunEnd::Finished)
    );

    assert!(finished().press("quit\r").has_ended(RunEnd::Quit));
    assert!(finished().press("\x04").has_ended(RunEnd::EndOfInput));
    let mut pasted = Room::big(hangman(&["cat", "zebra"]));
    pasted.press("solve cat\rz\re\r").has_saved(&["> z", "> e"]);
}

#[test]
fn a_window_that_shrinks_gets_the_scrolling_look() {
    let small = || {
        Input::Resize(Window {
            columns: 59,
            ..WINDOW
        })
    };
    let mut room = Room::big(hangman(&["cat", "zebra"]));
    room.press("a\rsol")
        .give(small())
        .shows("Round 1")
        .is_typing(": sol");
    assert!(!room.live.fills_window && room.give(Input::Resize(WINDOW)).live.fills_window);
    room.press("ve cat\r")
        .wait(60.0)
        .give(small())
        .shows("C   A   T");
}

#[test]
fn a_warning_goes_into_the_big_table() {
    let mut room = Room::big(hangman(&["cat"]));
    room.give(Input::Warning("the disk is full".into()))
        .shows("the disk is full");
    assert!(room.live.fills_window);
}

#[test]
fn any_key_hurries_the_computers_until_a_person_is_to_move() {
    let game = || wheel(&["bot easy", "Red", "bot easy"], &["Quizzically vexed"]);
    for key in ["x", " ", "\r"] {
        let mut room = Room::big(game());
        room.shows("any key hurries")
            .press(key)
            .is_typing("Red, spin or solve: ");
        assert_eq!(room.now, Duration::ZERO);
        // A second press of Enter must not spin.
        let moves = room.saved.len();
        assert_eq!(room.wait(0.2).press("\r").saved.len(), moves);
        room.wait(1.0)
            .press("solve no\r")
            .wait(0.5)
            .has_saved(&["> solve no"]);
    }
    let mut room = Room::big(tv(&["bot easy", "bot easy"], "zzzz zzzz"));
    assert!(room.press(" ").saved.len() > 5);
}

#[test]
fn a_computer_that_does_not_pause_still_shows_each_table() {
    let request = GameRequest {
        seats: seats(&["bot easy"]),
        ..hangman(&["cat"])
    };
    let fast = Setup {
        is_paced: false,
        ..setup(Look::Drawn(WINDOW))
    };
    let room = Room::after(request, &fast, &[]);
    let count = |text| room.scrollback.matches(text).count();
    assert_eq!(
        count("─ Hangman ─"),
        room.saved.len() + 1,
        "{}",
        room.scrollback
    );
    assert_eq!(count("> Guess a letter: "), room.saved.len());
}
