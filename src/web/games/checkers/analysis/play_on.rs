//! Choosing whom to play from the position on show.

use yew::prelude::*;

use crate::game::checkers::{CheckersBoard, CheckersColour};
use crate::games::checkers::analysis::games_from;
use crate::games::checkers::board::colour_name;
use crate::opponents::Rung;
use crate::screens::play::Mood;
use crate::util::random_seed;
use crate::web::widgets::{Menu, Select, expression, route, use_redraw_on_language};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct PlayOnProps {
    pub board: CheckersBoard,
}

#[component]
pub fn PlayOn(&PlayOnProps { board }: &PlayOnProps) -> Html {
    use_redraw_on_language();
    let colour = use_state(|| board.turn());
    let setter = colour.setter();
    let colours = [CheckersColour::Black, CheckersColour::White].map(|colour| (colour, colour_name(colour)));
    html! {
        <>
            <Select label={message!("analysis-your-colour")} menu={Menu::new(colours, &*colour, (move |colour| setter.set(colour)).into())} />
            <div class="tiles">
                for game in games_from(board, *colour, random_seed()) {
                    <a class="button" href={route(&game)}>
                        {expression(game.bot(), Rung::of(&game).map_or(0, Rung::look), Mood::Calm)}
                        {Rung::of(&game).map_or_else(|| game.opponent.title(), Rung::title)}
                    </a>
                }
            </div>
        </>
    }
}
