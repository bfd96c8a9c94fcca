use yew::prelude::*;

use crate::game::Femto;
use crate::screens::story::SceneAct;
use crate::web::story::StoryPictures;

impl StoryPictures for Femto {
    fn story_picture(self, (): &(), _: &Callback<SceneAct>) -> Html {
        Html::default()
    }
}
