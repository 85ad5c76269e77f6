//! The wording of the menu.
