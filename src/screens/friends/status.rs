//! What is said about a game by link.

use crate::game::Side;
use crate::session::{LinkGame, StatusLine, offer_of_draw};
use crate::teaching::Playable;
use crate::words::{Message, message};

/// In the order in which the list shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LinkStage {
    MyTurn,
    ToSend,
    Waiting,
    Finished,
}

impl LinkStage {
    /// Whether the friend is waiting for me.
    pub fn is_mine(self) -> bool {
        self <= Self::ToSend
    }

    pub fn label(self) -> Message {
        match self {
            Self::MyTurn => message!("friends-stage-mine"),
            Self::ToSend => message!("friends-stage-to-send"),
            Self::Waiting => message!("friends-stage-theirs"),
            Self::Finished => message!("friends-stage-finished"),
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
        let (rules, name) = (history.game, names.name(Side::Them));
        let offer = self.draw_offer().map(|side| offer_of_draw(names, side));
        let face_down = self.face_down().map(|side| match side {
            Side::Me => message!("friends-move-hidden"),
            Side::Them => rules.hidden_move(name.clone()),
        });
        let events = Message::sentences(
            (history.turns().is_empty().then(|| rules.goal()).into_iter())
                .chain((self.first_new_turn()..history.turns().len()).map(|turn| history.event(turn, names)))
                .chain([face_down, offer, history.ending(names)].into_iter().flatten()),
        );
        let hidden = self.my_face_down_move().and_then(|chosen| rules.move_name(history.position(), chosen));
        let prompt = history.result().unwrap_or_else(|| match (self.stage(), hidden) {
            (LinkStage::MyTurn, _) if self.face_down().is_some() => {
                Message::sentences([message!("friends-ready", name), history.request(Side::Me)])
            }
            (LinkStage::MyTurn, _) => history.request(Side::Me),
            (LinkStage::ToSend, _) if self.steps().is_empty() => message!("friends-they-start", name),
            (LinkStage::ToSend, Some(action)) => message!("friends-now-send-hidden", action),
            (LinkStage::ToSend, None) => message!("friends-now-send"),
            (LinkStage::Waiting | LinkStage::Finished, _) => message!("friends-waiting", name),
        });
        let scene = if self.is_over() { Message::EMPTY } else { rules.scene(history.position(), names) };
        StatusLine { events, scene, prompt, ..StatusLine::default() }
    }
}
