//! A whole game through the public `Game`.

use std::num::NonZeroU32;

use crate::common::run;
use hangwheel::{Game, GameEvent, GameOptions, Puzzle, Query, Response, Solver};

/// Calls whichever letter is first, and answers only a full board.
fn dull_move(response: &Response) -> String {
    let (view, legal) = (response.view().unwrap(), response.legal_moves());
    let can_solve = legal.iter().any(|line| line == "solve");
    match view.cells().all(|cell| cell.is_some()) {
        true if can_solve => format!("solve {}", view.pattern()),
        _ if legal[0] == "solve" => "giveup".to_owned(),
        _ => legal[0].clone(),
    }
}

#[test]
fn it_says_what_the_command_line_says() {
    let six = NonZeroU32::new(6).unwrap();
    for (options, args) in [
        (
            GameOptions::hangman(5).lives(six).category("animals"),
            "hangman --seed 5 --lives 6 --category animals",
        ),
        (
            GameOptions::wheel(6)
                .player("Ann")
                .bot("easy")
                .vowel_cost(100),
            "wheel --draw --seed 6 --player Ann --bot easy --vowel-cost 100",
        ),
        (
            GameOptions::show(7).player("Ann").player("Bob"),
            "show --seed 7 --player Ann --player Bob",
        ),
    ] {
        let (mut game, mut response) = Game::new(options).unwrap();
        let (mut dialogue, mut script) = (response.text().to_owned(), String::new());
        while let Some(prompt) = response.prompt() {
            let line = dull_move(&response);
            dialogue += &format!("{prompt}{line}\n");
            script += &format!("{line}\n");
            response = game.play(&line);
            assert!(!response.is_refused(), "{line}");
            dialogue += response.text();
        }
        assert!(game.is_over());
        assert_eq!(dialogue, run(args, script).stdout);
        assert!(
            hangwheel::replay(game.transcript().as_bytes())
                .unwrap()
                .passed()
        );
    }
}

#[test]
fn a_round_ends_with_its_last_view() {
    let options = GameOptions::hangman(0).lives(NonZeroU32::new(2).unwrap());
    let (mut game, _) = Game::new(options.puzzle(Puzzle::new("cat").unwrap())).unwrap();
    assert_eq!(game.play("solve dog").view().unwrap().lives_left(), Some(1));
    let response = game.play("solve cow");
    let [
        _,
        GameEvent::RoundEnded {
            view, winner: None, ..
        },
    ] = response.events()
    else {
        panic!("{response:?}");
    };
    assert_eq!(
        (view.pattern().as_str(), view.wrong_answers()),
        ("cat", &["dog".into(), "cow".into()][..])
    );
    assert_eq!(
        (response.prompt(), game.play("a").is_refused()),
        (None, false)
    );
}

#[test]
fn save_writes_nothing_and_quit_only_pauses() {
    let folder = tempfile::tempdir().unwrap();
    let (mut game, opening) = Game::new(GameOptions::hangman(0)).unwrap();
    let saving = game.play(&format!("save {}", folder.path().join("game").display()));
    assert_eq!(
        (
            saving.is_refused(),
            folder.path().read_dir().unwrap().count()
        ),
        (false, 0)
    );
    assert_eq!(game.play("quit").prompt(), None);
    assert_eq!(game.play(" \u{200b}").prompt(), opening.prompt());
    assert!(game.play(&"a".repeat(5_000)).is_refused());
}

#[test]
fn a_bad_option_is_named() {
    for (options, message) in [
        (
            GameOptions::wheel(0).bot("clever").player(""),
            "a bot is easy",
        ),
        (
            GameOptions::wheel(0).player("\u{1b}"),
            "a name has 1 to 100",
        ),
        (GameOptions::hangman(0).rounds(0), "rounds must be a number"),
        (GameOptions::hangman(0).pack([]), "the pack has no puzzles"),
        (
            GameOptions::hangman(0).category("zzz"),
            "no category is called",
        ),
        (
            GameOptions::hangman(0).language("es"),
            "the built-in puzzles are English",
        ),
        (
            GameOptions::show(0).rounds(2),
            "the show has its own rounds",
        ),
        (
            GameOptions::tv(0).vowel_cost(u64::MAX),
            "a vowel costs at most",
        ),
    ] {
        let error = Game::new(options).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_view_can_be_put_to_the_solver() {
    let options = GameOptions::wheel(100)
        .player("Red")
        .puzzle(Puzzle::new("to-do").unwrap());
    let (mut game, _) = Game::new(options).unwrap();
    let [.., response] = ["spin", "t", "buy o", "solve to-go"].map(|line| game.play(line));
    let view = response.view().unwrap();
    assert_eq!(
        (view.pattern(), view.called_letters()),
        ("to-_o".into(), "ot".into())
    );
    let query = Query::new(&view.pattern(), &view.called_letters())
        .unwrap()
        .without_answers(view.wrong_answers());
    let suggestion = Solver::with_words(["to-go", "to-do"]).suggest(&query);
    assert_eq!(suggestion.answers()[0].text(), "to-do");
}
