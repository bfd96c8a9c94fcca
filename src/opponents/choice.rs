use super::panel::{Bar, PanelItem};
use crate::analysis::{Odds, Payoffs};
use crate::bot::{Bot, Evidence};
use crate::catalogue::{AnyPosition, ListedSolvable, SolvableGame};
use crate::game::{Action, Game, Move, Solvable};
use crate::words::{Message, message};

/// A move with what it rested on when it was made, and the charts that bots share to show it.
pub(crate) struct BotChoice {
    pub rules: SolvableGame,
    /// As the bot saw it.
    pub position: AnyPosition,
    pub chosen: Move,
    pub odds: Odds,
    pub evidence: Evidence,
}

impl BotChoice {
    pub fn new<G: ListedSolvable>(
        game: G,
        bot: &dyn Bot<G>,
        position: AnyPosition,
        pick: impl FnOnce(&Odds) -> Move,
    ) -> Self {
        let (odds, evidence) = (bot.odds(game.narrow(position)), bot.evidence(game.narrow(position)));
        Self { rules: game.solvable(), position, chosen: pick(&odds), odds, evidence }
    }

    pub fn action(&self, candidate: Move) -> Action {
        self.rules.action(self.position, candidate).expect("a bot that waits gives no reasons")
    }

    /// A bar for each legal move, from its value and that value in words.
    pub fn bars(&self, values: Vec<(f64, Message)>) -> Vec<Bar> {
        let bar = |(candidate, (value, text))| {
            Bar::of_move(Message::from(self.action(candidate)), value, text, candidate == self.chosen)
        };
        self.rules.moves(self.position).zip(values).map(bar).collect()
    }

    pub fn odds_chart(&self) -> PanelItem {
        let share = |candidate| (self.odds.of(candidate), Message::percent(self.odds.of(candidate)));
        PanelItem::Bars(self.bars(self.rules.moves(self.position).map(share).collect()))
    }

    pub fn matrix(&self, payoffs: &Payoffs) -> PanelItem {
        let heading = |reply| match self.rules.action(self.rules.flip(self.position), reply) {
            Some(action) => message!("panel-your-move", number = action.number),
            None => message!("panel-its-chances"),
        };
        let row = |mine| {
            let cells = payoffs.columns().map(|theirs| Message::percent(payoffs.get(mine, theirs)));
            [self.action(mine).into()].into_iter().chain(cells).collect()
        };
        PanelItem::Grid {
            label: message!("panel-payoff-matrix"),
            headings: [message!("panel-its-move")]
                .into_iter()
                .chain(payoffs.columns().map(heading))
                .collect(),
            rows: payoffs.rows().map(row).collect(),
        }
    }
}
