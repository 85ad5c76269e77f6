//! Who sits at the table.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// `None` for a person.
    pub bot: Option<BotLevel>,
}

impl Player {
    pub fn is_person(&self) -> bool {
        self.bot.is_none()
    }

    /// Whether these players take turns at Hangman. Computers alone do not: the first one plays.
    pub fn are_teams(players: &[Self]) -> bool {
        players.len() > 1 && players.iter().any(Self::is_person)
    }
}

/// How a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotLevel {
    Easy,
    Medium,
    Hard,
    /// Like a person on the show.
    Contestant,
}

impl BotLevel {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Contestant];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Contestant => "contestant",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut levels = Self::ALL.into_iter();
        levels.find(|level| level.name().eq_ignore_ascii_case(name))
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut levels = Self::ALL.into_iter();
        levels.find(|level| level.name().eq_ignore_ascii_case(name))
    }
}
