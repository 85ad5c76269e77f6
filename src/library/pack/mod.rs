//! Reads the puzzle lists that people keep.
