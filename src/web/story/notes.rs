//! For whoever presents the story: this scene's note and question, the way in for a class, and the chapters.

use yew::prelude::*;

use crate::screens::story::{SceneNumber, chapters};
use crate::util::QrCode;
use crate::web::widgets::{Copyable, Dialog, address_of, qr_code, route};
use crate::words::{Message, message};

pub fn notes(scene: SceneNumber, on_close: Callback<()>) -> Html {
    let entry = scene.find().2;
    let address = address_of(&scene.to_string());
    let firsts = chapters().into_iter().scan(1, |first, (_, chapter)| {
        let number = SceneNumber::new(*first)?;
        *first += chapter.scenes.len();
        Some((number, chapter))
    });
    html! {
        <Dialog class="story-notes passes-keys" title={message!("story-progress", scene = scene.get(), scenes = SceneNumber::count())} {on_close}>
            <div class="stack">
                <p>{&entry.note}</p>
                <p class="strong">{message!("story-ask", question = entry.question)}</p>
                <p class="note">{message!("story-keys")}</p>
                <div class="row">
                    for (first, chapter) in firsts { <a class="button" href={route(first)}>{&chapter.title}</a> }
                </div>
                <a class="button" href={route("lessons?lesson=computing")}>{message!("story-worksheet")}</a>
            </div>
            <div class="stack">
                {match QrCode::new(&address) {
                    Ok(code) => qr_code(&code),
                    Err(reason) => html! { <p class="note">{Message::from(reason)}</p> },
                }}
                <Copyable label={message!("share-link")} text={address} />
            </div>
        </Dialog>
    }
}
