//! A bot at the table, behind questions and answers, so that it can think on either thread.

use serde::{Deserialize, Serialize};

use super::choice::BotChoice;
use super::opponent::BotState;
use super::panel::{BotPanel, PanelItem};
use crate::analysis::Odds;
use crate::catalogue::{AnyGame, AnyMove, AnyPosition, SolvableGame, with_solvable};
use crate::game::{Game, History, Side};
use crate::session::{BotName, Figures, GameRecord, Session};

/// Who is playing what, and knowing what. The bot is `Side::Them`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat<G = SolvableGame> {
    pub bot: BotName,
    pub rules: G,
    pub known: BotState,
}

/// All that a bot settles about a turn before the person moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    pub chosen: AnyMove,
    pub reasons: Vec<PanelItem>,
    /// What it expects the person to do.
    pub guess: Option<AnyMove>,
}

impl Thought {
    pub fn waiting() -> Self {
        Self { chosen: AnyGame::WAIT, reasons: Vec::new(), guess: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BotRequest {
    /// About this turn of the game, knowing only the turns before it.
    Think(u32),
    Portray,
    /// What to note in the journal beside this finished game.
    Assess,
    /// The person's best move against it, if that can win.
    Guide,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum BotResponse {
    Thought(Thought),
    Portrait(BotPanel),
    Figures(Figures),
    Tip(Option<AnyMove>),
}

pub(crate) trait Player {
    fn think(&self, history: &History<AnyGame>, roll: f64) -> Thought;

    fn panel(&self, session: &Session) -> BotPanel;

    fn figures(&self, _finished: &History<AnyGame>) -> Figures {
        Figures::default()
    }

    /// Only a bot that makes [`Offer::Guide`](super::Offer::Guide) is asked.
    fn tip(&self, _history: &History<AnyGame>) -> Option<AnyMove> {
        None
    }
}

/// The mind of a bot that has nothing to show but its reasons.
pub(super) struct BasicPlayer {
    pub seat: Seat,
    choose: Box<dyn Fn(AnyPosition, f64) -> BotChoice>,
}

impl BasicPlayer {
    pub fn new(seat: Seat) -> Self {
        let choose = with_solvable!(seat.rules, game => {
            let bot = seat.bot.build(game, &seat.known);
            Box::new(move |position, roll| BotChoice::new(game, &*bot, position, |odds: &Odds| odds.pick(roll))) as Box<_>
        });
        Self { seat, choose }
    }
}

impl Player for BasicPlayer {
    fn think(&self, history: &History<AnyGame>, roll: f64) -> Thought {
        let position = history.view(Side::Them);
        if history.is_legal(Side::Them, AnyGame::WAIT) {
            return Thought::waiting();
        }
        let choice = (self.choose)(position, roll);
        Thought {
            chosen: choice.chosen.into(),
            reasons: self.seat.bot.opponent().reasons(&choice),
            guess: None,
        }
    }

    fn panel(&self, _: &Session) -> BotPanel {
        BotPanel { line: self.seat.bot.opponent().profile().line.to_owned(), ..BotPanel::default() }
    }
}

/// Keeps a bot seated between questions, so that it works each thing out once.
#[derive(Default)]
pub(crate) struct PlayerHost(Option<Box<dyn Player>>);

impl PlayerHost {
    /// The first question, and any after the bot or its knowledge has changed, brings a seat.
    pub fn answer(
        &mut self,
        seat: Option<Seat<AnyGame>>,
        game: &GameRecord,
        question: &BotRequest,
    ) -> BotResponse {
        if let Some(Seat { bot, rules, known }) = seat {
            self.0 = rules.solvable().map(|rules| bot.opponent().player(Seat { bot, rules, known }));
        }
        let player = self.0.as_deref().expect("the first question brings a seat");
        let mut session = game.restore();
        match *question {
            BotRequest::Think(turn) => {
                session.history.rewind(turn as usize);
                BotResponse::Thought(player.think(&session.history, session.roll(turn as usize)))
            }
            BotRequest::Portray => BotResponse::Portrait(player.panel(&session)),
            BotRequest::Assess => BotResponse::Figures(player.figures(&session.history)),
            BotRequest::Guide => BotResponse::Tip(player.tip(&session.history)),
        }
    }
}
