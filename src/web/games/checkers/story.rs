use yew::prelude::*;

use crate::game::checkers::Checkers;
use crate::screens::story::SceneAct;
use crate::web::story::StoryPictures;

impl StoryPictures for Checkers {
    fn story_picture(self, (): &(), _: &Callback<SceneAct>) -> Html {
        Html::default()
    }
}
