//! `undo` wherever a family would want it, and the look of their games.

use super::*;

fn house(request: GameRequest) -> GameRequest {
    GameRequest {
        house_rules: true,
        ..forgiving(request)
    }
}

/// Red is at the bonus round's first try, and its puzzle is `cat`.
fn bonus_round(look: Look) -> Room {
    let request = GameRequest {
        programme: Programme::Show,
        ..house(wheel(&["Red", "Blue"], &["cat"; 13]))
    };
    let moves = [&["buzz Red cat"], &["giveup"; 8][..], &["pick bdfo"]].concat();
    Room::after(request, &setup(look), &moves)
}

#[test]
fn undo_reopens_a_finished_board() {
    let mut room = Room::big(house(hangman(&["cat", "dog"])));
    room.press("giveup\r").wait_for("next round, or type undo");
    room.press("undo").is_typing("undo").press("\r");
    room.has_saved(&["> giveup", "> undo"]);
    room.shows("Round 1 of 2").shows("Taken back: giveup");
}

#[test]
fn a_typed_ahead_undo_is_saved_after_the_move_that_it_takes_back() {
    let mut room = Room::big(house(hangman(&["cat", "dog"])));
    room.press("giveup\rundo\r")
        .has_saved(&["> giveup", "> undo"]);
}

#[test]
fn every_terminal_offers_undo_once_at_the_end_of_the_game() {
    for look in [Look::Drawn(WINDOW), Look::Big(WINDOW), Look::Spoken] {
        let mut room = Room::after(house(hangman(&["cat"])), &setup(look), &[]);
        room.enter("giveup").wait_for("to finish, or type undo");
        room.enter("undo").has_saved(&["> giveup", "> undo"]);
        room.enter("cat").wait(10.0).enter("");
        assert!(room.has_ended(RunEnd::Finished), "{look:?}");
    }
}

#[test]
fn the_host_may_undo_and_ask_for_help() {
    let request = GameRequest {
        source: Some(crate::setup::Source::Host),
        ..house(hangman(&[]))
    };
    let mut room = Room::drawn(request);
    room.enter("help").enter("cat").enter("cot");
    room.shows("Mistyped? Type undo.")
        .enter("giveup")
        .enter("undo");
    assert_eq!(room.saved, ["> cat", "> cot", "> giveup", "> undo"]);
}

#[test]
fn a_locked_out_person_stops_the_computers_and_answers_again() {
    let request = house(tv(&["Red", "bot easy"], "go on"));
    let moves = ["buzz #0", "so on"];
    let mut room = Room::after(request, &setup(Look::Drawn(WINDOW)), &moves);
    room.wait(2.0)
        .press("u")
        .press("ndo")
        .is_typing("undo")
        .press("\r");
    room.shows("Taken back: so on").press("go on\r");
    room.has_saved(&["> undo", "> go on"]);
}

#[test]
fn undo_stops_a_computer_in_the_middle_of_its_turn() {
    let mut room = Room::drawn(house(wheel(&["Red", "bot easy"], &["go on"])));
    room.wait(1.0).press("so on\r").shows("Mistyped?").wait(1.0);
    room.has_saved(&["@ spin"])
        .press("u")
        .wait(9.0)
        .press("ndo\r");
    room.has_saved(&["> so on", "@ spin", "> undo"]).wait(9.0);
    room.is_typing("Red, spin or solve: ");
}

#[test]
fn the_next_toss_up_does_not_make_a_round_final() {
    let request = GameRequest {
        programme: Programme::Show,
        ..house(wheel(&["Red", "Blue"], &["a long puzzle"; 13]))
    };
    let mut room = Room::after(request, &setup(Look::Big(WINDOW)), &["giveup", "next"]);
    room.press("\r\r")
        .wait_for("Buzz in when")
        .wait(2.0)
        .press("undo\r");
    room.has_saved(&["> next", "> undo"])
        .shows("Toss-up for $1000");
}

#[test]
fn help_leaves_the_big_screen_when_a_toss_up_goes_on() {
    let mut room = Room::big(tv(&["Red", "Blue"], "go on"));
    room.press("\r\rhelp\r").shows("list these commands");
    room.press("\r").lacks("list these commands");
}

#[test]
fn the_envelope_stays_sealed_until_enter_whether_won_or_lost() {
    for look in [Look::Drawn(WINDOW), Look::Big(WINDOW)] {
        for (line, result) in [
            ("cat\r", "opens the envelope and wins $"),
            ("giveup\r", "envelope held $"),
        ] {
            let mut room = bonus_round(look);
            room.press(line).wait_for("to open the envelope");
            room.shows("CAT").lacks(result).lacks("wins the game");
            room.press("\r").wait_for("to finish").shows(result);
            assert!(room.press("\r").has_ended(RunEnd::Finished));
        }
    }
}

#[test]
fn undo_after_the_time_is_up_starts_the_clock_again() {
    let mut room = bonus_round(Look::Drawn(WINDOW));
    room.wait_for("to open the envelope").press("undo\r");
    room.wait(5.0).has_saved(&["> timeout", "> undo"]);
    room.lacks("envelope held");
}

#[test]
fn only_the_hangman_command_keeps_the_courseworks_lines() {
    let mut friendly = Room::drawn(house(hangman(&["cat", "dog"])));
    let mut classic = Room::drawn(hangman(&["cat", "dog"]));
    for line in ["z", "7", "solve cat"] {
        friendly.enter(line).wait(3.0);
        classic.enter(line).wait(3.0);
    }
    for text in ["We are playing", "<???>", "Guesses made", "****"] {
        friendly.lacks(text);
        classic.shows(text);
    }
}

#[test]
fn a_person_who_has_stopped_the_computers_may_quit_instead() {
    let mut room = Room::drawn(house(wheel(&["Red", "bot easy"], &["go on"])));
    room.wait(1.0).press("so on\r").wait(1.0);
    room.press("u").press("\x15quit\r");
    assert!(room.has_ended(RunEnd::Quit));
}
