//! A bot at the table, behind questions and answers, so that it can think on either thread.

use serde::{Deserialize, Serialize};

use super::choice::Choice;
use super::opponent::Known;
use super::panel::{Exhibit, Portrait};
use crate::analysis::Odds;
use crate::catalogue::{Position, Rules, with_game};
use crate::game::{Game, History, Move, Side};
use crate::session::{BotName, Figures, SavedGame, Sitting};

/// Who is playing what, and knowing what. The bot is `Side::Them`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub bot: BotName,
    pub rules: Rules,
    pub known: Known,
}

/// All that a bot settles about a turn before the person moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Thought {
    pub chosen: Move,
    pub reasons: Vec<Exhibit>,
    /// What it expects the person to do.
    pub guess: Option<Move>,
}

impl Thought {
    pub fn waiting() -> Self {
        Self { chosen: Move::WAIT, reasons: Vec::new(), guess: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// About this turn of the game, knowing only the turns before it.
    Think(u32),
    Portray,
    /// What to note in the journal beside this finished game.
    Assess,
    /// The person's best move against it, if that can win.
    Guide,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Thought(Thought),
    Portrait(Portrait),
    Figures(Figures),
    Tip(Option<Move>),
}

pub(crate) trait Mind {
    fn think(&self, history: &History<Rules>, roll: f64) -> Thought;

    fn portrait(&self, sitting: &Sitting) -> Portrait;

    fn figures(&self, _finished: &History<Rules>) -> Figures {
        Figures::default()
    }

    /// Only a bot that makes [`Offer::Guide`](super::Offer::Guide) is asked.
    fn tip(&self, _history: &History<Rules>) -> Option<Move> {
        None
    }
}

/// The mind of a bot that has nothing to show but its reasons.
pub(super) struct Plain {
    pub seat: Seat,
    choose: Box<dyn Fn(Position, f64) -> Choice>,
}

impl Plain {
    pub fn new(seat: Seat) -> Self {
        let choose = with_game!(seat.rules, game => {
            let bot = seat.bot.build(game, &seat.known);
            Box::new(move |position, roll| Choice::new(game, &*bot, position, |odds: &Odds| odds.pick(roll))) as Box<_>
        });
        Self { seat, choose }
    }
}

impl Mind for Plain {
    fn think(&self, history: &History<Rules>, roll: f64) -> Thought {
        let position = history.view(Side::Them);
        if history.game.moves(position).contains(Move::WAIT) {
            return Thought::waiting();
        }
        let choice = (self.choose)(position, roll);
        Thought { chosen: choice.chosen, reasons: self.seat.bot.character().reasons(&choice), guess: None }
    }

    fn portrait(&self, _: &Sitting) -> Portrait {
        Portrait { line: self.seat.bot.character().persona().line.to_owned(), ..Portrait::default() }
    }
}

/// Keeps a bot seated between questions, so that it works each thing out once.
#[derive(Default)]
pub(crate) struct Minds(Option<Box<dyn Mind>>);

impl Minds {
    /// The first question, and any after the bot or its knowledge has changed, brings a seat.
    pub fn answer(&mut self, seat: Option<Seat>, game: &SavedGame, question: &Question) -> Answer {
        if let Some(seat) = seat {
            self.0 = Some(seat.bot.character().mind(seat));
        }
        let mind = self.0.as_deref().expect("the first question brings a seat");
        let mut sitting = game.restore();
        match *question {
            Question::Think(turn) => {
                sitting.history.rewind(turn as usize);
                Answer::Thought(mind.think(&sitting.history, sitting.roll(turn as usize)))
            }
            Question::Portray => Answer::Portrait(mind.portrait(&sitting)),
            Question::Assess => Answer::Figures(mind.figures(&sitting.history)),
            Question::Guide => Answer::Tip(mind.tip(&sitting.history)),
        }
    }
}
