//! What the model knows of a word apart from its neighbours.

/// A subject that a category can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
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
    /// An article, preposition or conjunction, which can join the parts of a noun phrase.
    pub link: bool,
    /// A pronoun, auxiliary or filler, which is unlikely in a noun phrase.
    pub conversational: bool,
    /// The grade of its use as a noun.
    pub noun: u8,
    /// The grade of its use as an adjective.
    pub adjective: u8,
    /// For each domain, the grades of [`Self::names`] and [`Self::describes`].
    pub domains: u32,
}

impl Traits {
    pub const UNLISTED: u8 = 7;
    pub const BYTES: usize = 6;

    /// The grade of its use for a thing of `domain`, as "pie" is used for a food.
    pub fn names(self, domain: Domain) -> u8 {
        (self.domains >> (4 * domain as u32) & 3) as u8
    }

    /// The grade of its use beside things of `domain`, as "spicy" is used beside foods.
    pub fn describes(self, domain: Domain) -> u8 {
        (self.domains >> (4 * domain as u32 + 2) & 3) as u8
    }

    pub(super) fn from_bytes([flags, uses, domains @ ..]: [u8; Self::BYTES]) -> Self {
        let flag = |bit: u8| flags >> bit & 1 == 1;
        Self {
            rarity: flags & 7,
            name: flag(3),
            plural: flag(4),
            link: flag(5),
            conversational: flag(6),
            noun: uses & 3,
            adjective: uses >> 2 & 3,
            domains: u32::from_le_bytes(domains),
        }
    }

    pub(super) fn to_bytes(self) -> [u8; Self::BYTES] {
        let flags = (3..).zip([self.name, self.plural, self.link, self.conversational]);
        let flags = flags.fold(self.rarity, |all, (bit, on)| all | u8::from(on) << bit);
        let [a, b, c, d] = self.domains.to_le_bytes();
        [flags, self.noun | self.adjective << 2, a, b, c, d]
    }
}
