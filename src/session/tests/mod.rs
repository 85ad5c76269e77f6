//! What a session promises beyond the dialogue, which the transcripts cover.

mod forgiving;
pub mod games;

use super::chance::JavaRandom;
use super::*;
use crate::engine::{BotLevel, Letter, Move, Programme};
use games::{after, hangman, settings, wheel};

fn tv(names: &[&str]) -> Session {
    Session::start(settings(wheel(Programme::Tv, 500), names, "Go on")).0
}

fn hangman_for(name: &str) -> Session {
    Session::start(settings(hangman(0), &[name], "Go on")).0
}

fn refusal(session: &Session, line: &str) -> Option<Refusal> {
    session.clone().feed(line).refusal()
}

fn legal(session: &Session) -> String {
    let moves = legal_moves(session.view().unwrap()).into_iter();
    let spelt = moves.map(|legal| format!("{}[{}]", legal.verb.name(), legal.choices.concat()));
    spelt.collect::<Vec<_>>().join(" ")
}

#[test]
fn spins_are_javas() {
    let rows = include_str!("../../../tests/fixtures/java_spins.tsv").lines();
    assert_eq!(rows.clone().count(), 16);
    for row in rows {
        let (seed, values) = row.split_once('\t').unwrap();
        let mut generator = JavaRandom::new(seed.parse().unwrap());
        for value in values.split(' ') {
            assert_eq!(generator.next_int(24).to_string(), value, "seed {seed}");
        }
    }
}

#[test]
fn the_generator_is_javas_for_longer_numbers_too() {
    use rand::Rng;
    // The first two of `new Random(42).nextInt()`.
    let words = [-1_170_105_035_i32, 234_785_527]
        .map(i32::to_le_bytes)
        .concat();
    let mut bytes = [0; 8];
    JavaRandom::new(42).fill_bytes(&mut bytes);
    assert_eq!(bytes[..], words);
    assert_eq!(JavaRandom::new(42).next_u64().to_le_bytes()[..], words);
}

#[test]
fn derived_seeds_never_change() {
    // SplitMix64's first output from state zero.
    assert_eq!(
        derive_seed(0x61C8_8646_80B5_83EB, Purpose::Draw, 1),
        0xE220_A839_7B1D_CDAF
    );
}

#[test]
fn each_decision_has_a_seed_of_its_own() {
    let mut session = tv(&["bot"]);
    for number in 0..3 {
        assert_eq!(
            session.question().unwrap().seed,
            derive_seed(0, Purpose::Decision, number)
        );
        session = after(session, &["next"]);
    }
}

#[test]
fn only_a_hangman_hint_is_told_the_hidden_letters() {
    let in_the_wheel = after(tv(&["Red"]), &["giveup", "hint"]);
    assert!(in_the_wheel.question().unwrap().hidden.is_empty());

    let mut asking = after(hangman_for("Red"), &["g", "hint"]);
    assert_eq!(asking.question().unwrap().hidden.len(), 3);
    for false_hint in ["hint letter z", "hint letter g", "hint wait"] {
        assert!(asking.feed(false_hint).refusal().is_some(), "{false_hint}");
    }

    assert_eq!(hangman_for("bot").question().unwrap().hidden, []);
}

#[test]
fn a_decision_that_does_not_fit_is_refused() {
    let buzzing = after(tv(&["Red", "bot"]), &["next"]);
    let moving = after(buzzing.clone(), &["buzz #1 go on"]);
    let hinting = after(tv(&["Red"]), &["hint"]);
    for (session, lines) in [
        (
            buzzing,
            &[
                "buzz #0 go on",
                "buzz #2 go on",
                "buzz go on",
                "solve go on",
                "hint wait",
            ][..],
        ),
        (moving, &["quit", "hint", "save x", "next", "nonsense"]),
        (
            hinting,
            &[
                "hint letter g",
                "hint solve 101",
                "hint spin 7 5",
                "hint hop t 5",
                "next",
            ],
        ),
    ] {
        for line in lines {
            let mut fed = session.clone();
            assert!(fed.feed(line).refusal().is_some(), "{line}");
            assert_eq!(fed, session);
        }
    }
}

#[test]
fn a_game_is_over_after_its_last_round() {
    let bonus = after(tv(&["Red"]), &["giveup", "giveup"]);
    assert!(!bonus.is_over());
    assert!(after(bonus, &["giveup"]).is_over());
}

#[test]
fn legal_moves_follow_the_turn() {
    let mut session = tv(&["Red", "bot", "Blue"]);
    for (lines, moves) in [
        (&[][..], "next[] buzz[#0#2]"),
        (&["buzz red"], "solve[]"),
        (&["go on"], "spin[] solve[]"),
        (&["spin"], "guess[bcdfghjklmnpqrstvwxyz]"),
        (&["g"], "spin[] buy[aeiou] solve[]"),
        (&["buy"], "guess[aeiou]"),
        (
            &["o", "solve go on", "pick b c"],
            "pick[adfghijkmopquvwxyz]",
        ),
        (&["a"], "pick[dfghjkmpqvwxyz]"),
        (&["d"], "solve[]"),
    ] {
        session = after(session, lines);
        assert_eq!(legal(&session), moves);
    }
    let session = after(tv(&["Red"]), &["buzz go on", "solve go on", "bcd"]);
    assert_eq!(legal(&session), "pick[aiou]");
}

#[test]
fn a_buzz_goes_to_the_longest_name_and_then_to_a_namesake_who_is_in() {
    let answering = |session: Session, line| after(session, &[line]).view().unwrap().seat;
    let session = tv(&["Zoë", "Zoë Ann", "Zoë"]);
    assert_eq!(answering(session.clone(), "buzz zoe  ann"), Some(1));
    assert_eq!(answering(session.clone(), "buzz ZOE"), Some(0));
    assert_eq!(
        answering(after(session, &["buzz #0 no"]), "buzz zoe"),
        Some(2)
    );
}

#[test]
fn names_and_secrets_that_read_as_moves_are_noticed() {
    let hosted = Settings {
        host: true,
        ..tv(&[]).settings().clone()
    };
    let naming = after(Session::start(hosted).0, &["1"]);
    let hosting = after(naming.clone(), &["Red"]);
    for (line, as_name, as_secret) in [
        ("spin", true, true),
        ("buy e", true, true),
        ("solve it", true, true),
        ("a", false, true),
        ("?", false, false),
        ("Buy low", false, false),
        ("Spin doctor", false, false),
        ("Red", false, false),
    ] {
        assert_eq!(naming.clone().feed(line).looks_like_move, as_name, "{line}");
        assert_eq!(
            hosting.clone().feed(line).looks_like_move,
            as_secret,
            "{line}"
        );
    }
}

#[test]
fn limits_hold_from_both_sides() {
    let counting = tv(&[]);

    assert_eq!(refusal(&counting, "1000"), None);
    assert_eq!(refusal(&counting, "1001"), Some(Refusal::TooManyPlayers));
    assert_eq!(
        refusal(&counting, "quit now"),
        Some(Refusal::TakesNoArgument(Verb::Quit))
    );
    assert_eq!(
        refusal(&counting, "board"),
        Some(Refusal::NotAPositiveInteger)
    );
    let naming = after(counting, &["1"]);
    assert_eq!(refusal(&naming, &"é".repeat(100)), None);
    assert_eq!(
        refusal(&naming, &"é".repeat(101)),
        Some(Refusal::NameTooLong)
    );
    assert_eq!(
        refusal(&naming, &"a".repeat(4096)),
        Some(Refusal::NameTooLong)
    );
    assert_eq!(
        refusal(&naming, &"a".repeat(4097)),
        Some(Refusal::LineTooLong)
    );
}

#[test]
fn only_bot_and_a_level_seat_a_computer() {
    assert_eq!(Seat::named("BOT"), Some(Seat::Bot(BotLevel::Medium)));
    assert_eq!(Seat::named("Bot  Hard"), Some(Seat::Bot(BotLevel::Hard)));
    for name in ["Bot Smith", "Robot", "Die Hard", "Easy"] {
        assert_eq!(Seat::named(name), Some(Seat::Person(name.to_owned())));
    }
}

#[test]
fn a_typo_is_suggested_and_a_word_is_not() {
    let session = after(tv(&["Red"]), &["giveup"]);
    let suggest = |line| Verb::suggest(line, session.view().unwrap());
    for (line, verb) in [
        ("SPN", Verb::Spin),
        ("spinn", Verb::Spin),
        ("but e", Verb::Buy),
        ("Sovle", Verb::Solve),
        ("hnit", Verb::Hint),
        ("pin", Verb::Spin),
        ("Xolve", Verb::Solve),
        ("spim", Verb::Spin),
        ("give up", Verb::GiveUp),
    ] {
        assert_eq!(suggest(line), Some(verb), "{line}");
    }
    for line in [
        "by", "spinner", "nips", "spit2", "sxyn", "snip", "halcyon", "buzs",
    ] {
        assert_eq!(suggest(line), None, "{line}");
    }
}

#[test]
fn an_entry_as_long_as_the_secret_is_noticed() {
    let session = after(tv(&["Red"]), &["giveup", "spin"]);
    for (line, as_long_as_secret) in [("so ön", true), ("guess so on", true), ("soon", false)] {
        let wanted = Refusal::NotOneLetter {
            meant: None,
            as_long_as_secret,
        };
        assert_eq!(refusal(&session, line), Some(wanted));
    }
}

#[test]
fn at_the_answer_prompt_a_command_with_more_words_is_an_answer() {
    let session = after(tv(&["Red"]), &["giveup", "solve"]);
    for line in ["help me", "quit it", "hint", "giveup"] {
        assert!(!session.clone().feed(line).events.is_empty(), "{line}");
        assert_eq!(
            after(session.clone(), &[line])
                .view()
                .unwrap()
                .wrong_answers,
            [line]
        );
    }
}

#[test]
fn a_person_alone_may_buzz_an_answer_that_starts_with_their_name() {
    let session = after(tv(&["Go", "bot"]), &["buzz go on"]);
    assert_eq!(session.view().unwrap().banks, [1_000, 0]);
}

#[test]
fn a_decision_is_spelt_as_transcripts_keep_it() {
    let (letter, chance) = (Letter::new('T').unwrap(), 61);
    for (decision, line) in [
        (Decision::Hint(Hint::InSecret(letter)), "hint letter t"),
        (
            Decision::Hint(Hint::Spin { letter, chance }),
            "hint spin t 61",
        ),
        (
            Decision::Hint(Hint::Buy { letter, chance }),
            "hint buy t 61",
        ),
        (
            Decision::Hint(Hint::Guess { letter, chance }),
            "hint guess t 61",
        ),
        (Decision::Hint(Hint::Solve { chance }), "hint solve 61"),
        (Decision::Hint(Hint::Wait), "hint wait"),
        (Decision::Move(Move::Buy(Some('e'))), "buy e"),
        (
            Decision::Move(Move::Buzz(1, Some("GO ON".into()))),
            "buzz #1 GO ON",
        ),
        (Decision::Move(Move::Pick(vec!['c', 'a'])), "pick c a"),
        (Decision::Move(Move::GiveUp), "giveup"),
    ] {
        assert_eq!(decision.to_string(), line);
    }
}

#[test]
fn a_computer_that_begins_an_answer_must_finish_it() {
    let committed = Some(Refusal::Rule(crate::engine::Refusal::Committed));
    let mut buzzing = after(tv(&["bot"]), &["buzz #0"]);
    assert_eq!(buzzing.feed("next").refusal(), committed);

    let mut solving = after(hangman_for("bot"), &["solve"]);
    assert_eq!(solving.feed("guess o").refusal(), committed);
}

#[test]
fn the_last_block_of_numbers_is_redrawn_unless_it_is_whole() {
    // Seed 42 first draws 1,562,431,130, which is in the second block of either bound.
    let first = |bound| JavaRandom::new(42).next_int(bound);
    assert_eq!(first(1 << 30), 1_562_431_130 - (1 << 30));
    assert_eq!(first((1 << 30) + 1), 117_392_763);
}

#[test]
fn television_needs_two_more_puzzles_and_may_need_a_third() {
    let rules = tv(&[]).settings().rules.clone();
    assert_eq!(
        (rules.puzzles_certainly_needed(), rules.puzzles_needed()),
        (3, 4)
    );
}
