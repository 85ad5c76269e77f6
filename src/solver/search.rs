//! Finds the likely phrases for a board, word by word from the left.

use super::belief::{Belief, Fill};
use super::category::Category;
use super::encoded::hidden_part;
use super::link::{Context, Linker, Step};
use super::resample::{Weighted, resample, total};
use super::slot::{Lookup, Slot};
use super::symbol::{EDGE, HIDDEN, Symbol};
use super::weights::{ContextWeights, WordPosition};

/// `words` are the board's symbols, cut into the pieces to look up.
pub fn run<'a>(
    lookup: &Lookup<'a>,
    words: &[&'a [Symbol]],
    weights: ContextWeights,
    category: Category,
) -> Belief {
    let model = lookup.model;
    let edge = Slot::new(lookup, &[EDGE], WordPosition::default());
    let start = edge.candidates.iter().map(|edge| Context {
        word: edge.item.id,
        ..Context::default()
    });
    let mut beam: Vec<_> = start.map(|start| Weighted::new(start, 1.0)).collect();
    let linkers =
        [weights.at_start(category.shape), weights].map(|weights| Linker::new(model, weights));
    // A single word gets a wider beam, because the Hangman look-ahead needs most candidates.
    let quota = lookup
        .limits
        .beam
        .times(if words.len() == 1 { 8 } else { 1 });
    let mut layers = Vec::new();
    // `own` and `mass` are rescaled separately after each word. This converts `own` back.
    let mut own_scale = 1.0;
    for (index, &cells) in words.iter().enumerate() {
        let position = WordPosition {
            category,
            first: index == 0,
            last: index + 1 == words.len(),
            before_link: matches!(words[index + 1..], [next, _, ..] if next.len() <= 3),
        };
        let slot = Slot::new(lookup, cells, position);
        let mut steps = linkers[index.min(1)].extend(&beam, &slot, 8 * quota.best);
        resample(&mut steps, quota);
        let (best, mass) = (
            steps.iter().map(|step| step.own).fold(0.0, f32::max),
            total(&steps),
        );
        if best < f32::MIN_POSITIVE {
            return Belief::default();
        }
        own_scale *= best / mass;
        let next = steps.iter().map(|step| {
            let word = &slot.candidates[step.item.candidate as usize].item;
            let initial = beam[step.item.parent as usize]
                .item
                .initial
                .or(word.word.first().copied());
            let initial = initial.filter(|_| category.alliterative);
            let item = Context {
                word: word.id,
                class: word.class,
                pair: step.item.pair,
                initial,
            };
            Weighted {
                item,
                own: step.own / best,
                mass: step.mass / mass,
            }
        });
        beam = next.collect();
        layers.push(Layer::new(&slot, &steps));
    }

    let mut endings = Linker::new(model, weights.at_end()).extend(&beam, &edge, 0);
    endings.sort_by_key(|ending| ending.item.parent);
    let fills = endings.iter().map(|ending| Weighted {
        item: trace(&layers, ending.item.parent as usize),
        own: ending.own * own_scale,
        mass: ending.mass,
    });
    Belief::new(fills.collect())
}

/// What is remembered of the beam after one word.
struct Layer {
    /// For each phrase, its place in the layer before and whether this word is invented.
    links: Vec<(u32, bool)>,
    /// For each phrase, the `width` symbols that this word has in hidden cells.
    hidden: Vec<Symbol>,
    width: usize,
}

impl Layer {
    fn new(slot: &Slot, steps: &[Weighted<Step>]) -> Self {
        let width = slot.cells.iter().filter(|&&cell| cell == HIDDEN).count();
        let mut layer = Self {
            links: Vec::new(),
            hidden: Vec::new(),
            width,
        };
        for step in steps {
            let candidate = &slot.candidates[step.item.candidate as usize].item;
            layer
                .links
                .push((step.item.parent, candidate.id.is_none() && width > 0));
            layer
                .hidden
                .extend(hidden_part(slot.cells, &candidate.word));
        }
        layer
    }
}

fn trace(layers: &[Layer], mut place: usize) -> Fill {
    let mut fill = Fill::default();
    for layer in layers.iter().rev() {
        let (parent, invented) = layer.links[place];
        fill.hidden.extend(
            layer.hidden[place * layer.width..][..layer.width]
                .iter()
                .rev(),
        );
        fill.invented |= invented;
        place = parent as usize;
    }
    fill.hidden.reverse();
    fill
}
