//! What a bot's panel is made of. A screen draws these without knowing whose they are.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::memory::BotState;
use super::weight_chart::WeightChart;
use crate::bot::Learning;
use crate::catalogue::{AnyGame, AnyMove, Listed};
use crate::game::{History, Side};
use crate::session::{BotName, FinishedGame};
use crate::teaching::{Playable, Start};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bar {
    pub label: Message,
    pub value: f64,
    pub text: Message,
    /// A word that picks this bar out, such as “chosen”.
    pub mark: Option<Message>,
}

impl Bar {
    pub fn percent(label: Message, value: f64) -> Self {
        Self { label, value, text: Message::percent(value), mark: None }
    }

    /// For a move that a bot weighed up.
    pub fn of_move(label: Message, value: f64, text: Message, is_chosen: bool) -> Self {
        Self { label, value, text, mark: is_chosen.then_some(message!("panel-chosen")) }
    }
}

/// How often something happened in the person's latest games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frequency {
    pub label: Message,
    pub hits: u32,
    pub tries: u32,
    /// The hits that luck would average, where that means anything.
    pub by_luck: Option<f64>,
    /// How many games were counted.
    pub games: u32,
}

/// Moves to show on the board that the bot was thinking about, in a game that can start from any position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MoveDiagram {
    rules: AnyGame,
    start: Start,
    pub moves: DiagramMoves,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum DiagramMoves {
    /// Each legal move, with a bar from 0 to 1.
    Options(Vec<(AnyMove, Bar)>),
    /// Its move, the reply that it expects, and so on.
    Line(Vec<AnyMove>),
    /// No moves, but what each piece is worth to it, as in [`BoardMarks::worths`](crate::catalogue::BoardMarks).
    Worths(Vec<(u8, i32)>),
}

impl MoveDiagram {
    /// `position` is as the bot sees it. A start is written from the other seat, since odds depend on who has which.
    pub fn new<G: Listed>(game: G, position: G::Position, moves: DiagramMoves) -> Self {
        Self { rules: game.any(), start: game.start_of(game.flip(position)), moves }
    }

    /// A game that begins at the position, with the bot (`Side::Them`) to move.
    pub fn history(&self) -> History<AnyGame> {
        History::new(self.rules, self.rules.opening(&self.start, Side::Them, 0))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PanelItem {
    Caption(Message),
    Text(Message),
    /// In the bot's own voice.
    Speech(Message),
    Note(Message),
    /// Bars that fill their track at 1, or at the largest value if that is more.
    Bars(Vec<Bar>),
    Frequency(Frequency),
    Diagram(MoveDiagram),
    Weights(WeightChart),
    Grid {
        label: Message,
        headings: Vec<Message>,
        rows: Vec<Vec<Message>>,
    },

    /// Its latest games, oldest first: its final lead, and its strength afterwards if that is known.
    Life(Vec<(i32, Option<f64>)>),
    Network(NetworkDiagram),
    Offer(PanelAction),
    /// Folded away until it is asked for.
    More(Vec<PanelItem>),
}

impl PanelItem {
    pub fn caption(text: Message) -> Self {
        Self::Caption(text)
    }

    pub fn text(text: Message) -> Self {
        Self::Text(text)
    }

    pub fn note(text: Message) -> Self {
        Self::Note(text)
    }
}

/// The journal's name for its strength after a game.
pub(crate) const STRENGTH: &str = "strength";

/// As many games as fit the chart.
const GAMES_SHOWN: usize = 30;

/// A learning bot's latest games, and its strength after each.
pub(crate) fn life_chart(BotState { games, .. }: &BotState) -> Option<PanelItem> {
    let column = |played: &Rc<FinishedGame>| {
        Some((-played.game.restore().history.margin()?, played.figures.get(STRENGTH).copied()))
    };
    let columns: Vec<_> =
        games[games.len().saturating_sub(GAMES_SHOWN)..].iter().filter_map(column).collect();
    (!columns.is_empty()).then_some(PanelItem::Life(columns))
}

/// A neural network at work on one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct NetworkDiagram {
    /// The inputs, each hidden layer, and the outputs.
    pub layers: Vec<Vec<Neuron>>,
    /// The strongest of the signals into each layer after the first.
    pub signals: Vec<Vec<Signal>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Neuron {
    /// From 0 to 1: a hidden neuron's as a share of the highest in its layer.
    pub activity: f32,
    /// What an input or an output stands for, if it is in use.
    pub label: Option<Message>,
}

/// What one neuron passes to another: its value times the weight between them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signal {
    pub from: usize,
    pub to: usize,
    /// From −1 to 1, as a share of the strongest between the two layers.
    pub strength: f32,
}

/// Something that the person can do about a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PanelAction {
    /// Runs this training link there and then.
    Training {
        label: Message,
        link: String,
    },
    Link {
        label: Message,
        link: String,
    },
    /// Begins a game with this side to start, and shows move by move how to punish its habits.
    Guide(Side),
    Practise(Practice),
    SwapSeats,
    Freeze,
}

impl PanelAction {
    /// Whether it makes the bot grow, there at the table.
    pub fn raises(&self) -> bool {
        matches!(self, Self::Guide(_) | Self::Practise(_))
    }
}

/// Games that a bot plays while the person watches, until it reaches a stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Practice {
    pub partner: PracticePartner,
    pub stage: u32,
    /// The games that it plays between one look at its growth and the next.
    pub round_length: u32,
    pub most_rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PracticePartner {
    /// Someone who knows its tallies. A round is then one game.
    Expert,
    Bot(BotName),
    Itself,
}

impl Practice {
    /// `None` at the last stage. Each stage takes more games than the one before, so its rounds are twice as long.
    pub fn for_next_stage(growth: &Growth, partner: PracticePartner, babys_round: u32) -> Option<Self> {
        let (stage, round_length) = (growth.stage + 1, babys_round << growth.stage);
        (!growth.is_complete()).then_some(Self { partner, stage, round_length, most_rounds: 12 })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GrowthStage {
    pub name: Message,
    /// The strength at which it begins.
    pub from: f64,
}

/// How far a learning bot has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Growth {
    /// At least two, weakest first.
    pub stages: Vec<GrowthStage>,
    pub stage: u32,
    /// From 0 to 1.
    pub strength: f64,
    /// A sentence that gives the strength, and says what it measures.
    pub explanation: Message,
}

impl GrowthStage {
    /// The first four stages are the same in every game.
    pub fn names(last: Message) -> [Message; 5] {
        [
            message!("learner-stage-baby"),
            message!("learner-stage-crawling"),
            message!("learner-stage-walking"),
            message!("learner-stage-running"),
            last,
        ]
    }
}

impl Growth {
    pub fn stage_name(&self) -> &Message {
        &self.stages[self.stage as usize].name
    }

    pub fn is_complete(&self) -> bool {
        self.stage as usize + 1 == self.stages.len()
    }

    /// Where it stands, from 0 to 1, on a track that spaces the stages evenly.
    pub fn progress(&self) -> f64 {
        let stage = self.stage as usize;
        let towards_next = self.stages.get(stage + 1).map_or(0.0, |next| {
            let from = self.stages[stage].from;
            ((self.strength - from) / (next.from - from)).clamp(0.0, 1.0)
        });
        (stage as f64 + towards_next) / (self.stages.len() - 1) as f64
    }
}

/// The pattern behind an unbeatable bot's moves. It is shown only when asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secret {
    /// The tally keys that a winner leaves.
    pub keys: Vec<u64>,
    pub caption: Message,
}

/// A bot as it is now, apart from any one move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BotPanel {
    /// Which of its faces it has grown into.
    pub stage: u32,
    pub line: Message,
    /// A few words that must be seen without scrolling to the panel.
    pub flag: Option<Message>,
    /// Something to do before anything else, shown with the flag.
    pub urgent: Option<PanelAction>,
    pub items: Vec<PanelItem>,
    pub growth: Option<Growth>,
    /// What it asks the person to raise it to, in its own voice.
    pub goal: Option<Message>,
    /// What can be done about its learning, shown beside it on the table. What would help most is first.
    pub tools: Vec<PanelAction>,
    pub preset: Option<LearningPreset>,
    /// Set when the game on the table is the one that made it unbeatable.
    pub celebration: Option<Message>,
    pub secret: Option<Secret>,
    /// The tallies that mislead it.
    pub doubted: Vec<u64>,
}

/// Learning that someone else made, which can take the place of the bot's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LearningPreset {
    pub label: Message,
    pub description: Message,
    pub learning: Learning,
    pub trained: u32,
}
