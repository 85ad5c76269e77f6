//! What each kind of round looks like.

use insta::assert_snapshot;
use vt100::Color;

use crate::common::{assert_has, assert_lacks};
use crate::terminal::{Desk, Terminal};
use crate::{ACTION, CONSONANT, HANGMAN, LETTER, WHEEL};

const RED: Color = Color::Idx(1);
const GREY: Color = Color::Idx(245);
const LIT: Color = Color::Idx(26);
const GOLD: Color = Color::Idx(220);
const WHITE: Color = Color::Idx(231);

const BUZZ: &str = "next or buzz: ";
const SHOW: &str = "wheel --fast --tv --rounds 1 --seed 100 --player Ann --player Bob --player Cy \
    --puzzle 'Rock and roll' --puzzle 'A penny saved is a penny earned' --puzzle 'Quick fix'";

/// The Wheel, after Red has missed and Blue has found three Ls.
fn three_ls(desk: &Desk) -> Terminal {
    let mut game = desk.play(&format!("{WHEEL} --fast"), ACTION);
    game.enter("spin", CONSONANT).enter("k", ACTION);
    game.enter("spin", CONSONANT).enter("l", ACTION);
    game
}

#[test]
fn the_wheel_is_played_to_its_end() {
    let mut game = three_ls(&Desk::new());
    assert_snapshot!("wheel_turn", game.turn());
    assert_eq!(game.cell_in("L   L", 0).bgcolor(), GOLD);

    game.enter("buy e", ACTION).shows("$650");
    assert_eq!(game.cell_in("E   L   L", 0).bgcolor(), GOLD);
    assert_eq!(game.cell_in("E   L   L", 4).bgcolor(), WHITE);
    game.enter("solve", "exactly as displayed: ");
    assert_eq!(game.press("hello, world!\r").end_tidily(), 0);
    assert_snapshot!("wheel_solved", game.turn());
}

#[test]
fn the_red_border_moves_with_the_turn() {
    let mut game = Desk::new().play(&format!("{WHEEL} --fast"), ACTION);
    let borders = |game: &Terminal| {
        let (row, _) = game.find("┏");
        let corner = |column| game.cell(row, column);
        [13, 40].map(|column| {
            (
                corner(column).contents().to_owned(),
                corner(column).fgcolor(),
            )
        })
    };
    let (current, waiting) = (("┏".to_owned(), RED), ("┌".to_owned(), Color::Default));
    assert_eq!(borders(&game), [current.clone(), waiting.clone()]);
    game.enter("spin", CONSONANT)
        .enter("k", "Blue, spin or solve: ");
    assert_eq!(borders(&game), [waiting, current]);
}

#[test]
fn actions_and_letters_are_lit_only_when_they_can_be_chosen() {
    let mut game = three_ls(&Desk::new());
    let lit = |game: &Terminal| {
        let places = [
            ("Actions", 15),
            ("buy $250", 0),
            ("Vowels", 13),
            ("B C D", 0),
        ];
        places.map(|(text, offset)| game.cell_in(text, offset).bgcolor() == LIT)
    };
    assert_eq!(lit(&game), [true, true, false, false]);
    assert_eq!(game.cell_in("J K L M", 2).fgcolor(), GREY);
    assert_eq!(game.cell_in("J K L M", 6).fgcolor(), Color::Default);
    game.enter("buy", "guess a vowel: ");
    assert_eq!(lit(&game), [false, false, true, false]);
    game.enter("o", ACTION).enter("spin", CONSONANT);
    assert_eq!(lit(&game), [false, false, false, true]);
    assert_eq!(game.cell_in("buy $250", 0).fgcolor(), GREY);
}

#[test]
fn without_colour_every_state_has_a_mark() {
    let mut game = three_ls(&Desk::new().with("NO_COLOR", "1"));
    let after_guess = game.turn();
    game.enter("spin", CONSONANT);
    assert_snapshot!("wheel_without_colour", after_guess + "\n\n" + &game.turn());
    assert_lacks(&game.written(), "\x1b[0m");
}

#[test]
fn the_colour_option_outranks_the_environment() {
    let never = Desk::new().play(&format!("{WHEEL} --color never"), ACTION);
    assert_lacks(&never.written(), "\x1b[0m");
    let desk = Desk::new().with("NO_COLOR", "1");
    let always = desk.play(&format!("{WHEEL} --color always"), ACTION);
    assert_eq!(always.cell_in("┏", 0).fgcolor(), RED);
    assert_has(&always.written(), "\x1b[0m");
}

#[test]
fn five_players_fit_across_and_more_wrap() {
    let five = "wheel --seed 1 --player Al --player 'Bartholomew the Third' --player 山田太郎左衛門尉 \
        --player Zoë --bot medium --puzzle 'A well-known saying, in 12 words or fewer'";
    assert_snapshot!("five_players", Desk::new().play(five, ACTION).turn());
    let seven = format!("{five} --player Flo --player Gus");
    assert_snapshot!("seven_players", Desk::new().play(&seven, ACTION).turn());
}

#[test]
fn a_narrow_window_holds_a_whole_turn() {
    assert_snapshot!("wheel_narrow", three_ls(&Desk::new().columns(40)).turn());
    let mut game = Desk::new()
        .columns(40)
        .play(&format!("{HANGMAN} --lives 6"), LETTER);
    assert_snapshot!("hangman_narrow", game.enter("z", LETTER).turn());
}

#[test]
fn the_next_table_follows_a_resize() {
    let mut game = three_ls(&Desk::new());
    for columns in [40, 60] {
        game.resize(columns).enter("board", ACTION);
        let turn = game.turn();
        assert_eq!(
            turn.lines().next().unwrap().chars().count(),
            usize::from(columns)
        );
        assert_has(&turn, "W X Y Z");
    }
}

#[test]
fn hangman_is_lost_with_the_gallows_complete() {
    let desk = Desk::new().with("NO_COLOR", "1");
    let mut game = desk.play(&format!("{HANGMAN} --lives 3"), LETTER);
    game.enter("z", LETTER)
        .enter("solve balcony", LETTER)
        .enter("a", LETTER);
    assert_snapshot!("hangman_last_life", game.turn());
    assert_eq!(game.press("e\r").end_tidily(), 0);
    assert_snapshot!("hangman_lost", game.turn());
}

#[test]
fn the_last_hangman_screen_shows_the_losing_answer() {
    let mut game = Desk::new().play("hangman --seed 1 --puzzle cat --lives 2", LETTER);
    assert_eq!(
        game.enter("solve dog", LETTER)
            .press("solve cow\r")
            .end_tidily(),
        0
    );
    assert_has(&game.turn(), "Wrong answers: cow, dog");
}

#[test]
fn hangman_keeps_the_lines_of_the_sample_to_its_end() {
    let mut game = Desk::new().play("hangman --classic --seed 1", LETTER);
    game.shows("Let’s play a round of hangman.\nWe are playing hangman");
    game.enter("a", LETTER)
        .enter("p", LETTER)
        .enter("7", LETTER);
    assert_snapshot!("hangman_turn", game.turn());
    game.enter("solve halcyon", LETTER)
        .shows("H   A   L   C   Y   O   N")
        .shows("Congratulations, you found the secret word: halcyon\n*****")
        .shows("Let’s play a second round of hangman.");
    assert_eq!(game.press("giveup\rsolve abracadabra\r").end_tidily(), 0);
    game.shows("*\nYou found 2 of 3 secret words.\nMissed: I’ll be back.");
}

#[test]
fn evil_hangman_ends_on_the_board_of_the_word_that_it_settled_on() {
    let desk = Desk::new();
    std::fs::write(desk.home().join("words.txt"), "cat\ncot\ncut\n").unwrap();
    let mut game = desk.play(
        "hangman --evil --pack words.txt --rounds 1 --lives 2",
        LETTER,
    );
    assert_eq!(game.enter("c", LETTER).press("a\ro\r").end_tidily(), 0);
    game.shows("Wrong letters: A O").shows("C   U   T");
}

#[test]
fn the_television_format_is_played_to_its_end() {
    let mut game = Desk::new().play(SHOW, BUZZ);
    game.enter("next", BUZZ)
        .enter("next", BUZZ)
        .enter("buzz Bob rock and rule", BUZZ);
    assert_snapshot!("toss_up", game.turn());
    game.enter("buzz Ann rock and roll", ACTION)
        .shows("bank $1000")
        .shows("Ann won $1000 with ROCK AND ROLL");
    game.enter("solve a penny saved is a penny earned", "and a vowel: ");
    game.enter("c d", "and a vowel: ");
    assert_snapshot!("bonus_round", game.turn());
    game.enter("m i", "(3 tries left): ");
    assert_eq!(game.press("quick fix\r").end_tidily(), 0);
    assert_snapshot!("champion", game.turn());
}

#[test]
fn a_computer_alone_plays_to_the_end_and_says_how_to_join() {
    let mut game = Desk::new().start("wheel --fast --seed 100 --bot hard --puzzle 'Hello, World!'");
    assert_eq!(game.end_tidily(), 0);
    assert_has(&game.written(), "To join in, add --player NAME.");
    game.shows("H   E   L   L   O").shows("Hard Bot wins $");
}
