//! The ways back from resets, imports and training runs. They live only as long as the tab.

use super::key::Key;
use super::{Memories, Scope};
use crate::catalogue::GameName;
use crate::play::SavedGame;

/// Each undo holds a copy of what was learned, so older runs simply stay learned.
const RUNS_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Reset,
    Import,
    Run,
}

impl Deed {
    pub fn name(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::Import => "import",
            Self::Run => "training run",
        }
    }
}

pub(super) struct Undo {
    pub deed: Deed,
    pub scope: Scope,
    pub before: Memories,
    pub after: Memories,
    pub games: Vec<(GameName, SavedGame)>,
    pub unreadable: Vec<(String, String)>,
}

/// Deeds are undone latest first, so that training after a reset does not cost the way back from it.
#[derive(Default)]
pub(super) struct UndoStack {
    undos: Vec<Undo>,
    /// The resets that this tab has made, or has already taken into account.
    known: Vec<Key>,
}

impl UndoStack {
    pub fn push(&mut self, undo: Undo) {
        self.undos.push(undo);
        let runs = || self.undos.iter().enumerate().filter(|(_, undo)| undo.deed == Deed::Run);
        if let Some((oldest, _)) = runs().next().filter(|_| runs().count() > RUNS_KEPT) {
            self.undos.remove(oldest);
        }
    }

    pub fn pop(&mut self) -> Option<Undo> {
        self.undos.pop()
    }

    pub fn latest(&self) -> Option<Deed> {
        self.undos.last().map(|undo| undo.deed)
    }

    pub fn claim(&mut self, own_reset: Key) {
        self.known.push(own_reset);
    }

    /// After another tab's reset or import, the old data must not come back.
    pub fn respect(&mut self, resets: &[Key]) {
        for reset in resets {
            if !self.known.contains(reset) {
                self.undos.retain(|undo| !reset.scope.covers(undo.scope) && !undo.scope.covers(reset.scope));
                self.known.push(*reset);
            }
        }
    }
}
