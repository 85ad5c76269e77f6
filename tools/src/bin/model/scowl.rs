//! Reads SCOWL's word lists.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};
use hangwheel::internals::model::Traits;

/// SCOWL's sizes, each with the rarity that it stands for.
const SIZES: [(u8, u8); 8] = [
    (10, 0),
    (20, 1),
    (35, 2),
    (40, 3),
    (50, 4),
    (55, 5),
    (60, 5),
    (70, 6),
];
const COMMON_LISTS: [&str; 3] = ["english-words", "american-words", "english-contractions"];
const NAME_LISTS: [&str; 4] = [
    "english-upper",
    "american-upper",
    "english-proper-names",
    "american-proper-names",
];

/// Each word in lower case, with its rarity and whether it is a name. Possessives are left out.
pub fn read(folder: &Path) -> Result<BTreeMap<String, Traits>> {
    let mut words = BTreeMap::new();
    for (size, rarity) in SIZES {
        for (lists, name) in [(&COMMON_LISTS[..], false), (&NAME_LISTS[..], true)] {
            for list in lists {
                let path = folder.join(format!("{list}.{size}"));
                // Only the main list comes in every size.
                if *list != COMMON_LISTS[0] && !path.exists() {
                    continue;
                }
                let text = std::fs::read_to_string(&path);
                let text = text.with_context(|| format!("reading {}", path.display()))?;
                for word in text.lines().filter(|word| !word.ends_with("'s")) {
                    let traits = Traits {
                        rarity,
                        name,
                        ..Traits::default()
                    };
                    words.entry(word.to_lowercase()).or_insert(traits);
                }
            }
        }
    }
    Ok(words)
}
