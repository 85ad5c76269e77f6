//! Shrinks a weighted set while keeping its total weight.

/// How much of a set is kept.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// The likeliest, kept as they are.
    pub best: usize,
    /// A sample that stands in for all the rest.
    pub sampled: usize,
}

impl Quota {
    pub const fn new(best: usize, sampled: usize) -> Self {
        Self { best, sampled }
    }

    pub fn times(self, factor: usize) -> Self {
        Self::new(self.best * factor, self.sampled * factor)
    }
}

/// One member of a weighted set.
#[derive(Clone, Copy, Debug)]
pub struct Weighted<T> {
    pub item: T,
    /// The weight of this item alone.
    pub own: f32,
    /// Its weight plus that of the dropped members that it represents.
    pub mass: f32,
}

impl<T> Weighted<T> {
    pub fn new(item: T, weight: f32) -> Self {
        Self {
            item,
            own: weight,
            mass: weight,
        }
    }

    pub fn times(self, factor: f32) -> Self {
        Self {
            own: self.own * factor,
            mass: self.mass * factor,
            ..self
        }
    }

    /// `item`, which is `factor` times as likely as this.
    pub fn then<U>(&self, item: U, factor: f32) -> Weighted<U> {
        Weighted {
            item,
            own: self.own * factor,
            mass: self.mass * factor,
        }
    }
}

pub fn total<T>(set: &[Weighted<T>]) -> f32 {
    set.iter().map(|member| member.mass).sum()
}

/// Keeps the best of `set` and an evenly spaced sample of the rest, whose mass the sample takes
/// over. A plain beam would drop that mass, and be too sure of what it had kept.
pub fn resample<T>(set: &mut Vec<Weighted<T>>, quota: Quota) {
    if set.len() <= quota.best + quota.sampled {
        return;
    }
    set.select_nth_unstable_by(quota.best, |a, b| b.own.total_cmp(&a.own));
    let step = total(&set[quota.best..]) / quota.sampled as f32;
    let (mut kept, mut owed) = (quota.best, step / 2.0);
    for index in quota.best..set.len() {
        owed += set[index].mass;
        if owed >= step && step > 0.0 {
            set[index].mass = (owed / step).floor() * step;
            owed -= set[index].mass;
            set.swap(kept, index);
            kept += 1;
        }
    }
    set.truncate(kept);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_stay_and_the_mass_is_kept() {
        let mut set: Vec<_> = (1..=1000_u16)
            .map(|n| Weighted::new(n, f32::from(n)))
            .collect();
        resample(&mut set, Quota::new(5, 20));
        assert_eq!(set.len(), 25);
        assert!(
            set[..5]
                .iter()
                .all(|member| member.item > 995 && member.mass == member.own)
        );
        assert!((total(&set) / 500_500.0 - 1.0).abs() < 1e-3);
    }
}
