//! `--sound`, with scripts in the place of the system's player and speaker.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use crate::common::{assert_has, assert_lacks};
use crate::terminal::Desk;
use crate::{HANGMAN, LETTER, MENU};

/// A desk on which these scripts are the only programs.
fn desk_with(programs: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    for (name, script) in programs {
        let path = desk.home().join(name);
        fs::write(&path, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")).unwrap();
        fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let home = desk.home().to_str().unwrap().to_owned();
    desk.with("PATH", &home)
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_so()));
}

fn lines_of(desk: &Desk, name: &str) -> Vec<String> {
    let text = fs::read_to_string(desk.home().join(name)).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

#[test]
fn a_player_that_hangs_neither_delays_the_game_nor_outlives_it() {
    for signal in [None, Some("TERM")] {
        let hangs = "echo $$ >> players; exec sleep 600";
        let desk = desk_with(&[("pw-play", "exit 1"), ("aplay", hangs)]);
        let mut game = desk.play(&format!("{HANGMAN} --sound"), LETTER);
        wait_until(|| lines_of(&desk, "players").len() == 1);
        game.enter("a", LETTER);
        wait_until(|| lines_of(&desk, "players").len() == 2);
        let sound = fs::read(desk.state().join("hangwheel/sound.wav")).unwrap();
        assert!(sound.starts_with(b"RIFF") && sound.len() > 5000);
        match signal {
            Some(name) => game.signal(name).end(),
            None => game.press("quit\r").end(),
        };
        let is_running = |id: &String| {
            let command = fs::read(Path::new("/proc").join(id).join("cmdline"));
            command.is_ok_and(|command| !command.is_empty())
        };
        wait_until(|| !lines_of(&desk, "players").iter().any(is_running));
    }
}

#[test]
fn with_no_player_it_says_so_once_and_rings_the_bell() {
    let mut game = desk_with(&[]).play(&format!("{HANGMAN} --sound"), LETTER);
    game.press("z\r").wait_for("\x07").press("x\rquit\r").end();
    assert_eq!(game.written().matches("bell is used").count(), 1);
}

#[test]
fn a_dictation_hands_the_speaker_its_word_as_data() {
    let desk = desk_with(&[
        ("aplay", ""),
        ("espeak-ng", "echo $* >> options; cat >> spoken"),
    ]);
    fs::write(desk.home().join("list.txt"), "niño $HOME -v\n").unwrap();
    let mut game = desk.start("practice list.txt --columns puzzle --spell --sound --language es");
    wait_until(|| lines_of(&desk, "spoken") == ["niño $HOME -v"]);
    game.press("\r");
    wait_until(|| lines_of(&desk, "spoken").len() == 2);
    assert!(
        lines_of(&desk, "options")
            .iter()
            .all(|line| line.ends_with("130 -v es"))
    );
    game.press("quit\r").end();
    assert_lacks(&game.written(), "Ñ   O");
}

#[test]
fn the_menus_switch_is_remembered() {
    let desk = desk_with(&[("aplay", "")]);
    desk.play("", MENU).shows("Sound: off").enter("sound", MENU);
    let mut game = desk.play("", MENU);
    game.shows("Sound: on").enter("", LETTER);
    assert_has(&game.written(), "hangwheel daily --sound");
}
