//! The word lists that were practised lately, which the menu offers.

use std::path::{self, Path, PathBuf};

use crate::cli::history;
use crate::history::{History, Memo};

const TOPIC: &str = "lists";
const MAX_KEPT: usize = 5;

/// The lists that are still where they were, the latest first.
pub fn lists(past: &History) -> Vec<PathBuf> {
    let paths = Memo::latest(past, TOPIC).into_iter().flatten();
    paths
        .map(PathBuf::from)
        .filter(|path| path.is_file())
        .collect()
}

pub(super) fn add(list: &Path, past: &History) {
    let earlier = lists(past);
    let is_news = |list: &PathBuf| list.is_file() && earlier.first() != Some(list);
    let Some(list) = path::absolute(list).ok().filter(is_news) else {
        return;
    };
    let others = earlier.iter().filter(|other| **other != list);
    let paths = [&list].into_iter().chain(others).take(MAX_KEPT);
    history::append(&Memo {
        topic: TOPIC.to_owned(),
        values: paths
            .filter_map(|path| path.to_str())
            .map(str::to_owned)
            .collect(),
    });
}
