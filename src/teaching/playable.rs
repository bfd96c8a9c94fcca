//! What the page needs from a game beyond its rules.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::names::PlayerNames;
use crate::game::{BySide, Game, Side, Turn};
use crate::util::{LinkError, Query};
use crate::words::{Message, message};

/// What never changes with a game's settings.
pub(crate) struct GameProfile {
    pub title: Message,
    /// An outline in a 24×24 box.
    pub icon: &'static str,
    pub credit: Message,
    /// Whether a game lasts long enough to be worth resigning, or agreeing a draw.
    pub can_resign: bool,
    /// What it calls one exchange, as a key for the language files: `round` or `move`.
    pub round: &'static str,
    /// Why counting endings, as Fembot does, falls short in this game.
    pub counting_flaw: Message,
}

/// How a game begins, beyond its rules. A string is a link's parameter, which only the game reads.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Start {
    /// The seed decides, if anything is left to chance.
    Usual,
    /// One exact position, which a new game does not repeat.
    Given(String),
    /// Another way to begin, which a new game keeps to.
    Variant(String),
}

impl Start {
    pub fn parameter(&self) -> Option<&str> {
        match self {
            Self::Usual => None,
            Self::Given(parameter) | Self::Variant(parameter) => Some(parameter),
        }
    }
}

/// Something that a side has brought off, and that a bot may remark on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Highlight {
    /// A small card has beaten the biggest.
    Undercut,
    /// It gave up points to leave the other side a card that beats nothing.
    Dud,
    /// It has won from well behind.
    Comeback,
}

pub(crate) trait Playable: Game {
    fn profile(self) -> &'static GameProfile;

    /// Its settings, which make both its form and its links.
    fn fields(self) -> Vec<Field>;

    /// These rules, with whichever of the [`fields`](Self::fields) the query gives.
    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError>;

    /// The rules in a few words, to tell them from others.
    fn describe(self) -> Message;

    fn take_start(self, query: &mut Query) -> Result<Start, LinkError>;

    /// The label of the choice between ways to begin, and each way with its own, if there is a choice.
    fn starts_on_offer(self) -> Option<(Message, Vec<(Start, Message)>)>;

    /// The label of the button that replays a game from the other side.
    fn swap_label(self, start: &Start) -> Message;

    /// What to call the choice of who is first, unless nobody is.
    fn first_mover(self, start: &Start) -> Option<Message>;

    fn opening(self, start: &Start, first: Side, seed: u64) -> Self::Position;

    /// The start that gives this position, if it is an opening.
    fn start_of(self, position: Self::Position) -> Start;

    /// Each side's points, in a game that has points.
    fn score_line(self, position: Self::Position) -> Option<BySide<i32>>;

    /// Whether the turn played from here completes a round.
    fn ends_round(self, position: Self::Position) -> bool;

    /// The goal, in one line.
    fn goal(self) -> Message;

    /// The rules, a paragraph at a time.
    fn how_to_play(self, start: &Start) -> Vec<Message>;

    /// What can be seen on the table, for someone who cannot see it.
    fn scene(self, position: Self::Position, names: PlayerNames) -> Message;

    /// What happened in one turn.
    fn narrate(self, before: Self::Position, turn: Turn<Self::Move>, names: PlayerNames) -> Message;

    /// Why the game is over, where the last turn and the result do not say.
    fn ending(self, _last: Self::Position, _names: PlayerNames) -> Option<Message> {
        None
    }

    /// What the side that sees this position is asked to do, in lower case, to follow a name.
    fn prompt(self, _position: Self::Position) -> Message {
        message!("status-your-turn")
    }

    /// That this player has moved, but not how.
    fn hidden_move(self, name: Message) -> Message {
        message!("status-chosen", name)
    }

    /// A move as people are shown it, unless it is to wait. Its notation is for files, and is never translated.
    fn move_name(self, position: Self::Position, chosen: Self::Move) -> Option<Message> {
        self.notation(position, chosen).map(Message::text)
    }

    /// What is remarkable about the latest of these positions, which are a whole game so far.
    fn highlight(self, positions: &[Self::Position]) -> Option<(Highlight, Side)>;
}
