//! Which words SCOWL counts as common American English, and which as taboo.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;

/// Level 40 adds a learner's dictionary, with everyday words that the older lists below it lack.
const COMMON_LEVELS: [u8; 4] = [10, 20, 35, 40];

pub struct Scowl {
    common: HashSet<String>,
    taboo: HashSet<String>,
}

impl Scowl {
    pub fn load(directory: &Path, taboo: &str) -> Result<Self> {
        let mut common = String::new();
        for level in COMMON_LEVELS {
            for spelling in ["english", "american"] {
                common += &crate::read(&directory.join(format!("{spelling}-words.{level}")))?;
            }
        }
        Ok(Self::new(&common, taboo))
    }

    pub fn new(common: &str, taboo: &str) -> Self {
        let words = |list: &str| {
            let lines = list.lines().filter(|line| !line.starts_with('#'));
            lines
                .flat_map(str::split_whitespace)
                .map(str::to_owned)
                .collect()
        };
        Self {
            common: words(common),
            taboo: words(taboo),
        }
    }

    pub fn is_common(&self, word: &str) -> bool {
        self.common.contains(word)
    }

    pub fn is_taboo(&self, word: &str) -> bool {
        self.taboo.contains(word)
    }
}
