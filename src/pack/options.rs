//! What a user can say about how a file is read.

use std::fmt;
use std::str::FromStr;

use encoding_rs::Encoding;

/// Whatever is left out is decided from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// Whether the first row is a header or a title.
    pub header: Option<bool>,
    /// The code of the puzzles' language, as a hint for the encoding.
    pub language: Option<String>,
}

/// What separates the fields of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    None,
    Newline,
    Text(String),
}

impl Separator {
    /// What separates the fields within a line.
    pub(super) fn mark(&self) -> &str {
        match self {
            Self::Text(mark) => mark,
            _ => "",
        }
    }
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.to_lowercase().as_str() {
            "none" => Self::None,
            "newline" | "\\n" | "\n" => Self::Newline,
            "tab" | "\\t" | "\t" => Self::Text("\t".into()),
            "space" => Self::Text(" ".into()),
            "comma" => Self::Text(",".into()),
            "semicolon" => Self::Text(";".into()),
            "pipe" => Self::Text("|".into()),
            "colon" => Self::Text(":".into()),
            _ if text.is_empty() || text.contains(char::is_control) => {
                return Err("give the text between the fields, or tab, space, newline or none");
            }
            _ => Self::Text(text.into()),
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "none",
            Self::Newline => "newline",
            Self::Text(text) if text == "\t" => "tab",
            Self::Text(text) if text == " " => "space",
            Self::Text(text) => text,
        })
    }
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    Category,
    Clue,
    /// More of the puzzle, as on the next line of a board.
    More,
    Skip,
}

/// The role of each column from the left, as in `skip,puzzle,clue` or `category,puzzle...`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub(super) roles: Vec<Role>,
    /// The last role goes on to the end of the row.
    pub(super) repeats: bool,
}

impl Columns {
    pub fn of(roles: &[Role], repeats: bool) -> Self {
        let roles = roles.to_vec();
        Self { roles, repeats }
    }

    pub fn role(&self, column: usize) -> Role {
        let beyond = self.roles.last().filter(|_| self.repeats);
        *self.roles.get(column).or(beyond).unwrap_or(&Role::Skip)
    }

    pub(super) fn place(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|other| *other == role)
    }

    /// The first column of puzzles.
    pub(super) fn puzzle(&self) -> usize {
        self.place(Role::Puzzle).unwrap_or(0)
    }

    /// How many columns have `role`, counting two for one that repeats.
    fn count(&self, role: Role) -> usize {
        let roles = (0..=self.roles.len()).map(|column| self.role(column));
        roles.filter(|other| *other == role).count()
    }

    /// Whether a row holds several puzzles side by side.
    pub(super) fn is_grid(&self) -> bool {
        self.count(Role::Puzzle) > 1
    }

    /// Whether the second of `width` cells is a list of puzzles, as in `Pets: cat, dog, rat`.
    pub(super) fn splits_lists(&self, width: usize) -> bool {
        self.repeats && self.roles == [Role::Category, Role::Puzzle] && width == 2
    }
}

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let role = |name: &str| match name.trim().to_lowercase().as_str() {
            "puzzle" | "word" | "phrase" | "answer" => Ok(Role::Puzzle),
            "category" => Ok(Role::Category),
            "clue" | "hint" => Ok(Role::Clue),
            "more" => Ok(Role::More),
            "skip" | "-" | "_" | "" => Ok(Role::Skip),
            _ => Err("call each column puzzle, category, clue or skip, as in puzzle,clue"),
        };
        let names = list.trim_end_matches("...").split(',');
        let roles = names.map(role).collect::<Result<Vec<_>, _>>()?;
        let columns = Self::of(&roles, list.ends_with("..."));
        let count = |role| columns.count(role);
        if count(Role::Puzzle) == 0 {
            Err("one of the columns must be puzzle, as in puzzle,clue")
        } else if count(Role::Category) > 1 || count(Role::Clue) > 1 {
            Err("only one column can be the category, and only one the clue")
        } else {
            Ok(columns)
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = format!("{:?}", self.roles).to_lowercase();
        let end = if self.repeats { "..." } else { "" };
        write!(f, "{}{end}", names.replace(['[', ' ', ']'], ""))
    }
}
