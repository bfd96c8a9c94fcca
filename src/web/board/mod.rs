//! How each game looks. This is the only part of the page that differs between them.

mod cards;
mod matches;

use crate::catalogue::{Names, Playable};
use crate::game::History;
use yew::prelude::*;

use super::reasoning::Reasoning;
use crate::bot::Tallies;
use crate::game::{Move, Side};

/// Whose move it is, and how to make one.
pub struct Controls {
    pub side: Side,
    /// False while the bot moves. The buttons stay, so that the focus does.
    pub enabled: bool,
    pub on_choose: Callback<Move>,
}

/// The Learner's memory, for a board that has a place to draw it.
pub struct Memory<'a> {
    pub tallies: &'a Tallies,
    pub reasoning: Option<&'a Reasoning>,
    /// The changes that the finished game brought.
    pub lesson: Tallies,
}

pub struct Scene<'a, G: Playable> {
    pub history: &'a History<G>,
    pub names: Names,
    pub controls: Option<&'a Controls>,
    /// The side that has put a card face down, if one has.
    pub face_down: Option<Side>,
    pub memory: Option<Memory<'a>>,
}

pub trait Board: Playable {
    const SWAP: &'static str;

    fn board(scene: &Scene<Self>) -> Html;

    /// Buttons for the moves that are not made on the board itself.
    fn actions(history: &History<Self>, controls: &Controls) -> Vec<Html>;

    /// The rules, a paragraph at a time.
    fn explain(self) -> Vec<String>;
}
