//! Whole games drawn at every size, and what their prompts offer.

use super::layout::columns;
use super::screen::DrawnReply;
use super::*;
use crate::engine::Programme;
use crate::present::Page;
use crate::session::tests::games::{after, described, hangman, settings, wheel};
use crate::session::{Reply, Session, Settings};

const USUAL: Window = Window {
    columns: 80,
    rows: 24,
    colour: true,
};

/// Each reply as it is drawn, with the prompt that follows it.
fn turns(settings: &Settings, lines: &[&str], window: Window) -> Vec<String> {
    let picture = Picture::from_rgb(3, 2, &[0; 18]).filter(|_| window.shows_pictures());
    let (mut session, opening) = Session::start(settings.clone());
    let mut screen = Screen::default();
    let mut draw = |session: &Session, reply: &Reply| {
        let frame = screen.spinning(5, picture.as_ref(), window);
        assert!(frame.len() <= window.rows.max(3) - 2, "{window:?}");
        let DrawnReply {
            finale,
            headings: mut rest,
            table,
        } = screen.reply(session.public(), reply, picture.as_ref(), window);
        stack(&mut rest, &table);
        let mut asked = Page::default();
        prompt(&mut asked, session.public(), window, false);
        let (before, last) = fold(&asked, window);
        [finale, rest, before, last]
            .map(|page| page.text().to_owned())
            .concat()
    };
    let mut drawn = vec![draw(&session, &opening)];
    for line in lines {
        let reply = session.feed(line);
        drawn.push(draw(&session, &reply));
    }
    drawn
}

fn offer(settings: &Settings, lines: &[&str]) -> Offer {
    Offer::at_prompt(after(Session::start(settings.clone()).0, lines).public())
}

fn completions(offer: &Offer, typed: &str) -> String {
    let (_, words) = offer.complete(typed);
    words
        .iter()
        .map(|word| word.trim())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn no_line_is_wider_than_the_window() {
    let tv = "next/buzz #1 no/giveup/spin/t/buy/e/help/giveup/giveup/pick b c/pick d a/no/giveup";
    let tv: Vec<&str> = tv.split('/').collect();
    let names = [
        "字".repeat(100),
        "B".to_owned(),
        "e\u{301}\u{302}".repeat(30),
    ];
    let names = names.each_ref().map(String::as_str);
    let games = [
        (
            settings(
                wheel(Programme::Tv, 1_000_000_000),
                &names,
                "the 字字 well-known tête",
            ),
            &tv[..],
        ),
        (
            settings(hangman(12), &[], &"щи".repeat(30)),
            &["щ", "я", "solve no", "board", "giveup"],
        ),
    ];
    let sizes = [0, 1, 2, 5, 12, 13, 25, 26, 37, 38, 40, 53, 54, 79, 80, 81].into_iter();
    for (size, colour) in sizes.flat_map(|columns| [(columns, true), (columns, false)]) {
        let window = Window {
            columns: size,
            rows: size / 2,
            colour,
        };
        for (settings, lines) in &games {
            let drawn = turns(settings, lines, window).join("\n");
            // Under twelve columns, not even a box fits; it need only be drawn.
            let too_wide = drawn
                .lines()
                .find(|line| columns(line) > window.columns.max(12));
            assert_eq!(too_wide, None, "{window:?}");
        }
    }
}

#[test]
fn the_board_never_cuts_a_letter_off() {
    for puzzle in [
        "z".repeat(500),
        "zz zzzzzzz z ".repeat(38),
        "zzz-zz".to_owned(),
    ] {
        let letters = puzzle.matches('z').count();
        let settings = settings(hangman(0), &[], &puzzle);
        for (columns, colour) in [0, 7, 40, 80, 300]
            .into_iter()
            .flat_map(|c| [(c, true), (c, false)])
        {
            let drawn = turns(
                &settings,
                &[],
                Window {
                    columns,
                    colour,
                    ..USUAL
                },
            );
            assert_eq!(drawn[0].matches('━').count(), letters, "{columns}");
        }
    }
}

#[test]
fn a_turn_of_up_to_five_players_fits_the_usual_window_with_its_picture() {
    let names = ["Ann", "Bob", "Cyrus the Great of Persia", "Di", "Ed"];
    let long = "It was the best of times, it was the worst of times, it was the age of wisdom";
    for (count, length) in (1..=5).flat_map(|count| [10, 30, 50, long.len()].map(|l| (count, l))) {
        let settings = settings(
            wheel(Programme::Plain, 5000),
            &names[..count],
            &long[..length],
        );
        for turn in &turns(&settings, &["spin", "t", "buy", "a"], USUAL)[1..] {
            assert!(turn.trim_start().lines().count() <= USUAL.rows, "{turn}");
            assert!(turn.contains("▄▄  Consonants"), "{turn}");
        }
    }
}

#[test]
fn a_crowd_is_shown_around_the_current_player() {
    let names: Vec<String> = (1..=1000).map(|number| format!("P{number}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let drawn = turns(
        &settings(wheel(Programme::Plain, 500), &names, "abc"),
        &["solve no"; 25],
        USUAL,
    );
    assert!(drawn[25].contains("━ P26 ━"), "{}", drawn[25]);
    assert!(
        drawn[25].contains("Players 25 to 48 of 1000"),
        "{}",
        drawn[25]
    );
}

#[test]
fn only_legal_moves_and_unused_letters_are_offered() {
    let game = settings(wheel(Programme::Plain, 500), &["Ann"], "banana");
    let at = |lines: &[&str], typed| completions(&offer(&game, lines), typed);
    assert_eq!(
        at(&[], ""),
        "spin solve hint clue board save giveup help quit"
    );
    assert_eq!(at(&[], "buy "), "");
    assert_eq!(at(&["spin"], "S"), "save");
    assert_eq!(at(&["spin", "n", "buy a"], " buy  "), "e i o u");
    assert!(at(&["spin", "b", "spin"], "guess ").starts_with("c d f"));
    assert_eq!(at(&["solve"], ""), "solve board save help quit");
}

#[test]
fn a_buzz_offers_those_still_in_and_a_pick_what_is_still_wanted() {
    let show = settings(
        wheel(Programme::Tv, 500),
        &["Ann Lee", "Bob", "Cy", "cy"],
        "banana",
    );
    let buzz = offer(&show, &["buzz Bob no"]);
    assert_eq!(completions(&buzz, "buzz "), "Ann Lee #2 #3");
    assert_eq!(
        buzz.complete("buzz ann l"),
        (5, vec!["Ann Lee ".to_owned()])
    );

    let bonus = offer(&show, &["buzz Bob banana", "giveup", "pick b"]);
    assert_eq!(completions(&bonus, "pick c d "), "a i o u");
    assert!(completions(&bonus, "pick a c ").starts_with("d f g"));
}

#[test]
fn a_hint_fits_the_room_and_leaves_a_single_letter_alone() {
    let offer = offer(&settings(hangman(0), &[], "banana"), &[]);
    let aside = |text: &str| Some(Suggestion::Aside(text.to_owned()));
    assert_eq!(offer.suggest("", 12), aside(" (or help)"));
    assert_eq!(offer.suggest("", 5), None);
    assert_eq!(offer.suggest("q", 40), None);
    assert_eq!(
        offer.suggest("so", 40),
        Some(Suggestion::Rest("lve".to_owned()))
    );
    assert_eq!(offer.suggest("solve ", 40), aside(" (ANSWER)"));
    assert_eq!(offer.suggest("é字", 40), None);
}

#[test]
fn a_bonus_round_that_is_given_up_before_its_category_shows_its_board() {
    let show = described(settings(wheel(Programme::Show, 500), &["Ann", "Bo"], "cat"));

    let mut screen = Screen::default();
    let mut session = after(Session::start(show).0, &["giveup"; 10]);
    let sealed = envelope::sealed(&session.feed("giveup")).unwrap();
    let finale = screen.reply(session.public(), &sealed, None, USUAL).finale;
    assert!(finale.text().contains("C   A   T"), "{}", finale.text());
}

#[test]
fn the_advice_names_only_the_categories_that_there_are() {
    let mut show = described(settings(wheel(Programme::Show, 500), &["Ann", "Bo"], "cat"));
    let advice = |show: &Settings| offer(show, &["giveup"; 10]).suggest("", 40);
    let aside = |text: &str| Some(Suggestion::Aside(text.to_owned()));
    assert_eq!(advice(&show), aside(" (type 1, 2 or 3)"));
    show.puzzles[11] = show.puzzles[10].clone();
    assert_eq!(advice(&show), aside(" (type 1 or 2)"));
}

#[test]
fn a_category_that_is_a_question_gets_no_full_stop() {
    let mut show = described(settings(wheel(Programme::Show, 500), &["Ann", "Bo"], "cat"));
    show.puzzles[9] = crate::engine::Puzzle::described("cat", "Who Is It?", "").unwrap();
    let lines = [&["giveup"; 10][..], &["1"]].concat();
    let drawn = turns(&show, &lines, USUAL).concat();
    assert!(drawn.contains("Ann chooses Who Is It?\n"), "{drawn}");
}
