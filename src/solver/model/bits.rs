//! Streams of bits, low bit first.

/// The `index`th little-endian `u32` of `bytes`, or 0 past the end.
pub fn u32_at(bytes: &[u8], index: usize) -> u32 {
    let field = bytes.as_chunks().0.get(index);
    field.map_or(0, |&field| u32::from_le_bytes(field))
}

#[derive(Clone)]
pub struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    /// `bytes` must run on for eight bytes past the last bit to be read.
    pub fn new(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    /// Reads at most 32 bits.
    pub fn bits(&mut self, count: u32) -> u32 {
        let value = self.peek() & ((1 << count) - 1);
        self.position += count as usize;
        value as u32
    }

    /// Reads an exponential Golomb code, which is shortest for numbers of `order` bits or fewer.
    pub fn golomb(&mut self, order: u32) -> u32 {
        let zeros = self.peek().trailing_zeros().min(31 - order);
        self.position += zeros as usize + 1;
        let width = zeros + order;
        (self.bits(width) | 1 << width) - (1 << order)
    }

    fn peek(&self) -> u64 {
        let rest = self.bytes.get(self.position / 8..);
        let window = rest.and_then(<[u8]>::first_chunk);
        window.map_or(0, |&window| u64::from_le_bytes(window)) >> (self.position % 8)
    }
}

#[derive(Default)]
pub struct BitWriter {
    bytes: Vec<u8>,
    position: usize,
}

impl BitWriter {
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn bits(&mut self, value: u32, count: u32) {
        for bit in 0..count {
            if self.position.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.position / 8] |= ((value >> bit & 1) as u8) << (self.position % 8);
            self.position += 1;
        }
    }

    pub fn golomb(&mut self, value: u32, order: u32) {
        let shifted = value + (1 << order);
        let width = shifted.ilog2();
        self.bits(1 << (width - order), width - order + 1);
        self.bits(shifted, width);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend([0; 8]);
        self.bytes
    }
}
