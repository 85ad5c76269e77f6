//! Comparing another program's output with a transcript.

use super::format::{blessed, ox};
use crate::transcript::{Matcher, replay};

const STORED: &str = "| Let’s play “café”.\n? Guess:\n> C\n| Correct. 1 left\n? Guess:\n";

/// The line of the first difference, which must not depend on how the output is cut into pieces.
fn difference(transcript: &str, output: &str) -> Option<u64> {
    let pieces = [vec![output], output.split_inclusive(|_| true).collect()];
    let [whole, by_character] = pieces.map(|pieces| {
        let mut matcher = Matcher::new(transcript.as_bytes()).unwrap();
        pieces.into_iter().for_each(|piece| matcher.feed(piece));
        (matcher.differs() || !matcher.is_complete()).then(|| matcher.first_difference())
    });
    assert_eq!(whole, by_character);
    whole.map(|(line, _)| line)
}

#[test]
fn what_honestly_differs_is_ignored() {
    for output in [
        "Let’s play “café”.\nGuess: C\nCorrect. 1 left\nGuess: ",
        "Let’s play “café”.\nGuess: Correct. 1 left\nGuess: ",
        "Let's  play \"cafe\u{301}\".\r\n\r\nGuess:\r\nCorrect.\r\n\t1 left Guess:",
        "Let’s play! By Let’s play “café”.\nGuess: Correct. 1 left\nGuess: ",
        "Let’s play “café”.\nGuess: Correct. 1 left\nGuess: No line found",
    ] {
        assert_eq!(difference(&ox(STORED), output), None, "{output}");
    }
}

#[test]
fn anything_else_is_a_difference_at_its_line() {
    for (output, line) in [
        ("", 6),
        ("Let’s play “cafe”.\nGuess: Correct. 1 left\nGuess: ", 6),
        (
            "Let’s play “café”.\nGood luck\nGuess: Correct. 1 left\nGuess: ",
            7,
        ),
        ("Let’s play “café”.\nGuess: correct. 1 left\nGuess: ", 9),
        (
            "Let’s play “café”.\nGuess: C\nC\nCorrect. 1 left\nGuess: ",
            9,
        ),
        ("Let’s play “café”.\nGuess: Correct. 11 left\nGuess: ", 9),
        ("Let’s play “café”.\nGuess: Correct. 1 left\n", 10),
        (
            "Let’s play “café”.\nNo\nLet’s play “café”.\nGuess: Correct. 1 left\nGuess: ",
            7,
        ),
    ] {
        assert_eq!(difference(&ox(STORED), output), Some(line), "{output}");
    }
}

#[test]
fn more_output_is_a_difference_only_after_the_whole_ending() {
    let whole = blessed(&ox("> solve ox\n"));
    let dialogue = whole.lines().filter(|line| line.starts_with(['|', '?']));
    let output: String = dialogue.map(|line| &line[1..]).collect();
    assert_eq!(difference(&whole, &(output.clone() + "\n\n")), None);
    assert_eq!(difference(&whole, &(output.clone() + "Bye")), Some(11));
    let cut = &whole[..whole.find("| Congratulations").unwrap()];
    assert_eq!(difference(cut, &(output + "Bye")), None);
}

#[test]
fn each_input_is_due_after_its_prompt_and_decisions_are_never_typed() {
    let stored = "? A:\n> hint\n@ hint letter o\n? B:\n* secret\n? C:\n! 7\n";
    let mut matcher = Matcher::new(ox(stored).as_bytes()).unwrap();
    matcher.feed("A");
    assert_eq!(matcher.take_inputs(false), "");
    matcher.feed(": ");
    assert_eq!(matcher.take_inputs(false), "hint\n");
    assert_eq!(matcher.take_inputs(true), "secret\n7\n");
    matcher.feed("B: secret\nD:\n");
    let diff = " ? B:\n * (unseen)\n-? C:\n+? D:\n";
    assert_eq!(matcher.first_difference(), (11, diff.to_owned()));
}

#[test]
fn a_question_mark_for_a_curly_quote_gets_advice() {
    let mut matcher = Matcher::new(blessed(&ox("")).as_bytes()).unwrap();
    matcher.feed("Let?s play a round of hangman.\n");
    assert!(matcher.first_difference().1.contains("stdout.encoding"));
}

#[test]
fn spaces_between_the_words_of_a_board_count() {
    for (stored, output, is_same) in [
        ("<?’?? b? b???.>", "<?'??b?b???.>", false),
        ("<?’?? b? b???.>", "<?'?? b ? b???.>", false),
        ("<?’?? b? b???.>", "< ?'??  b?  b???. >", true),
        ("<?é? b?>", "<? é ?   b ?>", true),
        ("<- L ,   - !>", "<-L, -!>", true),
        ("<- L ,   - !>", "<- L , - !>", false),
        ("<????>", "<?? ??>", false),
        ("Word: _a_ __", "Word:_a___", false),
        ("Word: _a_ __", "Word:_a_ __", true),
    ] {
        let difference = difference(
            &ox(&format!("| Go\n| {stored}\n")),
            &format!("Go\n{output}\n"),
        );
        assert_eq!(difference.is_none(), is_same, "{output}");
    }
}

#[test]
fn a_wildcard_matches_any_text_within_one_line() {
    let stored = ox("| By [..]\n| [..] left, [..] s\n| [..]\n? Guess:\n");
    for (output, line) in [
        ("By Ann\n3 left, 1 s of 2 s\nGo\nGuess:", None),
        ("Hi\nBy\nleft, s\nGuess: now\nGuess:", None),
        ("By Ann\nand Bo\n3 left, 1 s\nGo\nGuess:", Some(7)),
        ("By Ann\n3 left, 1\n2 s\nGo\nGuess:", Some(7)),
        ("By Ann\n3 left, 1 s\nGo\nOn\nGuess:", Some(9)),
    ] {
        assert_eq!(difference(&stored, output), line, "{output}");
    }
}

#[test]
fn a_wildcard_also_matches_our_own_dialogue_and_outlives_blessing() {
    let loose = blessed(&ox("> x\n")).replace("made 1 with 0", "[..] 1 [..]");
    assert!(replay(loose.as_bytes()).unwrap().passed());
    assert_eq!(blessed(&loose), loose);
    assert!(
        !replay(loose.replace("] 1 [", "] 2 [").as_bytes())
            .unwrap()
            .passed()
    );
}
