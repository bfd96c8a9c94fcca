use yew::prelude::*;

use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    /// A training link, to run at once in a dialog over the table.
    pub link: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn QuickLesson(_: &Props) -> Html {
    Html::default()
}
