//! The wording of `hangwheel practice`.
