use yew::prelude::*;

use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
}

#[component]
pub fn MemoryScreen(_: &Props) -> Html {
    Html::default()
}
