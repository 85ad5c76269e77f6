//! Practice at a terminal, and its questions in the menu.

use std::fs;

use crate::common::{assert_has, assert_lacks};
use crate::terminal::Desk;
use crate::{LETTER, MENU};

const LIST: &str = "Which list? [1] ";
const ACTIVITY: &str = "What will you do? [1] ";
const SPELL: &str = "Type the word: ";

fn desk_with(words: &str) -> Desk {
    let desk = Desk::new();
    fs::write(desk.home().join("week one.txt"), words).unwrap();
    desk
}

#[test]
fn a_file_is_completed_and_offered_again_with_its_learner_and_report() {
    let desk = desk_with("cat\n");
    let mut game = desk.play("", MENU);
    game.enter("6", LIST)
        .enter("weak", LIST)
        .shows("there is no file weak");
    game.edit("we\t", "week one.txt").enter("", ACTIVITY);
    game.enter("hangman", "[everyone] ")
        .enter("Ann", "[no] ")
        .enter("y", LETTER);
    game.enter("kat", LETTER)
        .press("quit\r")
        .wait_for("Results for Ann");
    game.press("quit\r").end();

    let mut game = desk.play("", MENU);
    game.enter("6", LIST).shows("1  week one.txt");
    game.enter("", ACTIVITY)
        .enter("2", "[Ann] ")
        .enter("", "[yes] ")
        .enter("", LETTER);
    game.press("cat\r").wait_for("week one-report.csv");
    assert_lacks(&game.written(), "--player");
}

#[test]
fn a_file_dropped_on_the_menu_is_practised_and_a_changed_report_is_left_alone() {
    let desk = desk_with("cat\n");
    let changed = desk.home().join("week one-report.csv");
    fs::write(&changed, "Lesson;Learner\n").unwrap();
    let mut game = desk.play("", MENU);
    game.enter("'week one.txt' ", ACTIVITY)
        .enter("2", "[everyone] ")
        .enter("", "[yes] ")
        .enter("", LETTER);
    game.press("cat\r").wait_for("week one-report-2.csv");
    assert_eq!(fs::read_to_string(changed).unwrap(), "Lesson;Learner\n");
}

#[test]
fn typed_words_are_kept_with_their_clues_and_leave_the_screen() {
    let mut game = Desk::new().play("", MENU);
    game.enter("6", LIST).enter("", "Word: ");
    game.enter("castle = a home", "Word: ")
        .enter("", "Which way round? [1] ")
        .enter("", ACTIVITY);
    assert_lacks(&game.screen(), "castle");
    game.enter("", "[everyone] ").enter("", "[no] ");
    game.enter("", SPELL).shows("Clue: a home");
}

#[test]
fn a_pasted_list_keeps_the_words_after_its_blank_lines() {
    for look in ["", "--plain"] {
        let desk = Desk::new();
        let mut game = desk.play(look, MENU);
        game.enter("6", LIST).enter("", "Word: ");
        game.press("cat\tpet\r\rdog\tpal\r\r\remu\tbird\r\r");
        game.wait_for("The words are kept");
        let mut lists = fs::read_dir(desk.state().join("hangwheel/lists")).unwrap();
        let kept = fs::read_to_string(lists.next().unwrap().unwrap().path()).unwrap();
        assert_eq!(kept, "cat\tpet\ndog\tpal\nemu\tbird\n");
    }
}

#[test]
fn the_menu_asks_for_the_week_the_direction_and_the_count_and_covers_a_corrected_word() {
    let rows = "Week 1,uno,one\nWeek 2,gato,cat\nWeek 2,perro,dog\nWeek 2,pez,fish\n";
    let desk = desk_with(&format!("category,word,clue\n{rows}"));
    let mut game = desk.play("", MENU);
    game.enter("'week one.txt'", "[yes] ")
        .enter("", "[all] ")
        .enter("9", "[all] ")
        .shows("from 1 to 2");
    game.enter("2", "Which way round? [1] ")
        .shows("a clue such as fish");
    game.enter("2", ACTIVITY)
        .enter("", "How many of the 3 words? [all] ");
    game.enter("2", "[everyone] ").enter("Ann", "[no] ");
    game.enter("", SPELL)
        .shows("Word 1 of 2")
        .shows("Clue: gato");
    game.enter("kat", "cover it: ")
        .shows("[k]at, and it is [c]at");
    let covered = game.enter("", "from memory: ").screen();
    assert_lacks(
        &covered
            .replace([' ', '[', ']'], "")
            .replace("Category", "")
            .to_lowercase(),
        "cat",
    );
    game.press("quit\r").wait_for("type quit");
    game.enter("", MENU).enter("6", LIST).enter("", "[Week 2] ");
    game.enter("", "Which way round? [2] ").enter("", ACTIVITY);
    game.enter("3", "type quit: ")
        .shows("cat: 1 of 1 got it wrong, as kat");
    assert_lacks(&game.written(), " --");
}

#[test]
fn the_language_is_asked_once_for_each_list() {
    let desk = desk_with("caña\n");
    let mut game = desk.play("practice 'week one.txt'", "[Spanish] ");
    game.enter("", LETTER).shows("N Ñ");
    desk.play("practice 'week one.txt'", LETTER).shows("N Ñ");
    let mut game = desk.play("practice 'week one.txt' --choose", "[Spanish] ");
    assert_lacks(&game.enter("none", LETTER).screen(), "Ñ");
}

#[test]
fn a_killed_lesson_has_lost_nothing_from_its_report() {
    let desk = desk_with("because\n");
    let report = || fs::read_to_string(desk.home().join("r.csv")).unwrap();
    let mut game = desk.play("practice 'week one.txt' --report r.csv", LETTER);
    game.enter("x", LETTER)
        .enter("becos", LETTER)
        .signal("KILL")
        .end();
    assert_has(&report(), "_______,unfinished,X,0,becos,");
    let mut game = desk.play("resume", LETTER);
    game.press("because\r\r").wait_for("Results").end();
    assert_has(&report(), "because,misspelt,X,0,becos,");
    assert_eq!(report().lines().count(), 2);
}

#[test]
fn a_narrow_window_puts_the_misspellings_under_their_word() {
    let mut game = desk_with("because\n")
        .columns(50)
        .start("practice 'week one.txt'");
    game.press("becos\rbecause\r\r").end();
    game.shows("  because  misspelt\n    tried  becos\n");
}
