//! Resetting, importing, restoring and undoing: what is proposed, and what is said afterwards.

use itertools::Itertools;

use super::words::{KINDS, cause_name, removed_name, scope_name};
use crate::catalogue::GameName;
use crate::session::{BotName, Help, Opponent, Setup};
use crate::storage::transfer::Import;
use crate::storage::{BotKey, Change, DataAction, Preview, Refusal, Scope, Store, UndoDirection};
use crate::teaching::TallyFormat;
use crate::util::Keyword;
use crate::words::{Message, message};

/// What came of the latest action.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ManageNotice {
    pub text: Message,
    pub is_error: bool,
    /// A bot that has just been imported, perhaps under rules that no table is set to.
    pub imported: Option<BotKey>,
}

#[derive(Default)]
pub(crate) struct ManageState {
    /// The one bot that it is confined to, if any.
    pub bot: Option<BotKey>,
    /// What awaits confirmation.
    pub proposal: Option<(Change, Preview)>,
    pub notice: Option<ManageNotice>,
}

impl ManageState {
    pub fn tell(&mut self, text: Message, is_error: bool) {
        self.notice = Some(ManageNotice { text, is_error, imported: None });
    }

    fn report(&mut self, outcome: Result<Message, Refusal>) {
        self.tell(outcome.clone().unwrap_or_else(Message::from), outcome == Err(Refusal::Full));
    }

    pub fn propose(&mut self, store: &Store, change: Change) {
        let preview = store.preview(&change);
        (self.proposal, self.notice) = (Some((change, preview)), None);
    }

    /// Proposes to import a file or a paste, or says why not.
    pub fn read(&mut self, store: &Store, text: &str) {
        let assumed = self.bot.map(|bot| bot.rules).into_iter().chain(store.table_rules()).collect_vec();
        let import = Import::read(text, &assumed);
        match self.bot.into_iter().fold(import, |import, bot| import?.confined_to(bot)) {
            Ok(import) => self.propose(store, Change::Import(import)),
            Err(cause) => self.refuse(cause),
        }
    }

    pub fn refuse(&mut self, cause: Message) {
        self.proposal = None;
        self.tell(message!("memory-refused", cause), true);
    }

    /// `is_denied` is whether the browser allows no storage at all.
    pub fn confirm(&mut self, store: &mut Store, is_denied: bool) {
        if let Some((change, _)) = self.proposal.take() {
            self.carry_out(store, &change, is_denied);
        }
    }

    pub fn carry_out(&mut self, store: &mut Store, change: &Change, is_denied: bool) {
        let outcome = match (store.carry_out(change), change) {
            (Err(Refusal::Nothing), Change::Import(_)) => Ok(message!("memory-was-imported-already")),
            (Err(refusal), _) => Err(refusal),
            (Ok(_), Change::Reset(_) | Change::ResetUnreadable) => Ok(message!("memory-was-reset")),
            (Ok(_), Change::Erase(_) | Change::Destroy(_) | Change::Trim(_)) => {
                Ok(message!("memory-was-deleted"))
            }
            (Ok(_), Change::Discard(..)) => Ok(message!("memory-was-discarded")),
            (Ok(_), Change::Import(_) | Change::Keep(..)) if is_denied => {
                Ok(message!("memory-was-imported-unsaved"))
            }
            (Ok(_), Change::Import(_) | Change::Keep(..)) => Ok(message!("memory-was-imported")),
        };
        let imported =
            if let (Ok(_), Change::Import(import)) = (&outcome, change) { import.bot() } else { None };
        self.report(outcome);
        self.notice.iter_mut().for_each(|notice| notice.imported = imported);
    }

    pub fn restore(&mut self, store: &mut Store, action: &DataAction) {
        let (thing, _) = removed_name(action, &store.contents(action));
        self.report(store.restore(action.id()).map(|()| message!("memory-was-restored", thing)));
    }

    pub fn reverse(&mut self, store: &mut Store, direction: UndoDirection) {
        self.report(reverse(store, direction, self.bot));
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Nothing => message!("memory-no-change"),
            Refusal::Full => message!("memory-too-full"),
        }
    }
}

/// Undoes or redoes, and says what.
pub(crate) fn reverse(
    store: &mut Store,
    direction: UndoDirection,
    bot: Option<BotKey>,
) -> Result<Message, Refusal> {
    let action = cause_name(store.reverse(direction, bot)?);
    Ok(match direction {
        UndoDirection::Undo => message!("memory-was-undone", action),
        UndoDirection::Redo => message!("memory-was-redone", action),
    })
}

/// What a person can choose to reset. A bot that neither learns nor recalls has nothing to forget.
pub(crate) fn reset_menu() -> Vec<(Scope, Message)> {
    let remembers = |&bot: &BotName| {
        let usual =
            |game: GameName| Setup { opponent: Opponent::Bot(bot), ..Setup::usual(game.standard_rules(), 0) };
        bot.learns() || GameName::all().any(|game| bot.recalls(&usual(game), Help::None))
    };
    let bots = BotName::all().filter(remembers).map(Scope::Bot);
    let scopes = [Scope::All].into_iter().chain(bots).chain(KINDS.map(|(topic, _)| Scope::Topic(topic)));
    scopes.map(|scope| (scope, scope_name(scope))).collect()
}

/// What one bot has learned, as a file.
pub(crate) struct BotFile {
    /// Such as `learner-matchsticks-pile-20-take-3-last-wins`.
    pub stem: String,
    pub extension: &'static str,
    pub text: String,
}

impl BotFile {
    /// A table of tallies, if the bot has one that a person could read.
    pub fn is_csv(key: BotKey) -> bool {
        let keeps_tallies = key.memory().is_some_and(|(memory, _)| memory.rates_positions());
        keeps_tallies && key.rules.solvable().is_some_and(|rules| rules.tally_file().is_some())
    }

    pub fn of(store: &Store, key: BotKey) -> Self {
        let (name, brain) = (format!("{} {}", key.bot.word(), key.rules), store.brain(key));
        let stem = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).join("-");
        match key
            .rules
            .solvable()
            .and_then(|rules| Some((rules, rules.tally_file()?)))
            .filter(|_| Self::is_csv(key))
        {
            Some((rules, file)) => Self {
                stem,
                extension: "csv",
                text: (file.write)(rules, &((*brain.learning.tallies).clone(), brain.trained)),
            },
            None => Self { stem, extension: "json", text: store.export_bot(key) },
        }
    }
}
