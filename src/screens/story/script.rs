//! The order of the scenes, their links, and the person's place among them.

use std::fmt;

use super::ending::ENDING;
use super::scene::{SceneEntry, StoryChapter};
use crate::catalogue::{GameName, with_game};
use crate::storage::{Preference, Store};
use crate::util::{Keyword, LinkError, Ordered, Query, whole_number};
use crate::words::message;

const PLACE: Preference<usize> = Preference::named("story");

/// A game's part in the story.
pub(crate) trait Storied: Sized {
    /// What its scenes show besides a table.
    type Picture: 'static;

    fn chapters(self) -> &'static [StoryChapter] {
        &[]
    }
}

/// In order, each with the game that draws it. The ending belongs to no game.
pub(crate) fn chapters() -> Vec<(Option<GameName>, &'static StoryChapter)> {
    let of_game = |game: GameName| {
        with_game!(game.standard_rules(), rules => rules.chapters()).iter().map(move |it| (Some(game), it))
    };
    GameName::all().flat_map(of_game).ordered_by(|(_, it)| it.number).chain([(None, &ENDING)]).collect()
}

/// A scene's place in the whole story, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SceneNumber(usize);

impl SceneNumber {
    pub const FIRST: Self = Self(1);

    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::count()).contains(&number).then_some(Self(number))
    }

    pub fn count() -> usize {
        chapters().iter().map(|(_, chapter)| chapter.scenes.len()).sum()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::count()).map(Self)
    }

    /// `None` asks for the person's place.
    pub fn from_query(mut query: Query) -> Result<Option<Self>, LinkError> {
        let scene = query.take("scene", |text| {
            whole_number(text)
                .ok()
                .and_then(Self::new)
                .ok_or(message!("story-no-scene", last = Self::count()))
        })?;
        query.finish().map(|()| scene)
    }

    pub fn get(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    pub fn find(self) -> (Option<GameName>, &'static StoryChapter, &'static SceneEntry) {
        let scenes = |(game, chapter): (_, &'static StoryChapter)| {
            chapter.scenes.iter().map(move |entry| (game, chapter, entry))
        };
        chapters().into_iter().flat_map(scenes).nth(self.0 - 1).expect("it was checked when it was made")
    }

    pub(super) fn place(store: &Store) -> Self {
        Self::new(store.preference(PLACE)).unwrap_or(Self::FIRST)
    }

    /// A first look at the page stores nothing.
    pub(super) fn remember(self, store: &mut Store) {
        if home_link(store) != self.to_string() {
            store.renew_preference(PLACE, &self.0);
        }
    }
}

impl fmt::Display for SceneNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "story?scene={}", self.0)
    }
}

/// Where the bare address leads: to the person's place in the story, or to a game that they have played since.
pub(crate) fn home_link(store: &Store) -> String {
    store
        .played_since(PLACE)
        .map_or_else(|| SceneNumber::place(store).to_string(), |game| game.word().to_owned())
}
