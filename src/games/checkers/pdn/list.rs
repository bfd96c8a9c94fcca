//! The games of the file that is open. Nothing here is saved.

use super::opened_game::OpenedGame;
use super::reading::{ListedGame, MOST_GAMES, PdnProgress};
use crate::util::{counted, grouped};

/// How many more games each `Show more` lists.
const PAGE: usize = 50;

#[derive(Default)]
pub(crate) struct PdnList {
    name: String,
    games: Vec<ListedGame>,
    /// The name of a file that has given no game yet. Until it does, the earlier file stays.
    incoming: Option<String>,
    is_reading: bool,
    is_cut_short: bool,
    /// Another file was chosen before this one had been read to its end.
    is_interrupted: bool,
    /// Why the latest file could not be opened.
    refusal: Option<String>,
    search: String,
    extra_pages: usize,
}

impl PdnList {
    pub fn begin(&mut self, name: String) {
        self.is_interrupted |= self.is_reading && self.incoming.is_none();
        (self.incoming, self.is_reading, self.refusal) = (Some(name), true, None);
    }

    pub fn receive(&mut self, progress: PdnProgress) {
        match progress {
            PdnProgress::Refused(cause) => {
                (self.incoming, self.is_reading, self.refusal) = (None, false, Some(cause));
            }
            PdnProgress::Games(games) => match self.incoming.take() {
                Some(name) => *self = Self { name, games, is_reading: true, ..Self::default() },
                None => self.games.extend(games),
            },
            PdnProgress::Done { is_cut_short } => {
                (self.is_reading, self.is_cut_short) = (false, is_cut_short)
            }
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn is_long(&self) -> bool {
        self.games.len() > PAGE / 5
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn status(&self) -> String {
        let (games, faults) = (self.games.len() as u32, self.faults().count() as u32);
        let mut status = match (games, faults) {
            _ if self.is_reading => return "Reading…".to_owned(),
            (0, _) => return String::new(),
            (_, 0) => format!("{}.", counted(games, "game")),
            _ => format!("{}. {} cannot be read.", counted(games, "game"), grouped(faults)),
        };
        if self.is_cut_short {
            status += &format!(" The rest are left out: the limit is {}.", grouped(MOST_GAMES as u32));
        }
        if self.is_interrupted {
            status += " The rest were not read: open the file again.";
        }
        status
    }

    pub fn faults(&self) -> impl Iterator<Item = &str> {
        self.games.iter().filter_map(ListedGame::fault)
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn set_search(&mut self, search: String) {
        (self.search, self.extra_pages) = (search, 0);
    }

    pub fn show_more(&mut self) {
        self.extra_pages += 1;
    }

    /// The first games that have every word of the search, and whether there are more.
    pub fn shown(&self) -> (Vec<&ListedGame>, bool) {
        let search = self.search.to_lowercase();
        let has_every_word = |game: &&ListedGame| {
            let text = format!("{} {}", game.title, game.details).to_lowercase();
            search.split_whitespace().all(|word| text.contains(word) || word.parse() == Ok(game.number))
        };
        let mut found = self.games.iter().filter(has_every_word);
        (found.by_ref().take(PAGE * (1 + self.extra_pages)).collect(), found.next().is_some())
    }

    /// The game with this number, if it can be read.
    pub fn open(&self, number: u32) -> Option<OpenedGame> {
        let listed = self.games.get(number.checked_sub(1)? as usize)?;
        let game = postcard::from_bytes(listed.packed.as_ref().ok()?).ok()?;
        Some(OpenedGame::new(listed, game))
    }
}
