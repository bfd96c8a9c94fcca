mod quick;

pub use quick::QuickLesson;
use yew::prelude::*;

use crate::web::store::Store;
use crate::training::Plan;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub store: Store,
    pub plan: Option<Plan>,
}

#[component]
pub fn Room(_: &Props) -> Html {
    Html::default()
}
