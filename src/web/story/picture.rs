//! A scene's picture, drawn by its game.

use std::any::Any;

use yew::prelude::*;

use crate::catalogue::{GameName, with_game};
use crate::screens::story::{SceneAct, Storied};

pub trait StoryPictures: Storied {
    fn story_picture(self, picture: &Self::Picture, on_act: &Callback<SceneAct>) -> Html;
}

pub fn game_picture(game: GameName, picture: &dyn Any, on_act: &Callback<SceneAct>) -> Html {
    with_game!(game.standard_rules(), rules => {
        rules.story_picture(picture.downcast_ref().expect("a scene's picture is its own game's"), on_act)
    })
}
