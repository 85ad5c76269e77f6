//! The table that fills the window.

use std::fs;

use crate::common::{assert_has, assert_lacks};
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, CONSONANT, HANGMAN, HIDDEN, LETTER, WHEEL};

const NEXT_ROUND: &str = "Press Enter for the next round. ";
const FINISH: &str = "Press Enter to finish. ";

fn hangman(desk: &Desk) -> Terminal {
    desk.play(&format!("{HANGMAN} --lives 6 --big --fast"), LETTER)
}

#[test]
fn the_table_is_redrawn_in_place_and_the_result_stays_behind() {
    let mut game = Desk::new().play(&format!("{WHEEL} --big"), ACTION);
    game.edit("spin\r", CONSONANT)
        .shows("The wheel stops on $900.");
    game.edit("l\r", ACTION).shows("Red earns $2700.");
    assert!(game.is_on_alternate_screen());
    assert_lacks(&game.screen(), "The wheel stops");
    assert_eq!(game.find(ACTION.trim_end()).0, 22);

    game.edit("solve hello, world!\r", FINISH);
    assert_eq!(game.press("\r").end_tidily(), 0);
    game.shows("HELLO, WORLD!");
    assert_lacks(&game.screen(), "Red earns");
}

#[test]
fn a_finished_board_stays_until_enter() {
    let args = "hangman --puzzle cat --puzzle zebra --big --fast";
    let mut game = Desk::new().play(args, LETTER);
    game.edit("solve cat\r", NEXT_ROUND);
    // The redrawing shows that the game is still waiting, and the Z must not become a guess.
    game.press("z").resize(90);
    game.wait("a wider table", |game| game.is_painted(0, 89));
    game.wait_for_prompt(0, NEXT_ROUND).shows("cat");
    game.edit("\r", LETTER).edit("z\r", LETTER);
    assert_lacks(&game.screen(), "already");
    assert_eq!(game.press("quit\r").end_tidily(), 0);
}

#[test]
fn the_table_follows_a_resize_and_keeps_what_was_typed() {
    let mut game = hangman(&Desk::new());
    game.edit("solve hal", "solve hal").resize(120);
    game.wait("a wider table", |game| game.is_painted(0, 119));
    game.wait_for_prompt(0, "letter: solve hal");
    game.edit("cyon\r", FINISH);
}

#[test]
fn a_small_window_gets_the_scrolling_look_until_there_is_room() {
    let mut game = hangman(&Desk::new().columns(59));
    assert!(!game.is_on_alternate_screen());
    game.enter("a", LETTER).resize(60);
    game.wait("the big table", Terminal::is_on_alternate_screen);
    game.wait_for_prompt(0, LETTER).resize(59);
    game.wait("the scrolling look", |game| !game.is_on_alternate_screen());
    game.wait_for_prompt(0, LETTER).shows("<?a?????>");
    assert_eq!(game.press("solve halcyon\r").end_tidily(), 0);
}

#[test]
fn a_hosts_secret_is_not_written_before_its_round_ends() {
    let mut game = Desk::new().play("hangman --host --rounds 2 --big --fast", HIDDEN);
    game.edit("cat\r", LETTER).edit("solve cat\r", NEXT_ROUND);
    game.edit("\r", HIDDEN).edit("zebra\r", LETTER);
    assert!(game.is_on_alternate_screen());
    assert_lacks(&game.written().to_lowercase(), "zebra");
    game.edit("giveup\r", FINISH).shows("zebra");
}

#[test]
fn a_users_text_is_never_an_escape() {
    let desk = Desk::new();
    let list = "word,category,clue\ncat,Pet\x1b]0;title\x07,Purrs\x1b[41m\u{9b}5m\n";
    fs::write(desk.home().join("pets.csv"), list).unwrap();
    let args = "practice pets.csv --player 'A\x1b[8mnn' --player Bo --big --fast";
    let mut game = desk.play(args, "[yes] ");
    game.edit("\r", "guess a letter: ");
    game.edit("giveup\r", FINISH).press("\r").end_tidily();
    let written = game.written();
    assert_has(&written, "Purrs");
    for escape in ["\x1b]", "\x07", "\x1b[41m", "\u{9b}", "\x1b[8m"] {
        assert_lacks(&written, escape);
    }
}

#[test]
fn the_earlier_screen_returns_however_the_game_ends() {
    let at_a_move = || hangman(&Desk::new());
    let at_the_end = || {
        let mut game = at_a_move();
        game.edit("solve halcyon\r", FINISH);
        game
    };
    for reach in [&at_a_move as &dyn Fn() -> Terminal, &at_the_end] {
        assert!(reach().is_on_alternate_screen());
        assert_eq!(reach().press("quit\r").end_tidily(), 0);
        assert_eq!(reach().press("\x04").end_tidily(), 0);
        assert_eq!(reach().press("\x03").end_tidily(), 130);
        assert_eq!(reach().signal("TERM").end_tidily(), 143);
        assert_eq!(reach().signal("HUP").end_tidily(), 129);
    }
}

#[test]
fn ctrl_c_in_an_animation_brings_the_cursor_back() {
    let args = "wheel --bot easy --bot easy --draw --rounds 50 --big";
    let mut game = Desk::new().start(args);
    assert_eq!(game.wait_for("\x1b[?25l").press("\x03").end_tidily(), 130);
}

#[test]
fn ctrl_z_gives_the_shell_its_screen_and_fg_brings_the_table_back() {
    let mut job = Desk::new().start_as_job(&format!("{HANGMAN} --lives 6 --big --fast"));
    job.wait_for_prompt(0, LETTER);
    job.edit("\x1a", "Stopped: ").is_as_found();
    job.press("\r").wait_to_show("Lives left: 6");
    assert!(job.is_on_alternate_screen());
    assert_eq!(job.press("quit\r").end_tidily(), 0);
}

#[test]
fn a_long_paste_is_read_to_its_end() {
    let mut game = hangman(&Desk::new());
    game.edit(&("x".repeat(3000) + "\rsolve halcyon\r"), FINISH);
}
