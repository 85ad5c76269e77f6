//! Lists categories, and finds the one that a user means.

use super::list::PuzzleList;
use crate::engine::answer_key;

const MOST_CHOICES_LISTED: usize = 60;

/// Each category, as first spelt, with its number of puzzles, in alphabetical order.
pub fn categories(puzzles: &PuzzleList) -> Vec<(&str, usize)> {
    // One string holds all the keys, because every puzzle may have a category of its own.
    let (mut keys, mut runs) = (String::new(), Vec::<Run>::new());
    let mut last = "";
    for (index, row) in (0..).zip(puzzles.rows()) {
        if row.category.is_empty() {
            continue;
        } else if row.category != std::mem::replace(&mut last, row.category) {
            let start = keys.len() as u32;
            keys += &category_key(row.category);
            let key = (start, keys.len() as u32);
            runs.push(Run {
                key,
                first: index,
                count: 0,
            });
        }
        if let Some(run) = runs.last_mut() {
            run.count += 1;
        }
    }
    let key = |run: &Run| &keys[run.key.0 as usize..run.key.1 as usize];
    runs.sort_unstable_by_key(|run| (key(run), run.first));
    runs.dedup_by(|run, earlier| {
        let is_same = key(run) == key(earlier);
        earlier.count += if is_same { run.count } else { 0 };
        is_same
    });
    drop(keys);
    let name = |run: &Run| puzzles.row(run.first as usize).unwrap_or_default().category;
    runs.iter()
        .map(|run| (name(run), run.count as usize))
        .collect()
}

/// Neighbouring puzzles of one category.
struct Run {
    key: (u32, u32),
    first: u32,
    count: u32,
}

/// Lets `food and drink` stand for `Food & Drink`, which a shell would trip over.
pub(super) fn category_key(name: &str) -> String {
    answer_key(name).replace('&', "and").replace('?', "")
}

/// The key of the category called `wanted`, or else of its singular or plural, or else of the only
/// one that starts with it. Hyphens may stand for spaces, which a shell would split at, and
/// either may stand for a slash.
pub(super) fn find<'a>(
    wanted: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Option<String> {
    let keys = || names.clone().map(category_key);
    let exact = category_key(wanted);
    let spaced = |key: &str| key.replace(['-', '/'], " ");
    let wanted = spaced(&exact);
    let differs_in_number = |key: &str| is_plural(key, &wanted) || is_plural(&wanted, key);
    let only_prefixed = || {
        let mut longer = keys().filter(|key| spaced(key).starts_with(&wanted));
        longer
            .next()
            .filter(|_| longer.next().is_none() && !wanted.is_empty())
    };
    (keys().find(|key| *key == exact))
        .or_else(|| keys().find(|key| spaced(key) == wanted))
        .or_else(|| keys().find(|key| differs_in_number(&spaced(key))))
        .or_else(only_prefixed)
}

fn is_plural(plural: &str, singular: &str) -> bool {
    let endings = [("s", ""), ("es", ""), ("ies", "y"), ("people", "person")];
    endings.iter().any(|(many, one)| {
        let stem = plural.strip_suffix(many);
        stem.is_some() && stem == singular.strip_suffix(one)
    })
}

/// What to tell someone whose `wanted` is none of `names`, if there are any.
pub(super) fn advice<'a>(
    wanted: &str,
    names: impl ExactSizeIterator<Item = &'a str> + Clone,
) -> Option<String> {
    let mut choices = names
        .clone()
        .take(MOST_CHOICES_LISTED)
        .collect::<Vec<_>>()
        .join(", ");
    match names.len() {
        0 => return None,
        1..=MOST_CHOICES_LISTED => {}
        _ => choices += " and more, which hangwheel puzzles FILE --categories lists",
    }
    let key = category_key(wanted);
    Some(
        match names.clone().find(|name| category_key(name).contains(&key)) {
            Some(name) => format!("did you mean {name}? The choices are {choices}"),
            None => format!("the choices are {choices}"),
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_category_is_found_however_it_is_typed() {
        let names = [
            "Animals",
            "Food & Drink",
            "What Are You Doing?",
            "Sci-Fi",
            "Sci Fi Films",
            "Song/Artist",
        ];
        let finds = |wanted, name| {
            assert_eq!(find(wanted, names.into_iter()), Some(category_key(name)));
        };
        finds("animal", "Animals");
        finds("food-and-drink", "Food & Drink");
        finds("what-are-you-doing", "What Are You Doing?");
        finds("what-are", "What Are You Doing?");
        finds("sci-fi", "Sci-Fi");
        finds("sci-fi-film", "Sci Fi Films");
        finds("song artist", "Song/Artist");
        assert_eq!(find("sci", names.into_iter()), None);
    }
}
