//! Chooses the words to practise.
