//! The table of all hands.

use serde::{Deserialize, Serialize};

use crate::analysis::{Endings, Solver, Strategy};
use crate::bot::{Fembot, Minimax};
use crate::game::{Femto, FemtoPosition, Game, Reveal, joined};
use crate::numbers::fixed;

/// What is known of each deal besides its score. Each list follows the order of the deals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HandFacts {
    endings_won_per_card: Vec<Vec<u128>>,
    all_endings: Vec<u128>,
    fembot_opens: Vec<u8>,
    safe_margins: Vec<i32>,
    pub face_up_scores: Vec<f64>,
}

/// Maps the deals with a tool that is dropped afterwards, so only one table is alive at a time.
pub(super) fn each_deal<Tool, T>(
    game: Femto,
    tool: Tool,
    fact: impl Fn(&Tool, FemtoPosition) -> T,
) -> Vec<T> {
    game.deals().into_iter().map(|deal| fact(&tool, deal)).collect()
}

impl HandFacts {
    pub fn new(game: Femto) -> Self {
        let face_up = Femto::new(*game.pack(), Reveal::FaceUp);
        let by_fembot = each_deal(game, Fembot::new(game), |fembot, deal| {
            (
                fembot.endings_won(deal),
                game.action(deal, fembot.odds(deal).pick(0.0)).map_or(0, |action| action.number),
            )
        });
        let (endings_won_per_card, fembot_opens) = by_fembot.into_iter().unzip();
        Self {
            endings_won_per_card,
            fembot_opens,
            all_endings: each_deal(game, Endings::all(game), Endings::from),
            safe_margins: each_deal(game, Minimax::new(game), Minimax::safe_margin),
            face_up_scores: each_deal(face_up, Solver::new(face_up), Solver::value),
        }
    }

    pub fn to_csv(&self, game: Femto, scores: &[f64]) -> String {
        let mut csv = "hand,score,winning_endings,all_endings,endings_won_per_card,fembot_opens,safe_margin,face_up_score\r\n".to_owned();
        for (index, deal) in game.deals().into_iter().enumerate() {
            let won = &self.endings_won_per_card[index];
            csv += &format!(
                "{},{},{},{},{},{},{},{}\r\n",
                joined(game.hand(deal), " "),
                fixed(scores[index], 12),
                won.iter().sum::<u128>(),
                self.all_endings[index],
                joined(won, " "),
                self.fembot_opens[index],
                self.safe_margins[index],
                fixed(self.face_up_scores[index], 12),
            );
        }
        csv
    }
}
