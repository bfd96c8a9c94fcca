mod quick;

pub use quick::QuickLesson;
use yew::prelude::*;

use crate::training::Plan;
use crate::web::store::Store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub plan: Option<Plan>,
}

#[component]
pub fn Room(_: &Props) -> Html {
    Html::default()
}
