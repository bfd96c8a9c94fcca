//! How big Checkers is, with a square centimetre for each position.

use super::picture::{CheckersPicture, ZoomLevel, ZoomPicture};
use crate::analysis::decisions;
use crate::catalogue::{Listed, SolvableGame};
use crate::game::checkers::Checkers;
use crate::screens::play::Mood;
use crate::screens::story::{Character, SceneAct, SceneStep, StoryScene, Telling};
use crate::session::BotName;
use crate::words::{Message, message};

/// The ways to place up to twelve pieces of each colour, to one figure.
pub(super) const CHECKERS_POSITIONS: u128 = 5 * 10_u128.pow(20);

/// 510 million square kilometres, in square centimetres.
const EARTHS_SURFACE: u128 = 510_000_000 * 10_u128.pow(10);

/// The positions in which a player has a move to make.
fn count_positions(game: SolvableGame) -> u128 {
    let mut count = 0;
    decisions(game, &mut |_| count += 1);
    count
}

pub(super) struct ZoomingOut(ZoomPicture);

impl ZoomingOut {
    pub fn new() -> Self {
        let sizes =
            Vec::from_iter(SolvableGame::standard().map(|game| (count_positions(game), Some(game.name()))));
        let [smallest, largest] =
            [sizes.iter().min(), sizes.iter().max()].map(|size| size.copied().unwrap_or_default());
        let squares =
            [smallest, largest, (EARTHS_SURFACE, None), (CHECKERS_POSITIONS, Some(Checkers.any().name()))];
        Self(ZoomPicture { level: ZoomLevel::Matchbox, squares })
    }
}

impl StoryScene for ZoomingOut {
    fn telling(&self) -> Telling {
        let Self(picture) = self;
        let game = picture.squares[picture.level as usize].1.map(|game| game.title()).unwrap_or_default();
        let share = picture.count(ZoomLevel::Earth) as f64 / picture.count(ZoomLevel::Earths) as f64;
        let asking = |caption| Telling::asking(caption, message!("story-checkers-zoom-out"));
        let (telling, mood) = match picture.level {
            ZoomLevel::Matchbox => (asking(message!("story-checkers-matchbox", game)), Mood::Pleased),
            ZoomLevel::Carpet => (asking(message!("story-checkers-carpet", game)), Mood::Pleased),
            ZoomLevel::Earth => {
                (asking(message!("story-checkers-earth", share = Message::percent(share))), Mood::Calm)
            }
            ZoomLevel::Earths => {
                let caption = message!("story-checkers-earths", earths = picture.earths());
                (Telling::new(caption, SceneStep::Done), Mood::Dismayed)
            }
        };
        Telling { character: Some(Character { bot: BotName::Fembot, stage: 0, mood }), ..telling }
            .with_picture(CheckersPicture::Zoom(picture.clone()))
    }

    fn act(&mut self, act: SceneAct) {
        if let (SceneAct::Choose(_), Some(&wider)) = (act, ZoomLevel::ALL.get(self.0.level as usize + 1)) {
            self.0.level = wider;
        }
    }
}
