//! The controls for PDN that other screens show.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::open_file::{open_drop, open_file};
use crate::game::checkers::PdnGame;
use crate::games::checkers::pdn::PdnFile;
use crate::web::downloads::download_file;
use crate::web::drops::{catch_drops, has_files};
use crate::web::widgets::{Button, Icon, nothing, use_redraw_on_language};
use crate::words::message;

const DOWNLOAD: Icon = Icon("M12 4v11m-5-5 5 5 5-5M5 20h14");

#[derive(PartialEq, Properties)]
pub struct OpenGamesProps {
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn OpenGames(OpenGamesProps { class }: &OpenGamesProps) -> Html {
    use_redraw_on_language();
    let onchange = |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(open_file);
        // Otherwise choosing the same file again would fire no event.
        input.set_value("");
    };
    html! { <label class={classes!("button", "file", class.clone())}>{message!("pdn-open-games")}<input type="file" {onchange} /></label> }
}

/// Opens any file that is dropped on the page.
#[component]
pub fn PdnDrops() -> Html {
    use_memo((), |()| catch_drops(has_files, &open_drop.into()));
    nothing()
}

pub fn download_pdn(game: &PdnGame) {
    let PdnFile { name, text } = PdnFile::of(game);
    download_file(&name, &text);
}

pub fn download_button(on_press: Callback<()>) -> Html {
    html! { <Button icon={DOWNLOAD} {on_press}>{message!("pdn-download")}</Button> }
}
