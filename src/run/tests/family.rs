//! Shortcuts, typos, buzzers of one's own, hurrying and sound.

use super::*;
use crate::present::sound::Sound;

const DIORAMA: &str = "A shoebox diorama";

fn forgiving(request: GameRequest) -> GameRequest {
    GameRequest {
        forgiving: true,
        ..request
    }
}

/// Hangman with `A ?hoe?o? ?io?a?a` on the board.
fn diorama(look: Look) -> Room {
    let moves = ["a", "e", "i", "o", "h"];
    Room::after(forgiving(hangman(&[DIORAMA])), &setup(look), &moves)
}

#[test]
fn a_typo_is_queried_and_can_be_corrected_by_its_word_or_whole() {
    for (correction, saved) in [
        ("shoebox", "> A shoebox diorama"),
        ("a shoebox diorama", "> a shoebox diorama"),
    ] {
        let mut room = diorama(Look::Drawn(WINDOW));
        room.enter("a shoebos diorama")
            .shows("“shoebos”")
            .has_saved(&[]);
        assert!(
            room.enter(correction)
                .has_saved(&[saved])
                .has_ended(RunEnd::Finished)
        );
    }
}

#[test]
fn a_player_can_stand_by_a_queried_answer_or_do_something_else() {
    for (next, saved) in [
        ("", "> solve ashoeboxdiorata"),
        ("diorata", "> solve ashoeboxdiorata"),
        ("solve ashoeboxdiorata", "> solve ashoeboxdiorata"),
        ("m", "> m"),
    ] {
        let mut room = diorama(Look::Spoken);
        room.enter("solve ashoeboxdiorata").shows("“diorata”");
        assert_eq!(room.enter(next).saved, [saved]);
    }
}

#[test]
fn a_right_answer_is_queried_just_as_a_wrong_one_is() {
    let screens = ["Zyxxor", "Zyxxur"].map(|secret| {
        Room::drawn(forgiving(hangman(&[secret])))
            .enter("zyxxor")
            .has_saved(&[])
            .screen()
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn known_words_and_other_kinds_of_game_are_not_queried() {
    let spanish = GameRequest {
        language: crate::engine::Language::named("es").ok(),
        ..forgiving(hangman(&["perro"]))
    };
    let lesson = GameRequest {
        lesson: Some(Default::default()),
        ..forgiving(hangman(&["horse"]))
    };
    for (mut room, line) in [
        (
            Room::drawn(forgiving(hangman(&["dog's well-known ball"]))),
            "cats well known bell",
        ),
        (Room::drawn(hangman(&["horse"])), "solve horxe"),
        (Room::drawn(spanish), "perxo"),
        (Room::drawn(lesson), "horxe"),
        (diorama(Look::Plain), "a shoebos diorama"),
    ] {
        assert_eq!(room.enter(line).saved, [format!("> {line}")]);
    }
}

#[test]
fn an_answer_may_be_just_the_missing_letters() {
    for (line, saved) in [
        ("sbxdrm", "> A shoebox diorama"),
        ("solve sbx drm", "> solve A shoebox diorama"),
        ("sbxdr", "> sbxdr"),
    ] {
        assert_eq!(diorama(Look::Drawn(WINDOW)).enter(line).saved, [saved]);
    }
    diorama(Look::Drawn(WINDOW))
        .enter("sbzdrm")
        .shows("“shoeboz”");
    diorama(Look::Plain)
        .enter("sbxdrm")
        .has_saved(&["> sbxdrm"]);
}

#[test]
fn a_command_or_a_single_letter_is_never_taken_for_missing_letters() {
    let after = |moves| {
        Room::after(
            forgiving(hangman(&["banjos"])),
            &setup(Look::Drawn(WINDOW)),
            moves,
        )
    };
    for line in ["help", "hlep"] {
        after(&["a", "o"])
            .enter(line)
            .has_saved(&[&format!("> {line}")]);
    }
    after(&["a", "o", "b", "n", "s"])
        .enter("z")
        .has_saved(&["> z"]);
}

#[test]
fn what_is_typed_appears_in_the_blank_tiles() {
    let room = diorama(Look::Big(WINDOW));
    let view = room.run.session().view().unwrap();
    for (line, wanted) in [
        ("a shoeb", "sb"),
        ("ashoeboxd", "sbxd"),
        ("sbx", "sbx"),
        ("solve s", "s"),
        ("s", ""),
        ("hel", ""),
        ("save game", ""),
    ] {
        let letters = shortcuts::typed_into_blanks(line, view);
        assert_eq!(
            letters.iter().map(|l| l.as_char()).collect::<String>(),
            wanted,
            "{line}"
        );
    }
    let mut room = room;
    let table = |room: &Room| room.live.rows[..20].to_vec();
    let blank = table(&room);
    assert_ne!(table(room.press("sbx")), blank);
    assert_eq!(table(room.press("\x15")), blank);
}

#[test]
fn enter_spins_unless_it_was_typed_ahead() {
    let game = || wheel(&["Red"], &["Hello, World!"]);
    let mut room = Room::drawn(game());
    room.enter("").wait(1.0).enter("").has_saved(&["> spin"]);
    let mut room = Room::big(game());
    assert_eq!(
        room.press("\r").wait(9.0).press("l\r\r").wait(9.0).saved,
        ["> spin", "> l"]
    );
    room.press("\r").has_saved(&["> l", "> spin"]);
    Room::after(game(), &setup(Look::Plain), &[])
        .enter("")
        .has_saved(&[]);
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
        spins: vec![
            crate::engine::Space::Bankrupt,
            crate::engine::Space::Money(900),
        ],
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
        lesson: Some(crate::engine::LessonRules {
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
