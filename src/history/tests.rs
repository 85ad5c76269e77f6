use jiff::civil::{Date, date};

use super::daily::{DailyGame, DailyMove, DailyResult, DailyResults, Streak, moves_on};
use super::games::{SeatResult, WordScore, puzzle_id};
use super::line::{Fields, fingerprint};
use super::stats::{Games, Outcomes, Stats};
use super::{Contest, History, PlayedGame, PlayedRound, Record, Seen};
use crate::engine::BotLevel;
use crate::session::Seat;

#[derive(Debug, PartialEq)]
struct Note(String);

impl Record for Note {
    const KINDS: &[&str] = &["note"];

    fn write(&self, fields: &mut Fields<'_>) {
        fields.add("text", &self.0);
    }

    fn read(fields: &Fields<'_>) -> Option<Self> {
        Some(Self(fields.exact("text").next()?.into()))
    }
}

fn history_of<R: Record>(records: impl IntoIterator<Item = R>) -> History {
    let text: String = records.into_iter().map(|record| record.line()).collect();
    History::from_bytes(text.into())
}

fn march(day: i8) -> Date {
    date(2026, 3, day)
}

#[test]
fn the_fingerprint_is_fnv_1a() {
    assert_eq!(fingerprint(["foobar"]), 0x8594_4171_f739_67e8);
    assert_eq!(fingerprint(["foo", "bar"]), fingerprint(["foo\tbar"]));
    assert_eq!(puzzle_id("ﬁsh"), puzzle_id("fish"));
    assert_eq!(puzzle_id("Foo-bar!"), fingerprint(["foobar"]));
}

#[test]
fn any_value_comes_back_as_it_was_written() {
    let notes =
        || ["", " a=b ", "C:\\temp\\new\\", "a\tb\r\n1\tnote", "é\0"].map(|text| Note(text.into()));
    assert_eq!(history_of(notes()).all().collect::<Vec<Note>>(), notes());
}

#[test]
fn a_line_cut_or_changed_anywhere_loses_only_itself() {
    let [before, line, after] = ["before", "Zoë 123", "after"].map(|text| Note(text.into()).line());
    let line = line.trim_end().as_bytes();
    for place in 1..line.len() {
        let changed = |byte| [&line[..place], &[byte], &line[place + 1..]].concat();
        for damaged in [
            line[..place].to_vec(),
            changed(b'~'),
            changed(0xff),
            changed(0),
        ] {
            let bytes = [before.as_bytes(), &damaged, b"\n", after.as_bytes()].concat();
            let history = History::from_bytes(bytes);
            let texts: Vec<_> = history.all::<Note>().map(|note| note.0).collect();
            assert_eq!(texts, ["before", "after"]);
            assert_eq!(history.damaged_lines().collect::<Vec<_>>(), [2]);
        }
    }
}

#[test]
fn what_a_later_release_adds_is_skipped_without_complaint() {
    let bodies = [
        "1\tnote\tmood=fine\ttext=kept",
        "1\tnotes\ttext=no",
        "2\tnote\ttext=no",
    ];
    let text = bodies.map(|body| format!("{body}\t{:08x}\n", fingerprint([body]) >> 32));
    let history = History::from_bytes(text.concat().into());
    assert_eq!(history.all().collect::<Vec<Note>>(), [Note("kept".into())]);
    assert_eq!(history.damaged_lines().count(), 0);
}

fn result(day: i8, played: i8, won: bool) -> DailyResult {
    DailyResult {
        puzzle: DailyGame::Word.on(march(day)),
        played: march(played),
        won,
        score: 2,
        par: 2,
        used_clue: false,
        moves: Vec::new(),
    }
}

#[test]
fn a_streak_is_days_solved_in_a_row_and_on_time() {
    let won = |day| result(day, day, true);
    let start = || vec![won(1), won(2), won(3)];
    for (more, today, current, best) in [
        (vec![], 3, 3, 3),
        // Today's word may be still to come.
        (vec![], 4, 3, 3),
        (vec![], 5, 0, 3),
        (vec![won(4)], 4, 4, 4),
        (vec![won(5)], 5, 1, 3),
        (vec![result(4, 4, false)], 4, 0, 3),
        (vec![result(4, 4, false), won(4)], 4, 0, 3),
        // Catching up does not mend a gap, and losing an earlier day breaks nothing.
        (vec![won(5), result(4, 5, true)], 5, 1, 3),
        (vec![result(3, 4, false), won(4)], 4, 4, 4),
        // A day after today waits until it has come.
        (vec![won(4)], 3, 3, 3),
        (vec![won(30)], 3, 3, 3),
    ] {
        let history = history_of(start().into_iter().chain(more.clone()));
        let streak = DailyResults::of(&history, DailyGame::Word).streak(march(today));
        assert_eq!(streak, Streak { current, best }, "{more:?} on {today}");
    }
}

#[test]
fn the_first_move_with_each_number_counts() {
    let moves = [(1, 1, "a"), (2, 1, "x"), (1, 1, "b"), (1, 3, "c")];
    let history = history_of(moves.map(|(day, number, text)| DailyMove {
        puzzle: DailyGame::Word.on(march(day)),
        number,
        text: text.into(),
        played: None,
    }));
    let made = moves_on(&history, DailyGame::Word.on(march(1)));
    assert!(
        made.iter()
            .map(|made| (made.number, &*made.text))
            .eq([(1, "a"), (3, "c")])
    );
    assert_eq!(moves_on(&history, DailyGame::Wheel.on(march(1))), []);
}

#[test]
fn giving_up_is_over_par_however_few_the_wrong_guesses() {
    let quitter = DailyResult {
        score: 0,
        ..result(1, 1, false)
    };
    let stats = Stats::of(&history_of([quitter, result(2, 2, true)]), march(2));
    let (won, tied, lost) = (0, 1, 1);
    assert_eq!(stats.par, Outcomes { won, tied, lost });
    assert_eq!(stats.daily.by_wrong, [0, 0, 1, 0, 0, 0, 0]);
}

#[test]
fn a_round_counts_once_and_its_puzzle_is_seen() {
    let rounds = [
        (1, "1", true, 9),
        (1, "2", true, 0),
        (1, "2", false, 6),
        (2, "2", false, 6),
    ];
    let history = history_of(rounds.map(|(game, round, won, wrong)| PlayedRound {
        puzzle: puzzle_id(if game == 1 { "cat" } else { "dog" }),
        date: march(1),
        game,
        round: round.into(),
        score: Some(WordScore { won, wrong }),
    }));
    let words = Stats::of(&history, march(1)).hangman;
    assert_eq!(words.games, Games { played: 3, won: 2 });
    assert_eq!(words.by_wrong, [1, 0, 0, 0, 0, 0, 1]);
    assert_eq!((words.streak.current, words.streak.best), (0, 2));
    let seen = Seen::of(&history);
    assert_eq!(["Dog", "emu"].map(|text| seen.times(text)), [1, 0]);
}

#[test]
fn the_best_person_is_compared_with_the_best_bot_of_each_level() {
    let game = |game: u64, contest, seats: &[(&str, u64, bool)]| PlayedGame {
        date: march(game as i8),
        game,
        contest,
        seats: (seats.iter())
            .map(|&(name, score, won)| SeatResult {
                seat: Seat::named(name).unwrap(),
                score,
                won,
            })
            .collect(),
        has_undo: false,
    };
    let three = [
        ("Ann Lee", 900, false),
        ("bot easy", 100, false),
        ("bot hard", 5000, true),
    ];
    let history = history_of([
        game(1, Contest::Show, &three),
        game(1, Contest::Show, &three),
        // Solving wins a single round, even with no money.
        game(
            2,
            Contest::Wheel,
            &[("ann lee", 0, true), ("bot hard", 0, false)],
        ),
        game(
            3,
            Contest::Teams,
            &[("Bo", 9000, true), ("bot easy", 9000, true)],
        ),
    ]);
    let stats = Stats::of(&history, march(3));
    let against = |level: BotLevel| {
        let Outcomes { won, tied, lost } = stats.bots[level as usize];
        [won, tied, lost]
    };
    assert_eq!(against(BotLevel::Easy), [1, 1, 0]);
    assert_eq!(against(BotLevel::Hard), [1, 0, 1]);
    assert_eq!(
        stats.contests.map(|games| (games.played, games.won)),
        [(1, 1), (1, 0), (1, 1)]
    );
    let [ann] = &stats.players[..] else {
        panic!("points are not winnings: {:?}", stats.players);
    };
    assert_eq!(
        (ann.best, ann.best_on, ann.games.played),
        (900, march(1), 2)
    );
}

#[test]
fn a_game_that_ends_again_after_an_undo_counts_once_and_sets_no_best_score() {
    let game = |game, score, has_undo| PlayedGame {
        date: march(game as i8),
        game,
        contest: Contest::Show,
        seats: vec![SeatResult {
            seat: Seat::named("Ann").unwrap(),
            score,
            won: score > 500,
        }],
        has_undo,
    };
    let games = [
        game(1, 400, false),
        game(2, 500, false),
        game(2, 9000, true),
    ];
    let ann = &Stats::of(&history_of(games), march(3)).players[0];
    assert_eq!(ann.games, Games { played: 2, won: 1 });
    assert_eq!((ann.best, ann.best_on), (400, march(1)));
}
