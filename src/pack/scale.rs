//! The weights and thresholds that readings are judged by, and the counting that feeds them.

use std::collections::BTreeMap;

// How many points a sign is worth when every row shows it.
pub const SLIGHT: f64 = 0.15;
pub const WEAK: f64 = 0.4;
pub const FAIR: f64 = 0.7;
pub const STRONG: f64 = 1.2;
pub const DECISIVE: f64 = 2.0;
pub const CERTAIN: f64 = 3.3;

/// A reading within this many points of the best is a doubt.
pub const CLOSE: f64 = 0.5;

// Shares of a column's cells.
pub const SOME: f64 = 0.25;
pub const MOST: f64 = 0.5;
pub const USUAL: f64 = 0.8;
pub const NEARLY_ALL: f64 = 0.9;

pub fn when(condition: bool) -> f64 {
    f64::from(condition)
}

pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

pub fn most(part: usize, whole: usize) -> bool {
    share(part, whole) > MOST
}

pub fn nearly_all(part: usize, whole: usize) -> bool {
    share(part, whole) >= NEARLY_ALL
}

pub fn count<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    items.iter().filter(|item| test(item)).count()
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn is_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

pub fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// The commonest value, or the smaller of two that tie, and how often it occurs.
pub fn commonest<T: Ord + Default>(values: impl Iterator<Item = T>) -> (T, usize) {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
    commonest.unwrap_or_default()
}
