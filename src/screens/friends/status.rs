//! What is said about a game by link.

use itertools::Itertools;

use crate::game::{Game, Side};
use crate::session::{LinkGame, StatusLine};
use crate::teaching::Playable;
use crate::util::capitalised;

/// In the order in which the list shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LinkStage {
    MyTurn,
    ToSend,
    Waiting,
    Finished,
}

impl LinkStage {
    pub fn label(self) -> &'static str {
        match self {
            Self::MyTurn => "Your turn",
            Self::ToSend => "Not sent yet",
            Self::Waiting => "Their turn",
            Self::Finished => "Finished",
        }
    }
}

impl LinkGame {
    pub fn stage(&self) -> LinkStage {
        match self.to_move() {
            Some(Side::Me) => LinkStage::MyTurn,
            _ if self.has_unsent_steps() => LinkStage::ToSend,
            Some(Side::Them) => LinkStage::Waiting,
            None => LinkStage::Finished,
        }
    }

    /// Whether the latest link is one of mine, which the friend may have lost.
    pub fn can_send(&self) -> bool {
        let last = self.steps().last().map_or(self.starter, |&(side, _)| side);
        self.to_move() != Some(Side::Me) && last == Side::Me
    }

    /// Whether I have sent nothing in this game so far.
    pub fn is_my_first_link(&self) -> bool {
        let has_moved = |exchanged| self.steps()[..exchanged].iter().any(|&(side, _)| side == Side::Me);
        self.exchanged.is_none_or(|exchanged| self.starter == Side::Them && !has_moved(exchanged))
    }

    /// The first turn to have been played since I last chose anything.
    pub fn first_new_turn(&self) -> usize {
        let mine = self.steps().iter().rposition(|&(side, _)| side == Side::Me);
        mine.map_or(0, |step| self.up_to(step).history().turns().len())
    }

    pub fn status(&self) -> StatusLine {
        let (history, names) = (self.history(), self.setup().names());
        let (rules, friend) = (history.game, names.subject(Side::Them));
        let offer = self.draw_offer().map(|side| format!("{} offered a draw.", names.subject(side)));
        let face_down = self.face_down().map(|side| match side {
            Side::Me => "Your move is hidden.".to_owned(),
            Side::Them => format!("{friend} {}.", rules.profile().hidden_move),
        });
        let events = (history.turns().is_empty().then(|| rules.goal()).into_iter())
            .chain((self.first_new_turn()..history.turns().len()).map(|turn| history.event(turn, names)))
            .chain([face_down, offer, history.ending(names)].into_iter().flatten())
            .join(" ");
        let hidden = self.my_face_down_move().and_then(|chosen| rules.notation(history.position(), chosen));
        let prompt = history.result().unwrap_or_else(|| match self.stage() {
            LinkStage::MyTurn if self.face_down().is_some() => {
                format!("{friend} is ready. {}", capitalised(rules.prompt(history.position())))
            }
            LinkStage::MyTurn => capitalised(rules.prompt(history.position())),
            LinkStage::ToSend if self.steps().is_empty() => format!("{friend} goes first."),
            LinkStage::ToSend => hidden.map_or("Now send your move.".to_owned(), |hidden| {
                format!("{hidden}, face down. Now send it.")
            }),
            LinkStage::Waiting | LinkStage::Finished => {
                format!("Open {} link when it comes.", names.whose(Side::Them))
            }
        });
        let scene = if self.is_over() { String::new() } else { rules.scene(history.position(), names) };
        StatusLine { events, scene, prompt, ..StatusLine::default() }
    }
}
