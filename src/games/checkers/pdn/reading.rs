//! Reads a file into lines for a list. This runs in the worker.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::game::checkers::{PdnError, PdnGame, PdnReader, PdnResult};
use crate::screens::job::Job;
use crate::util::{excerpt, grouped};

pub(super) const MOST_GAMES: usize = 50_000;
/// Counting the moves of both sides. A longer game would take too long to review.
pub(super) const MOST_MOVES: usize = 2_000;
/// Few enough for the page to take in between two frames.
const BATCH: usize = 100;

/// One game of a file, as the list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ListedGame {
    /// Counting from 1.
    pub number: u32,
    /// Such as `Ada – Bo`.
    pub title: String,
    /// Its event and date.
    pub details: String,
    pub result: PdnResult,
    /// The game stays packed until it is wanted, since unpacking replays it. The error is why it cannot be read.
    pub(super) packed: Result<Vec<u8>, String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum PdnProgress {
    /// Why the file has no game to give.
    Refused(String),
    Games(Vec<ListedGame>),
    Done {
        is_cut_short: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadPdn(pub String);

impl Job for ReadPdn {
    type Reply = PdnProgress;
    type State = ();

    fn run(self, (): &mut (), reply: &mut dyn FnMut(Self::Reply)) {
        read_pdn(&self.0, reply);
    }
}

pub(super) fn read_pdn(text: &str, report: &mut dyn FnMut(PdnProgress)) {
    let mut reader = match PdnReader::new(text.as_bytes()) {
        Ok(reader) => reader,
        Err(cause) => return report(PdnProgress::Refused(cause.to_string())),
    };
    let games =
        (1..).zip(reader.by_ref().take(MOST_GAMES)).map(|(number, game)| ListedGame::new(number, game));
    for batch in &games.chunks(BATCH) {
        report(PdnProgress::Games(batch.collect()));
    }
    report(PdnProgress::Done { is_cut_short: reader.next().is_some() });
}

/// A tag's value, unless it only stands in for one, as `?` and `????.??.??` do.
pub(super) fn known_tag(tags: &[(String, String)], name: &str) -> Option<String> {
    let (_, value) = tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let value = value.trim().trim_end_matches(".??");
    value.contains(|letter: char| !"?.- ".contains(letter)).then(|| excerpt(value))
}

impl ListedGame {
    fn new(number: u32, game: Result<PdnGame, PdnError>) -> Self {
        let tags = game.as_ref().map_or_else(|error| &error.tags, |game| &game.tags);
        let tag = |name| known_tag(tags, name);
        let players = [tag("Black"), tag("White")];
        let mut details = [tag("Event"), tag("Date")].into_iter().flatten();
        let title = if players.iter().any(Option::is_some) {
            players.iter().map(|name| name.as_deref().unwrap_or("?")).join(" – ")
        } else {
            details.next().unwrap_or_else(|| format!("Game {number}"))
        };
        let result = game.as_ref().map(|game| game.result).unwrap_or_default();
        let packed = match game {
            Ok(game) if game.record.moves().len() > MOST_MOVES => {
                Err(format!("Game {number} is too long: the limit is {} moves.", grouped(MOST_MOVES as u32)))
            }
            Ok(game) => Ok(postcard::to_allocvec(&game).expect("a game is plain data")),
            Err(error) => Err(error.to_string()),
        };
        Self { number, title, details: details.join(", "), result, packed }
    }

    /// Why it cannot be reviewed, if it cannot.
    pub fn fault(&self) -> Option<&str> {
        self.packed.as_ref().err().map(String::as_str)
    }

    /// The result as the file gives it, in words.
    pub fn outcome(&self) -> Option<&'static str> {
        match self.result {
            PdnResult::BlackWins => Some("Black wins"),
            PdnResult::WhiteWins => Some("White wins"),
            PdnResult::Draw => Some("Draw"),
            PdnResult::Unknown => None,
        }
    }
}
