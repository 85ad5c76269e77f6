//! Habits of typing that mean the same wherever a line is read.

/// What is inside one pair of straight quotes, if they enclose all of `text`.
pub fn inside_quotes(text: &str) -> Option<&str> {
    let within = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\''))
}

/// Whether a clean line of a script is a comment. `#1 fan` is not.
pub fn is_comment(line: &str) -> bool {
    line == "#" || line.starts_with("# ")
}
