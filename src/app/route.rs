//! What a link means.

use super::door::Door;
use crate::catalogue::GameName;
use crate::screens::friends::{GAME_ROUTE, LinkGameSource, ReceivedGame};
use crate::screens::lab::LabLink;
use crate::screens::lessons::Lesson;
use crate::screens::puzzles::PuzzleLink;
use crate::screens::story::SceneNumber;
use crate::screens::tools::ToolLink;
use crate::screens::train::TrainLink;
use crate::session::{GameRecord, Opponent, Setup};
use crate::util::{Keyword, LinkError, Query, whole_number};
use crate::words::{Message, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Route {
    /// One scene, or with `None`, the one that the person had reached.
    Story(Option<SceneNumber>),
    /// The list of games.
    Games,
    /// A game to start, or with `None`, the one in progress.
    Play(GameName, Option<Setup>),
    LinkGame(GameName, LinkGameSource),
    /// A game that a friend has shared.
    Shared(GameRecord),
    /// The list of games by link.
    Friends,
    Puzzles(PuzzleLink),
    /// A run to set up, or with `None`, the room as it opens.
    Train(Option<TrainLink>),
    /// Something to investigate, or with `None`, whatever this tab was last investigating.
    Lab(Option<LabLink>),
    /// One finished game to review, or with `None`, the list of them.
    Memory(Option<u64>),
    /// A page that belongs to one game.
    Tool(ToolLink),
    /// The lessons, and the ways to the lab and the workshop.
    Teach,
    Lesson(Lesson),
}

impl Route {
    pub const HOME: Self = Self::Play(GameName::HOME, None);

    /// Reads a link from after its `#/`. `seed` stands in if a game's link gives none.
    pub fn parse(link: &str, seed: u64) -> Result<Self, LinkError> {
        let mut query = Query::parse(link)?;
        query.name.make_ascii_lowercase();
        if query.name.is_empty() {
            GameName::HOME.word().clone_into(&mut query.name);
        }
        if let Some(code) = query.name.strip_prefix(GAME_ROUTE) {
            // Nothing after a code matters, so whatever was added on the way is no fault.
            return ReceivedGame::read(code).map(Self::of_received);
        }
        if let Some((game, id)) = query.name.split_once('/')
            && let (Ok(game), Ok(id)) = (GameName::from_word(game), id.parse())
        {
            return query.finish().map(|()| Self::LinkGame(game, LinkGameSource::Stored(id)));
        }
        let is_bare = query.is_bare();
        match (query.name.as_str(), GameName::from_word(&query.name)) {
            (_, Ok(game)) if is_bare => Ok(Self::Play(game, None)),
            (_, Ok(game)) => Setup::from_query(query, seed).map(|setup| match setup.opponent {
                Opponent::Link(_) => Self::LinkGame(game, LinkGameSource::New(setup)),
                _ => Self::Play(game, Some(setup)),
            }),
            ("story", _) => SceneNumber::from_query(query).map(Self::Story),
            ("play", _) => query.finish().map(|()| Self::Games),
            ("friends", _) => query.finish().map(|()| Self::Friends),
            ("game", _) => Err(LinkError::CutShort),
            ("puzzles", _) => PuzzleLink::from_query(query).map(Self::Puzzles),
            ("train", _) => (!is_bare).then(|| TrainLink::from_query(query)).transpose().map(Self::Train),
            ("lab", _) => (!is_bare).then(|| LabLink::from_query(query)).transpose().map(Self::Lab),
            ("memory", _) => {
                let game = query.take("game", whole_number)?;
                query.finish().map(|()| Self::Memory(game))
            }
            ("teach", _) => query.finish().map(|()| Self::Teach),
            ("lessons", _) => {
                Lesson::from_query(query).map(|lesson| lesson.map_or(Self::Teach, Self::Lesson))
            }
            _ => ToolLink::from_query(query).map(Self::Tool),
        }
    }

    fn of_received(received: ReceivedGame) -> Self {
        match received {
            ReceivedGame::Review(game) => Self::Shared(game),
            ReceivedGame::Move(game) => {
                Self::LinkGame(game.setup().rules.name(), LinkGameSource::Received(game))
            }
        }
    }

    /// The screen to open on when the very first link cannot be followed.
    pub fn nearest(link: &str) -> Self {
        // A code's screen has a box to paste the whole link into.
        let fallback =
            if link.starts_with(GAME_ROUTE.trim_end_matches('/')) { Self::Friends } else { Self::HOME };
        Self::parse(link.split('?').next().unwrap_or_default(), 0).unwrap_or(fallback)
    }

    /// Whether it asks only for whatever its screen was last doing.
    pub(super) fn resumes(&self) -> bool {
        matches!(self, Self::Story(None) | Self::Play(_, None) | Self::Train(None) | Self::Lab(None))
    }

    /// The first word of its link.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Story(_) => "story",
            Self::Games => "play",
            Self::Play(game, _) => game.word(),
            Self::LinkGame(..) | Self::Shared(_) => "game",
            Self::Friends => "friends",
            Self::Puzzles(_) => "puzzles",
            Self::Train(_) => "train",
            Self::Lab(_) => "lab",
            Self::Memory(_) => "memory",
            Self::Tool(link) => link.name,
            Self::Teach => "teach",
            Self::Lesson(_) => "lessons",
        }
    }

    pub fn door(&self) -> Door {
        match self {
            Self::Story(_) => Door::Story,
            Self::Games
            | Self::Play(..)
            | Self::LinkGame(..)
            | Self::Shared(_)
            | Self::Friends
            | Self::Tool(_) => Door::Play,
            Self::Puzzles(_) => Door::Puzzles,
            Self::Teach | Self::Lesson(_) | Self::Lab(_) | Self::Train(_) => Door::Teach,
            Self::Memory(_) => Door::Memory,
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Play(game, _) | Self::LinkGame(game, _) => game.title(),
            Self::Shared(game) => game.name().title(),
            Self::Tool(link) => link.game.title(),
            Self::Friends => message!("page-friends"),
            Self::Train(_) => message!("page-train"),
            Self::Lab(_) => message!("page-lab"),
            Self::Lesson(lesson) => lesson.label(),
            _ => self.door().title(),
        }
    }
}
