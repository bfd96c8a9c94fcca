//! Requests to the seated bot, as plain data, so that it can think on either thread.

use serde::{Deserialize, Serialize};

use super::panel::BotPanel;
use super::player::{Player, Seat, Thought};
use crate::catalogue::{AnyGame, AnyMove};
use crate::session::{Figures, GameRecord};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BotRequest {
    /// About this turn of the game, knowing only the turns before it.
    Think(u32),
    Panel,
    /// What to note in the journal beside this finished game.
    Figures,
    /// The person's best move against it, if that can win.
    Tip,
    /// Whether it accepts a draw.
    AnswerDraw,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BotResponse {
    Thought(Thought),
    Panel(Box<BotPanel>),
    Figures(Figures),
    Tip(Option<AnyMove>),
    AcceptsDraw(bool),
}

/// Keeps a bot seated between requests, so that it works each thing out once.
#[derive(Default)]
pub(crate) struct PlayerHost(Option<Box<dyn Player>>);

impl PlayerHost {
    /// The first request, and any after the bot or its knowledge has changed, brings a seat.
    pub fn answer(
        &mut self,
        seat: Option<Seat<AnyGame>>,
        game: &GameRecord,
        request: &BotRequest,
    ) -> BotResponse {
        if let Some(seat) = seat {
            self.0 = Some(seat.player());
        }
        let player = self.0.as_deref().expect("the first request brings a seat");
        let mut session = game.restore();
        match *request {
            BotRequest::Think(turn) => {
                session.history.rewind(turn as usize);
                BotResponse::Thought(player.think(&session))
            }
            BotRequest::Panel => BotResponse::Panel(player.panel(&session).into()),
            BotRequest::Figures => BotResponse::Figures(player.figures(&session)),
            BotRequest::AnswerDraw => BotResponse::AcceptsDraw(player.accepts_draw(&session)),
            BotRequest::Tip => BotResponse::Tip(player.tip(&session)),
        }
    }
}
