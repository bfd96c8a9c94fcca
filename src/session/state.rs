use serde::{Deserialize, Serialize};

use super::setup::Setup;
use crate::catalogue::{AnyGame, AnyMove, SolvableGame};
use crate::game::{BySide, Declaration, Game, History, Side};
use crate::teaching::{Playable, Start};
use crate::util::Dice;

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    /// A person's move.
    Choice(Side),
    /// The device has to be passed to the second person.
    Handover,
    /// A move that the bot makes alone.
    Bot,
    Nothing,
}

/// How much help the person has had. Each level counts for less than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Help {
    #[default]
    None,
    /// Shown how to punish the bot's habits. It learns from the game, but the record is unchanged.
    Guided,
    /// After a hint, an undo or a retry, the game changes no record and teaches no bot.
    Practice,
}

/// The first person's move, while the second chooses theirs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HiddenMove {
    chosen: AnyMove,
    handed_over: bool,
}

/// One game against a bot or a friend: its set-up plus its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Session {
    pub setup: Setup,
    pub history: History<AnyGame>,
    pub help: Help,
    /// The totals of the game that this one replays from the other side.
    pub scores_before_swap: Option<BySide<i32>>,
    hidden_move: Option<HiddenMove>,
    draw_offer: Option<Side>,
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        let history = History::new(setup.rules, setup.opening());
        let setup = Setup { start: setup.rules.start_of(history.at(0)), level: setup.level(), ..setup };
        Self {
            setup,
            history,
            help: Help::None,
            scores_before_swap: None,
            hidden_move: None,
            draw_offer: None,
        }
    }

    /// The same deal from the other side. A rehearsed first leg makes the pair of games practice.
    pub fn swapped(&self) -> Self {
        let rules = self.setup.rules;
        let mut swapped = Self::new(self.setup.swapped());
        if self.scores_before_swap.is_none() && self.is_over() {
            swapped.scores_before_swap = rules.score_line(self.history.position());
        }
        if swapped.scores_before_swap.is_some() {
            swapped.help = self.help;
        }
        swapped
    }

    /// The game so far, for the exact analyses, unless it is too large for them.
    pub fn solvable_history(&self) -> Option<History<SolvableGame>> {
        Some(self.history.as_game(self.setup.rules.solvable()?))
    }

    pub fn is_over(&self) -> bool {
        self.history.margin().is_some()
    }

    /// Whether a person has made a move that would be lost if another game began.
    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && self.undo_target().is_some()
    }

    /// Whether it began from a position that a new game would not repeat.
    pub fn has_given_start(&self) -> bool {
        matches!(self.setup.start, Start::Given(_))
    }

    #[cfg(test)]
    pub fn moves(&self, side: Side) -> Vec<AnyMove> {
        self.setup.rules.moves(self.history.view(side))
    }

    pub fn waits(&self, side: Side) -> bool {
        self.history.is_legal(side, AnyGame::WAIT)
    }

    pub fn hidden_move(&self) -> Option<HiddenMove> {
        self.hidden_move
    }

    /// Hides a move again, after a reload.
    pub fn restore_hidden_move(&mut self, hidden_move: HiddenMove) {
        if self.setup.bot().is_none() && self.choose(hidden_move.chosen, None) && hidden_move.handed_over {
            self.hand_over();
        }
    }

    pub fn awaiting(&self) -> Awaiting {
        match self.hidden_move {
            _ if self.is_over() => Awaiting::Nothing,
            Some(HiddenMove { handed_over: false, .. }) => Awaiting::Handover,
            Some(HiddenMove { handed_over: true, .. }) => Awaiting::Choice(Side::Them),
            None if !self.waits(Side::Me) => Awaiting::Choice(Side::Me),
            None if self.setup.bot().is_none() => Awaiting::Choice(Side::Them),
            None => Awaiting::Bot,
        }
    }

    /// The turn that an undo goes back to: the latest that a person had a part in.
    pub fn undo_target(&self) -> Option<usize> {
        match self.setup.bot() {
            _ if self.history.declared().is_some() => Some(self.history.turns().len()),
            Some(_) => self.history.last_move_of(Side::Me),
            None if self.hidden_move.is_some() => Some(self.history.turns().len()),
            None => self.history.turns().len().checked_sub(1),
        }
    }

    /// The bot's dice. A roll depends only on the seed and the turn, so it is fixed before I choose.
    pub fn roll(&self, turn: usize) -> f64 {
        // The first roll is the deal's.
        Dice::new(self.setup.seed).skipping(1 + turn).roll()
    }

    /// Makes the move of the person whose choice it is, and says whether it was legal. `bots` is the
    /// bot's move, which is needed if it moves at the same time.
    pub fn choose(&mut self, chosen: AnyMove, bots: Option<AnyMove>) -> bool {
        match self.awaiting() {
            Awaiting::Choice(side) if !self.history.is_legal(side, chosen) => false,
            Awaiting::Choice(Side::Them) => {
                let me = self.hidden_move.take().map_or(AnyGame::WAIT, |hidden_move| hidden_move.chosen);
                self.push(BySide { me, them: chosen })
            }
            Awaiting::Choice(Side::Me) if self.waits(Side::Them) => {
                self.push(BySide { me: chosen, them: AnyGame::WAIT })
            }
            Awaiting::Choice(Side::Me) if self.setup.bot().is_none() => {
                self.hidden_move = Some(HiddenMove { chosen, handed_over: false });
                true
            }
            Awaiting::Choice(Side::Me) => bots.is_some_and(|them| self.push(BySide { me: chosen, them })),
            Awaiting::Handover | Awaiting::Bot | Awaiting::Nothing => false,
        }
    }

    pub fn move_bot(&mut self, them: AnyMove) -> bool {
        self.awaiting() == Awaiting::Bot && self.push(BySide { me: AnyGame::WAIT, them })
    }

    /// Whoever moves instead of answering an offer of a draw has declined it.
    fn push(&mut self, turn: BySide<AnyMove>) -> bool {
        let was_played = self.history.push(turn);
        let is_over = self.is_over();
        self.draw_offer.take_if(|offerer| is_over || was_played && turn[!*offerer] != AnyGame::WAIT);
        was_played
    }

    /// Gives the game to the other side, and says whether it was still going on.
    pub fn resign(&mut self, side: Side) -> bool {
        self.declare(Declaration::Resignation(side))
    }

    /// The side whose offer of a draw awaits an answer.
    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// Says whether the offer was made: not after the end, nor while another stands.
    pub fn offer_draw(&mut self, side: Side) -> bool {
        let may_offer = !self.is_over() && self.draw_offer.is_none();
        if may_offer {
            self.draw_offer = Some(side);
        }
        may_offer
    }

    /// Answers the standing offer, and says whether that ended the game.
    pub fn answer_draw(&mut self, accepts: bool) -> bool {
        self.draw_offer.take().is_some() && accepts && self.declare(Declaration::AgreedDraw)
    }

    fn declare(&mut self, declaration: Declaration) -> bool {
        (self.hidden_move, self.draw_offer) = (None, None);
        self.history.declare(declaration)
    }

    pub fn hand_over(&mut self) -> bool {
        self.hidden_move
            .as_mut()
            .is_some_and(|hidden_move| !std::mem::replace(&mut hidden_move.handed_over, true))
    }

    pub fn accept(&mut self, help: Help) {
        self.help = self.help.max(help);
    }

    /// Goes back to just before a turn, and says whether there was one.
    pub fn retry(&mut self, turn: usize) -> bool {
        let is_last_turn_begun = self.hidden_move.is_some() || self.history.declared().is_some();
        let was_played = turn < self.history.turns().len() + usize::from(is_last_turn_begun);
        if was_played {
            self.history.rewind(turn);
            (self.hidden_move, self.draw_offer) = (None, None);
            self.accept(Help::Practice);
        }
        was_played
    }
}
