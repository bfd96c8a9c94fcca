use std::fmt;

use itertools::join;
use serde::{Deserialize, Serialize};

use super::bot_name::BotName;
use crate::catalogue::{Position, Rules, write};
use crate::game::{BySide, Side};
use crate::teaching::{Deal, Playable, PlayerNames};
use crate::util::{Keyword, LinkError, Query, percent_encoded, whole_number};

/// In characters: enough for a first name, and few enough to fit beside the cards.
const LONGEST_NAME: usize = 16;

/// Each friend's parameter in links, and what they are called until they give a name.
const FRIENDS: BySide<(&str, &str)> = BySide { me: ("name1", "Player 1"), them: ("name2", "Player 2") };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Opponent {
    Bot(BotName),
    /// A second person at the same device. A name is empty until it is given.
    Friend(BySide<String>),
}

impl Opponent {
    pub fn nameless_friend() -> Self {
        Self::Friend(BySide::default())
    }

    pub fn is_nameless(&self) -> bool {
        *self == Self::nameless_friend()
    }

    pub fn bot(&self) -> Option<BotName> {
        match self {
            Self::Bot(bot) => Some(*bot),
            Self::Friend(_) => None,
        }
    }

    /// Its name in links and CSV files.
    pub fn word(&self) -> &'static str {
        self.bot().map_or("human", BotName::word)
    }

    pub fn title(&self) -> &'static str {
        self.bot().map_or("Friend", BotName::title)
    }

    pub fn read_name(text: &str) -> Result<String, String> {
        let name = join(text.split_whitespace(), " ");
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("A name can have {LONGEST_NAME} letters at most."));
        }
        Ok(name)
    }

    fn from_word(word: &str) -> Result<Self, String> {
        match BotName::from_word(word) {
            Ok(bot) => Ok(Self::Bot(bot)),
            Err(_) if word.eq_ignore_ascii_case("human") => Ok(Self::nameless_friend()),
            Err(error) => Err(format!("{}, human.", error.trim_end_matches('.'))),
        }
    }

    pub fn can_play(&self, rules: Rules) -> Result<(), &'static str> {
        if rules.is_quick_to_solve() || self.bot().is_none_or(BotName::plays_vast_games) {
            return Ok(());
        }
        Err("A pack of 12 can be played only against Random or a friend. The other bots play up to 10 cards.")
    }
}

/// Everything that decides a game before its first move. It displays as a link that names it all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub rules: Rules,
    pub opponent: Opponent,
    pub deal: Deal,
    pub first: Side,
    pub seed: u64,
}

impl Setup {
    pub fn usual(rules: Rules, seed: u64) -> Self {
        let opponent = Opponent::Bot(BotName::usual_opponent(rules.effort()));
        Self { rules, opponent, deal: Deal::Shuffled, first: Side::Me, seed }
    }

    /// Reads a game link. `seed` stands in if the link gives none.
    pub fn from_query(mut query: Query, seed: u64) -> Result<Self, LinkError> {
        let rules = Rules::take_named(&mut query)?;
        let usual = Self::usual(rules, seed);
        let named = query.take("bot", |word| {
            let opponent = Opponent::from_word(word)?;
            opponent.can_play(rules).map(|()| opponent).map_err(str::to_owned)
        })?;
        let mut opponent = named.unwrap_or(usual.opponent);
        if let Opponent::Friend(names) = &mut opponent {
            for side in Side::BOTH {
                names[side] = query.take(FRIENDS[side].0, Opponent::read_name)?.unwrap_or_default();
            }
        }
        let deal = rules.take_deal(&mut query)?;
        let first = query.take("first", Side::from_word)?.unwrap_or(usual.first);
        let seed = query.take("seed", whole_number)?.unwrap_or(seed);
        query.finish().map(|()| Self { rules, opponent, deal, first, seed })
    }

    /// The same rules and opponent, with a new deal.
    pub fn afresh(&self, seed: u64) -> Self {
        let deal = match self.deal {
            Deal::Shuffled | Deal::Hand(_) => Deal::Shuffled,
            Deal::Draft => Deal::Draft,
        };
        Self { deal, seed, ..self.clone() }
    }

    pub fn bot(&self) -> Option<BotName> {
        self.opponent.bot()
    }

    pub fn opening(&self) -> Position {
        self.rules.opening(&self.deal, self.first, self.seed)
    }

    pub fn takes_turns(&self) -> bool {
        self.rules.first_mover(&self.deal).is_some()
    }

    pub fn how_to_play(&self) -> Vec<String> {
        let mut rules = self.rules.how_to_play();
        if self.deal == Deal::Draft {
            rules.insert(1, "Nobody deals. You take turns to pick a card, until none is left.".to_owned());
        }
        rules
    }

    /// The label of the button that plays the same game from the other side.
    pub fn swap(&self) -> &'static str {
        match self.deal {
            Deal::Shuffled | Deal::Hand(_) => self.rules.profile().swap,
            Deal::Draft => "Swap turns",
        }
    }

    pub fn names(&self) -> PlayerNames<'_> {
        match &self.opponent {
            Opponent::Bot(bot) => PlayerNames::you_and(bot.title()),
            Opponent::Friend(given) => PlayerNames(BySide::from_fn(|side| {
                if given[side].is_empty() { FRIENDS[side].1 } else { given[side].as_str() }
            })),
        }
    }

    /// The shortest link to this game, which leaves out the players' names.
    pub fn short_link(&self) -> String {
        let usual = Self::usual(self.rules, self.seed);
        let dealt = Self { deal: Deal::Shuffled, ..self.clone() };
        let mut parameters = Vec::new();
        parameters.extend((self.opponent != usual.opponent).then(|| format!("bot={}", self.opponent.word())));
        parameters.extend(self.deal_parameter().filter(|_| dealt.opening() != self.opening()));
        parameters.extend(self.rules.unusual_parameters());
        parameters.extend(self.first_parameter().filter(|_| self.first != usual.first));
        parameters.push(format!("seed={}", self.seed));
        format!("{}?{}", self.rules.name().word(), join(parameters, "&"))
    }

    fn deal_parameter(&self) -> Option<String> {
        match &self.deal {
            Deal::Shuffled => None,
            Deal::Hand(cards) => Some(format!("hand={}", join(cards, ","))),
            Deal::Draft => Some("deal=draft".to_owned()),
        }
    }

    fn first_parameter(&self) -> Option<String> {
        self.takes_turns().then(|| format!("first={}", self.first.word()))
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters = vec![format!("bot={}", self.opponent.word())];
        if let Opponent::Friend(names) = &self.opponent {
            let given = Side::BOTH.into_iter().filter(|&side| !names[side].is_empty());
            parameters
                .extend(given.map(|side| format!("{}={}", FRIENDS[side].0, percent_encoded(&names[side]))));
        }
        parameters.extend(self.deal_parameter());
        parameters.push(self.rules.parameters());
        parameters.extend(self.first_parameter());
        write!(f, "{}?{}&seed={}", self.rules.name().word(), join(parameters, "&"), self.seed)
    }
}
