//! What is saved, and what is about to happen to it, in words.

use itertools::join;

use super::export::Export;
use super::import::Import;
use super::replace::BulkChange;
use crate::session::BotName;
use crate::storage::records::{BotData, NoteTopic};
use crate::storage::scope::{BotKey, Scope};
use crate::teaching::Playable;
use crate::util::{Keyword, counted};

impl Scope {
    /// What a person can choose to reset, with its label.
    pub fn on_offer() -> Vec<(Self, &'static str)> {
        let bots = BotName::all().map(|bot| (Self::Bot(bot), bot.title()));
        let topics = NoteTopic::all().filter_map(|topic| Some((Self::Topic(topic), topic.title()?)));
        [(Self::All, "Everything")].into_iter().chain(bots).chain(topics).collect()
    }
}

impl BotData {
    pub fn summary(&self, bot: BotName) -> String {
        let record = (self.record.games() > 0).then(|| self.record.describe(bot));
        let learned =
            bot.opponent().memory().and_then(|memory| memory.inventory(&self.learning, self.trained));
        join([record, learned, self.frozen.then(|| "Frozen".to_owned())].into_iter().flatten(), " · ")
    }
}

impl Export {
    /// All that is not a bot's, such as `3 finished games, 1 solved puzzle`.
    pub fn summary(&self) -> Option<String> {
        let count = |topic| self.notes.iter().filter(|note| note.topic() == topic).count();
        let notes = NoteTopic::all().filter_map(|topic| Some((count(topic), topic.noun()?)));
        let kinds = notes.chain([(self.games.len(), "unfinished game")]).filter(|&(count, _)| count > 0);
        Some(join(kinds.map(|(count, noun)| counted(count as u32, noun)), ", "))
            .filter(|text| !text.is_empty())
    }
}

impl BulkChange {
    pub fn question(&self) -> &'static str {
        match self {
            Self::Reset(_) => "Forget this?",
            Self::ResetUnreadable => "Reset the unreadable data?",
            Self::Import(Import::Everything { .. }) => "Replace everything with this?",
            Self::Import(Import::Tally(..)) => "Use this tally?",
        }
    }

    pub fn consequence(&self) -> String {
        match self {
            Self::Reset(Scope::All) => {
                "Everything goes, except the games on the tables and what this tab has written in the lab."
                    .to_owned()
            }
            Self::Reset(Scope::Bot(bot) | Scope::Key(BotKey { bot, .. })) => {
                format!(
                    "{} starts afresh, and so does your record against it. Your list of games stays.",
                    bot.title()
                )
            }
            Self::Reset(Scope::Topic(_)) => {
                "Your record and all that the bots have learned will stay.".to_owned()
            }
            Self::ResetUnreadable => "Only what cannot be read is removed.".to_owned(),
            Self::Import(Import::Everything { backup, unreadable }) => {
                let mut text =
                    "It replaces your games, your puzzles, your record and all that the bots have learned."
                        .to_owned();
                if !backup.games.is_empty() {
                    text += " An unfinished game in it takes the place of the one on its table.";
                }
                if *unreadable > 0 {
                    text += &format!(
                        " It leaves out {} that cannot be read.",
                        counted(*unreadable as u32, "piece")
                    );
                }
                text
            }
            Self::Import(Import::Tally(BotKey { bot, rules }, _)) => format!(
                "It replaces the {}’s tallies for {}. Any rules that it does not state are those now set at that table.",
                bot.title(),
                rules.describe()
            ),
        }
    }
}
