use yew::prelude::*;

use crate::lab::Inquiry;
use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub inquiry: Option<Inquiry>,
}

#[component]
pub fn Lab(_: &Props) -> Html {
    Html::default()
}
