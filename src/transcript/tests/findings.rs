//! What replay says of a transcript that differs, or that checks less than it seems to.

use super::format::{blessed, file, ox};
use crate::transcript::{Decisions, Goal, Replay, bless, play, replay};

fn doubts(transcript: &str) -> String {
    let result = bless(transcript.as_bytes(), &mut |_| {}).unwrap();
    result.doubts("", "!")
}

fn redecided(transcript: &str) -> (String, Replay) {
    let mut out = String::new();
    let goal = Goal::Bless(&mut |text| out.push_str(text));
    let result = play(transcript.as_bytes(), goal, Decisions::Fresh).unwrap();
    (out, result)
}

#[test]
fn an_input_that_changes_between_accepted_and_refused_is_doubted() {
    assert_eq!(doubts(&ox("! 7\n> o\n! o\n")), "");
    assert_eq!(
        doubts(&ox("! o\n> o\n")),
        "6: !: \"o\" is marked as refused, but is accepted\n\
         7: !: \"o\" is marked as accepted, but is refused: Sorry, you have already guessed that.\n"
    );
}

#[test]
fn a_secret_is_doubted_and_compared_without_being_quoted() {
    let hosted = |body| file("game: hangman\nhost: true\nrounds: 1", body);
    let written = hosted("* 1984\n> zebra\n> z\n");
    let said = doubts(&written);
    assert!(said.starts_with("6: !: the unseen input is marked as accepted, but is refused"));
    let diff = replay(written.as_bytes()).unwrap().to_string();
    assert!(diff.contains("\n-> (unseen)\n+* (unseen)\n"), "{diff}");
    assert!(
        ["1984", "zebra"]
            .iter()
            .all(|secret| !said.contains(secret) && !diff.contains(secret))
    );

    let whole = blessed(&written);
    assert_eq!(doubts(&whole), "");
    assert!(
        doubts(&whole.replace("* 1984", "* ox")).contains("marked as refused, but is accepted")
    );
    assert!(
        doubts(&whole.replace("* zebra", "* 42")).contains("marked as accepted, but is refused")
    );
}

#[test]
fn neither_the_set_up_nor_a_command_is_a_move() {
    let wheel = |body| file("game: wheel", body);
    let idle = "> 1\n> Red\n* ox\n> help\n> board\n> quit\n";
    assert_eq!(
        doubts(&wheel(idle)),
        "3: !: the game has no accepted move\n"
    );
    assert_eq!(doubts(&wheel("> 1\n> Red\n* ox\n> solve ox\n")), "");
    assert_eq!(doubts(&file("game: hangman\npuzzle: a\nbot: easy", "")), "");
}

#[test]
fn spins_that_are_never_used_are_doubted() {
    let wheel = |body| {
        file(
            "game: wheel\nSpins : 900 300\nplayer: Red\npuzzle: ox",
            body,
        )
    };
    assert_eq!(
        doubts(&wheel("> spin\n! spin\n")),
        "3: !: unused spins: the game uses 1 of the 2 listed\n"
    );
    assert_eq!(doubts(&wheel("> spin\n> z\n> spin\n")), "");
}

#[test]
fn a_transcript_that_ends_before_a_decision_is_doubted() {
    let result = replay((blessed(&ox("> o\n")) + "> hint\n").as_bytes()).unwrap();
    assert!(
        result
            .doubts("", "!")
            .starts_with("12: !: the last @ line is missing")
    );
}

#[test]
fn a_decision_that_does_not_fit_comes_after_the_first_real_difference() {
    let changed = blessed(&ox("> hint\n@ hint letter o\n")).replace(": ox", ": cat");
    let compared = replay(changed.as_bytes()).unwrap();
    assert_eq!(compared.first_difference(), Some(8));
    let blessing = bless(changed.as_bytes(), &mut |_| {}).unwrap();
    for said in [compared.differences(""), blessing.why_stopped("")] {
        assert!(said.starts_with("8: the dialogue differs"), "{said}");
        assert!(said.contains("\n10: this @ line no longer fits the game; --redecide"));
    }
}

#[test]
fn redeciding_replaces_adds_and_removes_decisions() {
    let fresh = blessed(&ox("> z\n# Why\n> hint\n> o\n"));
    assert!(fresh.contains("@ hint letter o"));
    assert!(redecided(&fresh).1.passed());

    let other = blessed(&ox("> z\n# Why\n> hint\n@ hint letter x\n> o\n"));
    assert!(replay(other.as_bytes()).unwrap().passed());
    for stale in [
        other,
        fresh.replace("@ hint letter o\n", ""),
        fresh.replace("> o\n", "@ guess q\n| Gone\n> o\n"),
        fresh.clone() + "@ guess q\n",
    ] {
        let compared = play(stale.as_bytes(), Goal::Compare, Decisions::Fresh).unwrap();
        assert!(!compared.passed() && compared.stop().is_none(), "{stale}");
        assert_eq!(redecided(&stale).0, fresh);
    }
}

#[test]
fn a_long_reply_shows_the_input_and_only_the_lines_near_each_change() {
    let changed = blessed(&ox("> help\n")).replace("stop playing", "go");
    let diff = replay(changed.as_bytes()).unwrap().to_string();
    let starts: Vec<_> = diff.lines().skip(1).map(|line| &line[..3]).collect();
    assert_eq!(
        starts,
        [" ? ", " > ", " ..", " | ", " | ", "-| ", "+| ", " ? "]
    );
}
