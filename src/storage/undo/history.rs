//! This tab's list of what can be undone. It is kept in the session, which has a quota of its own.

use serde::{Deserialize, Serialize};

use super::diff::Diff;
use super::reverse::UndoDirection;
use crate::storage::device::Device;
use crate::storage::format::{FormatVersion, to_json};
use crate::storage::scope::{BotKey, Scope};
use crate::teaching::Playable;
use crate::util::counted;

/// Older runs simply stay learned.
const RUNS_KEPT: usize = 10;

/// The session's key for the list. Each deed's swap has a key of its own, read only to reverse it.
const LIST: &str = "deeds";

/// Characters to allow for the list's line about one subject, and for what screens keep in the session.
const LINE: usize = 120;
const SPARE: usize = 20_000;

/// Something that changed saved data wholesale, and can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum UndoAction {
    Reset(Scope),
    ResetUnreadable,
    Import(Scope),
    /// With how many games or lessons it had.
    Run(BotKey, u32),
}

impl UndoAction {
    /// Such as “the reset of Learner”.
    pub fn name(self) -> String {
        let named = |scope| match scope {
            Scope::All => "everything".to_owned(),
            Scope::Bot(bot) => bot.title().to_owned(),
            Scope::Key(BotKey { bot, rules }) => format!("{} ({})", bot.title(), rules.describe()),
            Scope::Topic(topic) => topic.title().unwrap_or("notes").to_ascii_lowercase(),
        };
        match self {
            Self::Reset(scope) => format!("the reset of {}", named(scope)),
            Self::ResetUnreadable => "the reset of unreadable data".to_owned(),
            Self::Import(Scope::All) => "the import".to_owned(),
            Self::Import(scope) => format!("the import for {}", named(scope)),
            Self::Run(part, length) => {
                let unit = part.bot.opponent().memory().map_or("game", |memory| memory.unit());
                format!("the training run of {} for {}", counted(length, unit), named(Scope::Key(part)))
            }
        }
    }

    fn is_run(self) -> bool {
        matches!(self, Self::Run(..))
    }
}

/// A reset mark, or with no era a fresh start. What was there before it must not be brought back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct ResetMark {
    pub version: Option<FormatVersion>,
    pub scope: Scope,
    pub time: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct UndoEntry {
    pub id: u64,
    pub action: UndoAction,
    /// What can be done with it now.
    pub next: UndoDirection,
    /// What it touched, less whatever another tab has wiped since.
    pub subjects: Vec<Scope>,
}

impl UndoEntry {
    fn touches(&self, scope: Scope) -> bool {
        self.subjects.iter().any(|subject| subject.overlaps(scope))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct UndoList {
    tab: u64,
    /// Oldest first.
    lines: Vec<UndoEntry>,
    /// The wipes that this tab has made, or has taken into account.
    wipes: Vec<ResetMark>,
}

pub(crate) struct UndoHistory {
    device: Device,
    list: UndoList,
}

fn diff_key(id: u64) -> String {
    format!("deed/{id}")
}

impl UndoHistory {
    /// A duplicated tab drops the copy that it starts with, so that nothing can be undone twice.
    pub fn recall(device: Device, tab: u64) -> Self {
        let mut undo_history = Self { list: device.recall(LIST).unwrap_or_default(), device };
        if std::mem::replace(&mut undo_history.list.tab, tab) != tab {
            undo_history.drop_where(&|_| true);
        }
        undo_history
    }

    /// Deeds are undone latest first and redone earliest first, among those that touch the scope.
    pub fn next(&self, direction: UndoDirection, scope: Scope) -> Option<&UndoEntry> {
        let mut lines = self
            .list
            .lines
            .iter()
            .filter(|line| line.next == direction && (scope == Scope::All || line.touches(scope)));
        match direction {
            UndoDirection::Undo => lines.next_back(),
            UndoDirection::Redo => lines.next(),
        }
    }

    pub fn line(&self, id: u64) -> Option<&UndoEntry> {
        self.list.lines.iter().find(|line| line.id == id)
    }

    pub fn diff(&self, line: &UndoEntry) -> Option<Diff> {
        let mut diff: Diff = self.device.recall(&diff_key(line.id))?;
        diff.confine_to(&line.subjects);
        Some(diff)
    }

    /// Whether the session could hold this, if need be in place of every older deed.
    pub fn could_hold(&self, diff: &Diff) -> bool {
        let held: usize =
            self.list.lines.iter().map(|line| self.device.length_kept(&diff_key(line.id))).sum();
        let needed = to_json(diff).len() + LINE * diff.subjects().len() + SPARE;
        self.has_room_for(needed.saturating_sub(held))
    }

    fn has_room_for(&self, characters: usize) -> bool {
        let fits = self.device.keep_text("trial", &" ".repeat(characters)).is_ok();
        self.device.discard("trial");
        fits
    }

    /// Enters a new deed, or a longer form of one. What had been undone in its subjects cannot now be redone.
    pub fn enter(&mut self, id: u64, action: UndoAction, diff: &Diff) {
        let line = UndoEntry { id, action, next: UndoDirection::Undo, subjects: diff.subjects() };
        let is_overruled = |old: &UndoEntry| line.subjects.iter().any(|&subject| old.touches(subject));
        self.drop_where(&|old| old.id == id || old.next == UndoDirection::Redo && is_overruled(old));
        self.list.lines.push(line.clone());
        let runs: Vec<u64> =
            self.list.lines.iter().filter(|line| line.action.is_run()).map(|line| line.id).collect();
        self.drop_where(&|old| runs[..runs.len().saturating_sub(RUNS_KEPT)].contains(&old.id));
        self.store(&line, diff);
    }

    /// Notes that a deed has been undone or redone, by this swap.
    pub fn turn(&mut self, id: u64, diff: &Diff) {
        let Some(line) = self.list.lines.iter_mut().find(|line| line.id == id) else { return };
        line.next = line.next.opposite();
        let line = line.clone();
        self.store(&line, diff);
    }

    /// Older deeds make way, runs first. No run ever costs the way back from a reset or an import.
    fn store(&mut self, line: &UndoEntry, diff: &Diff) {
        let text = to_json(diff);
        while self.device.keep_text(&diff_key(line.id), &text).is_err()
            || self.device.keep(LIST, &self.list).is_err()
        {
            let others = || self.list.lines.iter().filter(|other| other.id != line.id);
            let oldest = others()
                .find(|other| other.action.is_run())
                .or(others().next().filter(|_| !line.action.is_run()));
            let dropped = oldest.map_or(line.id, |oldest| oldest.id);
            self.drop_where(&|other| other.id == dropped);
            if dropped == line.id {
                // Earlier deeds in its subjects would be reversed on top of something that they never saw.
                return self.drop_where(&|other| {
                    other.action.is_run() && line.subjects.iter().any(|&each| other.touches(each))
                });
            }
        }
    }

    /// These wipes are this tab's own doing.
    pub fn claim(&mut self, wipes: Vec<ResetMark>) {
        if self.list.wipes != wipes {
            self.list.wipes = wipes;
            self.save_list();
        }
    }

    /// After another tab's reset or import, the old data in its scope must not come back.
    pub fn respect(&mut self, wipes: Vec<ResetMark>) {
        let news: Vec<&ResetMark> = wipes.iter().filter(|wipe| !self.list.wipes.contains(wipe)).collect();
        let is_wiped = |subject: Scope| {
            news.iter().any(|wipe| {
                wipe.scope.covers(subject) && wipe.version.is_none_or(|version| version == subject.version())
            })
        };
        self.drop_where(&|line| !line.subjects.is_empty() && line.subjects.iter().copied().all(is_wiped));
        for line in &mut self.list.lines {
            line.subjects.retain(|&subject| !is_wiped(subject));
        }
        self.claim(wipes);
    }

    pub fn drop_where(&mut self, is_unwanted: &dyn Fn(&UndoEntry) -> bool) {
        let dropped: Vec<UndoEntry> = self.list.lines.extract_if(.., |line| is_unwanted(line)).collect();
        if !dropped.is_empty() {
            dropped.iter().for_each(|line| self.device.discard(&diff_key(line.id)));
            self.save_list();
        }
    }

    /// A list that is out of date could undo something twice, so it is better to have none.
    fn save_list(&self) {
        if self.list.lines.is_empty() || self.device.keep(LIST, &self.list).is_err() {
            self.device.discard(LIST);
        }
    }
}
