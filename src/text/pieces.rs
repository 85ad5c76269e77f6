//! Text that arrives in pieces of any size, as another program's output does.

use super::decode::decode_line;

/// Each piece is UTF-8, or else Windows-1252, which Windows programs often write to a pipe.
#[derive(Default)]
pub struct PieceDecoder {
    /// The start of a character whose other bytes have not come yet.
    held: Vec<u8>,
}

impl PieceDecoder {
    /// The characters that are whole once `piece` has come.
    pub fn push(&mut self, piece: &[u8]) -> String {
        self.held.extend(piece);
        let whole = match str::from_utf8(&self.held) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => self.held.len(),
        };
        decode_line(self.held.drain(..whole).as_slice()).into_owned()
    }

    /// What is left when no more will come.
    pub fn finish(&mut self) -> String {
        decode_line(&std::mem::take(&mut self.held)).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::PieceDecoder;

    #[test]
    fn a_character_may_be_split_between_pieces_or_not_be_utf_8() {
        let mut decoder = PieceDecoder::default();
        assert_eq!(decoder.push(b"Let\xE2\x80"), "Let");
        assert_eq!(decoder.push(b"\x99s"), "’s");
        assert_eq!(decoder.push(b"Let\x92s"), "Let’s");
        assert_eq!(decoder.push(b"caf\xE9"), "caf");
        assert_eq!([decoder.finish(), decoder.finish()], ["é", ""]);
    }
}
