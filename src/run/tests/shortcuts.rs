//! What a person may leave untyped, and the query about a typo.

use super::*;
use crate::run::shortcuts::typed_into_blanks;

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
        let letters = typed_into_blanks(line, view);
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
