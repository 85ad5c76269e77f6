//! Reads CMU Sphinx's binary trigram model.

use std::path::Path;

use anyhow::{Context, Result, ensure};

const MAGIC: &[u8] = b"Trie Language Model\x03";
const TABLE_LEN: usize = 1 << 16;
const BIGRAM_BITS: usize = 70;
const TRIGRAM_BITS: usize = 33;

/// Natural logarithms.
#[derive(Clone, Copy)]
pub struct Gram {
    pub probability: f32,
    pub backoff: f32,
}

/// Words are referred to by their places in `words`.
pub struct Sphinx {
    pub words: Vec<(String, Gram)>,
    pub bigrams: Vec<([u32; 2], Gram)>,
    pub trigrams: Vec<([u32; 3], f32)>,
}

pub fn read(path: &Path) -> Result<Sphinx> {
    let file = std::fs::read(path).with_context(|| format!("reading {}", path.display()))?;
    let mut rest = file
        .strip_prefix(MAGIC)
        .context("not a Sphinx trigram model")?;
    let mut take = |length: usize| rest.split_off(..length).context("the model is cut short");
    let header = take(16)?;
    let [words, bigrams, trigrams] = [0, 1, 2].map(|index| field(header, 32 * index, 32) as usize);
    let tables = take(3 * 4 * TABLE_LEN)?;
    let unigram_records = take(12 * (words + 1))?;
    let bigram_records = take(((bigrams + 1) * BIGRAM_BITS).div_ceil(8) + 8)?;
    let trigram_records = take(((trigrams + 1) * TRIGRAM_BITS).div_ceil(8) + 8)?;
    let length = field(take(4)?, 0, 32) as usize;
    let names: Vec<_> = str::from_utf8(take(length)?)?
        .split_terminator('\0')
        .collect();
    ensure!(
        names.len() == words,
        "the model's words do not match its header"
    );

    let log = |bytes, bit| f32::from_bits(field(bytes, bit, 32)) * 1.0001_f64.ln() as f32;
    let table = |table: usize, index: u32| log(tables, 32 * (table * TABLE_LEN + index as usize));
    let unigram_child = |word: usize| field(unigram_records, 96 * word + 64, 32) as usize;
    let bigram = |index, bit, width| field(bigram_records, BIGRAM_BITS * index + bit, width);
    let trigram = |index, bit, width| field(trigram_records, TRIGRAM_BITS * index + bit, width);

    let mut model = Sphinx {
        words: Vec::new(),
        bigrams: Vec::new(),
        trigrams: Vec::new(),
    };
    // The trie runs backwards: a word's children are the words before it.
    for (word, name) in names.into_iter().enumerate() {
        let [probability, backoff] = [0, 32].map(|bit| log(unigram_records, 96 * word + bit));
        model.words.push((
            name.to_owned(),
            Gram {
                probability,
                backoff,
            },
        ));
        for pair in unigram_child(word)..unigram_child(word + 1) {
            let (second, third) = (bigram(pair, 0, 17), word as u32);
            let gram = Gram {
                probability: table(0, bigram(pair, 33, 16)),
                backoff: table(1, bigram(pair, 17, 16)),
            };
            model.bigrams.push(([second, third], gram));
            for triple in bigram(pair, 49, 21) as usize..bigram(pair + 1, 49, 21) as usize {
                let words = [trigram(triple, 0, 17), second, third];
                model
                    .trigrams
                    .push((words, table(2, trigram(triple, 17, 16))));
            }
        }
    }
    Ok(model)
}

fn field(bytes: &[u8], bit: usize, width: usize) -> u32 {
    let window = bytes.iter().skip(bit / 8).take(5).rev();
    let window = window.fold(0, |window, &byte| window << 8 | u64::from(byte));
    (window >> (bit % 8) & ((1 << width) - 1)) as u32
}
