use std::fmt;

use crate::bot::BotName;
use crate::game::{GameName, Keyword, Pack, Query, Reveal, Rules, Side, joined, whole_number};

/// Everything that decides a game before its first move. It displays as its link.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    pub rules: Rules,
    /// `None` for a second person at the same device.
    pub bot: Option<BotName>,
    /// My cards in Femto, or `None` to deal them from the seed.
    pub hand: Option<Vec<u8>>,
    pub first: Side,
    pub seed: u64,
}

impl Setup {
    pub fn usual(rules: Rules, seed: u64) -> Self {
        let bot = match rules.name() {
            _ if !rules.is_quick_to_solve() => BotName::Random,
            GameName::Femto => BotName::Fembot,
            GameName::Matchsticks => BotName::Learner,
        };
        Self { rules, bot: Some(bot), hand: None, first: Side::Me, seed }
    }

    pub fn allows(rules: Rules, bot: Option<BotName>) -> Result<(), &'static str> {
        if rules.is_quick_to_solve() || matches!(bot, None | Some(BotName::Random)) {
            return Ok(());
        }
        Err("A pack of 12 can be played only against Random or a friend. The other bots play up to 10 cards.")
    }

    /// Reads a game link. `seed` stands in if the link gives none.
    pub fn from_query(mut query: Query, seed: u64) -> Result<Self, String> {
        let rules = query.take_rules(GameName::from_word(&query.name)?)?;
        let usual = Self::usual(rules, seed);
        let bot = query.take("bot", |word| {
            let bot = match BotName::from_word(word) {
                _ if word.eq_ignore_ascii_case("human") => None,
                named => Some(named.map_err(|error| format!("{}, human.", error.trim_end_matches('.')))?),
            };
            Self::allows(rules, bot).map(|()| bot).map_err(str::to_owned)
        })?;
        let hand = match rules {
            Rules::Femto(femto) => query.take("hand", |text| {
                Pack::parse_cards(text).and_then(|cards| femto.deal(&cards)).map(|deal| femto.hand(deal))
            })?,
            Rules::Matchsticks(_) => None,
        };
        let first = query.take("first", Side::from_word)?.unwrap_or(usual.first);
        let seed = query.take("seed", whole_number)?.unwrap_or(seed);
        query.finish()?;
        Ok(Self { rules, bot: bot.unwrap_or(usual.bot), hand, first, seed })
    }

    /// Whether it matters who is `first`.
    pub fn takes_turns(rules: Rules) -> bool {
        !matches!(rules, Rules::Femto(femto) if femto.reveal() == Reveal::Together)
    }

    pub fn opponent_title(&self) -> &'static str {
        self.bot.map_or("Friend", BotName::title)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}?bot={}", self.rules.name().word(), self.bot.map_or("human", BotName::word))?;
        if let Some(hand) = &self.hand {
            write!(f, "&hand={}", joined(hand, ","))?;
        }
        write!(f, "&{}", self.rules.parameters())?;
        if Self::takes_turns(self.rules) {
            write!(f, "&first={}", self.first.word())?;
        }
        write!(f, "&seed={}", self.seed)
    }
}
