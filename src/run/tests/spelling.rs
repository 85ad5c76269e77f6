//! A word that is covered is on no screen, and never was in the scrollback.

use super::*;
use crate::engine::LessonRules;

fn lesson(look: Look) -> Room {
    let request = GameRequest {
        lesson: Some(LessonRules {
            tests_spelling: true,
            ..LessonRules::default()
        }),
        ..hangman(&["island", "night"])
    };
    let setup = Setup {
        is_paced: false,
        ..setup(look)
    };
    Room::after(request, &setup, &[])
}

#[test]
fn a_covered_word_is_gone_in_each_drawn_look() {
    let tiny = Window {
        columns: 40,
        rows: 12,
        ..WINDOW
    };
    for look in [Look::Drawn(WINDOW), Look::Big(WINDOW), Look::Big(tiny)] {
        let mut room = lesson(look);
        room.shows("island").press("\r").has_saved(&["> next"]);
        room.lacks("island").press("iland\r").shows("i[s]land");
        room.press("help\r").press("island\r").lacks("land");
        room.give(Input::Resize(WINDOW)).lacks("land");
        room.is_typing("from memory: ")
            .press("island\r")
            .shows("Right!");
        room.press("\r").shows("night").press("\rnight\r\r");
        room.shows("Study <island>").press("\r").lacks("land");
        assert_eq!(room.scrollback, "");
    }
}

#[test]
fn the_plain_look_scrolls_a_covered_word_away() {
    let mut room = lesson(Look::Plain);
    room.enter("").has_saved(&["> next"]);
    assert!(
        room.scrollback
            .contains(&("\n".repeat(100) + "The word is covered."))
    );
}

#[test]
fn a_screen_reader_hears_spaces_and_punctuation_in_the_lesson_and_in_its_results() {
    let request = GameRequest {
        lesson: Some(LessonRules {
            tests_spelling: true,
            ..LessonRules::default()
        }),
        ..hangman(&["St. Ives"])
    };
    let settings = request.resolve().unwrap();
    let preset = Preset::first_lesson(&settings);
    let (session, opening) = Session::start(settings);
    let mut room = Room::of(session, &opening, preset, &setup(Look::Spoken));
    room.shows("S, T, full stop, space, I, V, E, S.");
    let typed = "S, T, full stop, space, I, space, V, E, S.";
    room.enter("").enter("st. i ves").shows(typed);
    assert!(room.run.close().shown.text.text().contains(typed));
}
