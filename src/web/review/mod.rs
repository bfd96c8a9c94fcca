use yew::prelude::*;

use crate::play::SavedGame;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: SavedGame,
    /// Offered at the table, with the turn to play again.
    #[prop_or_default]
    pub on_retry: Option<Callback<usize>>,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
}

#[component]
pub fn Replay(_: &Props) -> Html {
    Html::default()
}
