//! Fembot's tree of endings, late enough in a game for every one to be drawn.

use itertools::iproduct;

use super::picture::{CardEndings, FemtoPicture};
use super::plan::new_game;
use crate::analysis::{AllEndings, Strategy};
use crate::bot::Fembot;
use crate::game::{Femto, FemtoPosition, Game, History, Move, Side, Solvable};
use crate::screens::play::Mood;
use crate::screens::story::{Character, GameTree, SceneAct, SceneStep, StoryScene, Telling};
use crate::session::BotName;
use crate::words::message;

/// A deal and four rounds, after which Fembot has two cards and one is clearly the better.
const HAND: [u8; 4] = [3, 6, 7, 10];
const TURNS: [(u8, u8); 8] = [(7, 2), (0, 7), (2, 5), (2, 0), (10, 4), (0, 10), (3, 8), (8, 0)];

/// As Fembot sees it.
pub(super) fn late_position() -> FemtoPosition {
    let game = Femto::default();
    let mut history = History::new(game, game.deal(&HAND).expect("it is half the standard pack"));
    history.push_numbers(&TURNS).expect("the turns are legal");
    history.view(Side::Them)
}

/// Every ending that follows from these moves of mine.
fn endings(position: FemtoPosition, moves: impl Iterator<Item = Move>) -> GameTree {
    let game = Femto::default();
    let branch = |(mine, theirs)| {
        let next = game.after(position, mine, theirs);
        endings(next, game.moves(next))
    };
    let branches = iproduct!(moves, game.replies(position)).map(branch).collect();
    GameTree { value: game.margin(position).unwrap_or(0), is_lit: false, branches }
}

pub(super) struct CountingEndings {
    cards: Vec<CardEndings>,
    /// The card that Fembot plays.
    chosen: u8,
    /// How many ways a whole game can end.
    all_endings: u128,
}

impl CountingEndings {
    pub fn new() -> Self {
        let (game, position) = (Femto::default(), late_position());
        let of_card = |card: Move| CardEndings {
            card: game.pack().cards()[card.index()],
            tree: endings(position, [card].into_iter()),
            is_open: false,
        };
        Self {
            cards: game.moves(position).map(of_card).collect(),
            chosen: game.pack().cards()[Fembot::new(game).odds(position).pick(0.0).index()],
            all_endings: AllEndings::new(game).from(new_game().position()),
        }
    }
}

impl StoryScene for CountingEndings {
    fn telling(&self) -> Telling {
        let mut cards = self.cards.clone();
        let closed = cards.iter().position(|card| !card.is_open);
        let caption = match (cards.iter().find(|card| card.is_open), closed) {
            (None, _) => message!("story-femto-endings"),
            (Some(open), Some(_)) => {
                message!(
                    "story-femto-one-card",
                    card = open.card,
                    endings = open.tree.tips().len(),
                    wins = open.wins()
                )
            }
            (Some(_), None) => {
                message!("story-femto-counted", card = self.chosen, endings = self.all_endings)
            }
        };
        for card in &mut cards {
            card.tree.is_lit = closed.is_none() && card.card == self.chosen;
        }
        let (step, mood) = match closed {
            Some(index) => (SceneStep::Yours(SceneAct::Touch(index)), Mood::Calm),
            None => (SceneStep::Done, Mood::Pleased),
        };
        let character = Some(Character { bot: BotName::Fembot, stage: 0, mood });
        Telling { character, ..Telling::new(caption, step) }.with_picture(FemtoPicture::Endings(cards))
    }

    fn act(&mut self, act: SceneAct) {
        if let SceneAct::Touch(index) = act
            && let Some(card) = self.cards.get_mut(index)
        {
            card.is_open = true;
        }
    }
}
