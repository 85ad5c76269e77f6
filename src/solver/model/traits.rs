//! What the model knows of a word apart from its neighbours.

/// A field of meaning that a category can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Food,
    People,
    Places,
    Life,
    Home,
    Clothes,
    Events,
    Play,
}

/// Each grade runs from 0 to 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// From 0 for the commonest words of SCOWL to [`Self::UNLISTED`].
    pub rarity: u8,
    /// It is only written with a capital.
    pub name: bool,
    pub plural: bool,
    /// An article, preposition or conjunction, such as a noun phrase has.
    pub link: bool,
    /// A pronoun, auxiliary or filler, such as a noun phrase lacks.
    pub chatter: bool,
    /// The grade of its use as a noun.
    pub noun: u8,
    /// The grade of its use as an adjective.
    pub adjective: u8,
    /// For each topic, the grades of [`Self::names`] and [`Self::describes`].
    pub topics: u32,
}

impl Traits {
    pub const UNLISTED: u8 = 7;
    pub const BYTES: usize = 6;

    /// The grade of its use for a thing of `topic`, as "pie" is used for a food.
    pub fn names(self, topic: Topic) -> u8 {
        (self.topics >> (4 * topic as u32) & 3) as u8
    }

    /// The grade of its use beside things of `topic`, as "spicy" is used beside foods.
    pub fn describes(self, topic: Topic) -> u8 {
        (self.topics >> (4 * topic as u32 + 2) & 3) as u8
    }

    pub(super) fn from_bytes([flags, uses, topics @ ..]: [u8; Self::BYTES]) -> Self {
        let flag = |bit: u8| flags >> bit & 1 == 1;
        Self {
            rarity: flags & 7,
            name: flag(3),
            plural: flag(4),
            link: flag(5),
            chatter: flag(6),
            noun: uses & 3,
            adjective: uses >> 2 & 3,
            topics: u32::from_le_bytes(topics),
        }
    }

    pub(super) fn to_bytes(self) -> [u8; Self::BYTES] {
        let flags = (3..).zip([self.name, self.plural, self.link, self.chatter]);
        let flags = flags.fold(self.rarity, |all, (bit, on)| all | u8::from(on) << bit);
        let [a, b, c, d] = self.topics.to_le_bytes();
        [flags, self.noun | self.adjective << 2, a, b, c, d]
    }
}
