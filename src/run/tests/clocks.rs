//! Toss-ups and the bonus round against the clock.

use super::*;

const PAUSED: &str = "Paused; Enter goes on. Anyone, next or buzz: ";
const ANSWER: &str = "exactly as displayed: ";
const PUZZLE: &str = "zzzz zzzz zzzz";

/// A toss-up whose players have kept the usual buzzers.
fn ready(names: &[&str], puzzle: &str) -> Room {
    let mut room = Room::drawn(tv(names, puzzle));
    room.press(&"\r".repeat(names.len()));
    room
}

/// A toss-up at the instant of its first letter.
fn running(names: &[&str]) -> Room {
    let mut room = ready(names, PUZZLE);
    room.wait(4.0).shows("Z");
    room
}

fn letters(room: &Room) -> usize {
    room.live_text().matches('Z').count()
}

#[test]
fn a_letter_appears_each_second_after_the_countdown_and_in_place() {
    let mut room = ready(&["Red", "Blue"], PUZZLE);
    room.shows("Get ready: 3").wait(2.5).shows("Get ready: 1");
    room.wait(1.4).shows("Press your key").has_saved(&[]);
    assert_eq!(letters(room.wait(0.1)), 1);
    assert_eq!(letters(room.wait(2.0)), 3);
    assert_eq!(room.screen().matches("Blue").count(), 1);
    room.wait(9.0)
        .shows("Last chance!")
        .wait(3.9)
        .shows("Last chance!");
    room.wait(0.1)
        .lacks("Last chance!")
        .wait_for("spin or solve: ");
}

#[test]
fn the_first_of_two_keys_wins_and_late_presses_stay_out_of_the_answer() {
    let mut room = running(&["Red", "Blue"]);
    room.press("0101")
        .has_saved(&["> buzz #1"])
        .is_typing(ANSWER);
    room.press(" 1z0z").is_typing(": zz");
    room.press("zz zzzz zzzz\r")
        .wait_for("Blue, spin or solve: ");
    room.press("1").is_typing("solve: 1");
}

#[test]
fn a_key_that_comes_with_the_next_letter_is_first() {
    let mut room = running(&["Red", "Blue"]);
    room.now += SECOND;
    assert_eq!(room.press("1").saved, ["> next", "> buzz #0"]);
}

#[test]
fn a_wrong_answer_silences_one_buzzer_and_the_other_gets_ready_again() {
    let mut room = running(&["Red", "Blue"]);
    room.press("1no\r").shows("Get ready: 3  Try 0 now");
    room.wait(3.0).shows("Press 0 to buzz in").press("10");
    room.has_saved(&["> buzz #0", "> no", "> buzz #1"]);
}

#[test]
fn a_press_before_the_first_letter_only_tests_the_buzzer() {
    let mut room = ready(&["Red", "Blue"], PUZZLE);
    room.press("0\r").shows("Blue's buzzer works.");
    assert_eq!(room.wait(3.5).press("1").wait(0.5).saved, ["> next"]);
}

#[test]
fn a_computer_buzzes_after_its_reaction_time_unless_a_person_is_quicker() {
    let start = || ready(&["Red", "bot hard"], "the end");
    let mut room = start();
    let buzzed_at = room.wait_for("Hard Bot buzzes in!").now;
    room.press("  ").wait(1.1).shows("Hard Bot buzzes in!");
    let saved = &room.wait(0.1).saved;
    assert!(saved[saved.len() - 2] == "> next" && saved[saved.len() - 1].starts_with("@ buzz #1 "));

    let mut room = start();
    room.wait(buzzed_at.as_secs_f64() - 0.01).press(" ");
    room.has_saved(&["> next", "@ next", "> buzz #0"]);
}

#[test]
fn a_pause_takes_commands_and_ends_with_a_countdown() {
    for pause in [
        Input::Keys(vec![Key::Escape]),
        Input::Keys(vec![Key::Enter]),
        Input::Resumed,
    ] {
        let mut room = running(&["Red", "Blue"]);
        room.give(pause).is_typing(PAUSED).wait(60.0);
        room.press("save take10\r");
        assert!(matches!(&room.next, Next::Save(name) if name == "take10"));
        room.give(Input::Saved(Ok("Saved.".into())))
            .is_typing(PAUSED);
        room.press("\r").shows("Get ready: 3");
        assert_eq!(letters(room.wait(4.0)), 2);
    }
}

#[test]
fn three_letters_begin_a_command_but_missed_buzzers_do_not() {
    let mut room = running(&["Red", "Blue"]);
    room.press("q2w-9")
        .wait(4.0)
        .press("qu")
        .shows("Esc pauses");
    assert!(
        room.press("i")
            .is_typing("buzz: qui")
            .press("t\r")
            .has_ended(RunEnd::Quit)
    );
}

#[test]
fn after_a_typed_next_the_players_set_the_pace() {
    let mut room = Room::drawn(tv(&["Red", "Blue"], PUZZLE));
    room.press("next\rnext\r").wait(60.0).is_typing(PAUSED);
    assert_eq!(room.saved, ["> next", "> next"]);
}

#[test]
fn computers_alone_pause_without_a_prompt() {
    let mut room = Room::drawn(tv(&["bot easy", "bot easy"], PUZZLE));
    room.wait(0.6)
        .has_saved(&["@ next"])
        .press("\x1b")
        .wait(60.0);
    assert_eq!(room.shows("Paused").saved.len(), 1);
    assert_eq!(room.press("\r").wait(0.6).saved.len(), 2);
    assert!(room.press("\x04").has_ended(RunEnd::EndOfInput));
}

#[test]
fn only_a_drawn_and_paced_game_with_toss_ups_has_a_clock() {
    let fast = Setup {
        is_paced: false,
        ..setup(Look::Drawn(WINDOW))
    };
    for setup in [fast, setup(Look::Plain), setup(Look::Spoken)] {
        let mut room = Room::after(tv(&["Red"], PUZZLE), &setup, &[]);
        assert_eq!(room.lacks("Get ready").run.reader(), Reader::Lines);
    }
    assert_eq!(
        Room::drawn(wheel(&["Red"], &["cat"])).run.reader(),
        Reader::Lines
    );
    assert_eq!(running(&["Red"]).run.reader(), Reader::Keys);
}

/// A show at its bonus round's first try. Every puzzle is `cab`.
fn bonus_round(look: Look) -> Room {
    let show = GameRequest {
        programme: Programme::Show,
        seed: 1,
        ..wheel(&["Red", "Blue"], &["cab"; 14])
    };
    let moves = [
        &["buzz Red cab"; 2][..],
        &["solve cab"; 3],
        &["buzz Red cab"; 3],
        &["spin", "c", "solve cab", "pick dfgo"],
    ];
    Room::after(show, &setup(look), &moves.concat())
}

#[test]
fn one_countdown_covers_the_bonus_rounds_tries() {
    let mut room = bonus_round(Look::Drawn(WINDOW));
    room.shows("0:25 ")
        .wait(10.0)
        .press("cap\rcx\x08")
        .shows("0:15 ");
    room.wait(14.9).is_typing("(2 tries left): c").wait(0.1);
    room.shows("0:00 ").has_saved(&["> cap", "> timeout"]);
    assert!(room.press("\r").has_ended(RunEnd::Finished));
}

#[test]
fn an_answer_that_lacks_only_enter_counts_when_the_time_is_up() {
    for (typed, saved) in [
        ("cab", &["> cab"][..]),
        ("solve cab", &["> solve cab"]),
        ("solve \"cab\"", &["> solve \"cab\""]),
        ("cap", &["> cap", "> timeout"]),
        ("solve ca", &["> timeout"]),
        ("quit", &["> timeout"]),
    ] {
        for look in [Look::Drawn(WINDOW), Look::Big(WINDOW)] {
            assert_eq!(bonus_round(look).press(typed).wait(30.0).saved, saved);
        }
    }
}
