use yew::prelude::*;

use crate::games::checkers::board::SQUARE_NUMBERS;
use crate::web::store_handle::StoreHandle;
use crate::web::widgets::Checkbox;
use crate::words::message;

pub fn square_numbers_switch(store: &StoreHandle) -> Html {
    let (checked, store) = (store.read().preference(SQUARE_NUMBERS), store.clone());
    let on_toggle = move |shown| store.change(|store| store.set_preference(SQUARE_NUMBERS, &shown));
    html! { <Checkbox label={message!("checkers-square-numbers")} {checked} {on_toggle} /> }
}
