use rustc_hash::FxHashSet;

use crate::bot::{Learning, Tallies};
use crate::catalogue::{AnyGame, SolvableGame};
use crate::game::Side;
use crate::opponents::memory::BotState;
use crate::opponents::memory::{BotMemory, ExportedLearning, solvable};
use crate::session::Session;
use crate::teaching::{TallyFormat, TallyNotation};
use crate::util::excerpt;
use crate::words::{Message, message};

pub(super) struct TallyMemory;

impl BotMemory for TallyMemory {
    fn unit(&self) -> &'static str {
        "game"
    }

    fn lesson(&self, _: &BotState, finished: &Session) -> Option<Learning> {
        Some(Learning::of_tallies(finished.solvable_history()?.lesson(Side::Them)))
    }

    fn rates_positions(&self) -> bool {
        true
    }

    fn can_hold(&self, rules: AnyGame, learning: &Learning) -> bool {
        learning.networks.is_none()
            && learning.tallies.iter().all(|(key, _)| solvable(rules).is_tally_key(key))
    }

    fn inventory(&self, learning: &Learning, trained: u32) -> Option<Message> {
        let count = learning.tallies.len() as u32;
        (count > 0).then(|| message!("learner-inventory", count, trained))
    }

    fn export(&self, rules: AnyGame, Learning { tallies, .. }: &Learning) -> ExportedLearning {
        let rules = solvable(rules);
        match rules.tally_notation() {
            TallyNotation::Array(length) => {
                let tally = tallies.to_array(length).into_iter().map(i64::from).collect();
                ExportedLearning { tally: Some(tally), ..ExportedLearning::default() }
            }
            TallyNotation::Words => {
                let named = tallies.sorted().map(|(key, value)| (rules.write_tally_key(key), value.into()));
                ExportedLearning { tallies: Some(named.collect()), ..ExportedLearning::default() }
            }
        }
    }

    fn import(&self, rules: AnyGame, exported: &ExportedLearning) -> Result<Learning, Message> {
        if exported.play_network.is_some() || exported.keep_network.is_some() {
            return Err(message!("learner-no-networks"));
        }
        let rules = solvable(rules);
        if exported.weights.is_some() {
            return Err(message!("learner-no-weights"));
        }
        let tallies = match (rules.tally_notation(), &exported.tally, &exported.tallies) {
            (TallyNotation::Array(length), Some(tally), None) => from_array(tally, length)?,
            (TallyNotation::Words, None, Some(named)) => from_words(rules, named)?,
            (TallyNotation::Array(_), ..) => {
                return Err(message!("learner-needs-field", wanted = "tally", unwanted = "tallies"));
            }
            (TallyNotation::Words, ..) => {
                return Err(message!("learner-needs-field", wanted = "tallies", unwanted = "tally"));
            }
        };
        Ok(Learning::of_tallies(tallies))
    }
}

fn from_array(tally: &[i64], length: u8) -> Result<Tallies, Message> {
    if tally.len() != usize::from(length) {
        return Err(message!("learner-wrong-length", found = tally.len(), length));
    }
    Ok(Tallies::from_array(&tally.iter().copied().map(Tallies::saturated).collect::<Vec<_>>()))
}

fn from_words(rules: SolvableGame, named: &[(String, i64)]) -> Result<Tallies, Message> {
    let (mut tallies, mut seen) = (Tallies::default(), FxHashSet::default());
    for (index, (name, value)) in named.iter().enumerate() {
        let place =
            |cause: Message| message!("learner-wrong-tally", number = index + 1, name = excerpt(name), cause);
        let key = rules.parse_tally_key(name).map_err(place)?;
        if !seen.insert(key) {
            return Err(place(message!("learner-position-twice")));
        }
        tallies.set(key, Tallies::saturated(*value));
    }
    Ok(tallies)
}
