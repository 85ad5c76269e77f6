//! `--screen-reader`.

use crate::common::{assert_has, assert_lacks, project, run, run_in};

fn spoken(args: &str, script: &str) -> String {
    run(&format!("{args} --screen-reader"), script).stdout
}

#[test]
fn a_capital_a_in_a_message_is_said_as_a_letter() {
    let said = spoken(
        "wheel --player Red --puzzle banana --spins 900",
        "spin\na\nn\nbuy a\n",
    );
    assert_has(&said, "Sorry, A, is a vowel.");
    assert_has(
        &said,
        "Correct. A, at letters 2, 4 and 6.\nRed pays 250 dollars, and has 1550 dollars.",
    );
}

#[test]
fn names_are_said_as_they_were_typed() {
    let said = spoken(
        "wheel --player 'Ke$1a' --player 'A | player #2' --puzzle ox --puzzle ax --spins 900",
        "spin\nx\nsolve ox\n",
    );
    assert_has(&said, "Ke$1a earns 900 dollars, and has 900 dollars.");
    assert_has(
        &said,
        "Standings: Ke$1a 900 dollars, A | player #2 0 dollars.",
    );
    assert_has(&said, "\nA | player #2, spin or solve: ");
}

#[test]
fn no_stored_game_has_a_mark_that_a_voice_would_skip() {
    let mut resumed = 0;
    for entry in project("transcripts").read_dir().unwrap() {
        let (home, stored) = (tempfile::tempdir().unwrap(), entry.unwrap().path());
        std::fs::copy(stored, home.path().join("game")).unwrap();
        let moves = "board\nhelp\ngiveup\nspin\nt\n";
        let said = run_in(home.path(), "resume game --screen-reader", moves).stdout;
        ["<", "|", "[", "$", "**", "- -", "??"]
            .iter()
            .for_each(|mark| assert_lacks(&said, mark));
        resumed += usize::from(!said.is_empty());
    }
    assert!(resumed > 30);
}
