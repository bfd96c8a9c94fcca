//! How saved data spells bots, rules and set-ups. It looks like a link, but links are free to change.

use itertools::Itertools;

use crate::catalogue::{AnyGame, Listed};
use crate::game::checkers::{Checkers, CheckersBoard, CheckersPosition};
use crate::game::{BySide, Femto, LastMatch, Matchsticks, Pack, Reveal, RulesError, Side};
use crate::session::{BotName, Opponent, Setup};
use crate::teaching::{Playable, Start};
use crate::util::{Dice, LinkError, Query, excerpt, percent_encoded, whole_number};

const BOTS: [(&str, BotName); 7] = [
    ("random", BotName::Random),
    ("learner", BotName::Learner),
    ("neural", BotName::Neural),
    ("fembot", BotName::Fembot),
    ("minimax", BotName::Minimax),
    ("perfect", BotName::Perfect),
    ("reader", BotName::Reader),
];
const FRIEND: &str = "human";
const FRIEND_BY_LINK: &str = "link";
const FRIEND_NAMES: BySide<&str> = BySide { me: "name1", them: "name2" };
const REVEALS: [(&str, Reveal); 2] = [("together", Reveal::Together), ("face-up", Reveal::FaceUp)];
const ENDINGS: [(&str, LastMatch); 2] = [("wins", LastMatch::Wins), ("loses", LastMatch::Loses)];
const SIDES: [(&str, Side); 2] = [("you", Side::Me), ("bot", Side::Them)];
const DRAFTS: [(&str, bool); 2] = [("shuffle", false), ("draft", true)];

fn read_word<T: Copy>(words: &[(&str, T)], text: &str) -> Result<T, String> {
    let found = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        format!("“{}” is not one of: {}.", excerpt(text), words.iter().map(|(word, _)| word).join(", "))
    })
}

fn write_word<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, known)| *known == value).expect("every value has a stored name").0
}

pub(crate) fn read_bot(text: &str) -> Result<BotName, String> {
    read_word(&BOTS, text)
}

pub(crate) fn write_bot(bot: BotName) -> &'static str {
    write_word(&BOTS, bot)
}

/// Such as `matchsticks?pile=20&take=3&last=wins`.
pub(crate) fn write_rules(rules: AnyGame) -> String {
    let (game, settings) = rules_in_parts(rules);
    if settings.is_empty() { game.to_owned() } else { format!("{game}?{settings}") }
}

fn rules_in_parts(rules: AnyGame) -> (&'static str, String) {
    match rules {
        AnyGame::Femto(game) => {
            let (pack, reveal) = (game.pack().cards().iter().join(","), write_word(&REVEALS, game.reveal()));
            ("femto", format!("pack={pack}&reveal={reveal}"))
        }
        AnyGame::Matchsticks(game) => {
            let last = write_word(&ENDINGS, game.last_match());
            ("matchsticks", format!("pile={}&take={}&last={last}", game.pile(), game.largest_take()))
        }
        AnyGame::Checkers(_) => ("checkers", String::new()),
    }
}

pub(crate) fn read_rules(text: &str) -> Result<AnyGame, LinkError> {
    let mut query = Query::parse(text)?;
    let rules = take_rules(&mut query)?;
    query.finish().map(|()| rules)
}

/// A setting that is left out, as it may be in an edited export, has the first release's default.
fn take_rules(query: &mut Query) -> Result<AnyGame, LinkError> {
    match query.name.to_lowercase().as_str() {
        "femto" => take_femto(query),
        "matchsticks" => take_matchsticks(query),
        "checkers" => Ok(AnyGame::Checkers(Checkers)),
        _ => Err(LinkError::WrongSetting {
            key: "game",
            cause: format!("There is no game called “{}”.", excerpt(&query.name)),
        }),
    }
}

fn take_femto(query: &mut Query) -> Result<AnyGame, LinkError> {
    let first_pack = || Pack::new(&[2, 3, 4, 5, 6, 7, 8, 10]).expect("it is a pack");
    let pack = query.take("pack", str::parse)?.unwrap_or_else(first_pack);
    let reveal = query.take("reveal", |text| read_word(&REVEALS, text))?.unwrap_or(Reveal::Together);
    Ok(AnyGame::Femto(Femto::new(pack, reveal)))
}

fn take_matchsticks(query: &mut Query) -> Result<AnyGame, LinkError> {
    let pile = query.take("pile", whole_number)?.unwrap_or(20);
    let take = query.take("take", whole_number)?.unwrap_or(3);
    let last = query.take("last", |text| read_word(&ENDINGS, text))?.unwrap_or(LastMatch::Wins);
    Matchsticks::new(pile, take, last).map(AnyGame::Matchsticks).map_err(|error| {
        let key = if matches!(error, RulesError::Pile(_)) { "pile" } else { "take" };
        LinkError::WrongSetting { key, cause: error.to_string() }
    })
}

pub(super) fn write_setup(setup: &Setup) -> String {
    let (game, settings) = rules_in_parts(setup.rules);
    let (opponent, names) = match &setup.opponent {
        Opponent::Bot(bot) => (write_bot(*bot), BySide::default()),
        Opponent::Friend(names) => (FRIEND, names.clone()),
        Opponent::Link(name) => (FRIEND_BY_LINK, BySide { me: String::new(), them: name.clone() }),
    };
    let mut parameters = vec![format!("bot={opponent}")];
    let named = Side::BOTH.into_iter().filter(|&side| !names[side].is_empty());
    parameters.extend(named.map(|side| format!("{}={}", FRIEND_NAMES[side], percent_encoded(&names[side]))));
    if let AnyGame::Femto(game) = setup.rules {
        let opening = game.narrow(setup.opening());
        parameters.push(match game.is_picking(opening) {
            true => "deal=draft".to_owned(),
            false => format!("hand={}", game.hand(opening).iter().join(",")),
        });
    }
    parameters.extend(setup.level().map(|level| format!("level={level}")));
    if let (AnyGame::Checkers(game), Start::Given(_)) = (setup.rules, &setup.start) {
        parameters.push(format!("fen={}", game.narrow(setup.opening()).board()));
    }
    parameters.extend(Some(settings).filter(|settings| !settings.is_empty()));
    if setup.rules.first_mover(&setup.start).is_some() {
        parameters.push(format!("first={}", write_word(&SIDES, setup.first)));
    }
    format!("{game}?{}&seed={}", parameters.join("&"), setup.seed)
}

pub(super) fn read_setup(text: &str) -> Result<Setup, LinkError> {
    let mut query = Query::parse(text)?;
    let rules = take_rules(&mut query)?;
    let opponent = take_opponent(&mut query, rules)?;
    let level = opponent.take_level(rules, &mut query)?;
    let first = query.take("first", |text| read_word(&SIDES, text))?.unwrap_or(Side::Me);
    let seed = query.take("seed", whole_number)?.unwrap_or(0);
    let start = match rules {
        AnyGame::Femto(game) => take_femto_deal(&mut query, game, seed)?,
        AnyGame::Matchsticks(_) => Start::Usual,
        AnyGame::Checkers(game) => {
            let board: CheckersBoard = query.take("fen", str::parse)?.unwrap_or_default();
            game.start_of(CheckersPosition::new(board, board.turn()))
        }
    };
    query.finish().map(|()| Setup { rules, opponent, level, start, first, seed })
}

fn take_opponent(query: &mut Query, rules: AnyGame) -> Result<Opponent, LinkError> {
    let named = query.take("bot", |text| match text.to_lowercase().as_str() {
        FRIEND => Ok(Opponent::nameless_friend()),
        FRIEND_BY_LINK => Ok(Opponent::Link(String::new())),
        _ => read_bot(text).map(Opponent::Bot),
    })?;
    let mut opponent = named.unwrap_or(Opponent::Bot(match rules {
        AnyGame::Femto(game) if game.pack().cards().len() == 12 => BotName::Random,
        AnyGame::Femto(_) => BotName::Fembot,
        AnyGame::Matchsticks(_) | AnyGame::Checkers(_) => BotName::Learner,
    }));
    opponent.can_play(rules).map_err(|cause| LinkError::WrongSetting { key: "bot", cause })?;
    let mut name = |side| Ok(query.take(FRIEND_NAMES[side], Opponent::read_name)?.unwrap_or_default());
    match &mut opponent {
        Opponent::Bot(_) => {}
        Opponent::Friend(names) => *names = BySide { me: name(Side::Me)?, them: name(Side::Them)? },
        Opponent::Link(friend) => *friend = name(Side::Them)?,
    }
    Ok(opponent)
}

/// With no hand, the seed's first roll picks one from all the hands in dictionary order.
fn take_femto_deal(query: &mut Query, game: Femto, seed: u64) -> Result<Start, LinkError> {
    if query.take("deal", |text| read_word(&DRAFTS, text))? == Some(true) {
        return Ok(game.start_of(game.draft()));
    }
    let given = query.take("hand", |text| Pack::parse_cards(text).and_then(|cards| game.deal(&cards)))?;
    Ok(game.start_of(given.unwrap_or_else(|| {
        let cards = game.pack().cards();
        let hands = cards.iter().copied().combinations(cards.len() / 2).collect_vec();
        game.deal(&hands[Dice::new(seed).below(hands.len())]).expect("it is half the pack")
    })))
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
