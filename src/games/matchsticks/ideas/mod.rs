//! The ideas that explain a good move.

mod explain;
