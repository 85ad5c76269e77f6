//! Keeps a transcript's comments in their places when its dialogue is rewritten.

use super::reader::{Mark, Marked};

/// The played lines, with the comments from `stored` where they stood.
pub(super) fn with_comments(played: &str, stored: &[Marked], input_follows: bool) -> String {
    let played: Vec<&str> = played.lines().collect();
    let is_comment = |line: &&Marked| line.mark == Mark::Comment;
    let total = stored.iter().filter(|line| !is_comment(line)).count();
    let has_prompt = stored.iter().any(|line| line.mark == Mark::Prompt);
    let before_prompt =
        played.len() - usize::from(played.last().is_some_and(|last| last.starts_with('?')));
    let (mut text, mut written, mut passed) = (String::new(), 0, 0);
    let mut write_up_to = |text: &mut String, place: usize| {
        for line in played.iter().take(place).skip(written) {
            text.extend([line, "\n"]);
        }
        written = written.max(place);
    };
    for line in stored {
        if !is_comment(&line) {
            passed += 1;
            continue;
        }
        // A comment just above an input is about that input, so it stays with its prompt.
        let place = match total - passed {
            _ if passed == 0 => 0,
            0 if has_prompt || !input_follows => played.len(),
            0 => before_prompt,
            1 if has_prompt => before_prompt,
            _ => passed.min(before_prompt),
        };
        write_up_to(&mut text, place);
        text.extend([&line.whole, "\n"]);
    }
    write_up_to(&mut text, played.len());
    text
}
