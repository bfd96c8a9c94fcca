use std::ops::Range;

use crate::words::{Message, message};

/// A long list, a page at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pages {
    total: usize,
    length: usize,
    page: usize,
}

impl Pages {
    /// The page asked for, or the last if the list has since become shorter.
    pub fn new(total: usize, length: usize, page: usize) -> Self {
        Self { total, length, page: page.min(total.saturating_sub(1) / length) }
    }

    pub fn shown(self) -> Range<usize> {
        self.page * self.length..self.total.min((self.page + 1) * self.length)
    }

    pub fn are_several(self) -> bool {
        self.total > self.length
    }

    pub fn previous(self) -> Option<usize> {
        self.page.checked_sub(1)
    }

    pub fn next(self) -> Option<usize> {
        (self.shown().end < self.total).then_some(self.page + 1)
    }

    /// Such as `11–20 of 1,000`.
    pub fn caption(self) -> Message {
        message!("memory-page", first = self.shown().start + 1, last = self.shown().end, total = self.total)
    }
}
