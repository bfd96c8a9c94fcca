//! The games of the file that is open.

use itertools::Itertools;

use super::reading::{ListedGame, MOST_GAMES, PdnProgress};
use crate::words::{Message, message};

/// How many more games each `Show more` lists.
const PAGE: usize = 50;

#[derive(Default)]
pub(crate) struct PdnList {
    name: Message,
    games: Vec<ListedGame>,
    /// The name of a file that has given no game yet. Until it does, the earlier file stays.
    incoming: Option<Message>,
    is_reading: bool,
    is_cut_short: bool,
    /// Another file was chosen before this one had been read to its end.
    is_interrupted: bool,
    /// Why the latest file could not be opened.
    refusal: Option<Message>,
    search: String,
    extra_pages: usize,
}

impl PdnList {
    pub fn begin(&mut self, name: Message) {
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

    pub fn name(&self) -> &Message {
        &self.name
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    pub fn is_long(&self) -> bool {
        self.games.len() > PAGE / 5
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub fn status(&self) -> Message {
        if self.is_reading {
            return message!("pdn-reading");
        }
        let warned = self.games.iter().filter(|game| !game.warnings.is_empty());
        let counted = |count: usize, say: fn(usize) -> Message| (count > 0).then(|| say(count));
        let sentences = [
            counted(self.games.len(), |count| message!("pdn-games", count)),
            counted(self.faults().count(), |count| message!("pdn-faults", count)),
            counted(warned.count(), |count| message!("pdn-warnings", count)),
            self.is_cut_short.then(|| message!("pdn-cut-short", limit = MOST_GAMES)),
            self.is_interrupted.then_some(message!("pdn-interrupted")),
        ];
        Message::sentences(sentences.into_iter().flatten())
    }

    pub fn faults(&self) -> impl Iterator<Item = &Message> {
        self.games.iter().filter_map(|game| game.fault.as_ref())
    }

    /// What a long list might hide: its first fault, and its first warning.
    pub fn first_notices(&self) -> impl Iterator<Item = &Message> {
        self.faults().take(1).chain(self.games.iter().flat_map(|game| &game.warnings).take(1))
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

    /// The first games that have every word of the search, and whether there are more. `decomposed` gives a
    /// text in Unicode's NFD, for which the browser has the tables.
    pub fn shown(&self, decomposed: fn(&str) -> String) -> (Vec<&ListedGame>, bool) {
        let plain =
            |text: &str| if text.is_ascii() { text.to_lowercase() } else { unaccented(&decomposed(text)) };
        let search = plain(&self.search);
        let has_every_word = |game: &&ListedGame| {
            let text = plain(&game.players.iter().flatten().chain(&game.occasion).join(" "));
            search.split_whitespace().all(|word| text.contains(word) || word.parse() == Ok(game.number))
        };
        let mut found = self.games.iter().filter(has_every_word);
        (found.by_ref().take(PAGE * (1 + self.extra_pages)).collect(), found.next().is_some())
    }

    /// Counting from 1.
    pub fn game(&self, number: u32) -> Option<&ListedGame> {
        self.games.get(number.checked_sub(1)? as usize)
    }

    /// The number of the next game that can be opened.
    pub fn after(&self, number: u32) -> Option<u32> {
        self.games.iter().skip(number as usize).find(|game| game.can_open()).map(|game| game.number)
    }
}

/// In lower case, and without the marks that NFD has parted from their letters, or those that it cannot.
fn unaccented(decomposed: &str) -> String {
    const FUSED: [(char, &str); 7] =
        [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")];
    let bare = decomposed.to_lowercase().replace(|letter| matches!(letter, '\u{300}'..='\u{36f}'), "");
    FUSED.iter().fold(bare, |text, &(letter, plain)| text.replace(letter, plain))
}
