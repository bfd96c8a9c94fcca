//! What the page needs from a game beyond its rules. Nothing here has a default to fall into.

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::names::PlayerNames;
use super::tally_file::TallyFile;
use crate::game::{BySide, Game, Side, Turn};
use crate::util::{LinkError, Query};

/// What never changes with a game's settings.
pub(crate) struct GameProfile {
    pub title: &'static str,
    /// An outline in a 24×24 box.
    pub icon: &'static str,
    pub credit: &'static str,
    /// What it calls one exchange, such as “round”.
    pub round: &'static str,
    /// The label of the button that replays a game from the other side.
    pub swap: &'static str,
    /// Why counting endings, as Fembot does, falls short in this game.
    pub counting_flaw: &'static str,
}

/// What an exact analysis of the whole game costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// About as much as playing it. Such a game is small enough to teach the Learner by hand.
    Trivial,
    /// Less than anyone notices.
    Light,
    /// Enough to hold up a tap.
    Heavy,
    /// Seconds, so only the lab attempts it.
    Vast,
}

/// How the sides come by what they start with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deal {
    /// The seed decides, if anything is left to chance.
    Shuffled,
    /// These are my cards.
    Hand(Vec<u8>),
    /// They pick in turn.
    Draft,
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

/// How an export writes a learner's tallies.
#[derive(Clone, Copy)]
pub(crate) enum TallyNotation {
    /// One number for each key below this.
    Array(u8),
    /// Each key in words, with its number.
    Words,
}

pub(crate) trait Playable: Game {
    fn profile(self) -> &'static GameProfile;

    fn effort(self) -> Effort;

    /// Its settings, which make both its form and its links.
    fn fields(self) -> Vec<Field>;

    /// These rules, with whichever of the [`fields`](Self::fields) the query gives.
    fn adjusted(self, query: &mut Query) -> Result<Self, LinkError>;

    /// The rules in a few words, to tell them from others.
    fn describe(self) -> String;

    fn take_deal(self, query: &mut Query) -> Result<Deal, LinkError>;

    /// The ways to begin that a person can choose between.
    fn deals_on_offer(self) -> Vec<(Deal, &'static str)>;

    /// What to call the choice of who is first, unless nobody is.
    fn first_mover(self, deal: &Deal) -> Option<&'static str>;

    fn opening(self, deal: &Deal, first: Side, seed: u64) -> Self::Position;

    /// The deal that gives this position, if it is an opening.
    fn deal_of(self, position: Self::Position) -> Deal;

    /// Each side's points, in a game that has points.
    fn score_line(self, position: Self::Position) -> Option<BySide<i32>>;

    /// Whether the turn played from here completes a round.
    fn ends_round(self, position: Self::Position) -> bool;

    /// The goal, in one line.
    fn goal(self) -> String;

    /// The rules, a paragraph at a time.
    fn how_to_play(self) -> Vec<String>;

    /// What can be seen on the table, for someone who cannot see it.
    fn scene(self, position: Self::Position, names: PlayerNames) -> String;

    /// What happened in one turn.
    fn narrate(self, before: Self::Position, turn: Turn, names: PlayerNames) -> String;

    /// What the side that sees this position is asked to do, in lower case, to follow a name.
    fn prompt(self, position: Self::Position) -> &'static str;

    /// What is remarkable about the latest of these positions, which are a whole game so far.
    fn highlight(self, positions: &[Self::Position]) -> Option<(Highlight, Side)>;

    fn tally_notation(self) -> TallyNotation;

    /// A file for one table of tallies alone, if it is small enough for a person to read.
    fn tally_file(self) -> Option<TallyFile<Self>>;

    fn is_tally_key(self, key: u64) -> bool;

    fn write_tally_key(self, key: u64) -> String;

    fn parse_tally_key(self, text: &str) -> Result<u64, String>;
}
