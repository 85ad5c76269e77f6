//! The line editing of a game that reads its own keys.

use super::*;
use crate::setup::Source;

fn keys(room: &mut Room, keys: impl Into<Vec<Key>>) -> &mut Room {
    room.give(Input::Keys(keys.into()))
}

#[test]
fn the_editing_keys_work_anywhere_in_the_line() {
    let mut room = Room::big(hangman(&["halcyon"]));
    room.press("wrong\x15olve hal junk\x17\x08\x01s")
        .is_typing("letter: s");
    room.shows("solve hal").press("\x05con\x02\x02y\r");
    room.has_saved(&["> solve halcyon"]);
}

#[test]
fn tab_completes_and_lists_only_what_is_legal() {
    let mut room = Room::big(wheel(&["Red"], &["Hello, World!"]));
    room.press("b\t").is_typing("solve: board").press("\x15s\t");
    room.is_typing("solve: s").shows("\nspin  solve  save");
    room.press("p").lacks("spin  solve").shows("solve: spin");
    keys(&mut room, [Key::Edit(Edit::GoToNextChar), Key::Enter]).has_saved(&["> spin"]);
}

#[test]
fn earlier_lines_come_back_and_can_be_searched() {
    let mut room = Room::big(hangman(&["halcyon"]));
    room.press("solve balcony\rhelp\rz\rbal");
    keys(&mut room, [Key::Up, Key::Up]).is_typing(": help");
    keys(&mut room, [Key::Down, Key::Down]).is_typing(": bal");
    room.press("\x12").is_typing(": solve balcony");
}

#[test]
fn a_secret_reaches_neither_screen_nor_history_nor_kill_ring() {
    let mut room = Room::big(GameRequest {
        source: Some(Source::Host),
        ..GameRequest::default()
    });
    room.press("quartz\x15zebra")
        .is_typing("(typing is hidden) ");
    room.press("\r\x10\x19").is_typing("letter: ");
    assert!(!room.scrollback.contains("zebra") && !room.scrollback.contains("quartz"));
}

#[test]
fn a_long_line_slides_and_a_huge_one_is_refused() {
    let mut room = Room::big(hangman(&["halcyon"]));
    room.press(&"x".repeat(5000)).is_typing("xxx");
    assert_eq!(room.typing().chars().count(), WINDOW.columns - 1);
    room.press("\r").shows("at most 4096 bytes");
}
