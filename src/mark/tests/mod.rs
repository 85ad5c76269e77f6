//! Marking programs whose faults are known.

mod fake;

use super::checks::CHECKS;
use super::runs::mark_with;
use super::verdict::Outcome;
use super::{Guidance, Marks, Program, Reply};
use fake::{Fake, Fault, SPECIFIED, Style};

const CLASSIC: &[&str] = &["halcyon", "I’ll be back.", "abracadabra"];
const RANDOM: &[&str] = &[
    "banana",
    "ice cream",
    "kettle",
    "Good morning!",
    "puzzle",
    "jigsaw",
    "banana",
];

const GALLOWS: Style = Style {
    mask: '_',
    between_cells: " ",
    opening: "=== HANGMAN ===\nType a letter at a time. You win once the word is full.",
    board: " ______\n |    |\n |    O\n_|_____\nWord: {board}\n",
    right: "Good guess!\n",
    wrong: "No luck. You lose a point.\n",
    totals: "Attempts: {guesses}   Misses: {wrong}",
    prompt: "Your guess? ",
    won: "Word: {board}\nYou win!",
    menu: None,
    again: Some(("Play again (yes/no)? ", "yes")),
};
const GERMAN: Style = Style {
    mask: '-',
    opening: "-------\nGalgenmännchen",
    board: "Das Wort: {board}\n",
    right: "Richtig.\n",
    wrong: "Leider nicht.\n",
    totals: "{guesses} Versuche, davon {wrong} falsch",
    prompt: "Buchstabe: ",
    won: "Gewonnen: {secret}",
    ..SPECIFIED
};
const TERSE: Style = Style {
    mask: '*',
    opening: "*******",
    board: "{board}\n",
    right: "",
    wrong: "",
    totals: "{guesses} guesses {wrong} wrong",
    prompt: "> ",
    won: "{board}\nYou won.",
    again: Some(("Press Enter to go on", "")),
    ..SPECIFIED
};

/// Guesses in order of frequency, since the solver is slow in a debug build.
fn mark(program: &mut Fake, guidance: &Guidance) -> Marks {
    mark_with(program, guidance, |_| None)
}

fn marks(style: Style, fault: Option<Fault>, secrets: &[&'static str]) -> Marks {
    mark(&mut Fake::new(style, fault, secrets), &Guidance::default())
}

fn named(marks: &Marks, outcome: Outcome) -> Vec<&'static str> {
    let checks = marks.named().filter(|(_, mark)| mark.outcome == outcome);
    checks.map(|(name, _)| name).collect()
}

#[track_caller]
fn assert_all_pass(marks: &Marks) {
    assert_eq!(named(marks, Outcome::Pass).len(), CHECKS.len(), "{marks:?}");
}

#[test]
fn a_right_program_passes_whatever_its_wording_and_secrets() {
    for style in [SPECIFIED, GALLOWS, GERMAN, TERSE] {
        assert_all_pass(&marks(style.clone(), None, CLASSIC));
        assert_all_pass(&marks(style, None, RANDOM));
    }
}

const FAULTS: [(Fault, &str); 29] = [
    (Fault::ShowsFirstPlaceOnly, "reveals_all"),
    (Fault::ShowsOnePlaceAtATime, "reveals_all"),
    (Fault::ShowsNeighbour, "reveals_all"),
    (Fault::NeverShowsLastCell, "reveals_all"),
    (Fault::ForgetsEarlierLetters, "reveals_all"),
    (Fault::TakesOnlyLowerCase, "ignores_case"),
    (Fault::MatchesExactCase, "ignores_case"),
    (Fault::HidesPunctuation, "shows_punctuation"),
    (Fault::DropsSpaces, "shows_punctuation"),
    (Fault::CountsDigits, "refuses_bad_input"),
    (Fault::CountsMarks, "refuses_bad_input"),
    (Fault::TakesFirstOfTwo, "refuses_bad_input"),
    (Fault::CrashesOnDigit, "refuses_bad_input"),
    (Fault::CountsOnlyRightGuesses, "counts_guesses"),
    (Fault::StartsCountAtOne, "counts_guesses"),
    (Fault::KeepsCountBetweenRounds, "counts_guesses"),
    (Fault::CountsWrongTwice, "counts_wrong"),
    (Fault::NeverCountsWrong, "counts_wrong"),
    (Fault::PrintsSecretFirst, "keeps_secret"),
    (Fault::PrintsSecretAfterMisses, "keeps_secret"),
    (Fault::HasSixLives, "plays_to_the_end"),
    (Fault::EndsOneLetterEarly, "plays_to_the_end"),
    (Fault::NeverEndsRound, "plays_to_the_end"),
    (Fault::CrashesOnMiss, "plays_to_the_end"),
    (Fault::CrashesAfterWin, "plays_to_the_end"),
    (Fault::HangsOnMiss, "plays_to_the_end"),
    (Fault::Rounds(1), "three_rounds"),
    (Fault::Rounds(2), "three_rounds"),
    (Fault::Rounds(9), "three_rounds"),
];

#[test]
fn each_single_fault_fails_its_own_check_and_no_other() {
    for (fault, check) in FAULTS {
        let marks = marks(SPECIFIED, Some(fault), CLASSIC);
        assert_eq!(named(&marks, Outcome::Fail), [check], "{fault:?}");
        let mut failures = marks.0.iter().filter(|mark| mark.outcome == Outcome::Fail);
        assert!(failures.all(|mark| !mark.dialogue.is_empty()), "{fault:?}");
    }
}

#[test]
fn in_other_words_a_fault_may_be_unknown_but_is_never_misjudged() {
    let styles = [GALLOWS, GERMAN, TERSE].into_iter().cycle();
    for ((fault, check), style) in FAULTS.into_iter().zip(styles) {
        let marks = marks(style, Some(fault), RANDOM);
        assert!(!named(&marks, Outcome::Pass).contains(&check), "{fault:?}");
        let failed = named(&marks, Outcome::Fail);
        assert!(
            failed.iter().all(|it| *it == check),
            "{fault:?}: {failed:?}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn no_fault_is_misjudged_in_any_style() {
    let mut wrong = Vec::new();
    for (number, style) in [SPECIFIED, GALLOWS, GERMAN, TERSE].iter().enumerate() {
        for (fault, check) in FAULTS {
            for secrets in [CLASSIC, RANDOM] {
                let marks = marks(style.clone(), Some(fault), secrets);
                let failed = named(&marks, Outcome::Fail);
                let is_allowed =
                    fault == Fault::Rounds(9) && style.again.is_some_and(|it| it.1 == "yes");
                let passes = named(&marks, Outcome::Pass).contains(&check) && !is_allowed;
                if passes || failed.iter().any(|it| *it != check) {
                    wrong.push((number, fault, secrets[0], failed));
                }
            }
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_failure_quotes_the_lines_that_prove_it() {
    let marks = marks(SPECIFIED, Some(Fault::CountsWrongTwice), CLASSIC);
    assert_eq!(
        marks.0[5].reason,
        "it shows 2 when the total of wrong guesses in the round is 1"
    );
    let dialogue = [
        "| The disguised word is <???????> Guess a letter:",
        "> e",
        "| Incorrect. Guesses made 1 with 2 wrong",
        "| The disguised word is <???????> Guess a letter:",
    ];
    assert_eq!(marks.0[5].dialogue, dialogue);
}

#[test]
fn what_cannot_be_seen_is_unknown() {
    let plain_words = marks(SPECIFIED, None, &["hangman", "word", "guess"]);
    assert_eq!(
        named(&plain_words, Outcome::Unknown),
        ["shows_punctuation", "keeps_secret"]
    );
    let totals = "Guesses made {guesses}, and {left} lives left";
    let counts_down = marks(
        Style {
            totals,
            ..SPECIFIED
        },
        None,
        CLASSIC,
    );
    assert_eq!(named(&counts_down, Outcome::Unknown), ["counts_wrong"]);
    assert!(
        named(&plain_words, Outcome::Fail).is_empty()
            && named(&counts_down, Outcome::Fail).is_empty()
    );
}

#[test]
fn a_program_with_no_totals_fails_both_counts() {
    let marks = marks(
        Style {
            totals: "",
            ..SPECIFIED
        },
        None,
        CLASSIC,
    );
    assert_eq!(
        named(&marks, Outcome::Fail),
        ["counts_guesses", "counts_wrong"]
    );
}

#[test]
fn a_last_guess_that_shows_no_board_hides_no_letter() {
    let secrets = ["strength", "earnest", "rattles", "banana"];
    for limit in 6..=12 {
        let marks = marks(SPECIFIED, Some(Fault::AllowsGuesses(limit)), &secrets);
        let failed = named(&marks, Outcome::Fail);
        assert_eq!(failed, ["plays_to_the_end"], "{limit} guesses");
    }
}

#[test]
fn every_round_may_have_the_same_secret() {
    assert_all_pass(&marks(SPECIFIED, None, &["ice cream"]));
}

#[test]
fn a_board_may_have_a_line_for_each_cell() {
    let style = Style {
        between_cells: "\n",
        board: "{board}\n",
        ..SPECIFIED
    };
    assert_all_pass(&marks(style, None, CLASSIC));
}

#[test]
fn letters_that_answer_another_question_prove_nothing() {
    struct AsksForWord(Fake, Option<Reply>);
    impl Program for AsksForWord {
        fn start(&mut self) -> Reply {
            self.1 = None;
            self.0.start()
        }

        fn answer(&mut self, line: &str) -> Reply {
            self.1.take().unwrap_or_else(|| {
                let mut reply = self.1.insert(self.0.answer(line)).clone();
                reply.text = reply.text.replace("Guess a letter", "Try the whole word");
                reply
            })
        }
    }
    let mut program = AsksForWord(Fake::new(SPECIFIED, None, &["monkey"]), None);
    let marks = mark_with(&mut program, &Guidance::default(), |_| None);
    assert_eq!(named(&marks, Outcome::Fail), [""; 0], "{marks:?}");
}

#[test]
fn a_secret_may_hold_the_mask() {
    let style = Style {
        won: "It is {secret}",
        ..SPECIFIED
    };
    let marks = marks(
        style,
        None,
        &["Who is there?", "well-being", "What? Me again?"],
    );
    assert!(
        named(&marks, Outcome::Pass).contains(&"three_rounds"),
        "{marks:?}"
    );
    assert_eq!(named(&marks, Outcome::Fail), [""; 0], "{marks:?}");
}

#[test]
fn a_letter_taken_for_a_name_is_not_held_against_the_program() {
    let menu = Some(("What is your name? ", "anything"));
    let marks = marks(
        Style { menu, ..SPECIFIED },
        None,
        &["deeded", "I’ll be back.", "eerie"],
    );
    assert_all_pass(&marks);
}

#[test]
fn a_menu_and_a_rare_mask_need_help() {
    let style = Style {
        menu: Some(("1 Play\n2 Leave\nChoice: ", "1")),
        mask: '.',
        ..GALLOWS
    };
    let secrets = ["halcyon", "ice cream", "abracadabra"];
    let mut guidance = Guidance::default();
    let with = |guidance: &Guidance| mark(&mut Fake::new(style.clone(), None, &secrets), guidance);
    assert_eq!(
        named(&with(&guidance), Outcome::Unknown).len(),
        CHECKS.len()
    );
    guidance.first.push("1".to_owned());
    assert_eq!(
        named(&with(&guidance), Outcome::Unknown).len(),
        CHECKS.len()
    );
    guidance.pattern = "Word: {board}".parse().ok();
    assert_all_pass(&with(&guidance));
}
