//! A game at a terminal is saved as it goes.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::common::{assert_has, assert_lacks, run_in};
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, CONSONANT, HANGMAN, LETTER, WHEEL};

fn saved_games(desk: &Desk) -> usize {
    let files = fs::read_dir(desk.state().join("hangwheel"));
    let names = files
        .into_iter()
        .flatten()
        .map(|file| file.unwrap().file_name());
    names
        .filter(|name| name.to_string_lossy().starts_with("auto-"))
        .count()
}

#[test]
fn quit_says_how_to_resume_and_a_finished_game_is_cleared() {
    let desk = Desk::new();
    let mut game = desk.play(HANGMAN, LETTER);
    assert_eq!(game.press("a\rz\rquit\r").end_tidily(), 0);
    game.shows("The game is saved. To go on: hangwheel resume");

    let mut game = desk.play("resume", "<?a?????> Guess a letter: ");
    game.shows("Wrong letters: Z")
        .shows("Guesses made 2 with 1 wrong");
    assert_lacks(&game.written(), "halcyon");
    game.enter("h", LETTER);
    assert_eq!(saved_games(&desk), 1);
    assert_eq!(game.press("solve halcyon\r").end_tidily(), 0);
    assert_eq!(saved_games(&desk), 0);

    let mut game = desk.start("resume");
    assert_eq!(game.end_tidily(), 2);
    game.shows("there is no unfinished game");
}

#[test]
fn no_shown_move_is_lost_however_the_program_is_stopped() {
    let stops: [fn(&mut Terminal) -> &mut Terminal; 4] = [
        |game| game.press("\x03"),
        // What a terminal sends when it is closed.
        |game| game.signal("HUP"),
        |game| game.signal("TERM"),
        |game| game.signal("KILL"),
    ];
    for stop in stops {
        let desk = Desk::new();
        let mut game = desk.play(&format!("{WHEEL} --fast --record kept"), ACTION);
        game.press("spin\rl\r").wait_for("There are 3 Ls.");
        assert_ne!(stop(&mut game).end(), 0);
        for resume in ["resume", "resume kept"] {
            desk.play(resume, "Red, spin, buy or solve: ")
                .shows("► $2700 ◄");
        }
    }
}

#[test]
fn a_spin_is_saved_before_the_wheel_is_seen_to_turn() {
    let desk = Desk::new();
    desk.stopped_in_a_spin(WHEEL).signal("KILL").end();
    desk.play("resume", CONSONANT).shows("► $900 ◄");
}

#[test]
fn two_games_at_once_keep_to_their_own_files() {
    let desk = Desk::new();
    let mut first = desk.play(HANGMAN, LETTER);
    let mut second = desk.play("hangman --puzzle zebra", LETTER);
    first.enter("a", LETTER);
    second.enter("b", LETTER);
    let mut third = desk.start("resume");
    assert_eq!(third.end(), 2);
    third.shows("there is no unfinished game");
    first.enter("h", LETTER);
    for game in [&mut first, &mut second] {
        assert_eq!(game.press("quit\r").end(), 0);
    }
    let both = [(); 2].map(|()| desk.play("resume", LETTER));
    let screens = both.each_ref().map(Terminal::screen).concat();
    assert_has(&screens, "<ha?????>");
    assert_has(&screens, "<??b??>");
}

#[test]
fn the_folder_keeps_the_latest_twenty_games() {
    let desk = Desk::new();
    for number in 1..=23 {
        let mut game = desk.play(&format!("hangman --puzzle 'game {number}'"), LETTER);
        assert_eq!(game.press("a\rquit\r").end(), 0);
    }
    assert_eq!(saved_games(&desk), 20);
    desk.play("resume", "<?a?? 23> Guess a letter: ");
}

#[test]
fn an_unusable_state_folder_costs_one_message() {
    let desk = Desk::new();
    fs::write(desk.state(), "a file, where a folder should be").unwrap();
    let mut game = desk.play(HANGMAN, LETTER);
    assert_has(&game.enter("a", LETTER).turn(), "cannot save automatically");
    assert_eq!(game.press("h\rl\rquit\r").end_tidily(), 0);
    game.shows("<hal????>");
    assert_eq!(game.written().matches("cannot save").count(), 1);
    assert_lacks(&game.written(), "The game is saved");
}

/// Plays `keys`, which must end the run.
fn play_through(desk: &Desk, args: &str, keys: &str) {
    assert_eq!(desk.play(args, ": ").press(keys).end(), 0);
}

fn listed(desk: &Desk) -> Vec<String> {
    let list = run_in(desk.home(), "resume --list", "").stdout;
    let without_time = |line: &str| format!("{} {}", line[..2].trim(), &line[22..]);
    list.lines().map(without_time).collect()
}

#[test]
fn a_game_with_no_move_is_not_kept() {
    let desk = Desk::new();
    play_through(&desk, HANGMAN, "a\rquit\r");
    for _ in 0..21 {
        play_through(&desk, "hangman --puzzle zebra", "7\rhelp\rquit\r");
    }
    assert_eq!(saved_games(&desk), 1);
    desk.play("resume", "<?a?????> Guess a letter: ");
}

#[test]
fn any_listed_game_can_be_resumed() {
    let desk = Desk::new();
    assert_eq!(listed(&desk), [""; 0]);
    play_through(&desk, "hangman --classic", "giveup\rb\rquit\r");
    play_through(&desk, WHEEL, "spin\rl\rquit\r");
    fs::write(desk.state().join("hangwheel/auto-damaged"), "?\n").unwrap();
    assert_eq!(
        listed(&desk),
        [
            "1 Wheel of Fortune with Red, Blue: __ll_, ___l_!",
            "2 Hangman, round 2 of 3: _’__ b_ b___.",
        ]
    );
    for missing in ["resume 0", "resume 3"] {
        assert_has(
            &run_in(desk.home(), missing, "").stderr,
            "no file or unfinished game",
        );
    }
    play_through(&desk, "resume 2", "giveup\rgiveup\r");
    assert_eq!(
        listed(&desk),
        ["1 Wheel of Fortune with Red, Blue: __ll_, ___l_!"]
    );
}

#[test]
fn a_game_finished_from_a_file_leaves_no_automatic_save() {
    for keys in ["a\rsave g.t\rquit\r", "a\rsave g.t\rh\rquit\r"] {
        for is_piped in [false, true] {
            let desk = Desk::new();
            play_through(&desk, "hangman --seed 1 --puzzle zebra", "a\rquit\r");
            play_through(&desk, HANGMAN, keys);
            match is_piped {
                true => assert_eq!(
                    run_in(desk.home(), "resume g.t", "solve halcyon\n").status,
                    0
                ),
                false => play_through(&desk, "resume g.t", "solve halcyon\r"),
            }
            assert_eq!(listed(&desk), ["1 Hangman: ____a"]);
        }
    }
}

#[test]
fn resuming_a_file_neither_repeats_a_game_nor_drops_later_moves() {
    let desk = Desk::new();
    play_through(&desk, HANGMAN, "a\rsave g.t\rh\rquit\r");
    for _ in 0..2 {
        play_through(&desk, "resume g.t", "quit\r");
    }
    assert_eq!(listed(&desk), ["1 Hangman: _a_____", "2 Hangman: ha_____"]);
}

#[test]
fn only_its_owner_can_read_an_automatic_save() {
    for folder_exists in [false, true] {
        let desk = Desk::new();
        let folder = desk.state().join("hangwheel");
        if folder_exists {
            fs::create_dir_all(&folder).unwrap();
        }
        play_through(&desk, HANGMAN, "a\rquit\r");
        let save = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!([folder, save.path()].map(mode), [0o700, 0o600]);
    }
}
