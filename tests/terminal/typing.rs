//! The prompt: completion, hints, pasting, the hidden secret, the menu and the plain dialogue.

use crate::common::{self, assert_has, assert_lacks};
use crate::terminal::Desk;
use crate::{ACTION, CONSONANT, HANGMAN, HIDDEN, LETTER, MENU, WHEEL};

const HOSTED: &str = "hangman --host --rounds 1 --seed 1";
const UP: &str = "\x1b[A";
const RIGHT: &str = "\x1b[C";

#[test]
fn tab_completes_legal_moves_and_unused_letters() {
    let mut game = Desk::new().play(&format!("{WHEEL} --fast"), ACTION);
    game.edit("b\t", "solve: board")
        .edit("\x15sp\t", "solve: spin");
    game.enter("", CONSONANT)
        .enter("l", ACTION)
        .enter("buy e", ACTION);
    game.edit("bu\t", "solve: buy ").press("\t");
    game.wait("the vowels", |game| {
        game.screen().contains("\na  i  o  u\n")
    });
}

#[test]
fn a_hint_shows_after_the_cursor_and_is_never_typed() {
    let mut game = Desk::new().play(HANGMAN, LETTER);
    game.wait_for("(or solve WORD, hint, help)");
    game.enter(&format!("{RIGHT}a"), LETTER)
        .shows("Guess a letter: a\n");
    game.edit(&format!("so{RIGHT}"), "letter: solve");
    game.wait_for("(give the whole answer)");
}

#[test]
fn a_word_as_long_as_the_secret_earns_a_tip() {
    for options in ["", "--plain"] {
        let mut game = Desk::new().play(&format!("{HANGMAN} {options}"), LETTER);
        assert_lacks(&game.enter("bal", LETTER).screen(), "Tip:");
        game.enter("balcony", LETTER)
            .shows("Tip: to guess the whole word, type solve");
    }
}

#[test]
fn a_whole_game_can_be_pasted_with_its_secret_unseen() {
    let mut game = Desk::new().play("", MENU);
    game.edit(
        "wheel --seed 100\r2\rRed\rBlue\rHello, World!\rspin\rk\rspin\nl\r\nbuy e\rsol",
        "Blue, spin, buy or solve: sol",
    );
    game.shows("$650");
    assert_lacks(&game.written().to_lowercase(), "world");
    assert_eq!(game.press("\x15solve hello, world!\r").end_tidily(), 0);
    game.shows("Blue wins $650");
}

#[test]
fn a_secret_reaches_neither_screen_nor_history_nor_kill_ring() {
    for desk in [Desk::new(), Desk::new().with("NO_COLOR", "1")] {
        let mut game = desk.play(HOSTED, HIDDEN);
        game.enter("zebra\x15quartz xylo\x17jigs\x7f", LETTER)
            .shows("<?????? ???>");
        game.enter(&format!("{UP}\x197"), LETTER)
            .shows("Guess a letter: 7\n");
        game.edit("solve \tend", "solve end");
        for part in ["zebra", "quar", "xylo", "jig"] {
            assert_lacks(&game.written(), part);
        }
        assert_eq!(game.press("\x15solve quartz jig\r").end_tidily(), 0);
    }
}

#[test]
fn plain_and_dumb_terminals_get_the_plain_dialogue_and_hide_the_secret() {
    let piped = common::run(HOSTED, "zebra\ne\n").stdout;
    for (desk, option) in [
        (Desk::new(), "--plain"),
        (Desk::new().with("TERM", "dumb"), ""),
    ] {
        let mut game = desk.play(&format!("{HOSTED} {option}"), "draws one): ");
        game.enter("zebra", LETTER).enter("e", LETTER);
        let written = game.written().replace('\r', "");
        assert_eq!(
            written.replace("Typing is hidden at the next prompt.\n", ""),
            piped
        );
        assert_has(&written, "Typing is hidden");
        assert_eq!(game.press("\x04").end_tidily(), 0);
    }
}

#[test]
fn the_menu_takes_options_completes_them_and_lets_a_mistake_be_mended() {
    let mut game = Desk::new().play("", MENU);
    game.enter("chess", MENU).shows("Sorry, type a number");
    game.enter("hangman --lives 0 --puzzle zebra", MENU)
        .shows("lives must be a number");
    game.edit(UP, "] hangman --lives 0")
        .edit("\x15ha\t--liv\t", "] hangman --lives ");
    game.enter("4 --classic", LETTER).shows("Lives left: 4");
}

#[test]
fn the_menu_can_lead_to_the_plain_dialogue() {
    let mut game = Desk::new().play("", MENU);
    game.enter("hangman --classic --plain", LETTER)
        .enter("a", LETTER);
    game.shows("Guess a letter: a\nCorrect. Guesses made 1 with 0 wrong\n");
    assert_eq!(game.press("quit\r").end_tidily(), 0);
}

#[test]
fn bytes_that_are_not_text_cost_a_line_and_not_the_game() {
    let mut game = Desk::new().play(HANGMAN, LETTER);
    game.press(b"\xff").wait_for("not UTF-8");
    game.press("a\r").wait_for("Guesses made 1 with 0 wrong");
}

#[test]
fn a_game_can_be_finished_in_a_window_too_narrow_to_read() {
    let mut game = Desk::new().columns(2).start(WHEEL);
    game.press("spin\rl\rsolve hello, world!\r");
    assert_eq!(game.end(), 0);
}

#[test]
fn a_plain_secret_stays_hidden_after_ctrl_z() {
    let mut game = Desk::new().play(&format!("{HOSTED} --plain"), "draws one): ");
    game.suspend().enter("zebra", LETTER);
    assert_lacks(&game.written(), "zebra");
}

#[test]
fn the_menu_asks_again_when_a_game_cannot_start() {
    let mut game = Desk::new().play("", MENU);
    game.enter("hangman --category chess", MENU);
    assert_has(&game.written(), "no category is called");
    game.enter("Wheel of Fortune --draw --player Red", ACTION);
}

#[test]
fn esc_does_not_swallow_the_next_letter() {
    let mut game = Desk::new().play(HANGMAN, LETTER);
    game.enter("\x1ba", LETTER).shows("Guess a letter: a\n");
    game.enter("\x1bb", LETTER).shows("Guess a letter: b\n");
}

#[test]
fn a_huge_paste_is_refused_without_being_drawn_in_full() {
    let mut game = Desk::new().play(HANGMAN, LETTER);
    game.press("x".repeat(40_000) + "\r")
        .wait_for("at most 4096 bytes");
    assert!(game.written().len() < 500_000, "{}", game.written().len());
    assert_eq!(game.press("solve halcyon\r").end_tidily(), 0);
}

#[test]
fn a_secret_that_is_typed_while_a_computer_pauses_stays_hidden() {
    for option in ["", "--plain"] {
        let args = format!("hangman --host --rounds 2 --lives 1 --bot easy {option}");
        let mut game = Desk::new().start(&args);
        game.wait_for("draws one): ").press("q\r").wait_for(LETTER);
        // Only an echo could show the erased letter.
        game.press("zebrx\x7fa\r").wait_to_show("<?????>");
        assert_lacks(&game.written(), "zebrx");
    }
}

#[test]
fn old_terminals_get_only_the_colours_that_they_have() {
    for (term, has_colour) in [("linux", true), ("vt100", false)] {
        let mut game = Desk::new().with("TERM", term).play(WHEEL, ACTION);
        let written = game.enter("spin", CONSONANT).written();
        for extended in ["38;5;", "48;5;", "38;2;", "48;2;"] {
            assert_lacks(&written, extended);
        }
        assert_eq!(written.contains("\x1b[31"), has_colour, "{term}");
    }
}

#[test]
fn a_key_hurries_a_computer_and_is_used_up_and_then_enter_spins() {
    let args = "wheel --seed 100 --bot easy --player Red --puzzle 'Quizzically vexed'";
    let mut game = Desk::new().play(args, "Easy Bot, spin or solve: ");
    game.edit("x", "Red, spin or solve: ");
    let mut game = Desk::new().play(&format!("{WHEEL} --fast"), ACTION);
    game.enter("", CONSONANT).edit("l\r\nbuy", "solve: buy");
}
