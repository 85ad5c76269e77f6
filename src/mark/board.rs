//! Finds boards in lines of text.

use std::str::FromStr;

use super::wording;

/// How a hidden letter is kept, whatever mask the program prints for it.
pub const HIDDEN: char = '\0';
const MASKS: &str = "?_-*";
/// These are too common in other text, unless a pattern says where the board is.
const RARE_MASKS: &str = ".#+~=@$%^•·□■█☐＿—–";
const PLACEHOLDER: &str = "{board}";

/// The text before and after a board, for a program whose board is not found otherwise.
#[derive(Clone)]
pub struct BoardPattern {
    before: String,
    after: String,
}

impl FromStr for BoardPattern {
    type Err = &'static str;

    fn from_str(pattern: &str) -> Result<Self, Self::Err> {
        let parts = pattern.split_once(PLACEHOLDER);
        let (before, after) = parts.ok_or("it must have {board} where the board is")?;
        let (before, after) = (before.trim().to_owned(), after.trim().to_owned());
        Ok(Self { before, after })
    }
}

impl BoardPattern {
    fn find<'a>(&self, line: &'a str) -> Option<&'a str> {
        let (_, rest) = line.split_once(&self.before)?;
        match self.after.as_str() {
            "" => Some(rest),
            after => Some(rest.split_once(after)?.0),
        }
    }
}

/// A stretch of a line, read as letters and masks.
#[derive(Clone)]
pub struct Board {
    pub cells: Vec<char>,
    /// What is between each cell and the next.
    gaps: Vec<String>,
    pub mask: char,
    /// The last word before it.
    pub label: String,
    pub line: String,
}

pub fn same_letter(a: char, b: char) -> bool {
    a.eq_ignore_ascii_case(&b)
}

/// A line as the places of its cells.
struct Row<'a> {
    /// The part of the line that may hold a board.
    text: &'a str,
    line: &'a str,
    mask: char,
    cells: Vec<(usize, char)>,
}

impl<'a> Row<'a> {
    fn new(text: &'a str, line: &'a str, mask: char, is_cell: impl Fn(char) -> bool) -> Self {
        let cells = text.char_indices().filter(|&(_, c)| is_cell(c)).collect();
        Self {
            text,
            line,
            mask,
            cells,
        }
    }

    fn masked(line: &'a str, mask: char, pattern: Option<&BoardPattern>) -> Self {
        let text = pattern.map_or(line, |pattern| pattern.find(line).unwrap_or_default());
        Self::new(text, line, mask, |c| c == mask || c.is_alphabetic())
    }

    fn gap_before(&self, cell: usize) -> &'a str {
        let (at, c) = self.cells[cell - 1];
        &self.text[at + c.len_utf8()..self.cells[cell].0]
    }

    /// Whether a cell could be part of one board with the cell before it.
    fn joins(&self, cell: usize) -> bool {
        let gap = self.gap_before(cell);
        !gap.contains(['<', '>', '=', '[', ']']) || gap.contains("][") || gap.contains("] [")
    }

    fn board(&self, start: usize, end: usize) -> Board {
        let cell = |&(_, c): &(usize, char)| if c == self.mask { HIDDEN } else { c };
        let before = &self.text[..self.cells[start].0];
        Board {
            cells: self.cells[start..end].iter().map(cell).collect(),
            gaps: (start + 1..end)
                .map(|at| self.gap_before(at).to_owned())
                .collect(),
            mask: self.mask,
            label: wording::words(before).pop().unwrap_or_default(),
            line: self.line.to_owned(),
        }
    }

    /// Each stretch of `length` cells that cuts no word and no row of masks in two.
    fn stretches(self, length: usize) -> impl Iterator<Item = Board> {
        (length..=self.cells.len()).filter_map(move |end| {
            let start = end - length;
            let cuts = |inner: usize, outer: usize| {
                let (later, outer) = (inner.max(outer), self.cells[outer].1);
                match outer == self.mask {
                    true => self.joins(later),
                    false => outer.is_alphabetic() && self.gap_before(later).is_empty(),
                }
            };
            let is_cut = (start > 0 && cuts(start, start - 1))
                || (end < self.cells.len() && cuts(end - 1, end));
            (!is_cut).then(|| self.board(start, end))
        })
    }

    /// Each longest run of single letters and words with masks in them.
    fn runs(&self) -> Vec<Board> {
        let places: Vec<_> = (0..self.cells.len()).collect();
        let words = places.chunk_by(|_, &next| self.gap_before(next).is_empty());
        let fits = |word: &[usize]| {
            word.len() == 1 || word.iter().any(|&at| self.cells[at].1 == self.mask)
        };
        let cells: Vec<_> = words.filter(|word| fits(word)).flatten().copied().collect();
        let runs = cells.chunk_by(|&last, &next| last + 1 == next && self.joins(next));
        runs.map(|run| self.board(run[0], run[0] + run.len()))
            .collect()
    }
}

/// Whatever in `lines` looks like a new board. Only a change can tell a board from a drawing.
pub fn candidates(lines: &[String], pattern: Option<&BoardPattern>) -> Vec<Board> {
    let masks = MASKS
        .chars()
        .chain(RARE_MASKS.chars().filter(|_| pattern.is_some()));
    let rows = masks.flat_map(|mask| {
        let lines = lines.iter().filter(move |line| line.contains(mask));
        lines.map(move |line| Row::masked(line, mask, pattern))
    });
    // A row of 26 is the alphabet, which fills in as letters are used.
    let is_likely =
        |it: &Board| it.hidden() >= 2 && it.hidden() * 3 >= it.cells.len() && it.cells.len() != 26;
    rows.flat_map(|row| row.runs()).filter(is_likely).collect()
}

impl Board {
    pub fn hidden(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == HIDDEN).count()
    }

    pub fn shows(&self, letter: char) -> bool {
        self.cells.iter().any(|&cell| same_letter(cell, letter))
    }

    pub fn filled_with(&self, letter: char) -> Self {
        let mut board = self.clone();
        for cell in board.cells.iter_mut().filter(|cell| **cell == HIDDEN) {
            *cell = letter;
        }
        board
    }

    /// Each stretch of `lines` with this board's length and punctuation.
    pub fn later_states(&self, lines: &[String], pattern: Option<&BoardPattern>) -> Vec<Self> {
        let marks = |board: &Self| Vec::from_iter(board.gaps.iter().map(|it| it.replace(' ', "")));
        let rows = lines.iter().map(|it| Row::masked(it, self.mask, pattern));
        let boards = rows.flat_map(|row| row.stretches(self.cells.len()));
        let own = marks(self);
        boards.filter(|board| marks(board) == own).collect()
    }

    /// Each stretch of `line` that has this board's letters, and anything for its hidden cells.
    /// The likeliest come first: those in which no space or mark was hidden.
    pub fn solutions(&self, line: &str) -> Vec<Self> {
        let kinds: [fn(char) -> bool; 4] = [
            char::is_alphabetic,
            |c| c.is_alphabetic() || c == ' ',
            |c| c != ' ',
            |_| true,
        ];
        let rows = kinds.map(|is_cell| Row::new(line, line, HIDDEN, is_cell));
        let boards = rows
            .into_iter()
            .flat_map(|row| row.stretches(self.cells.len()));
        let fits = |board: &Self| self.changes(board).all(|(old, _)| old == HIDDEN);
        let is_trimmed =
            |it: &Self| it.cells.first() != Some(&' ') && it.cells.last() != Some(&' ');
        boards.filter(fits).filter(is_trimmed).collect()
    }

    /// The cells that differ in `later`, as they were and as they are.
    pub fn changes(&self, later: &Self) -> impl Iterator<Item = (char, char)> {
        let pairs = self.cells.iter().copied().zip(later.cells.iter().copied());
        pairs.filter(|&(old, new)| !same_letter(old, new))
    }

    /// Whether the two are printed alike, after the same word and with the same spacing.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.label == other.label && self.gaps == other.gaps
    }

    /// Whether each cell but the last is followed by a space or a mark of the secret's own.
    pub fn breaks(&self) -> Vec<bool> {
        let usual = self.gaps.iter().min_by_key(|gap| gap.len());
        self.gaps.iter().map(|gap| Some(gap) != usual).collect()
    }

    /// The cells, with `_` for a hidden one and a space or an apostrophe for each break.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let breaks = self.breaks();
        for (at, &cell) in self.cells.iter().enumerate() {
            text.push(if cell == HIDDEN { '_' } else { cell });
            if breaks.get(at) == Some(&true) {
                let is_apostrophe = matches!(self.gaps[at].trim(), "'" | "’");
                text.push(if is_apostrophe { '\'' } else { ' ' });
            }
        }
        text
    }
}
