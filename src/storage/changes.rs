//! Resets, imports, discards and deletions. Each is planned, can be previewed, and takes effect by one write.

use std::rc::Rc;

use itertools::Itertools;

use super::brains::Brain;
use super::format::{
    BotKey, BrainId, Cause, GameId, ListedRecord, Note, Removal, Scope, Selection, Stamp, Step, Topic,
};
use super::journal::{carried, total_draft};
use super::log::{Draft, Entry};
use super::older;
use super::removed::{Contents, DataAction, Refusal, contents, count_topics};
use super::shelf::continues;
use super::store::{ROOM_TO_PLAY, Store};
use super::transfer::{Export, Import};
use super::view::View;
use crate::session::{BotName, GameRecord, Opponent};
use crate::util::{Keyword, Ordered, percent_encoded};

/// Characters to allow for an import's own entry, and for its totals.
const BOOKKEEPING: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Reset(Scope),
    ResetUnreadable,
    Import(Import),
    /// Puts a brain from the workshop in use.
    Keep(BotKey, Brain),
    /// The entries of one topic with these ids.
    Discard(Topic, Vec<String>),
    /// Deletes for good all that a reset would remove, and all of that kind which has been removed already.
    Erase(Scope),
    /// Deletes for good these things under Removed.
    Destroy(Vec<u64>),
    /// Deletes for good so many of the journal's oldest games. The record keeps their totals.
    Trim(usize),
}

impl Change {
    pub fn discarding_game(game: &GameRecord) -> Self {
        Self::Discard(Topic::Unfinished, vec![GameId::of(&game.into()).to_string()])
    }

    pub fn is_for_good(&self) -> bool {
        matches!(self, Self::Erase(_) | Self::Destroy(_) | Self::Trim(_))
    }
}

/// What a person is shown before they confirm a change.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Preview {
    pub goes: Contents,
    /// How many entries of each topic are new.
    pub comes: Vec<(Topic, usize)>,
    /// The bots that know only the journal, and will forget some of it.
    pub forgetful: Vec<BotName>,
    /// The oldest of an import's games, for which there is no room.
    pub games_left_out: usize,
    /// The characters that are lacking even without those.
    pub shortfall: usize,
    pub changes_nothing: bool,
}

struct Plan {
    stamp: Stamp,
    cause: Cause,
    hides: Selection,
    added: Vec<Draft>,
    replaces: Vec<Stamp>,
    games_left_out: usize,
}

impl Store {
    pub fn preview(&self, change: &Change) -> Preview {
        let (view, plan) = (&self.view, self.plan(change, self.view.log.next_stamp()));
        let needed = plan.added.iter().map(Draft::size).sum::<usize>() + BOOKKEEPING;
        let is_import = matches!(change, Change::Import(_));
        Preview {
            goes: contents(view, &plan.hides),
            comes: count_topics(plan.added.iter().map(|draft| &draft.key)),
            forgetful: forgetful_bots(view, &plan.hides),
            games_left_out: plan.games_left_out,
            shortfall: if is_import { needed.saturating_sub(view.log.storage.free()) } else { 0 },
            changes_nothing: plan.changes_nothing(view) && !change.is_for_good(),
        }
    }

    /// Does all of it or nothing, and gives the id under which it can be [restored](Self::restore).
    pub fn carry_out(&mut self, change: &Change) -> Result<u64, Refusal> {
        self.reload();
        let stamp = self.view.log.fresh_stamp();
        let mut plan = self.plan(change, stamp);
        if change.is_for_good() {
            if *change == Change::Erase(Scope::All) {
                plan.hides = Selection {
                    before: Some(stamp),
                    unreadable: plan.hides.unreadable,
                    ..Selection::default()
                };
            }
            self.destroy(plan);
        } else if plan.changes_nothing(&self.view) {
            return Err(Refusal::Nothing);
        } else {
            let brings = self.view.log.select(plan.added.iter().map(|draft| &draft.key));
            self.view.log.commit(plan.drafts(Step::Done, brings, self.view.log.now()))?;
        }
        if matches!(change, Change::Import(Import::Everything { export, .. }) if !export.games.is_empty()) {
            self.tab.clear_idle_tables();
        }
        self.settle();
        Ok(stamp)
    }

    /// Puts some keyed records under Removed, as one thing.
    pub fn remove<T: ListedRecord>(&mut self, keys: &[String]) -> Result<u64, Refusal> {
        self.carry_out(&Change::Discard(T::TOPIC, keys.iter().map(|key| percent_encoded(key)).collect()))
    }

    /// What to offer when room runs short: all that has been removed, and only then the older half of the games.
    pub fn way_to_make_room(&self) -> Option<Change> {
        let removed = self.removed().iter().map(DataAction::id).collect_vec();
        let trim = Some(self.journal_length() / 2).filter(|&count| count > 0).map(Change::Trim);
        if removed.is_empty() { trim } else { Some(Change::Destroy(removed)) }
    }

    /// With no room even for the tombstone, what it is for goes first.
    fn destroy(&mut self, plan: Plan) {
        let (doomed, replaced) = (plan.hides.clone(), plan.replaces.clone());
        let drafts = plan.drafts(Step::Destroyed, Selection::default(), self.view.log.now());
        if self.view.log.commit(drafts.clone()).is_err() {
            self.view.destroy(&doomed);
            older::move_all(&mut self.view.log, &*self.tab.session, &doomed);
            let spent = self.view.removals.iter().filter(|(entry, _)| replaced.contains(&entry.key.stamp));
            spent.for_each(|(entry, _)| self.view.log.remove(&entry.name));
            drafts.into_iter().for_each(|draft| _ = self.view.log.add(draft));
        }
        if doomed.before.is_some() {
            self.view.log.other_names().iter().for_each(|name| self.view.log.remove(name));
            self.has_older = false;
        }
    }

    fn plan(&self, change: &Change, stamp: Stamp) -> Plan {
        let view = &self.view;
        let plan = |cause, hides| Plan {
            stamp,
            cause,
            hides,
            added: Vec::new(),
            replaces: Vec::new(),
            games_left_out: 0,
        };
        match change {
            Change::Reset(scope) | Change::Erase(scope) => {
                let mut plan = plan(Cause::Reset(*scope), within(view, *scope, change.is_for_good()));
                plan.start_afresh(view, *scope);
                if change.is_for_good() && *scope != Scope::All {
                    // There will be nothing left for these to bring back.
                    let is_spent = |it: &Removal| {
                        it.step != Step::Destroyed && it.cause.scope().is_some_and(|it| scope.covers(it))
                    };
                    plan.replaces.extend(
                        view.removals.iter().filter(|(_, it)| is_spent(it)).map(|(entry, _)| entry.key.stamp),
                    );
                }
                plan
            }
            Change::ResetUnreadable => plan(
                Cause::ResetUnreadable,
                Selection { unreadable: unreadable(view, false), ..Selection::default() },
            ),
            Change::Import(Import::Everything { export, .. }) => {
                let mut plan = plan(Cause::Import(Scope::All), Selection::default());
                plan.import(view, export);
                plan
            }
            Change::Import(Import::Tally(bot, brain) | Import::Bot(bot, brain))
            | Change::Keep(bot, brain) => {
                let cause = match change {
                    Change::Keep(..) => Cause::Keep(Scope::Key(*bot), brain.trained),
                    _ => Cause::Import(Scope::Key(*bot)),
                };
                let mut plan = plan(cause, Selection::default());
                if plan.put_in_use(view, *bot, brain) {
                    plan.start_afresh(view, Scope::Key(*bot));
                }
                plan
            }
            Change::Discard(topic, ids) => {
                let entries =
                    view.log.on(*topic).filter(|it| ids.contains(&it.key.id) && !view.hidden.has(&it.key));
                plan(Cause::Discard(*topic), view.log.select(entries.map(|entry| &entry.key)))
            }
            Change::Destroy(ids) => {
                let actions =
                    self.removed().into_iter().filter(|action| ids.contains(&action.id())).collect_vec();
                let hides = Selection::union(actions.iter().map(|action| action.hides()));
                Plan { replaces: ids.clone(), ..plan(Cause::Discard(Topic::Removal), hides) }
            }
            Change::Trim(count) => {
                let oldest = view.journal.games.iter().take(*count).map(|game| &game.entry.key).collect_vec();
                let until = oldest.last().map_or(0, |key| key.time);
                let bots =
                    oldest.iter().filter(|key| key.outcome.result.is_some()).filter_map(|key| key.bot_key());
                let total = |bot| total_draft(stamp, bot, until, view.journal.total_until(bot, until));
                let added = bots.unique().map(total).collect();
                Plan { added, ..plan(Cause::Discard(Topic::Game), view.log.select(oldest)) }
            }
        }
    }
}

impl Plan {
    fn changes_nothing(&self, view: &View) -> bool {
        self.added.is_empty() && !view.holds_work(&self.hides)
    }

    fn drafts(self, step: Step, brings: Selection, time: u64) -> Vec<Draft> {
        let Self { stamp, cause, hides, mut added, replaces, .. } = self;
        added.push(Draft::removal(stamp, time, Removal { cause, step, hides, brings, replaces }));
        added
    }

    fn hide<'a>(&mut self, view: &View, entries: impl IntoIterator<Item = &'a Rc<Entry>>) {
        let more = view.log.select(entries.into_iter().map(|entry| &entry.key));
        self.hides = Selection::union([&self.hides, &more]);
    }

    /// Makes the bots in a scope recall no game so far, if they recall any.
    fn start_afresh(&mut self, view: &View, scope: Scope) {
        let bot = match scope {
            Scope::Bot(bot) | Scope::Key(BotKey { bot, .. }) => bot,
            Scope::All | Scope::Topic(_) => return,
        };
        let mut keys = played_bots(view, bot).filter(|&key| scope.covers(Scope::Key(key)));
        if keys.any(|key| view.recalled(view.brains.in_use(key)).next().is_some()) {
            let draft = Draft::note(self.stamp, Note::FreshStart { scope, at: view.next_order() });
            self.hide(view, view.shelf(Topic::FreshStart).by_id.get(&draft.key.id));
            self.added.push(draft);
        }
    }

    /// Says whether that changes anything.
    fn put_in_use(&mut self, view: &View, bot: BotKey, brain: &Brain) -> bool {
        let is_new = view.brain(view.brains.in_use(bot)) != *brain;
        if is_new {
            let id = BrainId { bot, number: self.stamp.max(view.brains.next(bot).number + 1) };
            self.hides.brains.extend(view.brains.visible().filter(|other| other.bot == bot));
            self.added.push(brain.clone().snapshot(id, self.stamp, Vec::new()));
        }
        is_new
    }

    fn import(&mut self, view: &View, Export { bots, notes, games }: &Export) {
        for (bot, data) in bots {
            // A bot that the file only has a record against takes nothing from one that has learned here.
            if data.brain.trained > 0
                || !data.brain.learning.is_blank()
                || view.brain(view.brains.in_use(*bot)) == Brain::default()
            {
                self.put_in_use(view, *bot, &data.brain);
            }
        }
        let drafts = notes.iter().map(|note| (Draft::note(self.stamp, note.clone()), note));
        let (finished, others): (Vec<_>, Vec<_>) =
            drafts.partition(|(draft, _)| draft.key.topic == Topic::Game);
        self.import_records(view, others);
        self.import_unfinished(view, games);

        let is_here =
            |draft: &Draft| GameId::parse(&draft.key.id).and_then(|id| view.journal.find(id)).is_some();
        let (here, new): (Vec<_>, Vec<_>) = finished.into_iter().map(|(draft, _)| draft).partition(is_here);
        let mut new = new.ordered_by(|draft| draft.key.time).collect_vec();
        let mut size = self.added.iter().chain(&new).map(Draft::size).sum::<usize>() + BOOKKEEPING;
        let free = view.log.storage.free();
        let room = if size <= free { free } else { free.saturating_sub(ROOM_TO_PLAY) };
        while let Some(oldest) = new.get(self.games_left_out).filter(|_| size > room) {
            size -= oldest.size();
            self.games_left_out += 1;
        }
        // Whatever the record has beyond these games came before them, or has just been left out.
        let first = here.iter().chain(&new).map(|draft| draft.key.time).min().unwrap_or(0);
        let left_out = new.drain(..self.games_left_out).map(|draft| draft.key.time);
        let until = left_out.fold(first.saturating_sub(1), u64::max);

        let unfinished = view.shelf(Topic::Unfinished).entries.iter();
        let is_finished_now = |copy: &&Rc<Entry>| {
            let own = view.log.game(copy);
            new.iter().filter_map(Draft::game).any(|game| own.is_some_and(|own| continues(game, own)))
        };
        self.hide(view, unfinished.filter(is_finished_now));

        let listed = here
            .iter()
            .chain(&new)
            .filter_map(|draft| Some((draft.key.bot_key()?, &draft.key)))
            .into_group_map();
        for (bot, data) in bots {
            let Some(total) = carried(&data.total, listed.get(bot).map_or(&[], Vec::as_slice), until) else {
                continue;
            };
            if !view.journal.total_until(*bot, until).includes(&total) {
                self.added.push(total_draft(self.stamp, *bot, until, total));
            }
        }
        self.added.extend(new);
    }

    /// Of two records with one key, the further stays, or else the later.
    fn import_records(&mut self, view: &View, incoming: Vec<(Draft, &Note)>) {
        let (first_game, mut displaced) =
            (view.journal.games.first().map(|game| game.entry.key.time), Vec::new());
        for (draft, note) in incoming.into_iter().filter(|(draft, _)| draft.key.topic.is_keyed()) {
            let present = view.shelf(draft.key.topic).by_id.get(&draft.key.id);
            let is_wanted =
                match (note, present.and_then(|entry| Some((view.log.note(entry)?, entry.key.time)))) {
                    // It would make a bot forget games of this device.
                    (Note::FreshStart { at, .. }, _) if first_game.is_some_and(|first| first <= *at) => false,
                    (_, None) => true,
                    (Note::Puzzle(_), Some(_)) => false,
                    (_, Some((own, time))) => {
                        !note.is_like(own) && (note.progress(), draft.key.time) > (own.progress(), time)
                    }
                };
            if is_wanted {
                displaced.extend(present);
                self.added.push(draft);
            }
        }
        self.hide(view, displaced);
    }

    /// The further copy of a game wins.
    fn import_unfinished(&mut self, view: &View, games: &[GameRecord]) {
        let shelf = view.shelf(Topic::Unfinished);
        let latest =
            shelf.entries.last().map_or(0, |entry| entry.key.time).max(view.log.now()) + games.len() as u64;
        for (at, game) in (0..=latest).rev().zip(games).filter(|(_, game)| game.is_in_progress()) {
            let mut here = shelf.copies_of(game.id).chain(view.journal.with_id(game.id).map(|it| &it.entry));
            if !here.any(|entry| view.log.game(entry).is_some_and(|own| continues(own, game))) {
                let is_overtaken =
                    |entry: &&Rc<Entry>| view.log.game(entry).is_some_and(|own| continues(game, own));
                self.hide(view, shelf.copies_of(game.id).filter(is_overtaken));
                self.added.push(Draft::note(self.stamp, Note::unfinished(at, game.clone())));
            }
        }
    }
}

/// All that a reset of this scope takes.
fn within(view: &View, scope: Scope, with_hidden: bool) -> Selection {
    let is_taken = |topic: &Topic| {
        !topic.is_learning()
            && !matches!(topic, Topic::Removal | Topic::Pending)
            && scope.covers(Scope::Topic(*topic))
    };
    let keys = Topic::all().filter(is_taken).flat_map(|topic| view.log.on(topic)).map(|entry| &entry.key);
    let brains = view.brains.ids().filter(|&id| view.brains.exists(id) && scope.covers(Scope::Key(id.bot)));
    let unreadable = if scope == Scope::All { unreadable(view, with_hidden) } else { Vec::new() };
    Selection {
        brains: brains.filter(|&id| with_hidden || !view.hidden.has_brain(id)).collect(),
        unreadable,
        ..view.log.select(keys.filter(|key| with_hidden || !view.hidden.has(key)))
    }
}

fn unreadable(view: &View, with_hidden: bool) -> Vec<String> {
    view.log.inspect(usize::MAX);
    let names = view.log.unreadable.borrow();
    names.keys().filter(|name| with_hidden || !view.hidden.unreadable.contains(name)).cloned().collect()
}

/// This bot under each set of rules in the journal that it can play.
fn played_bots(view: &View, bot: BotName) -> impl Iterator<Item = BotKey> {
    let all_rules = view.journal.games.iter().filter_map(|game| game.entry.key.rules).dedup().unique();
    all_rules
        .filter(move |&rules| Opponent::Bot(bot).can_play(rules).is_ok())
        .map(move |rules| BotKey { bot, rules })
}

fn forgetful_bots(view: &View, going: &Selection) -> Vec<BotName> {
    let forgets = |&bot: &BotName| {
        let mut keys = played_bots(view, bot).filter(|key| key.memory().is_none());
        keys.any(|key| view.recalled(view.brains.in_use(key)).any(|(game, _)| going.has(&game.entry.key)))
    };
    let takes_games = going.stretches.iter().any(|(first, _)| first.0 == Topic::Game);
    BotName::all().filter(|bot| takes_games && forgets(bot)).collect()
}
