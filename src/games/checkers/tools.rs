//! The pages that only Checkers has.

use super::pdn::ReadPdn;
use crate::game::checkers::Checkers;
use crate::screens::job::JobType;
use crate::screens::tools::{ToolPage, Tools};
use crate::util::{LinkError, Query, whole_number};
use crate::words::message;

impl Tools for Checkers {
    fn pages(self) -> &'static [ToolPage] {
        const PAGES: &[ToolPage] = &[ToolPage {
            name: "pdn",
            title: message!("pdn-open-games"),
            check: |query| linked_pdn_game(query).map(drop),
        }];
        PAGES
    }

    fn jobs(self) -> Vec<JobType> {
        vec![JobType::of::<ReadPdn>()]
    }
}

/// One game of the open PDN file to review, or with `None`, the list of them.
pub(crate) fn linked_pdn_game(mut query: Query) -> Result<Option<u32>, LinkError> {
    let game = query.take("game", whole_number)?;
    query.finish().map(|()| game)
}
