//! Both daily games, on made-up dates.

use jiff::civil::{Date, date};

use super::*;
use crate::history::History;
use crate::history::daily::{DailyGame, DailyPuzzle, Streak};
use crate::history::stats::Stats;

/// The words of these days are long, which spares the solver most of its work on par and review.
const DAY: Date = date(2026, 1, 5);

fn after(days: i64) -> Date {
    DAY + jiff::Span::new().days(days)
}

/// The lines that solve every puzzle of a day.
fn solution(puzzle: DailyPuzzle) -> Vec<String> {
    let puzzles = puzzle.settings().unwrap().puzzles;
    let mut lines: Vec<_> = puzzles
        .iter()
        .map(|own| format!("solve {}", own.text()))
        .collect();
    if puzzle.game == DailyGame::Wheel {
        lines.insert(2, "pick c d m a".to_owned());
    }
    lines
}

/// A move that leaves the game unfinished.
fn first_move(game: DailyGame) -> &'static str {
    match game {
        DailyGame::Word => "clue",
        DailyGame::Wheel => "next",
    }
}

/// One player's history.
#[derive(Default)]
struct Home(String);

impl Home {
    fn history(&self) -> History {
        History::from_bytes(self.0.clone().into())
    }

    fn open(&self, puzzle: DailyPuzzle, today: Date, look: Look) -> Room {
        let daily = Daily::new(puzzle, today, self.history());
        let (mut session, opening) = Session::start(puzzle.settings().unwrap());
        play_lines(
            &mut session,
            daily.moves().iter().map(String::as_str),
            |_, _| {},
        );
        Room::of(
            session,
            &opening,
            Preset::Daily(Box::new(daily)),
            &setup(look),
        )
    }

    /// Returns the whole dialogue.
    fn play(&mut self, puzzle: DailyPuzzle, today: Date, lines: &[impl AsRef<str>]) -> String {
        let mut room = self.open(puzzle, today, Look::Plain);
        lines.iter().for_each(|line| _ = room.enter(line.as_ref()));
        self.0 += &room.records;
        room.scrollback + room.run.close().shown.text.text()
    }

    fn win(&mut self, puzzle: DailyPuzzle, today: Date) -> String {
        self.play(puzzle, today, &solution(puzzle))
    }

    fn streak(&self, game: DailyGame, today: Date) -> (u32, u32) {
        let stats = Stats::of(&self.history(), today);
        let Streak { current, best } = match game {
            DailyGame::Word => stats.daily.streak,
            DailyGame::Wheel => stats.daily_wheel.streak,
        };
        (current, best)
    }
}

#[track_caller]
fn assert_says(dialogue: &str, text: &str) {
    assert!(dialogue.contains(text), "{text:?} is not in:\n{dialogue}");
}

#[test]
fn a_day_that_a_wrong_clock_played_is_ignored() {
    for game in DailyGame::ALL {
        let mut home = Home::default();
        home.win(game.on(after(365)), after(365));
        home.win(game.on(DAY), DAY);
        assert_says(&home.win(game.on(after(1)), after(1)), "Streak: 2 days");
        assert_eq!(home.streak(game, after(3)), (0, 2));
    }
}

#[test]
fn a_game_that_is_begun_on_its_day_may_be_finished_on_the_next() {
    for game in DailyGame::ALL {
        let mut home = Home::default();
        home.play(game.on(DAY), DAY, &[first_move(game), "quit"]);
        let next_day = home.play(game.on(after(1)), after(1), &["quit"]);
        assert_says(&next_day, "still counts if you finish it today");
        assert_says(&next_day, "--date 2026-01-05");
        let finished = home.win(game.on(DAY), after(1));
        assert_says(&finished, "it counts for your streak");
        assert_says(&finished, "Streak: 1 day.");
        assert!(!finished.contains("played later"));
    }
}

#[test]
fn a_game_that_is_begun_or_finished_any_later_is_outside_the_streak() {
    for (game, begun, finished) in DailyGame::ALL
        .into_iter()
        .flat_map(|game| [(game, 0, 2), (game, 1, 1)])
    {
        let mut home = Home::default();
        home.play(game.on(DAY), after(begun), &[first_move(game), "quit"]);
        assert_says(&home.win(game.on(DAY), after(finished)), "played later");
        assert_eq!(home.streak(game, after(1)), (0, 0));
    }
}

#[test]
fn a_day_that_has_begun_elsewhere_counts_for_that_day() {
    for game in DailyGame::ALL {
        let mut home = Home::default();
        home.win(game.on(DAY), DAY);
        assert_says(&home.win(game.on(after(1)), DAY), "Streak: 2 days");
        assert_eq!(home.streak(game, after(2)), (2, 2));
    }
}

#[test]
fn the_histories_of_two_computers_can_be_joined_in_either_order() {
    for game in DailyGame::ALL {
        let (mut old, mut new) = (Home::default(), Home::default());
        old.win(game.on(DAY), DAY);
        new.win(game.on(after(1)), after(1));
        for parts in [[&old, &new, &old], [&new, &old, &new]] {
            let joined = Home(parts.map(|home| home.0.as_str()).concat());
            assert_eq!(joined.streak(game, after(1)), (2, 2));
        }
    }
}

#[test]
fn the_last_board_stays_until_enter() {
    for game in DailyGame::ALL {
        let mut room = Home::default().open(game.on(DAY), DAY, Look::Drawn(WINDOW));
        for line in solution(game.on(DAY)) {
            if room.screen().ends_with("for the next round.") {
                room.enter("");
            }
            room.enter(&line);
        }
        room.wait(60.0)
            .shows("Congratulations")
            .shows("Press Enter to finish.");
        assert!(!room.has_ended(RunEnd::Finished));
        assert!(room.enter("").has_ended(RunEnd::Finished));
    }
}

#[test]
fn the_two_games_of_a_day_are_kept_apart() {
    let mut home = Home::default();
    home.play(DailyGame::Word.on(DAY), DAY, &["z"]);
    home.win(DailyGame::Wheel.on(DAY), DAY);
    assert_eq!(DailyGame::ALL.map(|game| home.streak(game, DAY).0), [0, 1]);
    assert_says(&home.win(DailyGame::Word.on(DAY), DAY), "1 wrong, par");
}

#[test]
fn the_wheels_streak_needs_two_puzzles() {
    let puzzle = DailyGame::Wheel.on(DAY);
    for (given_up, streak) in [(1, 1), (2, 0)] {
        let (mut home, mut lines) = (Home::default(), solution(puzzle));
        lines[..given_up].fill("giveup".to_owned());
        home.play(puzzle, DAY, &lines);
        assert_eq!(home.streak(DailyGame::Wheel, DAY).0, streak);
    }
}

#[test]
fn enter_turns_the_toss_ups_letters_and_time_does_not() {
    let puzzle = DailyGame::Wheel.on(date(2026, 3, 2));
    let mut room = Home::default().open(puzzle, puzzle.day, Look::Drawn(WINDOW));
    room.wait(600.0).shows("solve for $5000: ");
    room.enter("")
        .shows("solve for $4750: ")
        .has_saved(&["> next"]);
    (0..30).for_each(|_| _ = room.enter(""));
    room.enter("walker texas ranger").shows("Player wins $50\n");
}
