//! The menu of a bare `hangwheel`.

use std::fs;

use crate::common::{assert_has, assert_lacks, project};
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, LETTER, MENU};

const WAY_BACK: &str = "or type quit: ";
const NEXT_ROUND: &str = "for the next round. ";
const FINISH: &str = "Press Enter to finish. ";
const PUZZLES: &str = "Which puzzles? [1] ";
const AGAIN: &str = "or quit. [yes] ";

/// Gives up the three words of the menu's Hangman.
fn lose_hangman(game: &mut Terminal) {
    game.enter("giveup", LETTER)
        .enter("giveup", LETTER)
        .enter("giveup", "or type undo: ")
        .enter("", AGAIN);
}

#[test]
fn enter_starts_each_daily_game_and_then_hangman() {
    let mut game = Desk::new().play("", MENU);
    game.shows("1  Today’s word").enter("", LETTER);
    assert_has(&game.written(), "hangwheel daily");
    game.enter("giveup", FINISH).shows("the secret word was");
    game.enter("", WAY_BACK).enter("", "Which game? [2] ");
    game.shows("A new word comes tomorrow")
        .enter("", "solve for $5000: ");
    assert_has(&game.written(), "hangwheel daily wheel");
    game.enter("giveup", NEXT_ROUND).enter("", ACTION);
    game.enter("giveup", NEXT_ROUND).enter("", "and a vowel: ");
    game.enter("giveup", FINISH).enter("", WAY_BACK);
    game.shows("You won $0").enter("", "Which game? [3] ");
    game.enter("", "Which words? [1] ")
        .enter("", LETTER)
        .shows("Lives left: 6");
}

#[test]
fn another_game_is_offered_at_the_end() {
    let mut game = Desk::new().play("", MENU);
    game.enter("3", "[1] ").enter("hard", LETTER);
    assert_has(
        &game.written(),
        "hangwheel hangman --lives 6 --forgiving --house-rules --difficulty hard",
    );
    lose_hangman(&mut game);
    game.enter("", LETTER).shows("Round 1 of 3");
    lose_hangman(&mut game);
    game.enter("no", MENU).enter("3", "Which words? [3] ");
    assert_eq!(game.press("quit\r").end_tidily(), 0);
}

#[test]
fn names_are_remembered_and_quoted_in_the_command() {
    let desk = Desk::new().columns(120);
    let mut game = desk.play("", MENU);
    game.enter("4", "[Player] ")
        .enter("Mary Jo and -Bo", PUZZLES)
        .enter("", ACTION);
    assert_has(&game.written(), "--player 'Mary Jo' --player=-Bo");
    assert_eq!(game.press("\x04").end_tidily(), 0);
    desk.play("", MENU)
        .enter("5", "[Mary Jo, -Bo] ")
        .enter("menu", MENU);
}

#[test]
fn the_first_releases_history_gives_the_names_and_the_lists() {
    let desk = Desk::new();
    let folder = desk.state().join("hangwheel");
    fs::create_dir_all(&folder).unwrap();
    let history = project("tests/fixtures/history/history.txt");
    fs::copy(history, folder.join("history.txt")).unwrap();
    fs::write(desk.home().join("list.csv"), "cat\n").unwrap();
    let mut game = desk.play("", MENU);
    game.enter("4", "[Zoë, Mary Jo] ").enter("menu", MENU);
    game.enter("6", "Which list? [1] ").shows("1  list.csv");
}

#[test]
fn a_person_alone_is_offered_the_contestant() {
    let mut game = Desk::new().play("", MENU);
    game.enter("4", "[Player] ").enter("", "against? [1] ");
    game.enter("9", "against? [1] ").shows("from 1 to 5");
    game.enter("", PUZZLES)
        .enter("", ACTION)
        .shows("Contestant");
}

#[test]
fn typed_puzzles_stay_hidden_and_can_be_checked() {
    const HIDDEN: &str = "(typing is hidden) ";
    let mut game = Desk::new().play("", MENU);
    game.enter("4", "[Player] ").enter("Ann, Bo", PUZZLES);
    game.enter("2", HIDDEN).enter("help", HIDDEN);
    game.enter("42", HIDDEN).shows("needs a Latin");
    game.enter("Our old van", HIDDEN).shows("___ ___ ___");
    game.enter("Our old fan", HIDDEN).shows("Those differ");
    game.enter("Our old car", HIDDEN);
    game.enter("our old car", "[none] ").shows("They match");
    game.enter("Family", HIDDEN).enter("", ACTION);
    game.shows("Category: Family");
    assert_lacks(&game.written().to_lowercase(), "old");
    game.enter("our old car", "or type undo: ")
        .shows("Ann wins");
}

#[test]
fn a_show_with_a_file_and_opponents_can_be_started_directly() {
    let desk = Desk::new().columns(120);
    fs::write(desk.home().join("ours.csv"), "puzzle\nOur old car\n").unwrap();
    let mut game = desk.play("", MENU);
    game.enter("5", "[Player] ").enter("Ann", "opponents? [1] ");
    game.enter("easy", PUZZLES)
        .enter("3", "Which file? [menu] ");
    game.enter("theirs.csv", "[menu] ")
        .shows("no file theirs.csv");
    game.press("ours.csv\r")
        .wait_for("show --house-rules --player Ann --bot easy --bot easy --pack ours.csv");
}

#[test]
fn an_unfinished_game_is_listed_and_goes_on() {
    let desk = Desk::new();
    for word in ["halcyon", "banana"] {
        let mut game = desk.play(&format!("hangman --puzzle {word}"), LETTER);
        game.enter("a", LETTER).press("quit\r").end();
    }
    let mut game = desk.play("", MENU);
    game.shows("_a_a_a\n  11  Resume (today)");
    game.enter("11", LETTER).shows("<?a?????>");
    game.enter("solve halcyon", WAY_BACK).enter("", MENU);
    game.enter("7", WAY_BACK).shows("Hangman");
}

#[test]
fn a_look_carries_over_to_the_games() {
    for (look, line) in [
        ("--plain", "  3  Hangman"),
        ("--screen-reader", "\n3. Hangman. "),
    ] {
        let mut game = Desk::new().play(look, MENU);
        assert_lacks(&game.shows(line).screen(), "Big screen");
        game.enter("3", "[1] ").enter("", LETTER);
        assert_has(&game.written(), &format!("easy {look}"));
        assert_lacks(&game.written(), "\x1b");
    }
}

#[test]
fn the_big_screen_is_chosen_in_the_menu_and_remembered() {
    let desk = Desk::new();
    desk.play("--big", MENU).shows("Big screen: on");
    desk.play("", MENU)
        .shows("Big screen: off")
        .enter("8", MENU);
    let mut game = desk.play("", MENU);
    game.shows("Big screen: on")
        .press("\r")
        .wait_for("hangwheel daily --big");
}

#[test]
fn a_typed_game_has_its_own_rules_and_ends_the_program() {
    let mut game = Desk::new().play("", MENU);
    game.enter("Hangman --puzzle ox", LETTER);
    assert_lacks(&game.screen(), "Lives left");
    assert_eq!(game.press("solve ox\r").end_tidily(), 0);
}
