//! The wheel's pictures, built in or a user's own, and the spin.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use vt100::Color;

use crate::common::{assert_has, assert_lacks, project};
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, CONSONANT, WHEEL};

/// The colour of the picture's top left pixel.
fn corner(game: &Terminal) -> Color {
    game.cell(game.find("┗").0 + 1, 0).bgcolor()
}

/// Fills the folder `own` with copies of one fixture, and gives the first.
fn own_wheel(desk: &Desk, fixture: &str) -> PathBuf {
    let folder = desk.home().join("own");
    fs::create_dir(&folder).unwrap();
    for number in 1..=24 {
        let from = project("tests/fixtures/images").join(fixture);
        fs::copy(from, folder.join(format!("{number}_{number}0.jpg"))).unwrap();
    }
    folder.join("1_10.jpg")
}

/// A game in which the wheel has stopped on its first picture.
fn play_own(desk: &Desk) -> Terminal {
    let mut game = desk.play(&format!("{WHEEL} --images own --spins 10 --fast"), ACTION);
    game.enter("spin", CONSONANT).enter("h", ACTION);
    game
}

#[test]
fn the_picture_is_of_a_whole_wheel_and_then_of_the_last_spin() {
    let mut game = Desk::new().play(WHEEL, ACTION);
    assert_eq!(corner(game.shows("Nobody has spun yet")), Color::Idx(16));
    game.enter("spin", CONSONANT).enter("k", ACTION);
    assert_eq!(corner(game.shows("► $900 ◄")), Color::Idx(160));

    let mut game = Desk::new()
        .with("COLORTERM", "truecolor")
        .play(&format!("{WHEEL} --spins lose_a_turn --fast"), ACTION);
    assert_eq!(
        corner(game.enter("spin", ACTION)),
        Color::Rgb(135, 135, 135)
    );
}

#[test]
fn every_kind_of_jpeg_is_shown() {
    for (fixture, colour) in [
        ("grey.jpg", 245),
        ("cmyk.jpg", 29),
        ("progressive.jpg", 91),
        ("widest.jpg", 220),
    ] {
        let desk = Desk::new();
        own_wheel(&desk, fixture);
        let game = play_own(&desk);
        let cell = game.cell(game.find("┗").0 + 1, 0);
        let shown = if cell.inverse() {
            cell.fgcolor()
        } else {
            cell.bgcolor()
        };
        assert_eq!(shown, Color::Idx(colour), "{fixture}");
    }
}

#[test]
fn a_tall_picture_keeps_its_shape() {
    let desk = Desk::new();
    own_wheel(&desk, "tall.jpg");
    let game = play_own(&desk);
    let top = game.find("┗").0 + 1;
    let colours =
        [(0, 6), (7, 6), (0, 7)].map(|(down, across)| game.cell(top + down, across).bgcolor());
    assert_eq!(colours, [Color::Idx(160), Color::Idx(26), Color::Default]);
}

#[test]
fn pictures_that_cannot_be_shown_cost_one_warning() {
    type Damage = fn(&PathBuf);
    let damages: [(Damage, &str); 4] = [
        (|_| {}, "it is over 4096 pixels a side"),
        (
            |first| fs::write(first, "text").unwrap(),
            "it is not a JPEG",
        ),
        (
            |first| File::create(first).unwrap().set_len(1 << 30).unwrap(),
            "it is larger than",
        ),
        (
            |first| {
                fs::remove_file(first).unwrap();
                assert!(
                    Command::new("mkfifo")
                        .arg(first)
                        .status()
                        .unwrap()
                        .success()
                );
            },
            "it is not an ordinary file",
        ),
    ];
    for (damage, why) in damages {
        let desk = Desk::new();
        damage(&own_wheel(&desk, "too-wide.jpg"));
        let mut game = play_own(&desk);
        assert_has(
            &game.shows("► $10 ◄").written(),
            &format!("own/1_10.jpg: {why}"),
        );
        game.enter("spin", CONSONANT).shows("► $200 ◄");
        assert_eq!(game.written().matches("hangwheel: ").count(), 1);
    }
}

#[test]
fn a_resumed_wheel_of_its_own_has_pictures_only_if_given_them_again() {
    let desk = Desk::new();
    own_wheel(&desk, "progressive.jpg");
    assert_eq!(play_own(&desk).press("save kept\rquit\r").end(), 0);
    let mut labelled = desk.play("resume kept", ACTION);
    assert_eq!(corner(labelled.shows("► $10 ◄")), Color::Default);
    let pictured = desk.play("resume kept --images own", ACTION);
    assert_eq!(corner(&pictured), Color::Idx(91));
}

#[test]
fn the_spin_is_drawn_over_and_leaves_the_screen_that_fast_gives() {
    let spun = |options: &str| {
        let mut game = Desk::new().play(&format!("{WHEEL} {options}"), ACTION);
        game.enter("spin", CONSONANT);
        (game.screen(), game.written())
    };
    let ((slow, animated), (fast, still)) = (spun(""), spun("--no-animation"));
    assert_eq!(slow, fast);
    assert!(animated.matches('►').count() > still.matches('►').count());
    assert_lacks(&still, "\x1b[J");
}

#[test]
fn what_is_typed_during_a_spin_is_played() {
    let mut game = Desk::new().stopped_in_a_spin(WHEEL);
    game.press("l\r").signal("CONT");
    game.edit("", "spin, buy or solve: ")
        .shows("Red earns $2700.");
}
