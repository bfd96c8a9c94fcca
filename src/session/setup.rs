use std::fmt;

use itertools::join;
use serde::{Deserialize, Serialize};

use super::lineup::{BotName, levels, lineup};
use crate::catalogue::{AnyGame, AnyPosition};
use crate::game::{BySide, Game, Side};
use crate::teaching::{Field, Playable, PlayerName, PlayerNames, Start};
use crate::util::{Keyword, LinkError, Query, not_one_of, percent_encoded, whole_number};
use crate::words::{Message, MessageValue, message};

/// In characters: enough for a first name, and few enough to fit beside the board.
const LONGEST_NAME: usize = 16;

const NAME_PARAMETERS: BySide<&str> = BySide { me: "name1", them: "name2" };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Opponent {
    Bot(BotName),
    /// A second person at the same device. A name is empty until it is given.
    Friend(BySide<String>),
    /// A friend on another device, who plays by link. Their name is empty until they give it.
    Link(String),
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
            Self::Friend(_) | Self::Link(_) => None,
        }
    }

    /// Its name in links and CSV files.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Bot(bot) => bot.word(),
            Self::Friend(_) => "human",
            Self::Link(_) => "link",
        }
    }

    pub fn title(&self) -> Message {
        self.bot().map_or(message!("status-friend"), |bot| bot.to_value())
    }

    pub fn read_name(text: &str) -> Result<String, Message> {
        let name = join(text.split_whitespace(), " ");
        if name.chars().count() > LONGEST_NAME {
            return Err(message!("setup-name-too-long", most = LONGEST_NAME));
        }
        Ok(name)
    }

    fn from_word(word: &str) -> Result<Self, Message> {
        match BotName::from_word(word) {
            Ok(bot) => Ok(Self::Bot(bot)),
            Err(_) if word.eq_ignore_ascii_case("human") => Ok(Self::nameless_friend()),
            Err(_) if word.eq_ignore_ascii_case("link") => Ok(Self::Link(String::new())),
            Err(_) => Err(not_one_of(word, BotName::all().map(BotName::word).chain(["human", "link"]))),
        }
    }

    /// Takes `level`, for a bot that has levels.
    pub fn take_level(&self, rules: AnyGame, query: &mut Query) -> Result<Option<u8>, LinkError> {
        let offered = self.bot().and_then(|bot| levels(rules, bot));
        query.take("level", |text| {
            let offered = offered.ok_or_else(|| message!("setup-no-levels", name = self.title()))?;
            let level = whole_number(text).ok().filter(|level| offered.contains(level));
            level.ok_or_else(|| {
                message!("setup-wrong-level", lowest = offered.start(), highest = offered.end())
            })
        })
    }

    pub fn can_play(&self, rules: AnyGame) -> Result<(), Message> {
        let bots = lineup(rules).bots;
        if self.bot().is_none_or(|bot| bots.contains(&bot)) {
            return Ok(());
        }
        let choices = Message::or(bots.iter().map(BotName::to_value).chain([message!("setup-a-friend")]));
        Err(message!("setup-cannot-play", name = self.title(), rules = rules.describe(), choices))
    }
}

/// Everything that decides a game before its first move. It displays as a link that names it all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Setup {
    pub rules: AnyGame,
    pub opponent: Opponent,
    /// How hard the bot thinks. [`Setup::level`] is what counts, since not every bot has levels.
    pub level: Option<u8>,
    pub start: Start,
    pub first: Side,
    pub seed: u64,
}

impl Setup {
    pub fn usual(rules: AnyGame, seed: u64) -> Self {
        let opponent = Opponent::Bot(lineup(rules).default);
        Self { rules, opponent, level: None, start: Start::Usual, first: Side::Me, seed }
    }

    /// Reads a game link. `seed` stands in if the link gives none.
    pub fn from_query(mut query: Query, seed: u64) -> Result<Self, LinkError> {
        let rules = AnyGame::take_named(&mut query)?;
        let usual = Self::usual(rules, seed);
        let named = query.take("bot", |word| {
            let opponent = Opponent::from_word(word)?;
            opponent.can_play(rules).map(|()| opponent)
        })?;
        let mut opponent = named.unwrap_or(usual.opponent);
        if let Opponent::Friend(names) = &mut opponent {
            for side in Side::BOTH {
                names[side] = query.take(NAME_PARAMETERS[side], Opponent::read_name)?.unwrap_or_default();
            }
        }
        let level = opponent.take_level(rules, &mut query)?;
        let start = rules.take_start(&mut query)?;
        let first = query.take("first", Side::from_word)?.unwrap_or(usual.first);
        let seed = query.take("seed", whole_number)?.unwrap_or(seed);
        query.finish().map(|()| Self { rules, opponent, level, start, first, seed })
    }

    /// The same rules and opponent, with a new start.
    pub fn afresh(&self, seed: u64) -> Self {
        let start = match self.start {
            Start::Usual | Start::Given(_) => Start::Usual,
            Start::Variant(_) => self.start.clone(),
        };
        Self { start, seed, ..self.clone() }
    }

    /// The same game as the other side sees it.
    pub fn mirrored(&self) -> Self {
        let start = self.rules.start_of(self.rules.flip(self.opening()));
        let first = if self.takes_turns() { !self.first } else { self.first };
        Self { start, first, ..self.clone() }
    }

    /// The same start from the other seat. Odds are still given by the opponent.
    pub fn swapped(&self) -> Self {
        if self.has_odds() { Self { first: !self.first, ..self.clone() } } else { self.mirrored() }
    }

    /// The same start against the game's usual bot, for when the friend is not there to play it.
    pub fn against_usual_bot(&self) -> Self {
        Self { opponent: Self::usual(self.rules, self.seed).opponent, level: None, ..self.clone() }
    }

    /// Whether it begins from a position that somebody arranged, in a game that deals none.
    pub fn is_custom_position(&self) -> bool {
        let usual = || self.rules.start_of(self.rules.opening(&Start::Usual, self.first, self.seed));
        self.start != Start::Usual && usual() == Start::Usual
    }

    /// Whether the opponent is handicapped, in a way that a new game keeps to.
    pub fn has_odds(&self) -> bool {
        matches!(self.start, Start::Variant(_)) && self.is_custom_position()
    }

    pub fn bot(&self) -> Option<BotName> {
        self.opponent.bot()
    }

    /// The level of a bot that has levels: the middle one, unless another was chosen.
    pub fn level(&self) -> Option<u8> {
        let offered = levels(self.rules, self.bot()?)?;
        Some(self.level.unwrap_or(offered.start().midpoint(*offered.end())))
    }

    pub fn opening(&self) -> AnyPosition {
        self.rules.opening(&self.start, self.first, self.seed)
    }

    pub fn takes_turns(&self) -> bool {
        self.rules.first_mover(&self.start).is_some()
    }

    pub fn how_to_play(&self) -> Vec<Message> {
        self.rules.how_to_play(&self.start)
    }

    pub fn swap_label(&self) -> Message {
        self.rules.swap_label(&self.start)
    }

    pub fn names(&self) -> PlayerNames<'_> {
        const FRIEND: &Message = &message!("status-friend");
        const NAMELESS: BySide<&Message> =
            BySide { me: &message!("status-player-1"), them: &message!("status-player-2") };
        let or = |typed, usual: &'static Message| match typed {
            "" => PlayerName::Title(usual),
            typed => PlayerName::Typed(typed),
        };
        match &self.opponent {
            Opponent::Bot(bot) => PlayerNames::you_and(bot),
            Opponent::Link(name) => PlayerNames::you_and(or(name.as_str(), FRIEND)),
            Opponent::Friend(typed) => {
                PlayerNames(BySide::from_fn(|side| or(typed[side].as_str(), NAMELESS[side])))
            }
        }
    }

    /// The shortest link to this game, which leaves out the players' names.
    pub fn short_link(&self) -> String {
        let usual = Self::usual(self.rules, self.seed);
        let dealt = Self { start: Start::Usual, ..self.clone() };
        let mut parameters = Vec::new();
        parameters.extend((self.opponent != usual.opponent).then(|| format!("bot={}", self.opponent.word())));
        parameters.extend(self.level_parameter());
        parameters
            .extend(self.start.parameter().map(str::to_owned).filter(|_| dealt.opening() != self.opening()));
        parameters.extend(self.rules.unusual_parameters());
        parameters.extend(self.first_parameter().filter(|_| self.first != usual.first));
        parameters.push(format!("seed={}", self.seed));
        format!("{}?{}", self.rules.name().word(), join(parameters, "&"))
    }

    fn level_parameter(&self) -> Option<String> {
        self.level().map(|level| format!("level={level}"))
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
            parameters.extend(
                given.map(|side| format!("{}={}", NAME_PARAMETERS[side], percent_encoded(&names[side]))),
            );
        }
        parameters.extend(self.level_parameter());
        parameters.extend(self.start.parameter().map(str::to_owned));
        parameters.extend(self.rules.fields().iter().map(Field::parameter));
        parameters.extend(self.first_parameter());
        write!(f, "{}?{}&seed={}", self.rules.name().word(), join(parameters, "&"), self.seed)
    }
}
