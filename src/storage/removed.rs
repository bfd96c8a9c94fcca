//! What has been removed, and the ways back: Restore, Undo and Redo. Each is one write.

use std::rc::Rc;

use itertools::Itertools;

use super::brains::Brain;
use super::device::StorageFull;
use super::format::{
    BotKey, BrainId, Cause, EntryKey, Note, Removal, STAMPS_PER_MILLISECOND, Scope, Selection, Stamp, Step,
    Topic,
};
use super::log::{Draft, Entry};
use super::store::Store;
use super::view::View;
use crate::util::Ordered;

/// Enough to name a discarded game or class, or each thing that an import displaces.
const MOST_NOTES_NAMED: usize = 30;

/// Something that was done to saved data.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DataAction {
    stamp: Stamp,
    /// In milliseconds since 1970.
    pub time: u64,
    removal: Rc<Removal>,
}

impl DataAction {
    pub fn cause(&self) -> Cause {
        self.removal.cause
    }

    /// Whether it holds what was put aside when its cause was undone.
    pub fn is_undone(&self) -> bool {
        self.removal.step == Step::Undone
    }

    pub fn id(&self) -> u64 {
        self.stamp
    }

    pub(super) fn hides(&self) -> &Selection {
        &self.removal.hides
    }

    /// One that no entry records.
    fn implied(stamp: Stamp, cause: Cause, hides: Selection, brings: Selection) -> Self {
        Self {
            stamp,
            time: stamp / STAMPS_PER_MILLISECOND,
            removal: Rc::new(Removal { cause, step: Step::Done, hides, brings, replaces: Vec::new() }),
        }
    }

    fn concerns(&self, bot: BotKey) -> bool {
        let Removal { cause, hides, brings, .. } = &*self.removal;
        let is_aimed =
            *cause != Cause::Import(Scope::All) && cause.scope().is_some_and(|it| it.covers(Scope::Key(bot)));
        is_aimed || hides.has_bot(bot) || brings.has_bot(bot)
    }
}

/// What a selection holds, for naming it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Contents {
    pub brains: Vec<(BotKey, Brain)>,
    /// Each with how many games or lessons it had.
    pub runs: Vec<(BotKey, u32)>,
    pub counts: Vec<(Topic, usize)>,
    /// The first few that are not finished games.
    pub notes: Vec<Note>,
    pub unreadable: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoDirection {
    Undo,
    Redo,
}

/// Why nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// There is no such thing, or another tab has got there first.
    Nothing,
    Full,
}

impl From<StorageFull> for Refusal {
    fn from(_: StorageFull) -> Self {
        Self::Full
    }
}

pub(super) fn count_topics<'a>(keys: impl Iterator<Item = &'a EntryKey>) -> Vec<(Topic, usize)> {
    let topics = keys.map(|key| key.topic).filter(|topic| topic.is_work() && !topic.is_learning());
    topics.counts().ordered_by(|&(topic, _)| topic).collect()
}

impl Store {
    /// The latest first.
    pub fn removed(&self) -> Vec<DataAction> {
        let view = &self.view;
        let is_listed = |action: &DataAction| {
            // A bot that knows only the journal loses nothing but its place in it.
            let is_reset = matches!(action.cause(), Cause::Reset(_)) && !action.is_undone();
            view.holds_work(action.hides()) || is_reset && is_showing(view, &action.removal.brings)
        };
        let rivals = view.brains.visible().filter(|&id| id != view.brains.in_use(id.bot)).map(|id| {
            let hides = Selection { brains: vec![id], ..Selection::default() };
            let stamp = view.brains.latest_stamp(id, &view.journal);
            DataAction::implied(stamp, Cause::Restore, hides, Selection::default())
        });
        actions(view).filter(is_listed).chain(rivals).ordered_by(|action| action.stamp).rev().collect()
    }

    /// What Restore or Undo would bring back.
    pub fn contents(&self, action: &DataAction) -> Contents {
        contents(&self.view, action.hides())
    }

    /// Gives back exactly what was removed. Whatever has taken its place is removed in turn.
    pub fn restore(&mut self, id: u64) -> Result<(), Refusal> {
        self.reload();
        let action = self.removed().into_iter().find(|action| action.stamp == id).ok_or(Refusal::Nothing)?;
        let displaced = displaced_by(&self.view, &action, false);
        match self.view.holds_work(&displaced) {
            true => self.cancel(&action, Cause::Restore, Step::Done, displaced),
            false if action.is_undone() => self.cancel(&action, action.cause(), Step::Redone, displaced),
            false => self.cancel(&action, action.cause(), Step::Undone, displaced),
        }
    }

    /// What [`reverse`](Self::reverse) would undo or redo. Any tab's removals can be, and this tab's runs.
    pub fn reversible(&self, direction: UndoDirection, bot: Option<BotKey>) -> Option<DataAction> {
        let view = &self.view;
        let own_runs = view.brains.runs().filter(|run| self.tab.runs.contains(&run.key.id));
        let runs = own_runs.filter_map(|run| {
            let cause = Cause::Run(Scope::Key(run.key.bot_key()?), view.log.lesson(run)?.trained);
            let brings = Selection { runs: vec![run.key.id.clone()], ..Selection::default() };
            Some(DataAction::implied(run.key.stamp, cause, Selection::default(), brings))
        });
        let all = actions(view).chain(runs).filter(|action| bot.is_none_or(|bot| action.concerns(bot)));
        let is_in_reach =
            |action: &DataAction| direction == UndoDirection::Undo || action.removal.step != Step::Done;
        (all.ordered_by(|action| action.stamp).rev().take_while(is_in_reach))
            .filter(|action| action.is_undone() == (direction == UndoDirection::Redo))
            .find(|action| view.holds_work(action.hides()) || is_showing(view, &action.removal.brings))
    }

    /// Restores what the latest action removed, and removes what it brought. With a bot, it is the latest that
    /// concerns that bot.
    pub fn reverse(&mut self, direction: UndoDirection, bot: Option<BotKey>) -> Result<Cause, Refusal> {
        self.reload();
        let action = self.reversible(direction, bot).ok_or(Refusal::Nothing)?;
        let step = if direction == UndoDirection::Undo { Step::Undone } else { Step::Redone };
        self.cancel(&action, action.cause(), step, displaced_by(&self.view, &action, true))?;
        Ok(action.cause())
    }

    fn cancel(
        &mut self,
        action: &DataAction,
        cause: Cause,
        step: Step,
        hides: Selection,
    ) -> Result<(), Refusal> {
        let entry = self.view.removals.iter().find(|(entry, _)| entry.key.stamp == action.stamp);
        // With nothing to hide, taking the entry away does as well, and needs no room. Only Redo is lost.
        let name = entry
            .map(|(entry, _)| entry.name.clone())
            .filter(|_| hides.stretches.is_empty() && !self.view.holds_work(&hides));
        let (brings, replaces) = (action.hides().clone(), vec![action.stamp]);
        let draft = Draft::removal(
            self.view.log.fresh_stamp(),
            self.view.log.now(),
            Removal { cause, step, hides, brings, replaces },
        );
        self.view
            .log
            .commit(vec![draft])
            .or_else(|full| name.map(|name| self.view.log.remove(&name)).ok_or(full))?;
        self.settle();
        Ok(())
    }
}

fn actions(view: &View) -> impl Iterator<Item = DataAction> {
    let removals = view.removals.iter().filter(|(_, removal)| removal.step != Step::Destroyed);
    removals.map(|(entry, removal)| DataAction {
        stamp: entry.key.stamp,
        time: entry.key.time,
        removal: removal.clone(),
    })
}

fn showing<'a>(view: &'a View, selection: &'a Selection) -> impl Iterator<Item = &'a Rc<Entry>> {
    view.selected(selection).filter(|entry| !view.hidden.has(&entry.key))
}

fn showing_runs(view: &View, selection: &Selection) -> Vec<String> {
    view.brains.runs().map(|run| run.key.id.clone()).filter(|run| selection.runs.contains(run)).collect()
}

fn is_showing(view: &View, selection: &Selection) -> bool {
    showing(view, selection).next().is_some()
        || view.brains.visible().any(|brain| selection.has_brain(brain))
        || !showing_runs(view, selection).is_empty()
        || selection.unreadable.iter().any(|name| !view.hidden.unreadable.contains(name))
}

/// What must make way for all that an action hides. To `undo` it, so must what it brought.
fn displaced_by(view: &View, action: &DataAction, undo: bool) -> Selection {
    let (Removal { cause, hides, brings, .. }, nothing) = (&*action.removal, Selection::default());
    let brought = if undo { brings } else { &nothing };
    let has_rivals = |entry: &&Rc<Entry>| entry.key.topic.is_keyed() || entry.key.topic == Topic::Unfinished;
    let rivals = view.selected(hides).filter(has_rivals).filter_map(|entry| {
        let rival = view.shelf(entry.key.topic).by_id.get(&entry.key.id)?;
        (view.log.note(entry)?.progress() >= view.log.note(rival)?.progress()).then_some(rival)
    });
    let reset = if let Cause::Reset(scope) = cause { Some(*scope) } else { None };
    let scopes = hides.brains.iter().map(|brain| Scope::Key(brain.bot)).chain(reset).collect_vec();
    let fresh_starts = view.shelf(Topic::FreshStart).entries.iter().filter(|entry| {
        let Some(Note::FreshStart { scope, .. }) = view.log.note(entry) else { return false };
        entry.key.stamp >= action.stamp && scopes.iter().any(|other| other.overlaps(*scope))
    });
    // Its own goes too, even if a later reset has hidden it for now.
    let fresh_starts = fresh_starts.chain(view.selected(brings).filter(|entry| {
        entry.key.topic == Topic::FreshStart && !action.is_undone() && *cause != Cause::Import(Scope::All)
    }));
    let is_restored = |bot| hides.brains.iter().any(|&brain| brain.bot == bot && view.brains.exists(brain));
    let is_displaced =
        |&brain: &BrainId| brought.has_brain(brain) || is_restored(brain.bot) && !hides.has_brain(brain);
    // A blank brain has no entries yet, but a game in progress may be about to teach it.
    let in_use = hides.brains.iter().map(|brain| view.brains.in_use(brain.bot));
    // A run that began from a brain without the restored one is another way on, and not an addition to it.
    let students = view.log.on(Topic::Run).filter(|run| hides.runs.contains(&run.key.id));
    let students = students.map(|run| run.key.brain_id()).collect_vec();
    let later_runs = view
        .brains
        .runs()
        .filter(|run| run.key.stamp > action.stamp && students.contains(&run.key.brain_id()));
    Selection {
        brains: view.brains.visible().chain(in_use).unique().filter(is_displaced).collect(),
        runs: later_runs.map(|run| run.key.id.clone()).chain(showing_runs(view, brings)).unique().collect(),
        unreadable: brought.unreadable.clone(),
        ..view.log.select(rivals.chain(fresh_starts).chain(showing(view, brought)).map(|entry| &entry.key))
    }
}

pub(super) fn contents(view: &View, selection: &Selection) -> Contents {
    let entries = || view.selected(selection).filter(|entry| entry.key.topic.is_work());
    let runs = view.log.on(Topic::Run).filter(|run| selection.runs.contains(&run.key.id));
    let notes = entries().filter(|entry| entry.key.topic != Topic::Game).filter_map(|it| view.log.note(it));
    let brains = selection.brains.iter().filter(|&&brain| view.brains.exists(brain));
    Contents {
        brains: brains.map(|&brain| (brain.bot, view.brain(brain))).collect(),
        runs: runs.filter_map(|run| Some((run.key.bot_key()?, view.log.lesson(run)?.trained))).collect(),
        counts: count_topics(entries().map(|entry| &entry.key)),
        notes: notes.take(MOST_NOTES_NAMED).cloned().collect(),
        unreadable: selection.unreadable.len(),
    }
}
