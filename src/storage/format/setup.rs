//! How saved data spells bots, rules and set-ups. It looks like a link, but links are free to change.
//! Each game spells its own part, as its `StoredSpelling`.

use crate::catalogue::{AnyGame, GameName, Listed, with_game};
use crate::game::{BySide, Side};
use crate::session::{BotName, Opponent, Setup, StoredSpelling, read_word, write_word};
use crate::teaching::Playable;
use crate::util::{Keyword, LinkError, Query, percent_encoded, whole_number};
use crate::words::Message;

const FRIEND: &str = "human";
const FRIEND_BY_LINK: &str = "link";
const FRIEND_NAMES: BySide<&str> = BySide { me: "name1", them: "name2" };
const SIDES: [(&str, Side); 2] = [("you", Side::Me), ("bot", Side::Them)];

pub(crate) fn read_bot(text: &str) -> Result<BotName, Message> {
    BotName::from_word(text)
}

pub(crate) fn write_bot(bot: BotName) -> &'static str {
    bot.word()
}

/// Such as `matchsticks?pile=20&take=3&last=wins`.
pub(crate) fn write_rules(rules: AnyGame) -> String {
    let name = rules.name().word();
    with_game!(rules, game => game.write_settings())
        .map_or(name.to_owned(), |settings| format!("{name}?{settings}"))
}

pub(crate) fn read_rules(text: &str) -> Result<AnyGame, LinkError> {
    let mut query = Query::parse(text)?;
    let rules = take_rules(&mut query)?;
    query.finish().map(|()| rules)
}

fn take_rules(query: &mut Query) -> Result<AnyGame, LinkError> {
    let name =
        GameName::from_word(&query.name).map_err(|cause| LinkError::WrongSetting { key: "game", cause })?;
    with_game!(name.standard_rules(), game => game.read_settings(query).map(Listed::any))
}

pub(super) fn write_setup(setup: &Setup) -> String {
    let (opponent, names) = match &setup.opponent {
        Opponent::Bot(bot) => (write_bot(*bot), BySide::default()),
        Opponent::Friend(names) => (FRIEND, names.clone()),
        Opponent::Link(name) => (FRIEND_BY_LINK, BySide { me: String::new(), them: name.clone() }),
    };
    let mut parameters = vec![format!("bot={opponent}")];
    let named = Side::BOTH.into_iter().filter(|&side| !names[side].is_empty());
    parameters.extend(named.map(|side| format!("{}={}", FRIEND_NAMES[side], percent_encoded(&names[side]))));
    parameters.extend(setup.level().map(|level| format!("level={level}")));
    parameters.extend(with_game!(setup.rules, game => game.write_start(game.narrow(setup.opening()))));
    parameters.extend(with_game!(setup.rules, game => game.write_settings()));
    if setup.rules.first_mover(&setup.start).is_some() {
        parameters.push(format!("first={}", write_word(&SIDES, setup.first)));
    }
    format!("{}?{}&seed={}", setup.rules.name().word(), parameters.join("&"), setup.seed)
}

pub(super) fn read_setup(text: &str) -> Result<Setup, LinkError> {
    let mut query = Query::parse(text)?;
    let rules = take_rules(&mut query)?;
    let opponent = take_opponent(&mut query, rules)?;
    let level = opponent.take_level(rules, &mut query)?;
    let first = query.take("first", |text| read_word(&SIDES, text))?.unwrap_or(Side::Me);
    let seed = query.take("seed", whole_number)?.unwrap_or(0);
    let start = with_game!(rules, game => game.read_start(&mut query, seed))?;
    query.finish().map(|()| Setup { rules, opponent, level, start, first, seed })
}

fn take_opponent(query: &mut Query, rules: AnyGame) -> Result<Opponent, LinkError> {
    let named = query.take("bot", |text| match text.to_lowercase().as_str() {
        FRIEND => Ok(Opponent::nameless_friend()),
        FRIEND_BY_LINK => Ok(Opponent::Link(String::new())),
        _ => read_bot(text).map(Opponent::Bot),
    })?;
    let mut opponent = named.unwrap_or(Opponent::Bot(with_game!(rules, game => game.unnamed_opponent())));
    opponent.can_play(rules).map_err(|cause| LinkError::WrongSetting { key: "bot", cause })?;
    let mut name = |side| Ok(query.take(FRIEND_NAMES[side], Opponent::read_name)?.unwrap_or_default());
    match &mut opponent {
        Opponent::Bot(_) => {}
        Opponent::Friend(names) => *names = BySide { me: name(Side::Me)?, them: name(Side::Them)? },
        Opponent::Link(friend) => *friend = name(Side::Them)?,
    }
    Ok(opponent)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The hand is the one that the second release dealt.
    #[test]
    fn a_seed_with_no_hand_keeps_its_deal() {
        assert!(write_setup(&read_setup("femto?seed=101").unwrap()).contains("hand=4,5,7,10&"));
    }

    #[test]
    fn the_released_bots_keep_their_names() {
        let released = ["random", "learner", "neural", "fembot", "minimax", "perfect", "reader"];
        assert_eq!(released.map(|word| read_bot(word).unwrap().title().english().to_lowercase()), released);
    }

    #[test]
    fn every_spelling_that_was_released_reads_back_as_written() {
        for link in [
            "femto?bot=reader&hand=3,5,7,8&pack=2,3,4,5,6,7,8,10&reveal=together&seed=7",
            "femto?bot=neural&deal=draft&pack=1,2,3,99&reveal=face-up&first=bot&seed=18446744073709551615",
            "matchsticks?bot=human&name1=Zo%C3%AB&name2=Sam&pile=4&take=9&last=loses&first=you&seed=0",
            "checkers?bot=link&name2=Ada&first=bot&seed=3",
            "checkers?bot=minimax&level=5&fen=W:W18,K27:B1,2&first=bot&seed=3",
        ] {
            assert_eq!(write_setup(&read_setup(link).unwrap()), link);
        }
    }
}
