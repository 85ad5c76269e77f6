//! Reads a board as the games print it.

use unicode_normalization::char::is_combining_mark;

/// How the terminal's look draws a hidden tile, and the frame between two rows of tiles.
const TILE: char = '━';
const FRAME: [char; 2] = ['▄', '▀'];

/// Rewrites a pasted board with `_` for each hidden letter. One that has a `_` is left as it is.
pub fn to_pattern(pasted: &str) -> String {
    if pasted.contains('_') {
        return pasted.to_owned();
    }
    if pasted.contains(TILE) {
        let tiles = pasted.replace(FRAME, " ");
        return close_up(tiles.trim()).replace(TILE, "_");
    }
    let board = inside_brackets(pasted).unwrap_or(pasted);
    if !is_spaced(board) {
        return board.replace(if board.contains('?') { '?' } else { '-' }, "_");
    }
    let board = close_up(board);
    // The Wheel hides with dashes, and a question mark there is punctuation that ends a word.
    let ends_word = |word: &str| {
        let (before, after) = word.split_once('?').unwrap_or((word, ""));
        !before.is_empty() && !after.contains(|c: char| c == '-' || c.is_alphabetic())
    };
    let is_wheel = board.contains('-') && board.split(' ').all(ends_word);
    let hidden = if is_wheel || !board.contains('?') {
        '-'
    } else {
        '?'
    };
    board.replace(hidden, "_")
}

/// Removes the spaces between cells. A gap wider than the narrowest separates words.
fn close_up(board: &str) -> String {
    let gaps = board.split(|c| c != ' ').filter(|gap| !gap.is_empty());
    let word_gap = format!("{} ", gaps.min().unwrap_or(" "));
    let words = board.split(&word_gap).map(|word| word.replace(' ', ""));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Whether a space follows every cell, as on the Wheel's board.
pub fn is_spaced(board: &str) -> bool {
    let is_cell = |text: &str| text.chars().skip(1).all(is_combining_mark);
    board.contains(' ') && board.split(' ').all(is_cell)
}

/// The board in a line such as `The disguised word is <?a?> Guess a letter:`.
fn inside_brackets(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once('<')?;
    Some(rest.rsplit_once('>')?.0.trim())
}

#[cfg(test)]
mod tests {
    use super::to_pattern;

    #[test]
    fn boards_are_read_as_they_are_printed_or_typed() {
        for (pasted, pattern) in [
            ("<?a?????>", "_a_____"),
            ("The disguised word is <?a?> Guess a letter:", "_a_"),
            ("<?ell-????? ??>", "_ell-_____ __"),
            ("<- E L L - ,   - - - L - !>", "_ELL_, ___L_!"),
            ("The puzzle is <- - O ' -   - - A - ?>", "__O'_ __A_?"),
            ("<- - ?   “ - O ? ! ”>", "__? “_O?!”"),
            ("- А\u{301} -  - -", "_А\u{301}_ __"),
            ("? a ? - ? ?", "_a_-__"),
            (
                "━   O   -   ━       ━   ?     ▄▄▄ ▄▄▄    A   ━",
                "_O-_ _? A_",
            ),
            ("h-ll- w-rld", "h_ll_ w_rld"),
            ("<H I   Y O U>", "HI YOU"),
            ("<wh_ - m_?>", "<wh_ - m_?>"),
        ] {
            assert_eq!(to_pattern(pasted), pattern);
        }
    }
}
