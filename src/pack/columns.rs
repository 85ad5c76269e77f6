//! The value of `--columns`.

use std::fmt;
use std::str::FromStr;

use super::PackError;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Puzzle,
    Category,
    Clue,
    Skip,
}

/// What each column of a file holds, from the left, as in `skip,puzzle,clue`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns(pub(super) Vec<Role>);

/// Why a text does not name columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ColumnsError {
    #[error("call each column puzzle, category, clue or skip, from the left, as in puzzle,clue")]
    Unknown,
    #[error("one of the columns must be puzzle, as in puzzle,clue")]
    NoPuzzle,
    #[error("only one column can be the category, and only one the clue")]
    Repeated,
}

impl Columns {
    /// Fails unless a file with `found` columns has the first one named as the puzzle.
    pub(super) fn check_width(&self, found: usize) -> Result<(), PackError> {
        let wanted = 1 + self
            .0
            .iter()
            .take_while(|role| **role != Role::Puzzle)
            .count();
        if wanted > found {
            return Err(PackError::MissingColumn { wanted, found });
        }
        Ok(())
    }

    /// The likeliest other reading: the puzzle and its companion change places.
    pub(super) fn swapped(&self) -> Self {
        let mut roles = self.0.clone();
        let used = roles.iter().filter(|role| **role != Role::Skip).count();
        let place = |role| roles.iter().position(|other| *other == role);
        let other = place(Role::Clue).or(place(Role::Category));
        if let (Some(puzzle), Some(other)) = (place(Role::Puzzle), other) {
            roles.swap(puzzle, other);
            if used == 2 {
                // A category usually comes before its puzzle, and a clue after.
                roles[puzzle] = if puzzle < other {
                    Role::Category
                } else {
                    Role::Clue
                };
            }
        }
        Self(roles)
    }
}

impl FromStr for Columns {
    type Err = ColumnsError;

    fn from_str(list: &str) -> Result<Self, ColumnsError> {
        let roles = list
            .split(',')
            .map(|name| match name.trim().to_lowercase().as_str() {
                "puzzle" | "word" | "phrase" | "answer" => Ok(Role::Puzzle),
                "category" => Ok(Role::Category),
                "clue" | "hint" => Ok(Role::Clue),
                "skip" | "-" | "_" | "" => Ok(Role::Skip),
                _ => Err(ColumnsError::Unknown),
            })
            .collect::<Result<Vec<_>, _>>()?;
        let count = |role| roles.iter().filter(|other| **other == role).count();
        if count(Role::Puzzle) == 0 {
            Err(ColumnsError::NoPuzzle)
        } else if count(Role::Category) > 1 || count(Role::Clue) > 1 {
            Err(ColumnsError::Repeated)
        } else {
            Ok(Self(roles))
        }
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.0.iter().map(|role| match role {
            Role::Puzzle => "puzzle",
            Role::Category => "category",
            Role::Clue => "clue",
            Role::Skip => "skip",
        });
        f.write_str(&names.collect::<Vec<_>>().join(","))
    }
}
