use yew::prelude::*;

use crate::game::{Femto, History, Side};
use crate::games::femto::story::{CardEndings, FemtoPicture, REMATCHES, RematchSeries};
use crate::screens::story::SceneAct;
use crate::session::BotName;
use crate::teaching::coach::{MarkKind, MoveMark};
use crate::web::board::mark_badge;
use crate::web::story::{StoryPictures, game_tree};
use crate::web::widgets::{Button, face, sending};
use crate::words::{Message, message};

impl StoryPictures for Femto {
    fn story_picture(self, picture: &FemtoPicture, on_act: &Callback<SceneAct>) -> Html {
        match picture {
            FemtoPicture::Endings(cards) => endings(cards, on_act),
            FemtoPicture::Rematches(all) => {
                html! { <div class="rematches">{for all.iter().map(series)}</div> }
            }
        }
    }
}

fn endings(cards: &[CardEndings], on_act: &Callback<SceneAct>) -> Html {
    let label = |index, endings: &CardEndings| {
        let CardEndings { card, is_open, ref tree } = *endings;
        html! {
            <div class={classes!("counted-card", tree.is_lit.then_some("chosen"))}>
                <Button
                    class={classes!("plain-card", (!is_open).then_some("next"))}
                    name={message!("story-femto-open-card", card)}
                    on_press={sending(on_act, SceneAct::Touch(index))}
                >
                    {card}
                </Button>
                if is_open { <b>{message!("story-femto-wins", wins = endings.wins())}</b> }
            </div>
        }
    };
    let moves = cards
        .iter()
        .enumerate()
        .map(|(index, card)| (label(index, card), card.is_open.then_some(&card.tree)));
    game_tree(face(Some(BotName::Fembot)), moves.collect())
}

fn series(series: &RematchSeries) -> Html {
    html! {
        <figure>
            <figcaption>{face(Some(series.bot))}{message!("story-femto-its-cards", name = series.bot)}</figcaption>
            <ol>
                for index in 0..REMATCHES {
                    <li aria-hidden={(index >= series.games.len()).then_some("true")}>{series.games.get(index).map(rematch)}</li>
                }
            </ol>
            <b>if !series.games.is_empty() { {message!("story-femto-you-won", wins = series.wins())} }</b>
        </figure>
    }
}

fn rematch(game: &History<Femto>) -> Html {
    let kind = match game.winner() {
        Some(Side::Me) => MarkKind::Right,
        Some(Side::Them) => MarkKind::Wrong,
        None => MarkKind::Played,
    };
    let spoken = [Message::commas(RematchSeries::bots_cards(game)), game.result().unwrap_or_default()];
    html! {
        <>
            for card in RematchSeries::bots_cards(game) {
                <span class="plain-card" style={format!("--value:{card}")} aria-hidden="true">{card}</span>
            }
            {mark_badge(&MoveMark::new(Side::Me, (), kind))}
            <span class="unseen">{Message::commas(spoken)}</span>
        </>
    }
}
