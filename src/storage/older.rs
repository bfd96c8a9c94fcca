//! Moves storage of formats 1 to 3 into the log, with any Undo that was waiting.
//!
//! Each piece is written under a key that depends only on the piece, and its old keys are removed after that.
//! So a move that was cut short, or that two tabs make at once, comes to the same. A piece that there is no
//! room for stays where it is, and is read from there.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::brains::Brain;
use super::device::Storage;
use super::format::{
    BotKey, BrainId, Cause, EntryKey, Note, OLDER_PREFIXES, Removal, STAMPS_PER_MILLISECOND, Scope,
    Selection, Step, StoredGame, StoredLesson, Topic, Total, Unreadable, WinRecord, checksum,
};
use super::journal::{carried, total_draft};
use super::log::{Draft, Home, Log, Marker};
use super::tab::table_draft;
use crate::bot::Learning;
use crate::util::{Keyword, Ordered};

/// What an Undo holds gets a stamp below this, where nothing else is.
const UNDO_STAMPS: u64 = 1 << 32;

/// `PREFIX/KIND/STAMP/CHECKSUM/SUBJECT`, where a stamp is in milliseconds.
struct OldKey<'a> {
    name: &'a str,
    prefix: &'a str,
    kind: &'a str,
    stamp: u64,
    checksum: u32,
    subject: &'a str,
}

impl<'a> OldKey<'a> {
    fn parse(name: &'a str) -> Option<Self> {
        let (prefix, kind, stamp, checksum, subject) = name.splitn(5, '/').collect_tuple()?;
        let stamp = stamp.parse().ok().filter(|&stamp| stamp < 1 << 52)?;
        Some(Self { name, prefix, kind, stamp, checksum: checksum.parse().ok()?, subject })
    }
}

/// A base, which is the sum of all up to its stamp, or a change to add.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OldChange {
    /// The stamp of the bot's latest reset when this work began. A later reset voids it.
    epoch: u64,
    /// A game that was finished in two tabs counts once.
    games: Vec<u64>,
    forget: bool,
    record: WinRecord,
    trained: u32,
    frozen: Option<bool>,
    learning: Learning,
}

/// Keys that were being removed: stretches of notes by topic, stamp, time and checksum, and others by name.
#[derive(Deserialize)]
struct OldRemoval {
    notes: Vec<(OldPlace, OldPlace)>,
    keys: Vec<(String, u32)>,
}

type OldPlace = (Topic, u64, u64, u32);

#[derive(Deserialize)]
struct OldUndo {
    id: u64,
    action: OldAction,
    next: String,
    stamp: u64,
}

#[derive(Deserialize)]
enum OldAction {
    Reset(Scope),
    ResetUnreadable,
    Import(Scope),
    Delete(Topic, IgnoredAny),
    Run(IgnoredAny, u32),
}

#[derive(Deserialize)]
struct OldDiff {
    bots: Vec<OldBotDiff>,
    removed: Vec<Note>,
}

/// The tallies of `to` are only their difference from those before.
#[derive(Deserialize)]
struct OldBotDiff {
    key: OldBotKey,
    from: OldChange,
    to: OldChange,
}

#[derive(Deserialize)]
struct OldBotKey {
    bot: String,
    rules: String,
}

/// A bot's entries that count, oldest first.
type OldBot<'a> = Vec<(&'a OldKey<'a>, OldChange)>;

struct Mover<'a> {
    log: &'a mut Log,
    destroyed: &'a Selection,
    keys: &'a [OldKey<'a>],
    is_whole: bool,
}

/// `None` if there was nothing to move, and otherwise whether there was room for it all.
pub(super) fn move_all(log: &mut Log, session: &dyn Storage, destroyed: &Selection) -> Option<bool> {
    let is_older = |name: &String| OLDER_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
    let names = log.other_names().into_iter().filter(is_older).collect_vec();
    let in_session = session.keys().into_iter().filter(is_older).collect_vec();
    if names.is_empty() && in_session.is_empty() {
        return None;
    }
    let keys = names.iter().filter_map(|name| OldKey::parse(name));
    let keys = keys.ordered_by(|key| (key.stamp, key.kind != "base", key.checksum)).collect_vec();
    let mut mover = Mover { log, destroyed, keys: &keys, is_whole: true };
    mover.finish_transactions();
    mover.move_notes();
    names.iter().filter(|name| OldKey::parse(name).is_none()).for_each(|name| mover.move_plain_key(name));
    let bots = mover.read_bots();
    // An Undo is a difference from the bots as they were, so they stay until it has moved.
    let is_undo_moved = mover.move_undo(session, &bots);
    bots.iter().for_each(|(bot, entries)| mover.move_bot(*bot, entries, is_undo_moved));
    if mover.is_whole {
        let marks = keys.iter().filter(|key| ["reset", "pending", "removal", "reversed"].contains(&key.kind));
        marks.for_each(|mark| mover.log.remove(mark.name));
        in_session.iter().for_each(|name| session.remove(name));
    }
    Some(mover.is_whole)
}

impl<'a> Mover<'a> {
    fn of_kind(&self, kind: &'a str) -> impl DoubleEndedIterator<Item = &'a OldKey<'a>> + use<'a> {
        self.keys.iter().filter(move |key| key.kind == kind)
    }

    /// `None` if it has gone, or cannot be read. Then it stays where it is, and is reported.
    fn read<T: DeserializeOwned, U>(
        &self,
        name: &str,
        sum: Option<u32>,
        check: impl FnOnce(T) -> Option<U>,
    ) -> Option<U> {
        #[derive(Deserialize)]
        struct Versioned<T> {
            version: u32,
            data: T,
        }
        let text = self.log.storage.get(name)?;
        let value = serde_json::from_str::<Versioned<T>>(&text).ok();
        let value = value
            .filter(|value| (1..=3).contains(&value.version) && sum.is_none_or(|sum| sum == checksum(&text)));
        let value = value.and_then(|value| check(value.data));
        if value.is_none() {
            self.log.unreadable.borrow_mut().insert(name.to_owned(), Unreadable::of(&text));
        }
        value
    }

    /// Writes the drafts in order and then removes their sources, or else leaves those and holds the drafts.
    fn replace(&mut self, sources: &[&str], mut drafts: Vec<Draft>, may_write: bool) -> bool {
        let is_destroyed = |key: &EntryKey| key.topic != Topic::Removal && self.destroyed.has(key);
        drafts.retain(|draft| !is_destroyed(&draft.key) && !self.log.has_stored(draft));
        // A big piece that only half fits must not take the last of the room.
        let fits =
            drafts.len() <= 2 || drafts.iter().map(Draft::size).sum::<usize>() <= self.log.storage.free();
        let mut is_moved = may_write && fits;
        for draft in drafts {
            if let Err(draft) = if is_moved { self.log.write(draft) } else { Err(Box::new(draft)) } {
                self.log.hold(*draft, Home::OlderFormat);
                is_moved = false;
            }
        }
        sources.iter().filter(|_| is_moved).for_each(|name| self.log.remove(name));
        self.is_whole &= is_moved;
        is_moved
    }

    /// Drops what a tab that died had not committed, and finishes the removals that it had.
    fn finish_transactions(&mut self) {
        for mark in self.of_kind("pending") {
            let written = self.keys.iter().filter(|key| key.stamp == mark.stamp && key.kind != "pending");
            written.for_each(|key| self.log.remove(key.name));
        }
        for mark in self.of_kind("removal") {
            let Some(OldRemoval { notes, keys }) = self.read(mark.name, Some(mark.checksum), Some) else {
                continue;
            };
            let is_listed = |key: &&OldKey| {
                let place = note_subject(key).map(|(topic, time, _)| (topic, key.stamp, time, key.checksum));
                place.is_some_and(|place| notes.iter().any(|&(first, last)| (first..=last).contains(&place)))
            };
            self.of_kind("note").filter(is_listed).for_each(|key| self.log.remove(key.name));
            for (name, sum) in
                keys.iter().filter(|(name, _)| OLDER_PREFIXES.iter().any(|it| name.starts_with(it)))
            {
                if self.log.storage.get(name).is_some_and(|value| checksum(&value) == *sum) {
                    self.log.remove(name);
                }
            }
        }
    }

    /// The marks of the resets that were committed, each with its scope. A reset of `bots` has none.
    fn resets(&self) -> Vec<(&'a OldKey<'a>, Option<Scope>)> {
        let marks = self.of_kind("reset").filter(|mark| self.log.storage.get(mark.name).is_some());
        marks.map(|mark| (mark, Scope::parse(mark.subject))).collect()
    }

    fn move_notes(&mut self) {
        let (mut seen, resets, mut moving) = (FxHashSet::default(), self.resets(), Vec::new());
        for key in self.of_kind("note").rev() {
            let Some(note) =
                self.read(key.name, Some(key.checksum), |note: Note| note.check().is_ok().then_some(note))
            else {
                continue;
            };
            let draft = Draft::note(key.stamp * STAMPS_PER_MILLISECOND, note);
            let is_latest = seen.insert((draft.key.topic, note_subject(key).map(|(.., id)| id)));
            if is_latest && key.stamp >= epoch(&resets, key, Scope::Topic(draft.key.topic)) {
                moving.push((key.name, draft));
            } else {
                self.log.remove(key.name);
            }
        }
        moving.into_iter().for_each(|(name, draft)| _ = self.replace(&[name], vec![draft], true));
    }

    /// The game on a tab's table, or a marker.
    fn move_plain_key(&mut self, name: &str) {
        match name.split('/').nth(1) {
            Some("exported") => {
                if let Some(time) = self.read::<u64, _>(name, None, Some) {
                    self.log.set_marker(Marker::EXPORTED, &time.to_string());
                    self.log.remove(name);
                }
            }
            Some("sighting" | "persistence-asked") => self.log.remove(name),
            _ => {
                let read =
                    |(at, game): (u64, StoredGame)| Some((at, game.read().ok().filter(|_| at < 1 << 52)?));
                let Some((at, game)) = self.read(name, None, read) else { return };
                let stamp = at * STAMPS_PER_MILLISECOND;
                let table = table_draft(stamp, &game);
                let copy = game.is_in_progress().then(|| Draft::note(stamp, Note::unfinished(at, game)));
                self.replace(&[name], copy.into_iter().chain([table]).collect(), true);
            }
        }
    }

    /// Removes the bases and changes that a later base or a reset has replaced, and gives the rest.
    fn read_bots(&mut self) -> FxHashMap<BotKey, OldBot<'a>> {
        let (mut bots, resets, mut void) = (FxHashMap::<_, OldBot>::default(), self.resets(), Vec::new());
        for key in self.keys.iter().filter(|key| ["base", "change"].contains(&key.kind)) {
            let read = |change: OldChange| match Scope::parse(key.subject)? {
                Scope::Key(bot) if bot.can_hold(&change.learning) => Some((bot, change)),
                _ => None,
            };
            let Some((bot, change)) = self.read(key.name, Some(key.checksum), read) else { continue };
            let (live, epoch) = (bots.entry(bot).or_default(), epoch(&resets, key, Scope::Key(bot)));
            let is_counted = |(earlier, other): &(&OldKey, OldChange)| {
                earlier.kind == "base" && earlier.stamp == key.stamp
                    || change.games.iter().any(|it| other.games.contains(it))
            };
            if key.kind == "base" && key.stamp >= epoch {
                void.extend(live.drain(..).map(|(older, _)| older.name));
            } else if key.kind == "base" || change.epoch < epoch || live.iter().any(is_counted) {
                void.push(key.name);
                continue;
            }
            live.push((key, change));
        }
        void.into_iter().rev().for_each(|name| self.log.remove(name));
        bots
    }

    /// Its newest keys go first. What a crash leaves of them then adds up to an earlier snapshot of the same brain.
    fn move_bot(&mut self, bot: BotKey, entries: &OldBot, may_write: bool) {
        let (Some((first, _)), Some((last, _))) = (entries.first(), entries.last()) else { return };
        let stamp =
            last.stamp * STAMPS_PER_MILLISECOND + (entries.len() as u64).min(STAMPS_PER_MILLISECOND - 1);
        let (record, brain) = sum(entries);
        let (hidden, listed): (Vec<_>, Vec<_>) = self.games().partition(|game| game.stamp < UNDO_STAMPS);
        let until = hidden.iter().map(|game| game.time).fold(before_first(&listed), u64::max);
        let total = total_for(stamp, bot, record, &listed, last.stamp, until);
        let id = BrainId { bot, number: first.stamp.max(1) };
        let snapshot = (brain != Brain::default()).then(|| brain.snapshot(id, stamp, Vec::new()));
        let sources = entries.iter().rev().map(|(key, _)| key.name).collect_vec();
        self.replace(&sources, total.into_iter().chain(snapshot).collect(), may_write);
    }

    /// What a bot knew when another tab moved it, or as soon after as is still known.
    fn moved(&self, bot: BotKey) -> Option<Learning> {
        let mut snapshots = self.log.on(Topic::Snapshot).filter(|entry| entry.key.stamp >= UNDO_STAMPS);
        Some(self.log.lesson(snapshots.find(|entry| entry.key.bot_key() == Some(bot))?)?.learning.clone())
    }

    fn games(&self) -> impl Iterator<Item = &EntryKey> {
        self.log.on(Topic::Game).map(|entry| &entry.key)
    }

    /// The spare copy that outlasted its tab, and this tab's own list. Says whether they have all moved.
    fn move_undo(&mut self, session: &dyn Storage, bots: &FxHashMap<BotKey, OldBot>) -> bool {
        #[derive(Deserialize)]
        struct OldUndoList {
            entries: Vec<OldUndo>,
        }
        let list_name = format!("{}undo", OLDER_PREFIXES[1]);
        let list = session.get(&list_name).and_then(|text| serde_json::from_str::<OldUndoList>(&text).ok());
        let own = list.into_iter().flat_map(|list| list.entries).filter_map(|undo| {
            let diff: OldDiff =
                serde_json::from_str(&session.get(&format!("{list_name}/{}", undo.id))?).ok()?;
            Some((undo, diff))
        });
        let spares = self
            .of_kind("undo")
            .filter_map(|key| Some((key.name, self.read(key.name, Some(key.checksum), Some)?)));
        let (sources, spares): (Vec<_>, Vec<(OldUndo, OldDiff)>) = spares.unzip();
        let is_waiting = |undo: &OldUndo| {
            let mut reversals = self.of_kind("reversed");
            undo.next == "Undo"
                && !reversals.any(|mark| mark.subject == undo.id.to_string() && mark.stamp > undo.stamp)
        };
        let waiting = own.chain(spares).filter(|(undo, _)| is_waiting(undo)).unique_by(|(undo, _)| undo.id);
        let (mut later, mut drafts) = (FxHashMap::default(), Vec::new());
        for (undo, diff) in waiting.ordered_by(|(undo, _)| undo.stamp).rev().collect_vec() {
            drafts.extend(self.removal_for(&undo, diff, bots, &mut later));
        }
        let is_moved = self.replace(&sources, drafts, true);
        if is_moved {
            session.remove(&list_name);
        }
        is_moved
    }

    /// A removal, and then what it hides. `later` has each brain as it was before the actions that followed.
    fn removal_for(
        &self,
        undo: &OldUndo,
        OldDiff { bots: changed, removed }: OldDiff,
        bots: &FxHashMap<BotKey, OldBot>,
        later: &mut FxHashMap<BotKey, Learning>,
    ) -> Vec<Draft> {
        let (stamp, when) = (undo.id % (UNDO_STAMPS - 1) + 1, undo.stamp * STAMPS_PER_MILLISECOND);
        let own_stamp = when + undo.id % STAMPS_PER_MILLISECOND;
        let (mut held, mut student) =
            (removed.into_iter().map(|note| Draft::note(stamp, note)).collect_vec(), Scope::All);
        for OldBotDiff { key, from, to } in changed {
            let subject = format!("{}/{}", key.bot, key.rules.trim_end_matches('?'));
            let Some(Scope::Key(bot)) = Scope::parse(&subject) else { continue };
            let entries = bots.get(&bot).map_or(&[][..], Vec::as_slice);
            let until_then = &entries[..entries.partition_point(|(key, _)| key.stamp <= undo.stamp)];
            let after = match undo.action {
                OldAction::Reset(_) => Learning::default(),
                _ if !until_then.is_empty() => sum(until_then).1.learning,
                _ => later
                    .get(&bot)
                    .cloned()
                    .or_else(|| self.moved(bot).filter(|_| entries.is_empty()))
                    .unwrap_or_else(|| sum(entries).1.learning),
            };
            let learning =
                Learning { tallies: Rc::new(after.tallies.since(&to.learning.tallies)), ..from.learning };
            later.insert(bot, learning.clone());
            student = Scope::Key(bot);

            let games = held.iter().map(|draft| &draft.key).filter(|key| key.topic == Topic::Game);
            let games = games
                .chain(self.games().filter(|game| (UNDO_STAMPS..when).contains(&game.stamp)))
                .collect_vec();
            let total = total_for(stamp, bot, from.record, &games, undo.stamp, before_first(&games));
            held.extend(total.filter(|_| from.record != to.record));
            let brain = Brain { trained: from.trained, frozen: from.frozen.unwrap_or(false), learning };
            if brain != Brain::default() && bot.can_hold(&brain.learning) {
                held.push(brain.snapshot(BrainId { bot, number: stamp }, stamp, Vec::new()));
            }
        }
        let cause = match undo.action {
            OldAction::Reset(scope) => Cause::Reset(scope),
            OldAction::ResetUnreadable => Cause::ResetUnreadable,
            OldAction::Import(scope) => Cause::Import(scope),
            OldAction::Delete(topic, _) => Cause::Discard(topic),
            OldAction::Run(_, length) => Cause::Run(student, length),
        };
        // Another tab may have moved it from the spare copy, when there was more to go by.
        let is_moved =
            self.keys.is_empty() && self.log.on(Topic::Removal).any(|it| it.key.stamp == own_stamp);
        held.retain(|draft| !is_moved && !self.destroyed.has(&draft.key));
        let hides = self.log.select(held.iter().map(|draft| &draft.key));
        let removal =
            Removal { cause, step: Step::Done, hides, brings: Selection::default(), replaces: Vec::new() };
        (!held.is_empty())
            .then(|| Draft::removal(own_stamp, undo.stamp, removal))
            .into_iter()
            .chain(held)
            .collect()
    }
}

/// The games that an old record has beyond its journal came before this time.
fn before_first(games: &[&EntryKey]) -> u64 {
    games.iter().map(|game| game.time).min().unwrap_or(0).saturating_sub(1)
}

/// Carries what a record, as it stood at an old stamp, has beyond these games.
fn total_for(
    stamp: u64,
    bot: BotKey,
    record: WinRecord,
    games: &[&EntryKey],
    stood: u64,
    until: u64,
) -> Option<Draft> {
    // A game got a later stamp when figures were added to it.
    let was_counted = |game: &&EntryKey| game.time.min(game.stamp / STAMPS_PER_MILLISECOND) <= stood;
    let games =
        games.iter().copied().filter(|game| game.bot_key() == Some(bot) && was_counted(game)).collect_vec();
    let total = carried(&Total { record, levels_beaten: Vec::new() }, &games, until)?;
    Some(total_draft(stamp, bot, until, total))
}

/// The stamp of the latest reset that covers something under this key's prefix, or 0.
fn epoch(resets: &[(&OldKey, Option<Scope>)], key: &OldKey, about: Scope) -> u64 {
    let is_bots = matches!(about, Scope::Key(_) | Scope::Topic(Topic::FreshStart));
    let covers = |(mark, scope): &&(&OldKey, Option<Scope>)| {
        mark.prefix == key.prefix
            && scope.map_or(mark.subject == "bots" && is_bots, |scope| scope.covers(about))
    };
    resets.iter().filter(covers).map(|(mark, _)| mark.stamp).max().unwrap_or(0)
}

/// A note's subject begins `TOPIC/TIME/ID`.
fn note_subject<'a>(key: &OldKey<'a>) -> Option<(Topic, u64, &'a str)> {
    let (topic, time, id) = key.subject.split('/').next_tuple()?;
    Some((Topic::from_word(topic).ok()?, time.parse().ok()?, id))
}

fn sum(entries: &[(&OldKey, OldChange)]) -> (WinRecord, Brain) {
    let (mut record, mut brain) = (WinRecord::default(), Brain::default());
    for (_, OldChange { forget, record: results, trained, frozen, learning, .. }) in entries {
        if *forget {
            brain = Brain { frozen: brain.frozen, ..Brain::default() };
        }
        record = record.combine(*results, u32::saturating_add);
        brain.learn(&StoredLesson {
            trained: *trained,
            frozen: *frozen,
            learning: learning.clone(),
            without: Vec::new(),
        });
    }
    (record, brain)
}
