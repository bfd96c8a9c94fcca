//! Resets and imports: the changes that a person is asked to confirm.

use super::export::Export;
use super::import::Import;
use crate::catalogue::GameName;
use crate::storage::key_value::StorageFull;
use crate::storage::log::{Replacement, latest_games};
use crate::storage::records::{Note, NoteTopic};
use crate::storage::scope::Scope;
use crate::storage::store::{PendingWrite, Store};
use crate::storage::undo::{Diff, UndoAction};
use crate::util::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BulkChange {
    Reset(Scope),
    ResetUnreadable,
    Import(Import),
}

impl BulkChange {
    pub fn action(&self) -> UndoAction {
        match self {
            Self::Reset(scope) => UndoAction::Reset(*scope),
            Self::ResetUnreadable => UndoAction::ResetUnreadable,
            Self::Import(import) => UndoAction::Import(import.scope()),
        }
    }

    /// The readable data that it replaces.
    pub fn scope(&self) -> Option<Scope> {
        match self {
            Self::Reset(scope) => Some(*scope),
            Self::ResetUnreadable => None,
            Self::Import(import) => Some(import.scope()),
        }
    }
}

impl Store {
    /// Whether Undo will be on offer afterwards.
    pub fn could_undo(&self, proposal: &BulkChange) -> bool {
        self.undo_history.could_hold(&self.diff_for(proposal, &self.incoming(proposal)))
    }

    /// What a reset would forget, or what an import would bring.
    pub fn subject_of(&self, proposal: &BulkChange) -> Export {
        match proposal {
            BulkChange::Reset(scope) => self.contents(*scope),
            BulkChange::ResetUnreadable | BulkChange::Import(_) => self.incoming(proposal),
        }
    }

    /// Does all of it, or nothing. A reset makes its own room, and so always works.
    pub fn carry_out(&mut self, proposal: &BulkChange) -> Result<(), StorageFull> {
        self.reload();
        self.index.read_notes();
        let (scope, incoming) = (proposal.scope(), self.incoming(proposal));
        let covers = |subject| scope.is_some_and(|scope| scope.covers(subject));
        let unsaved: Vec<_> = self.tab.unsaved.extract_if(.., |draft| covers(draft.scope())).collect();
        self.recompute();
        let mut diff = Diff {
            unsaved,
            waiting: self.tab.unsaved.iter().filter_map(PendingWrite::game).collect(),
            ..self.diff_for(proposal, &incoming)
        };

        let mut replacement = Replacement { reset: scope, notes: incoming.notes, ..Replacement::default() };
        for (part, knowledge) in incoming.memories.sorted() {
            replacement.bases.push((part, knowledge.as_base(latest_games(self.ledger.games(part)))));
        }
        let parts = self.ledger.accounts.keys().filter(|&&part| covers(Scope::Key(part)));
        replacement.displaced.extend(parts.flat_map(|&part| self.keys_of(part)));
        let pages = self.note_index.pages().iter().filter(|page| covers(Scope::Topic(page.topic)));
        let pages = pages.filter(|page| page.read(self.index.storage()).is_some());
        replacement.displaced.extend(pages.filter_map(|page| page.key.as_ref()).map(ToString::to_string));
        replacement.displaced.extend(diff.went.unreadable.iter().map(|(name, _)| name.clone()));
        if let Err(StorageFull) = self.commit(replacement) {
            self.tab.unsaved.extend(diff.unsaved);
            self.recompute();
            return Err(StorageFull);
        }

        if let Some(scope @ (Scope::Bot(_) | Scope::Key(_))) = scope {
            self.start_afresh(scope, &mut diff);
        }
        diff.went.games.iter().for_each(|saved| self.withdraw(saved));
        diff.came.games.iter().for_each(|saved| self.receive(saved));
        self.sweep();
        self.save_drafts();
        self.shelve_own_games();
        self.undo_history.claim(self.wipes());
        self.undo_history.enter(self.random_id(), proposal.action(), &diff);
        Ok(())
    }

    /// Drafts a note that these bots recall no game so far, as part of a deed.
    pub fn start_afresh(&mut self, scope: Scope, diff: &mut Diff) {
        let note = Note::FreshStart { scope, at: self.note_time() };
        let earlier = self.note_index.find(NoteTopic::FreshStart, &note.id());
        diff.went.notes.extend(earlier.and_then(|page| page.read(self.index.storage())).cloned());
        diff.came.notes.push(note.clone());
        self.draft_note(note);
    }

    fn incoming(&self, proposal: &BulkChange) -> Export {
        match proposal {
            BulkChange::Reset(_) | BulkChange::ResetUnreadable => Export::default(),
            BulkChange::Import(import) => import.replacement(self.memories()),
        }
    }

    fn diff_for(&self, proposal: &BulkChange, incoming: &Export) -> Diff {
        let mut outgoing = proposal.scope().map(|scope| self.contents(scope)).unwrap_or_default();
        // An imported game takes this tab's table.
        let is_imported = |game| incoming.games.iter().any(|saved| saved.name() == game);
        outgoing.games = GameName::all()
            .filter(|&game| is_imported(game))
            .filter_map(|game| self.own_in_progress(game))
            .collect();
        let mut diff = Diff::between(&outgoing, incoming, &|part| latest_games(self.ledger.games(part)));
        if matches!(proposal, BulkChange::Reset(Scope::All) | BulkChange::ResetUnreadable) {
            let copy = |(name, _): (&str, _)| Some((name.to_owned(), self.index.storage().get(name)?));
            diff.went.unreadable = self.index.unreadable().filter_map(copy).collect();
        }
        diff
    }
}
