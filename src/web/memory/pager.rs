use yew::prelude::*;

use crate::screens::memory::Pages;
use crate::web::widgets::Button;
use crate::words::{Message, message};

pub const BACK_AND_ON: [Message; 2] = [message!("memory-previous"), message!("memory-next")];

/// `labels` are for going back and going on.
pub fn pager(pages: Pages, [back, on]: [Message; 2], on_turn: Callback<usize>) -> Html {
    let button = |label: Message, target: Option<usize>| {
        let on_turn = on_turn.clone();
        let on_press = move |()| target.into_iter().for_each(|target| on_turn.emit(target));
        html! { <Button class="quiet" enabled={target.is_some()} repeats=true {on_press}>{label}</Button> }
    };
    html! {
        if pages.are_several() {
            <div class="pager">
                {button(back, pages.previous())}
                <span class="note" aria-live="polite">{pages.caption()}</span>
                {button(on, pages.next())}
            </div>
        }
    }
}
