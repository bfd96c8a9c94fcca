use yew::prelude::*;

use crate::web::store::Store;
use crate::lab::Inquiry;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub inquiry: Option<Inquiry>,
}

#[component]
pub fn Lab(_: &Props) -> Html {
    Html::default()
}
