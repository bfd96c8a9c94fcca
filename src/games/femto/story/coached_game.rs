//! A first game of Femto, with the cards that beat Fembot lit up.

use super::plan::{WinningPlan, new_game};
use crate::analysis::odds_of;
use crate::bot::Fembot;
use crate::catalogue::AnyMove;
use crate::game::{BySide, Femto, Game, History, Move, Side};
use crate::games::femto::Comparison;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, StoryTable, Telling};
use crate::session::BotName;
use crate::words::{Message, message};

/// The milliseconds to read why Fembot won a round, before it keeps a card.
const READING_TIME: u32 = 3_500;

pub(super) struct CoachedGame {
    history: History<Femto>,
    plan: WinningPlan,
    fembot: Fembot<Femto>,
}

impl CoachedGame {
    pub fn new() -> Self {
        Self { history: new_game(), plan: WinningPlan::new(), fembot: Fembot::new(Femto::default()) }
    }

    fn reply(&self) -> Move {
        odds_of(&self.history.game, &self.fembot, self.history.view(Side::Them)).pick(0.0)
    }

    /// A move that is not legal changes nothing.
    fn play(&mut self, me: Move) {
        self.history.push(BySide { me, them: self.reply() });
    }

    /// Whether the lit card will lose its round.
    fn is_sacrifice(&self) -> bool {
        let (game, position) = (self.history.game, self.history.position());
        let next = game.after(position, self.plan.choose(position), self.reply());
        matches!(game.round_result(next), Some((Side::Them, ..)))
    }

    /// Whether the lit card to keep is the lower of the two.
    fn keeps_lower(&self) -> bool {
        let position = self.history.position();
        self.plan.can_win(position)
            && self.plan.choose(position) != self.history.game.moves(position).highest()
    }

    /// Who has just won the game or the round.
    fn winner(&self) -> Option<Side> {
        let round = self.history.game.round_result(self.history.position());
        self.history.winner().or(round.map(|(winner, ..)| winner))
    }

    /// Whether a round is over, and has left no way to win.
    fn is_astray(&self) -> bool {
        let position = self.history.position();
        self.history.game.round_result(position).is_none() && !self.plan.can_win(position)
    }

    fn caption(&self) -> Message {
        let (game, position) = (self.history.game, self.history.position());
        if let Some(result) = self.history.result() {
            return match self.history.winner() {
                Some(Side::Me) => message!("story-femto-won", result),
                _ => message!("story-femto-not-won", result),
            };
        }
        match game.round_result(position) {
            Some((winner, winning, losing)) => {
                let is_double = Comparison::of(winning, losing).is_more_than_double();
                match winner {
                    Side::Me if self.keeps_lower() => {
                        message!(
                            "story-femto-keep-lower",
                            kept = winning.min(losing),
                            given = winning.max(losing)
                        )
                    }
                    Side::Me => message!("story-femto-your-round", is_double, winning, losing),
                    Side::Them => message!("story-femto-its-round", is_double, winning, losing),
                }
            }
            None if self.is_astray() => message!("story-femto-off-plan"),
            None if self.is_sacrifice() => message!("story-femto-sacrifice"),
            None => message!("story-femto-play", rounds = game.rounds_played(position)),
        }
    }
}

impl StoryScene for CoachedGame {
    fn telling(&self) -> Telling {
        let position = self.history.position();
        let planned = self.history.margin().is_none().then(|| self.plan.choose(position));
        let step = match planned {
            _ if self.is_astray() => SceneStep::Yours(SceneAct::Choose(0)),
            None => SceneStep::Done,
            Some(Move::WAIT) => SceneStep::Wait(READING_TIME),
            Some(card) => SceneStep::Yours(SceneAct::Move(card.into())),
        };
        let mood = Mood::of_winner(self.winner());
        let suggested = planned.filter(|&card| card != Move::WAIT && self.plan.can_win(position));
        Telling {
            character: Some(Character { bot: BotName::Fembot, stage: 0, mood }),
            table: Some(StoryTable {
                suggested: suggested.map(Into::into),
                ..StoryTable::played(&self.history)
            }),
            choices: Vec::from_iter(self.is_astray().then_some(message!("story-femto-again"))),
            ..Telling::new(self.caption(), step)
        }
    }

    fn act(&mut self, act: SceneAct) {
        match (act, self.history.margin()) {
            (SceneAct::Move(AnyMove::Indexed(card)), None) => self.play(card),
            (SceneAct::Tick, None) => self.play(Move::WAIT),
            (SceneAct::Choose(_), _) if self.is_astray() => self.history = new_game(),
            _ => {}
        }
    }
}
