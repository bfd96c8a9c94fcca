//! What a teacher needs: the lessons, the lab and the workshop.

use yew::prelude::*;

use crate::screens::train::TrainLink;
use crate::web::lessons::lesson_list;
use crate::web::widgets::{Icon, route};
use crate::words::{Message, message};

const LAB: Icon = Icon("M9 3h6M10 3v6l-6 12h16L14 9V3M7.5 15h9");
const WORKSHOP: Icon = Icon("M3 4v16h18M7 15l4-5 3 3 6-7");

pub fn teach_door() -> Html {
    html! {
        <div class="door rooms">
            {room("lab", LAB, message!("page-lab"), message!("page-lab-line"))}
            {room(&TrainLink::first_experiment().to_string(), WORKSHOP, message!("page-train"), message!("page-train-line"))}
            {lesson_list()}
        </div>
    }
}

fn room(link: &str, icon: Icon, title: Message, line: Message) -> Html {
    html! {
        <section class="panel way">
            {icon.view()}
            <h2><a href={route(link)}>{title}</a></h2>
            <p class="note">{line}</p>
        </section>
    }
}
