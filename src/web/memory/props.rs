use yew::prelude::*;

use crate::web::store_handle::StoreHandle;

#[derive(PartialEq, Properties)]
pub struct StoreProps {
    pub store: StoreHandle,
}
