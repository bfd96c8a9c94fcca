//! What is saved, and what is about to happen to it, in words.

use itertools::{Itertools, join};
use rustc_hash::FxHashSet;

use super::bulk_change::BulkChange;
use super::import::Import;
use crate::session::{BotName, Opponent};
use crate::storage::data::{AllBotData, BotData, BotKey, Note, Scope};
use crate::storage::format::{NoteTopic, to_json};
use crate::storage::log::StoredItem;
use crate::storage::records::Edit;
use crate::storage::store::Store;
use crate::storage::undo::Diff;
use crate::teaching::Playable;
use crate::util::{Keyword, counted, listed};

/// Characters to allow for the marks of a reset, and for the spare copy's key and entry.
const BOOKKEEPING: usize = 2_000;
const PER_BOT: usize = 400;

/// For how long a change could be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UndoOffer {
    Lasting,
    UntilTabCloses,
    Never,
}

/// What a person is shown before they confirm a change.
#[derive(PartialEq)]
pub(crate) struct ChangePreview {
    pub question: String,
    pub consequence: String,
    /// Such as `3 finished games, 1 solved puzzle`: what goes, or for an import what is added.
    pub counts: Option<String>,
    /// The bots' data that goes, or for an import that comes.
    pub bots: AllBotData,
    pub undo: UndoOffer,
}

impl Scope {
    /// What a person can choose to reset, with its label.
    pub fn on_offer() -> Vec<(Self, &'static str)> {
        let bots = BotName::all().map(|bot| (Self::Bot(bot), bot.title()));
        let topics = NoteTopic::all().filter_map(|topic| Some((Self::Topic(topic), topic.title()?)));
        [(Self::All, "Everything")]
            .into_iter()
            .chain(bots)
            .chain(topics)
            .unique_by(|&(_, label)| label)
            .collect()
    }
}

impl BotData {
    pub fn summary(&self, key: BotKey) -> String {
        let record = (self.record.games() > 0).then(|| self.record.describe(key.bot));
        let learned = key.memory().and_then(|(memory, _)| memory.inventory(&self.learning, self.trained));
        join([record, learned, self.frozen.then(|| "Frozen".to_owned())].into_iter().flatten(), " · ")
    }
}

fn counts(notes: &[Note]) -> Option<String> {
    let count = |topic| notes.iter().filter(|note| note.topic() == topic).count() as u32;
    let kinds = NoteTopic::all().filter_map(|topic| Some((count(topic), topic.noun()?)));
    let text = kinds.filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)).join(", ");
    (!text.is_empty()).then_some(text)
}

impl Store {
    pub fn preview(&self, change: &BulkChange) -> ChangePreview {
        let edit = self.edit_for(change);
        let (mut bots, is_import) = (AllBotData::default(), matches!(change, BulkChange::Import(_)));
        for (key, incoming, _) in &edit.bots {
            bots.set(*key, if is_import { incoming.clone() } else { self.knowledge(*key) });
        }
        let (question, consequence) = self.wording(change, &edit);
        let counts = match is_import {
            true => counts(&edit.added).map(|counts| format!("New here: {counts}")),
            false => counts(&edit.removed),
        };
        ChangePreview { question, consequence, counts, bots, undo: self.undo_offer(change, &edit) }
    }

    fn undo_offer(&self, change: &BulkChange, edit: &Edit) -> UndoOffer {
        let diff = self.diff_of(edit);
        if change.has_lasting_undo() && self.would_hold_spare_copy(edit, &diff) {
            UndoOffer::Lasting
        } else if self.history.could_hold(&diff) {
            UndoOffer::UntilTabCloses
        } else {
            UndoOffer::Never
        }
    }

    /// It errs on the side of no.
    fn would_hold_spare_copy(&self, edit: &Edit, diff: &Diff) -> bool {
        let stored = |note: &Note| self.log.notes.find(note.topic(), &note.id())?.name();
        let bots = edit.bots.iter().flat_map(|(key, ..)| self.log.ledger.keys(*key));
        let freed =
            edit.removed.iter().filter_map(stored).chain(bots).map(|key| self.log.index.storage().size(&key));
        let notes = edit.added.iter().map(|note| StoredItem::note(self.log.now(), note).size());
        let taken =
            edit.bots.iter().map(|(_, data, games)| PER_BOT + to_json(&(data, games)).len()).chain(notes);
        taken.sum::<usize>() + to_json(diff).len() + BOOKKEEPING <= self.log.free() + freed.sum::<usize>()
    }

    fn wording(&self, change: &BulkChange, edit: &Edit) -> (String, String) {
        let forget = "Forget this?".to_owned();
        match change {
            BulkChange::Reset(Scope::All) => {
                (forget, "Everything that this page has saved here goes.".to_owned())
            }
            BulkChange::Reset(Scope::Bots) => {
                (forget, "Every bot starts afresh, and so does your record.".to_owned())
            }
            BulkChange::Reset(Scope::Bot(bot) | Scope::Key(BotKey { bot, .. })) => (
                forget,
                format!(
                    "{} starts afresh, and so does your record against it. Your list of games stays.",
                    bot.title()
                ),
            ),
            BulkChange::Reset(Scope::Topic(_)) => (forget, self.effect_on_bots(&edit.removed)),
            BulkChange::Trim(count) => (
                format!("Delete your oldest {}?", counted(*count as u32, "game")),
                self.effect_on_bots(&edit.removed),
            ),
            BulkChange::ResetUnreadable => {
                ("Reset the unreadable data?".to_owned(), "Only what cannot be read is removed.".to_owned())
            }
            BulkChange::Import(Import::Everything { unreadable, .. }) => {
                let mut text =
                    "It replaces your record and all that the bots have learned. Its games, puzzles and \
                                results are added to those here, and none counts twice."
                        .to_owned();
                if *unreadable > 0 {
                    text += &format!(
                        " It leaves out {} that cannot be read.",
                        counted(*unreadable as u32, "piece")
                    );
                }
                ("Bring this in?".to_owned(), text)
            }
            BulkChange::Import(Import::Tally(BotKey { bot, rules }, _)) => (
                "Use this tally?".to_owned(),
                format!(
                    "It replaces the {}’s tallies for {}. Any rules that it does not state are those now set at that table.",
                    bot.title(),
                    rules.describe()
                ),
            ),
            BulkChange::Import(Import::Bot(BotKey { bot, rules }, _)) => (
                format!("Use this {}?", bot.title()),
                format!(
                    "It replaces what {} has learned of {}. Your record stays.",
                    bot.title(),
                    rules.describe()
                ),
            ),
        }
    }

    /// A bot with no memory of its own knows only what it reads in the journal.
    fn effect_on_bots(&self, removed: &[Note]) -> String {
        let games = || removed.iter().filter_map(Note::played);
        let all_rules = games().map(|played| played.game.setup.rules).unique().collect_vec();
        let ids: FxHashSet<u64> = games().map(|played| played.game.id).collect();
        let forgets = |&bot: &BotName| {
            let mut keys = all_rules
                .iter()
                .map(|&rules| BotKey { bot, rules })
                .filter(|key| key.memory().is_none() && Opponent::Bot(bot).can_play(key.rules).is_ok());
            keys.any(|key| self.recalled(key).iter().any(|played| ids.contains(&played.game.id)))
        };
        match BotName::all().filter(forgets).map(BotName::title).collect_vec()[..] {
            [] => "Your record and all that the bots have learned will stay.".to_owned(),
            ref bots => format!(
                "{} will forget what these games showed of your habits. Your record stays, and so does what the other bots have learned.",
                listed(bots, "and")
            ),
        }
    }
}
