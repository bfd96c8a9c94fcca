//! What a bot's panel is made of. A screen draws these without knowing whose they are.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bar {
    pub label: String,
    pub value: f64,
    pub text: String,
    /// A word that picks this bar out, such as “chosen”.
    pub mark: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PanelItem {
    /// Something that has just happened, and deserves a fuss.
    Moment(String),
    Caption(String),
    Text(String),
    /// In the bot's own voice.
    Speech(String),
    Note(String),
    /// Bars that fill their track at 1, or at the largest value if that is more.
    Bars(Vec<Bar>),
    Grid {
        label: String,
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    /// Steps to climb, and the one that it has reached.
    Stages {
        names: Vec<String>,
        reached: u32,
    },
    /// Its latest games, oldest first: its final lead, and its strength afterwards if that is known.
    Life(Vec<(i32, Option<f64>)>),
    Offer(PanelAction),
}

/// Something that the person can do about a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PanelAction {
    /// Runs this training link there and then.
    Training {
        label: String,
        link: String,
    },
    Link {
        label: String,
        link: String,
    },
    /// Shows, move by move, how to punish its habits.
    Guide,
    SwapSeats,
    Freeze,
}

/// A bot as it is now, apart from any one move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotPanel {
    /// Which of its faces it has grown into.
    pub stage: u32,
    pub line: String,
    /// A few words that must be seen without scrolling to the panel.
    pub flag: Option<String>,
    /// Something to do before anything else, shown with the flag.
    pub urgent: Option<PanelAction>,
    pub items: Vec<PanelItem>,
    /// The tallies that mislead it.
    pub doubted: Vec<u64>,
}
