//! The choice of Hangman's picture, which a saved game keeps.

/// What a terminal draws as Hangman's lives are lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HangmanPicture {
    #[default]
    Gallows,
    Snowman,
}

impl HangmanPicture {
    pub const ALL: [Self; 2] = [Self::Gallows, Self::Snowman];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gallows => "gallows",
            Self::Snowman => "snowman",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|picture| picture.name().eq_ignore_ascii_case(name))
    }
}
