//! Whole games drawn on the big table, at many sizes.

use std::time::Duration;

use super::{BigTable, Moment, Spin, frame};
use crate::engine::{Format, Programme, Puzzle, Space, Wheel};
use crate::present::terminal::layout::{Row, width};
use crate::present::terminal::picture::WHITE;
use crate::present::terminal::wedge::colours;
use crate::present::terminal::{Countdown, Window, stand_in};
use crate::present::{Rgb, Style};
use crate::session::tests::games::{self, hangman};
use crate::session::{Reply, Session, Settings};

/// The smallest window, the usual one, odd shapes, and both sides of the sizes where parts grow.
const SIZES: [(usize, usize); 9] = [
    (60, 20),
    (61, 47),
    (80, 24),
    (100, 29),
    (119, 37),
    (120, 38),
    (170, 51),
    (211, 21),
    (240, 67),
];

/// Each line is a move that a show of two players accepts, from its first round to its last.
const SHOW: &str = "next/buzz #1 no/giveup/giveup/spin/t/buy e/solve no/giveup/giveup/giveup/\
    giveup/giveup/giveup/spin/t/giveup/giveup/1/pick b c d a/no/giveup";

fn window((columns, rows): (usize, usize)) -> Window {
    let colour = true;
    Window {
        columns,
        rows,
        colour,
    }
}

/// Every space has an amount of its own.
fn numbered_wheel() -> Wheel {
    let amounts = (0..Wheel::SPACES).map(|position| 300 + 10 * position as u64);
    Wheel::new(amounts.map(Space::Money).collect()).unwrap()
}

fn show() -> Format {
    Format::Wheel {
        wheel: numbered_wheel(),
        vowel_cost: 250,
        programme: Programme::Show,
    }
}

fn settings(format: Format, names: &[&str], puzzle: &str) -> Settings {
    games::described(games::settings(format, names, puzzle))
}

/// Every table that is shown for `moves`, which are separated by slashes.
fn tables(settings: Settings, moves: &str) -> Vec<BigTable> {
    let mut tables: Vec<BigTable> = Vec::new();
    let mut follow = |session: &Session, reply: &Reply| {
        for next in [BigTable::finished, BigTable::current] {
            tables.extend(next(session.public(), reply, tables.last()));
        }
    };
    let (mut session, opening) = Session::start(settings);
    follow(&session, &opening);
    for line in moves.split('/') {
        let reply = session.feed(line);
        assert_eq!(reply.refusal(), None, "{line}");
        follow(&session, &reply);
    }
    tables
}

fn last_table(settings: Settings, moves: &str) -> BigTable {
    tables(settings, moves).pop().unwrap()
}

fn drawn(table: &BigTable, moment: Moment<'_>, size: (usize, usize)) -> Vec<Row> {
    frame(table, moment, window(size)).unwrap()
}

/// The frames that `table` goes through, but for those of a spin.
fn moments(table: &BigTable) -> Vec<Moment<'static>> {
    let others = [
        (table.reveal_steps() > 0).then_some(Moment::Revealing(1)),
        table.has_headline().then_some(Moment::Announcing),
        table.is_celebrated().then_some(Moment::Celebrating(0.5)),
    ];
    others
        .into_iter()
        .flatten()
        .chain([Moment::Still])
        .collect()
}

fn text(rows: &[Row]) -> String {
    rows.iter().flat_map(|row| [row.text(), "\n"]).collect()
}

/// The colours of a column's pixels, from the top. Text hides both pixels of its cell.
fn pixels(rows: &[Row], column: usize) -> Vec<Rgb> {
    let cell = |row: &Row| {
        let mut styles = (row.spans()).flat_map(|(style, text)| text.chars().map(move |_| style));
        match styles.nth(column)? {
            Style::Drawn(bottom, Some(top)) => Some([top, bottom]),
            Style::Lettered(_, paper) => Some([paper; 2]),
            _ => None,
        }
    };
    rows.iter().filter_map(cell).flatten().collect()
}

#[track_caller]
fn assert_fits(table: &BigTable, moment: Moment<'_>, window: Window) {
    let rows = frame(table, moment, window).unwrap_or_else(|| panic!("no table in {window:?}"));
    // The prompt has a row, and so has its Enter.
    assert_eq!(rows.len(), window.rows - 2, "{window:?}");
    assert!(window.is_filled_by(&rows[0]), "{window:?}");
    let too_wide = rows.iter().find(|row| width(row) > window.columns);
    assert_eq!(too_wide.map(Row::text), None, "{window:?}");
}

fn assert_all_fit(tables: &[BigTable]) {
    for (number, size) in SIZES.into_iter().enumerate() {
        let window = Window {
            colour: number % 4 != 3,
            ..window(size)
        };
        for table in tables {
            (moments(table).into_iter()).for_each(|moment| assert_fits(table, moment, window));
        }
    }
}

#[test]
fn every_frame_of_a_show_fits_its_window() {
    let long_name = "字".repeat(100);
    let game = settings(show(), &[&long_name, "Bo"], "the 字字 well-known tête");
    let mut tables = tables(game, SHOW);
    let mut against_the_clock = tables[tables.len() - 2].clone();
    let (whole, left) = (Duration::from_secs(120), Duration::from_secs(105));
    against_the_clock.countdown = Some(Countdown { whole, left });
    tables.push(against_the_clock);
    assert_all_fit(&tables);
}

#[test]
fn every_frame_of_hangman_fits_its_window() {
    let crowd: Vec<String> = (1..=30).map(|number| format!("Team {number}")).collect();
    let crowd: Vec<&str> = crowd.iter().map(String::as_str).collect();
    for (lives, names, puzzle) in [
        (6, &[][..], "cat"),
        (40, &[], "antidisestablishmentarianism"),
        (0, &["Owls", "Foxes"], "a stitch in time saves nine"),
        (6, &crowd, "teapot"),
    ] {
        let moves = format!("t/z/clue/solve no/solve {puzzle}");
        assert_all_fit(&tables(settings(hangman(lives), names, puzzle), &moves));
    }
}

#[test]
fn help_leaves_room_for_the_board_in_the_usual_window() {
    let puzzle = "better late than never";
    for (format, moves) in [(hangman(6), "help"), (show(), "giveup/giveup/help")] {
        let table = last_table(settings(format, &["Ann", "Bo"], puzzle), moves);
        assert_fits(&table, Moment::Still, window((80, 24)));
        assert!(text(&drawn(&table, Moment::Still, (80, 24))).contains("giveup"));
    }
}

#[test]
fn there_is_no_table_in_a_window_that_is_too_small() {
    let table = last_table(settings(hangman(6), &[], "cat"), "a");
    for size in [(59, 20), (60, 19), (0, 0), (1000, 1), (1, 1000)] {
        assert_eq!(frame(&table, Moment::Still, window(size)), None, "{size:?}");
    }
}

#[test]
fn the_table_is_capped_in_a_vast_window() {
    let table = last_table(settings(hangman(6), &[], "cat"), "a");
    let rows = drawn(&table, Moment::Still, (65_535, 65_535));
    assert_eq!((width(&rows[0]), rows.len()), (640, 198));
}

#[test]
fn a_puzzle_too_long_for_large_letters_keeps_all_of_its_tiles() {
    let table = last_table(settings(hangman(6), &[], &["zzzzzzz"; 12].join(" ")), "a");
    let shown = text(&drawn(&table, Moment::Still, (80, 24)));
    assert_eq!(shown.matches('━').count(), 7 * 12, "{shown}");
}

#[test]
fn the_wheel_stops_with_the_right_wedge_under_its_pointer() {
    let wheel = numbered_wheel();
    for landing in 0..Wheel::SPACES {
        let mut game = settings(show(), &["Ann", "Bo"], "cat");
        game.spins = vec![landing];
        let table = last_table(game, "giveup/giveup/spin");
        let (on_show, position) = table.table.view.detail.wheel().unwrap();
        assert_eq!(position, landing);
        let space = on_show.space(landing);
        let picture = stand_in(space, landing);
        let moment = Moment::Spinning(Spin {
            wheel: on_show,
            // As after a whole turn.
            place: (landing + Wheel::SPACES) as f32,
            picture: picture.as_ref(),
            has_stopped: true,
        });
        for size in [(60, 20), (80, 24), (170, 51)] {
            assert_fits(&table, moment, window(size));
            let rows = &drawn(&table, moment, size)[1..];
            // The pointer is the white shape that reaches furthest down, left of the picture.
            let tip = |column| {
                let white = |pixel: &Rgb| *pixel == WHITE;
                let pixels = pixels(rows, column);
                let top = pixels.iter().take(3).position(white)?;
                Some(top + pixels[top..].iter().take_while(|p| white(p)).count())
            };
            let column = (0..size.0 / 2).max_by_key(|&column| tip(column)).unwrap();
            let under = pixels(rows, column)[tip(column).unwrap()];
            assert_eq!(under, colours(space, landing).0, "{landing} in {size:?}");

            // Colours repeat around the wheel, so the nearest label must agree too.
            if size.1 > 24 && wheel.space(landing) == space && space.value() > 0 {
                let near = |row: &Row| row.text().chars().skip(column - 3).take(7).collect();
                let labels: Vec<String> = rows[..rows.len() / 2].iter().map(near).collect();
                let amount = space.value().to_string();
                assert!(labels.concat().contains(&amount), "{amount}: {labels:?}");
            }
        }
    }
}

#[test]
fn words_wait_for_the_wheel_and_the_tiles() {
    let game = || settings(show(), &["Ann", "Bo"], "teapot");
    let spun = last_table(game(), "giveup/giveup/spin");
    for has_stopped in [false, true] {
        let moment = Moment::Spinning(Spin {
            wheel: &numbered_wheel(),
            place: 3.0,
            picture: None,
            has_stopped,
        });
        let shown = text(&drawn(&spun, moment, (80, 24)));
        assert_eq!(shown.contains("The wheel stops"), has_stopped, "{shown}");
    }
    let lost = tables(settings(hangman(1), &[], "teapot"), "z").remove(1);
    for moment in moments(&lost) {
        let shown = text(&drawn(&lost, moment, (80, 24))).to_lowercase();
        assert_eq!(shown.contains("teapot"), matches!(moment, Moment::Still));
    }
}

#[test]
fn tiles_light_up_and_turn_one_at_a_time() {
    let table = last_table(settings(hangman(6), &[], "banana"), "a");
    assert_eq!(table.reveal_steps(), 6);
    let frames: Vec<_> = (0..=6)
        .map(|step| drawn(&table, Moment::Revealing(step), (80, 24)))
        .collect();
    let changed = |pair: &[Vec<Row>]| {
        let columns = (0..80).filter(|&x| pixels(&pair[0], x) != pixels(&pair[1], x));
        let columns: Vec<usize> = columns.collect();
        columns[0]..=columns[columns.len() - 1]
    };
    let tiles: Vec<_> = frames.windows(2).map(changed).collect();
    assert!(
        tiles[..3].is_sorted_by(|a, b| a.end() < b.start()),
        "{tiles:?}"
    );
    assert_eq!(tiles[..3], tiles[3..]);
}

/// Two secrets that the moves cannot tell apart must look the same, to the pixel.
#[test]
fn no_frame_depends_on_a_hidden_letter() {
    for (format, moves) in [
        (hangman(6), "t/z/clue/solve no/board"),
        (show(), "giveup/giveup/spin/t/buy e/solve no/help"),
    ] {
        let [one, other] = ["little mill", "wättje ñoky"].map(|secret| {
            let mut game = settings(format.clone(), &["Ann", "Bo"], secret);
            if game.rules.wheel().is_some() {
                game.puzzles[..2].fill(Puzzle::new("cat").unwrap());
            }
            tables(game, moves)
        });
        assert_eq!(one.len(), other.len());
        for (one, other) in one.iter().zip(&other) {
            for (moment, size) in moments(one)
                .into_iter()
                .zip([(80, 24), (170, 51)].repeat(2))
            {
                assert_eq!(drawn(one, moment, size), drawn(other, moment, size));
            }
        }
    }
}
