use serde::{Deserialize, Serialize};

use super::{Playable, Setup, Sitting};
use crate::game::{BySide, GameName, Keyword, Query, Side, with_game};

/// A game as it is stored and exported: its link, and its moves as people would say them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    /// Tells this game from every other, so that it is counted once. 0 until the first move.
    pub id: u64,
    pub link: String,
    /// My card or take and then the opponent's, with 0 for waiting.
    pub turns: Vec<(u8, u8)>,
    pub practice: bool,
    pub first_leg: Option<(u16, u16)>,
}

impl SavedGame {
    pub fn of<G: Playable>(sitting: &Sitting<G>, id: u64) -> Self {
        let history = &sitting.history;
        let number =
            |index, chosen| history.game.action(history.at(index), chosen).map_or(0, |action| action.number);
        Self {
            id,
            link: sitting.setup.to_string(),
            turns: history
                .turns()
                .iter()
                .enumerate()
                .map(|(index, turn)| (number(index, turn.me), number(index, turn.them)))
                .collect(),
            practice: sitting.practice,
            first_leg: sitting.first_leg.map(|totals| (totals.me as u16, totals.them as u16)),
        }
    }

    pub fn setup(&self) -> Result<Setup, String> {
        Setup::from_query(Query::parse(&self.link)?, 0)
    }

    pub fn restore<G: Playable>(&self) -> Result<Sitting<G>, String> {
        let setup = self.setup()?;
        let game =
            G::from_rules(setup.rules).ok_or_else(|| format!("It is not a game of {}.", G::NAME.word()))?;
        let mut sitting = Sitting::new(game, setup);
        for (index, &(me, them)) in self.turns.iter().enumerate() {
            let find = |side: Side| {
                let view = sitting.history.view(side);
                let number = BySide { me, them }[side];
                game.moves(view)
                    .find(|&chosen| game.action(view, chosen).map_or(0, |action| action.number) == number)
            };
            let Some((me, them)) = find(Side::Me).zip(find(Side::Them)) else {
                return Err(format!("Turn {} is against the rules.", index + 1));
            };
            sitting.history.push(BySide { me, them });
        }
        sitting.practice = self.practice;
        sitting.first_leg = self.first_leg.map(|(me, them)| BySide { me: me.into(), them: them.into() });
        Ok(sitting)
    }

    /// Which game it is and whether it is part-way through, if it replays legally.
    pub fn check(&self) -> Result<(GameName, bool), String> {
        fn is_over<G: Playable>(saved: &SavedGame, _: G) -> Result<bool, String> {
            Ok(saved.restore::<G>()?.history.margin().is_some())
        }
        let rules = self.setup()?.rules;
        let over = with_game!(rules, game => is_over(self, game))?;
        Ok((rules.name(), !over && !self.turns.is_empty()))
    }
}
