//! Pages that belong to one game, such as a reader of its files.

use super::job::JobType;
use crate::catalogue::{GameName, with_game};
use crate::util::{Keyword, LinkError, Query};
use crate::words::Message;

pub(crate) struct ToolPage {
    /// The first word of its link.
    pub name: &'static str,
    /// What the link to it says, on its game's card in Play.
    pub title: Message,
    /// Whether the rest of a link can be followed.
    pub check: fn(Query) -> Result<(), LinkError>,
}

pub(crate) trait Tools: Sized {
    fn pages(self) -> &'static [ToolPage] {
        &[]
    }

    /// The long work that its pages send to a worker.
    fn jobs(self) -> Vec<JobType> {
        Vec::new()
    }
}

pub(crate) fn tool_pages(game: GameName) -> &'static [ToolPage] {
    with_game!(game.standard_rules(), rules => rules.pages())
}

/// A link to a game's own page, which only that game reads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ToolLink {
    pub game: GameName,
    pub name: &'static str,
    pub query: Query,
}

impl ToolLink {
    pub fn from_query(query: Query) -> Result<Self, LinkError> {
        let found = GameName::all()
            .find_map(|game| Some((game, tool_pages(game).iter().find(|page| page.name == query.name)?)));
        let (game, page) = found.ok_or_else(|| LinkError::UnknownPage(query.name.clone()))?;
        (page.check)(query.clone()).map(|()| Self { game, name: page.name, query })
    }
}
