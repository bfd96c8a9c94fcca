use yew::prelude::*;

use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    /// The memory screen has an export button of its own.
    pub offers_export: bool,
}

#[component]
pub fn Notices(_: &Props) -> Html {
    Html::default()
}
