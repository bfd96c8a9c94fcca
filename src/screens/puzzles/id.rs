use std::fmt;

use super::missed::missed_wins;
use crate::catalogue::{GameName, Puzzle, Puzzles, SolvableGame};
use crate::storage::Store;
use crate::util::{Day, Keyword, LinkError, Query, whole_number};
use crate::words::message;

/// One puzzle. It displays as its link, which is also what its progress is saved under.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleId {
    Day(GameName, Day),
    Path(GameName, u8),
    /// A turn of a game in the journal.
    Own {
        game: u64,
        turn: usize,
    },
}

/// What a link to the puzzles names. It displays as that link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PuzzleLink {
    List(GameName),
    /// The day on which the link is followed, since a page can stay open past midnight.
    Today(GameName),
    One(PuzzleId),
}

/// The games that have puzzles.
pub(super) fn kinds() -> impl Iterator<Item = GameName> {
    GameName::all().filter(|&kind| path_ids(kind).next().is_some())
}

pub(super) fn path_ids(kind: GameName) -> impl Iterator<Item = u8> {
    kind.standard_rules().path().into_iter().flat_map(|chapter| chapter.ids)
}

/// A puzzle's place on its path, from 1. Its id can be another number, since ids never change.
pub(super) fn place_on_path(kind: GameName, id: u8) -> usize {
    1 + path_ids(kind).take_while(|&listed| listed != id).count()
}

/// The solvable games share one series of ids, so a link to one of those puzzles needs no `kind`.
fn implied_kind(id: u8) -> Option<GameName> {
    SolvableGame::standard().map(SolvableGame::name).find(|&kind| path_ids(kind).any(|listed| listed == id))
}

impl PuzzleLink {
    pub fn from_query(mut query: Query) -> Result<Self, LinkError> {
        let named = query.take("kind", GameName::from_word)?;
        let kind = named.unwrap_or(GameName::HOME);
        let on_path = |text: &str| {
            let found = whole_number(text).ok().and_then(|id| {
                let kind = named.or(implied_kind(id))?;
                path_ids(kind).any(|listed| listed == id).then_some(PuzzleId::Path(kind, id))
            });
            found.ok_or_else(|| message!("puzzle-not-on-path", game = kind.title()))
        };
        let daily = |text: &str| match text {
            "today" => Ok(Self::Today(kind)),
            _ => text.parse().map(|day| Self::One(PuzzleId::Day(kind, day))),
        };
        let (day, id) = (query.take("day", daily)?, query.take("puzzle", on_path)?);
        let (game, turn) = (query.take("game", whole_number)?, query.take("turn", whole_number)?);
        query.finish()?;
        match (day, id, game, turn) {
            (None, None, None, None) => Ok(Self::List(kind)),
            (Some(day), None, None, None) => Ok(day),
            (None, Some(id), None, None) => Ok(Self::One(id)),
            (None, None, Some(game), Some(turn)) if named.is_none() => {
                Ok(Self::One(PuzzleId::Own { game, turn }))
            }
            _ => Err(LinkError::Conflict(message!("puzzle-bad-link"))),
        }
    }

    /// The puzzle that it leads to, unless it leads to a list.
    pub fn on(self, today: Day) -> Option<PuzzleId> {
        match self {
            Self::List(_) => None,
            Self::Today(kind) => Some(PuzzleId::Day(kind, today)),
            Self::One(id) => Some(id),
        }
    }
}

impl fmt::Display for PuzzleLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::List(GameName::HOME) => f.write_str("puzzles"),
            Self::List(kind) => write!(f, "puzzles?kind={}", kind.word()),
            Self::Today(kind) => write!(f, "{}day=today", link_start(kind, Some(GameName::HOME))),
            Self::One(id) => id.fmt(f),
        }
    }
}

impl PuzzleId {
    pub fn link(self, today: Day) -> PuzzleLink {
        match self {
            Self::Day(kind, day) if day == today => PuzzleLink::Today(kind),
            _ => PuzzleLink::One(self),
        }
    }

    /// Whether it is a later day's. Until that day, no try at it is saved.
    pub fn is_early(self, today: Day) -> bool {
        matches!(self, Self::Day(_, day) if day > today)
    }

    pub fn puzzle(self, store: &Store) -> Option<Puzzle> {
        match self {
            Self::Day(kind, day) => kind.standard_rules().of_day(day),
            Self::Path(kind, id) => kind.standard_rules().on_path(id),
            Self::Own { game, turn } => {
                let history = store.played(game)?.game.restore().history;
                let position = *history.positions()[..history.turns().len()].get(turn)?;
                let missed = missed_wins(store, game).into_iter().flatten().find(|win| win.turn == turn);
                history.game.of_own_game(position, &missed.map(|win| win.line).unwrap_or_default())
            }
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Day(kind, day) => write!(f, "{}day={day}", link_start(kind, Some(GameName::HOME))),
            Self::Path(kind, id) => write!(f, "{}puzzle={id}", link_start(kind, implied_kind(id))),
            Self::Own { game, turn } => write!(f, "puzzles?game={game}&turn={turn}"),
        }
    }
}

fn link_start(kind: GameName, implied: Option<GameName>) -> String {
    if implied == Some(kind) { "puzzles?".to_owned() } else { format!("puzzles?kind={}&", kind.word()) }
}
