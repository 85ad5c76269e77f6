//! Sorts words into classes that keep the same company, so that the model can judge a pair of
//! words that it has never seen. This is Kneser and Ney's exchange algorithm.

use std::collections::{BTreeMap, HashMap};

use hangwheel::internals::model::{CLASSES, ModelBuilder, WordStats};

const PASSES: usize = 8;
/// Added to each count of pairs and to its expectation, to temper the small ones.
const PRIOR: f64 = 2.0;

/// Counts of distinct pairs, by the classes of their words. Class 0 is kept empty.
struct Counts {
    /// By first class and then second, and the transpose.
    pairs: [Vec<[i32; CLASSES]>; 2],
    /// As the first of a pair, and as the second.
    totals: [[i32; CLASSES]; 2],
    n_log_n: Vec<f64>,
}

/// For a word as the first of a pair and as the second: its partners' classes, with counts.
type Company = [Vec<(usize, i32)>; 2];

impl Counts {
    fn add(&mut self, class: usize, company: &Company, sign: i32) {
        for (side, partners) in company.iter().enumerate() {
            for &(other, count) in partners {
                self.pairs[side][class][other] += sign * count;
                self.pairs[1 - side][other][class] += sign * count;
                self.totals[side][class] += sign * count;
            }
        }
    }

    /// The class in which a word with `company` makes the pairs likeliest.
    fn best_class(&self, company: &Company) -> usize {
        let gain =
            |had: i32, more: i32| self.n_log_n[(had + more) as usize] - self.n_log_n[had as usize];
        let mut gains = [0.0; CLASSES];
        for (side, partners) in company.iter().enumerate() {
            let total = partners.iter().map(|&(_, count)| count).sum();
            for (class, sum) in gains.iter_mut().enumerate() {
                *sum -= gain(self.totals[side][class], total);
            }
            for &(other, count) in partners {
                for (sum, &had) in gains.iter_mut().zip(&self.pairs[1 - side][other]) {
                    *sum += gain(had, count);
                }
            }
        }
        (1..CLASSES)
            .max_by(|&a, &b| gains[a].total_cmp(&gains[b]))
            .unwrap_or(1)
    }
}

/// Gives each word of `draft` a class, and `draft` the lifts between classes.
pub fn fill(draft: &mut ModelBuilder) {
    let mut partners = vec![[Vec::new(), Vec::new()]; draft.words.len()];
    for &([first, second], ..) in draft.pairs.iter().filter(|([a, b], ..)| a != b) {
        partners[first as usize][0].push(second as usize);
        partners[second as usize][1].push(first as usize);
    }
    let degree = |word: usize| partners[word][0].len() + partners[word][1].len();
    let mut order: Vec<_> = (0..partners.len())
        .filter(|&word| degree(word) > 0)
        .collect();
    order.sort_by_key(|&word| std::cmp::Reverse(degree(word)));

    let mut classes = vec![0; partners.len()];
    for (rank, &word) in order.iter().enumerate() {
        classes[word] = 1 + rank % (CLASSES - 1);
    }
    let mut counts = Counts {
        pairs: [vec![[0; CLASSES]; CLASSES], vec![[0; CLASSES]; CLASSES]],
        totals: [[0; CLASSES]; 2],
        n_log_n: (0..=draft.pairs.len())
            .map(|n| n as f64 * (n.max(1) as f64).ln())
            .collect(),
    };
    for &word in &order {
        let [after, before] = company(&partners[word], &classes);
        counts.totals[1][classes[word]] += before.iter().map(|&(_, count)| count).sum::<i32>();
        counts.add(classes[word], &[after, Vec::new()], 1);
    }
    for &word in order.iter().cycle().take(PASSES * order.len()) {
        let company = company(&partners[word], &classes);
        counts.add(classes[word], &company, -1);
        classes[word] = counts.best_class(&company);
        counts.add(classes[word], &company, 1);
    }

    let all = f64::from(counts.totals[0].iter().sum::<i32>());
    for (row, first) in counts.pairs[0].iter().zip(counts.totals[0]) {
        for (&count, second) in row.iter().zip(counts.totals[1]) {
            let expected = f64::from(first) * f64::from(second) / all;
            draft
                .class_lifts
                .push(((f64::from(count) + PRIOR) / (expected + PRIOR)).ln() as f32);
        }
    }
    for (word, (_, facts)) in draft.words.iter_mut().enumerate() {
        // So few pairs say less of a word than its looks do.
        facts.class = if degree(word) < 3 {
            0
        } else {
            classes[word] as u8
        };
    }
    classify_by_looks(&mut draft.words);
}

fn company(partners: &[Vec<usize>; 2], classes: &[usize]) -> Company {
    partners.each_ref().map(|words| {
        let mut counts = [0; CLASSES];
        words.iter().for_each(|&word| counts[classes[word]] += 1);
        counts
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .collect()
    })
}

/// Puts each word of class 0 in the commonest class among words with its ending and grammar.
fn classify_by_looks(words: &mut [(Vec<u8>, WordStats)]) {
    let looks = |word: &[u8], WordStats { traits, .. }: WordStats| {
        let ending = (traits.noun < 3).then(|| word.last_chunk::<2>().copied());
        let domains = traits.domains & 0x2222_2222;
        (
            ending,
            traits.noun,
            traits.adjective,
            traits.plural,
            traits.name,
            domains,
        )
    };
    let mut votes: HashMap<_, BTreeMap<u8, u32>> = HashMap::new();
    for (word, facts) in words.iter().filter(|(_, facts)| facts.class > 0) {
        *votes
            .entry(looks(word, *facts))
            .or_default()
            .entry(facts.class)
            .or_default() += 1;
    }
    for (word, facts) in words.iter_mut().filter(|(_, facts)| facts.class == 0) {
        let votes = votes.get(&looks(word, *facts)).into_iter().flatten();
        facts.class = votes
            .max_by_key(|&(_, count)| count)
            .map_or(0, |(&class, _)| class);
    }
}
