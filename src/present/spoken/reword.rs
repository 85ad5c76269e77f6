//! Rewords the plain dialogue where a speech synthesiser would misread it.

use crate::present::plain::events::RULE;

/// Says `900 dollars` for `$900`, drops rules and bars, and ends each line as a sentence. A last
/// line without a line break is a prompt, and keeps its ending.
pub fn for_speech(text: &str) -> String {
    let mut spoken = String::new();
    for line in text
        .split_inclusive('\n')
        .filter(|line| line.trim_end() != RULE)
    {
        let line = match line.strip_prefix("  ").and_then(|row| row.split_once("  ")) {
            Some((command, purpose)) => format!("{command}: {}", purpose.trim_start()),
            None => line.to_owned(),
        };
        let line = with_dollars(&line.replace(" | ", ", ").replace("player #", "player "));
        match line
            .strip_suffix('\n')
            .filter(|text| text.ends_with(char::is_alphanumeric))
        {
            Some(text) => spoken.extend([text, ".\n"]),
            None => spoken += &line,
        }
    }
    spoken
}

fn with_dollars(line: &str) -> String {
    let mut parts = line.split('$');
    let mut spoken = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        match &part[..part.len() - rest.len()] {
            "" => spoken.extend(["$", rest]),
            "1" => spoken.extend(["1 dollar", rest]),
            amount => spoken.extend([amount, " dollars", rest]),
        }
    }
    spoken
}

/// In the game's own messages a capital A is the letter, which a voice reads as the word unless a
/// comma follows.
pub fn with_letter_names(text: &str) -> String {
    text.replace("from a to z", "from A to Z")
        .replace(" A ", " A, ")
}
