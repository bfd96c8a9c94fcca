//! Positions with exactly one sure win.
