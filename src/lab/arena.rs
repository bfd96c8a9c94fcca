//! Every bot against every other.

use crate::roster::BotName;
use serde::{Deserialize, Serialize};

use crate::analysis::{score, worst_case};
use crate::bot::Learning;
use crate::catalogue::Listed;
use crate::game::Keyword;
use crate::numbers::fixed;

/// One bot's exact scores, over every deal and both seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ArenaRow {
    pub bot: BotName,
    /// Against each bot in turn.
    pub scores: Vec<f64>,
    pub worst_case: f64,
}

pub(super) fn play_all<G: Listed>(game: G, learning: &Learning, report: &mut dyn FnMut(ArenaRow)) {
    let bots: Vec<_> =
        BotName::all().map(|name| (name, name.build(game, &learning.clone().into()))).collect();
    let mut rows: Vec<ArenaRow> = Vec::new();
    for (index, (name, bot)) in bots.iter().enumerate() {
        let known = rows.iter().map(|earlier| 1.0 - earlier.scores[index]);
        let fresh = bots[index..].iter().map(|(_, opponent)| score(game, &**bot, &**opponent));
        let row = ArenaRow {
            bot: *name,
            scores: known.chain(fresh).collect(),
            worst_case: worst_case(game, &**bot),
        };
        rows.push(row.clone());
        report(row);
    }
}

pub(super) fn to_csv(rows: &[ArenaRow]) -> String {
    let mut csv = "bot,opponent,score\r\n".to_owned();
    for row in rows {
        let results = BotName::all().map(BotName::word).zip(&row.scores);
        for (opponent, &score) in results.chain([("worst-case", &row.worst_case)]) {
            csv += &format!("{},{opponent},{}\r\n", row.bot.word(), fixed(score, 12));
        }
    }
    csv
}
