use super::choice::BotChoice;
use super::panel::{BotPanel, PanelItem};
use super::player::{Player, Seat, Thought};
use crate::analysis::Odds;
use crate::catalogue::{AnyGame, AnyPosition, with_solvable};
use crate::game::Side;
use crate::session::Session;
use crate::words::Message;

/// A bot in a solvable game, with nothing to show but its reasons for each move.
pub(super) struct BasicPlayer {
    pub seat: Seat,
    /// Whose program it follows, if anyone's.
    credit: Option<Message>,
    choose: Box<dyn Fn(AnyPosition, f64) -> BotChoice>,
}

impl BasicPlayer {
    pub fn new(seat: Seat) -> Self {
        let choose = with_solvable!(seat.rules, game => {
            let bot = seat.bot.build(game, &seat.known);
            Box::new(move |position, roll| BotChoice::new(game, &*bot, position, |odds: &Odds| odds.pick(roll))) as Box<_>
        });
        Self { seat, credit: None, choose }
    }

    pub fn boxed(seat: Seat<AnyGame>) -> Box<dyn Player> {
        Box::new(Self::new(seat.solvable()))
    }

    pub fn crediting(self, credit: Message) -> Self {
        Self { credit: Some(credit), ..self }
    }
}

impl Player for BasicPlayer {
    fn think(&self, session: &Session) -> Thought {
        if session.waits(Side::Them) {
            return Thought::waiting();
        }
        let history = &session.history;
        let choice = (self.choose)(history.view(Side::Them), session.roll(history.turns().len()));
        Thought { chosen: choice.chosen.into(), reasons: self.seat.bot.reasons(&choice), guess: None }
    }

    fn panel(&self, _: &Session) -> BotPanel {
        let items = self.credit.clone().map(PanelItem::note).into_iter().collect();
        BotPanel { line: self.seat.bot.profile().line.clone(), items, ..BotPanel::default() }
    }
}
