//! A sparse matrix of four-bit values, compressed, whose rows are read in place.

use super::bits::{BitReader, BitWriter, u32_at};

/// Elements between two points where decoding can start.
const BLOCK: usize = 128;
/// Rows come in groups of this many, of which few are used.
pub const GROUP: u32 = 32;
const VALUE_BITS: u32 = 4;
/// An index record is the first row of a block and the position of its bits.
const INDEX_BYTES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Element {
    pub row: u32,
    pub column: u32,
    pub value: u8,
}

#[derive(Clone, Copy)]
pub struct SparseMatrix<'a> {
    len: usize,
    /// The Golomb order of a row's first column.
    first_order: u32,
    index: &'a [[u8; INDEX_BYTES]],
    bits: &'a [u8],
}

impl<'a> SparseMatrix<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let len = u32_at(bytes, 0) as usize;
        let index_bytes = len.div_ceil(BLOCK) * INDEX_BYTES;
        let (index, bits) = bytes.get(8..)?.split_at_checked(index_bytes)?;
        Some(Self {
            len,
            first_order: u32_at(bytes, 1),
            index: index.as_chunks().0,
            bits,
        })
    }

    /// The elements of `row` by column, each with its number in the whole matrix.
    pub fn row(&self, row: u32) -> impl Iterator<Item = (u32, Element)> {
        let later = self.index.partition_point(|block| u32_at(block, 0) < row);
        let elements = self.elements_from(later.saturating_sub(1));
        let elements = elements.skip_while(move |(_, element)| element.row < row);
        elements.take_while(move |(_, element)| element.row == row)
    }

    fn elements_from(&self, block: usize) -> impl Iterator<Item = (u32, Element)> {
        let mut reader = BitReader::new(self.bits, 0);
        let mut cursor = Cursor::default();
        (block * BLOCK..self.len).map(move |number| {
            if number.is_multiple_of(BLOCK) {
                let record = &self.index[number / BLOCK];
                reader = BitReader::new(self.bits, u32_at(record, 1) as usize);
                cursor = Cursor::start(u32_at(record, 0), reader.golomb(self.first_order));
            } else if reader.bits(1) == 1 {
                let row = match reader.bits(1) {
                    0 => cursor.row + 1 + reader.golomb(0),
                    _ => (cursor.row / GROUP + 1 + reader.golomb(0)) * GROUP + reader.golomb(1),
                };
                cursor = Cursor::start(row, reader.golomb(self.first_order));
            } else {
                cursor.skip(reader.golomb(cursor.order()));
            }
            let element = Element {
                row: cursor.row,
                column: cursor.column,
                value: reader.bits(VALUE_BITS) as u8,
            };
            (number as u32, element)
        })
    }
}

/// The last element's place, and a running mean of the gaps in its row, which predicts the next.
#[derive(Default)]
struct Cursor {
    row: u32,
    column: u32,
    gap: u32,
}

impl Cursor {
    fn start(row: u32, column: u32) -> Self {
        let gap = column;
        Self { row, column, gap }
    }

    fn skip(&mut self, gap: u32) {
        self.column += gap + 1;
        self.gap = (self.gap + gap).div_ceil(2);
    }

    fn order(&self) -> u32 {
        (self.gap * 3 / 4).max(1).ilog2()
    }
}

/// Packs `elements`, which are sorted and at distinct places.
pub fn write(elements: &[Element], first_order: u32) -> Vec<u8> {
    let mut fields = vec![elements.len() as u32, first_order];
    let mut writer = BitWriter::default();
    let mut cursor = Cursor::default();
    for (number, element) in elements.iter().enumerate() {
        let starts_block = number.is_multiple_of(BLOCK);
        if starts_block {
            fields.extend([element.row, writer.position() as u32]);
        } else if element.row > cursor.row {
            writer.bits(1, 1);
            let groups = element.row / GROUP - cursor.row / GROUP;
            writer.bits(u32::from(groups > 0), 1);
            if groups > 0 {
                writer.golomb(groups - 1, 0);
                writer.golomb(element.row % GROUP, 1);
            } else {
                writer.golomb(element.row - cursor.row - 1, 0);
            }
        }
        if starts_block || element.row > cursor.row {
            writer.golomb(element.column, first_order);
            cursor = Cursor::start(element.row, element.column);
        } else {
            let gap = element.column - cursor.column - 1;
            writer.bits(0, 1);
            writer.golomb(gap, cursor.order());
            cursor.skip(gap);
        }
        writer.bits(element.value.into(), VALUE_BITS);
    }
    let fields = fields.into_iter().flat_map(u32::to_le_bytes);
    fields.chain(writer.finish()).collect()
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_row_reads_back_as_it_was_written() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (rows, columns, len) in [
            (9, 9, 0),
            (3, 40_000, 900),
            (60_000_000, 4, 300),
            (40, 20, 700),
        ] {
            let element = |_| Element {
                row: rng.random_range(0..rows),
                column: rng.random_range(0..columns),
                value: rng.random_range(0..16),
            };
            let mut elements: Vec<_> = (0..len).map(element).collect();
            elements.sort();
            elements.dedup_by_key(|element| (element.row, element.column));
            let bytes = write(&elements, 3);
            let matrix = SparseMatrix::new(&bytes).unwrap();
            let used = elements
                .chunk_by(|a, b| a.row == b.row)
                .map(|row| row[0].row);
            for row in used.chain([0, 1, rows]) {
                let numbered = (0..).zip(elements.iter().copied());
                assert!(
                    matrix
                        .row(row)
                        .eq(numbered.filter(|(_, element)| element.row == row))
                );
            }
        }
    }
}
