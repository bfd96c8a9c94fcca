//! Resets and imports: the changes that a person is asked to confirm.

use super::export::Backup;
use super::import::Import;
use crate::catalogue::GameName;
use crate::storage::key_value::Full;
use crate::storage::log::{Replacement, latest_games};
use crate::storage::records::{Note, Topic};
use crate::storage::scope::Scope;
use crate::storage::store::{Draft, Vault};
use crate::storage::undo::{Deed, Swap};
use crate::util::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proposal {
    Reset(Scope),
    ResetUnreadable,
    Import(Import),
}

impl Proposal {
    pub fn deed(&self) -> Deed {
        match self {
            Self::Reset(scope) => Deed::Reset(*scope),
            Self::ResetUnreadable => Deed::ResetUnreadable,
            Self::Import(import) => Deed::Import(import.scope()),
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

impl Vault {
    /// Whether Undo will be on offer afterwards.
    pub fn could_undo(&self, proposal: &Proposal) -> bool {
        self.deeds.could_hold(&self.swap_for(proposal, &self.incoming(proposal)))
    }

    /// What a reset would forget, or what an import would bring.
    pub fn subject_of(&self, proposal: &Proposal) -> Backup {
        match proposal {
            Proposal::Reset(scope) => self.contents(*scope),
            Proposal::ResetUnreadable | Proposal::Import(_) => self.incoming(proposal),
        }
    }

    /// Does all of it, or nothing. A reset makes its own room, and so always works.
    pub fn carry_out(&mut self, proposal: &Proposal) -> Result<(), Full> {
        self.reload();
        self.index.read_notes();
        let (scope, incoming) = (proposal.scope(), self.incoming(proposal));
        let covers = |subject| scope.is_some_and(|scope| scope.covers(subject));
        let unsaved: Vec<_> = self.tab.unsaved.extract_if(.., |draft| covers(draft.scope())).collect();
        self.take_stock();
        let mut swap = Swap {
            unsaved,
            waiting: self.tab.unsaved.iter().filter_map(Draft::game).collect(),
            ..self.swap_for(proposal, &incoming)
        };

        let mut replacement = Replacement { reset: scope, notes: incoming.notes, ..Replacement::default() };
        for (part, knowledge) in incoming.memories.sorted() {
            replacement.bases.push((part, knowledge.as_base(latest_games(self.ledger.games(part)))));
        }
        let parts = self.ledger.accounts.keys().filter(|&&part| covers(Scope::Part(part)));
        replacement.displaced.extend(parts.flat_map(|&part| self.keys_of(part)));
        let pages = self.notebook.pages().iter().filter(|page| covers(Scope::Topic(page.topic)));
        let pages = pages.filter(|page| page.read(self.index.storage()).is_some());
        replacement.displaced.extend(pages.filter_map(|page| page.key.as_ref()).map(ToString::to_string));
        replacement.displaced.extend(swap.went.unreadable.iter().map(|(name, _)| name.clone()));
        if let Err(Full) = self.commit(replacement) {
            self.tab.unsaved.extend(swap.unsaved);
            self.take_stock();
            return Err(Full);
        }

        if let Some(scope @ (Scope::Bot(_) | Scope::Part(_))) = scope {
            self.start_afresh(scope, &mut swap);
        }
        swap.went.games.iter().for_each(|saved| self.withdraw(saved));
        swap.came.games.iter().for_each(|saved| self.receive(saved));
        self.sweep();
        self.save_drafts();
        self.shelve_own_games();
        self.deeds.claim(self.wipes());
        self.deeds.enter(self.random_id(), proposal.deed(), &swap);
        Ok(())
    }

    /// Drafts a note that these bots recall no game so far, as part of a deed.
    pub fn start_afresh(&mut self, scope: Scope, swap: &mut Swap) {
        let note = Note::FreshStart { scope, at: self.note_time() };
        let earlier = self.notebook.find(Topic::FreshStart, &note.id());
        swap.went.notes.extend(earlier.and_then(|page| page.read(self.index.storage())).cloned());
        swap.came.notes.push(note.clone());
        self.draft_note(note);
    }

    fn incoming(&self, proposal: &Proposal) -> Backup {
        match proposal {
            Proposal::Reset(_) | Proposal::ResetUnreadable => Backup::default(),
            Proposal::Import(import) => import.replacement(self.memories()),
        }
    }

    fn swap_for(&self, proposal: &Proposal, incoming: &Backup) -> Swap {
        let mut outgoing = proposal.scope().map(|scope| self.contents(scope)).unwrap_or_default();
        // An imported game takes this tab's table.
        let is_imported = |game| incoming.games.iter().any(|saved| saved.name() == game);
        outgoing.games = GameName::all()
            .filter(|&game| is_imported(game))
            .filter_map(|game| self.own_in_progress(game))
            .collect();
        let mut swap = Swap::between(&outgoing, incoming, &|part| latest_games(self.ledger.games(part)));
        if matches!(proposal, Proposal::Reset(Scope::All) | Proposal::ResetUnreadable) {
            let copy = |(name, _): (&str, _)| Some((name.to_owned(), self.index.storage().get(name)?));
            swap.went.unreadable = self.index.unreadable().filter_map(copy).collect();
        }
        swap
    }
}
