//! Finds the likely phrases for a board, word by word from the left.

use super::belief::{Belief, Fill};
use super::board::{Board, hidden_part};
use super::category::Category;
use super::link::{Context, Linker, Step};
use super::model::Model;
use super::slot::Slot;
use super::symbol::{EDGE, HIDDEN, Symbol};
use super::thin::{Quota, Weighted, thin, total};
use super::weights::{Position, Trust};

/// Bounds on the work of one search.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Phrases kept after each word.
    pub beam: Quota,
    /// Known words tried at each place.
    pub candidates: usize,
    /// Unknown words tried at each place.
    pub spellings: Quota,
    /// Words of a greater rarity are not known.
    pub rarest: u8,
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub model: &'a Model<'a>,
    pub board: &'a Board<'a>,
    pub trust: Trust,
    pub category: Category,
    pub effort: Effort,
}

impl<'a> Search<'a> {
    /// `words` are the board's symbols, cut into the pieces to look up.
    pub fn run(&self, words: &[&'a [Symbol]]) -> Belief {
        let Self {
            model,
            category,
            trust,
            ..
        } = *self;
        let edge = Slot::new(self, &[EDGE], Position::default());
        let start = edge.candidates.iter().map(|edge| Context {
            word: edge.item.id,
            ..Context::default()
        });
        let mut beam: Vec<_> = start.map(|start| Weighted::new(start, 1.0)).collect();
        let linkers =
            [trust.at_start(category.shape), trust].map(|trust| Linker::new(model, trust));
        // A lone word keeps more, because hangman plans over all that is kept.
        let quota = self.effort.beam.times(if words.len() == 1 { 8 } else { 1 });
        let mut layers = Vec::new();
        // Weights are rescaled after each word, and this is the factor that `own` is then out by.
        let mut certainty = 1.0;
        for (index, &cells) in words.iter().enumerate() {
            let position = Position {
                category,
                first: index == 0,
                last: index + 1 == words.len(),
                before_link: matches!(words[index + 1..], [next, _, ..] if next.len() <= 3),
            };
            let slot = Slot::new(self, cells, position);
            let mut steps = linkers[index.min(1)].extend(&beam, &slot, 8 * quota.best);
            thin(&mut steps, quota);
            let (best, mass) = (
                steps.iter().map(|step| step.own).fold(0.0, f32::max),
                total(&steps),
            );
            if best < f32::MIN_POSITIVE {
                return Belief::default();
            }
            certainty *= best / mass;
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

        let mut endings = Linker::new(model, trust.at_end()).extend(&beam, &edge, 0);
        endings.sort_by_key(|ending| ending.item.parent);
        let fills = endings.iter().map(|ending| Weighted {
            item: trace(&layers, ending.item.parent as usize),
            own: ending.own * certainty,
            mass: ending.mass,
        });
        Belief::new(fills.collect())
    }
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
