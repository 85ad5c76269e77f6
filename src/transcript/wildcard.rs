//! `[..]` in an expected line, which matches any text within one line.

use super::reader::{Mark, Marked};

pub(super) const WILDCARD: &str = "[..]";

/// Puts each stored line that has a wildcard in the place of the next played line that it matches.
pub(super) fn keep(stored: &[Marked], played: &mut String) {
    let is_output = |line: &&Marked| matches!(line.mark, Mark::Output | Mark::Prompt);
    let mut expected = stored.iter().filter(is_output);
    if !expected.clone().any(|line| line.whole.contains(WILDCARD)) {
        return;
    }
    let mut lines: Vec<&str> = played.lines().collect();
    let mut next = 0;
    for Marked { whole, .. } in &mut expected {
        if let Some(found) = lines[next..].iter().position(|line| matches(whole, line)) {
            lines[next + found] = whole;
            next += found + 1;
        }
    }
    *played = lines.iter().flat_map(|line| [line, "\n"]).collect();
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((start, pattern)) = pattern.split_once(WILDCARD) else {
        return pattern == line;
    };
    let (middle, end) = pattern.rsplit_once(WILDCARD).unwrap_or(("", pattern));
    let inside = line.strip_prefix(start).and_then(|it| it.strip_suffix(end));
    let mut pieces = middle.split(WILDCARD);
    let pass = |rest| pieces.try_fold(rest, |rest, piece| Some(str::split_once(rest, piece)?.1));
    inside.and_then(pass).is_some()
}
