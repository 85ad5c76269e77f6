//! Parses each kind of file into sheets. Nothing here decides which column is the puzzle.

mod archive;
mod cards;
mod document;
mod html;
mod json;
mod kvtml;
mod labelled;
pub mod lines;
mod markdown;
pub mod markup;
mod office;
mod open;
pub mod rows;
mod sheet;
mod workbook;
mod xml;

pub use markup::{MAX_FIELD, shorten};
pub use open::open;
pub use sheet::{Form, Sheet, Source};
