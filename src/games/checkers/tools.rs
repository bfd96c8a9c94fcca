//! The pages that only Checkers has.

use super::analysis::Ponder;
use super::pdn::ReadPdn;
use super::story::ZeroQuestion;
use crate::game::checkers::{Checkers, CheckersBoard};
use crate::screens::job::JobType;
use crate::screens::tools::{ToolPage, Tools};
use crate::util::{LinkError, Query, whole_number};
use crate::words::message;

pub(crate) const ANALYSIS_PAGE: &str = "analysis";

impl Tools for Checkers {
    fn pages(self) -> &'static [ToolPage] {
        const PAGES: &[ToolPage] = &[
            ToolPage {
                name: ANALYSIS_PAGE,
                title: message!("analysis-title"),
                check: |query| linked_position(query).map(drop),
            },
            ToolPage {
                name: "pdn",
                title: message!("pdn-open-games"),
                check: |query| linked_pdn_game(query).map(drop),
            },
        ];
        PAGES
    }

    fn jobs(self) -> Vec<JobType> {
        vec![JobType::of::<Ponder>(), JobType::of::<ReadPdn>(), JobType::of::<ZeroQuestion>()]
    }
}

/// The position to analyse.
pub(crate) fn linked_position(mut query: Query) -> Result<CheckersBoard, LinkError> {
    let board = query.take("fen", str::parse)?;
    query.finish().map(|()| board.unwrap_or_default())
}

/// One game of the open PDN file to review, or with `None`, the list of them.
pub(crate) fn linked_pdn_game(mut query: Query) -> Result<Option<u32>, LinkError> {
    let game = query.take("game", whole_number)?;
    query.finish().map(|()| game)
}
