//! All that the first release can read. That page may still be open in another tab, and calls
//! anything else under its prefix damaged. This describes the past, so it never changes.

use super::{Part, Scope};
use crate::catalogue::{Playable, Rules};
use crate::game::{Keyword, joined};
use crate::sorting::sorted_by_key;

const BOTS: [&str; 6] = ["random", "learner", "neural", "fembot", "minimax", "perfect"];

/// Each game's settings, in the order of its keys.
const GAMES: [(&str, &[&str]); 2] =
    [("femto", &["pack", "reveal"]), ("matchsticks", &["pile", "take", "last"])];

fn allows(setting: &str, value: &str) -> bool {
    let within = |most: u32, number: &str| number.parse().is_ok_and(|number: u32| number <= most);
    match setting {
        "pack" => value.split(',').count() <= 12 && value.split(',').all(|card| within(99, card)),
        "reveal" => ["together", "face-up"].contains(&value),
        "pile" => within(100, value),
        "take" => within(9, value),
        "last" => ["wins", "loses"].contains(&value),
        _ => false,
    }
}

/// How it spells a scope, if it knows of it.
pub(super) fn spelling(scope: Scope) -> Option<String> {
    match scope {
        Scope::All => Some(scope.to_string()),
        Scope::Bot(bot) => BOTS.contains(&bot.word()).then(|| bot.word().to_owned()),
        Scope::Part(Part { bot, rules }) => Some(format!("{}/{}", spelling(Scope::Bot(bot))?, link(rules)?)),
        Scope::Topic(_) => None,
    }
}

/// A later setting is left out while it has its standard value, which is how the game was played then.
fn link(rules: Rules) -> Option<String> {
    let (game, settings) = GAMES.into_iter().find(|(game, _)| *game == rules.name().word())?;
    let standard = rules.name().standard_rules().fields();
    let mut parameters = Vec::new();
    for field in rules.fields() {
        let parameter = field.parameter();
        match settings.iter().position(|&setting| setting == field.key) {
            Some(place) if allows(field.key, parameter.split_once('=')?.1) => {
                parameters.push((place, parameter))
            }
            None if standard.contains(&field) => {}
            Some(_) | None => return None,
        }
    }
    let parameters = sorted_by_key(parameters, |(place, _)| *place);
    Some(format!("{game}?{}", joined(parameters.iter().map(|(_, parameter)| parameter), "&")))
}
