//! A bot's reasons for a Checkers move, on a board of their own.

use yew::prelude::*;

use crate::catalogue::{AnyMove, BoardMarks, Listed};
use crate::game::checkers::{Checkers, CheckersBoard, CheckersMove, CheckersPosition};
use crate::opponents::{Bar, MoveDiagram};
use crate::util::fixed;
use crate::web::board;

#[derive(PartialEq, Properties)]
pub struct MoveDiagramProps {
    pub diagram: MoveDiagram,
}

/// Pressing a move shows it on the board.
#[component]
pub fn MoveDiagramView(MoveDiagramProps { diagram }: &MoveDiagramProps) -> Html {
    let pressed = use_state(|| None::<(MoveDiagram, usize)>);
    let shown = pressed.as_ref().filter(|(of, _)| of == diagram).map(|&(_, index)| index);
    let show = |index| {
        let (pressed, diagram) = (pressed.clone(), diagram.clone());
        Callback::from(move |_| pressed.set(Some((diagram.clone(), index))))
    };
    match diagram {
        MoveDiagram::Options { board, options } => {
            let shown = shown.or(options.iter().position(|(_, bar)| bar.mark.is_some())).unwrap_or(0);
            html! {
                <div class="move-diagram">
                    {picture(*board, *board, &[options[shown].0])}
                    <div class="options">
                        for (index, (_, bar)) in options.iter().enumerate() { {option(bar, index == shown, show(index))} }
                    </div>
                </div>
            }
        }
        MoveDiagram::Line { board, moves } => {
            let (played, to_come) = moves.split_at(shown.unwrap_or(0));
            html! {
                <div class="move-diagram">
                    {picture(*board, played.iter().fold(*board, |board, &played| board.after(played)), to_come)}
                    <div class="line" role="group" aria-label="The line that it expects">
                        for (index, expected) in moves.iter().enumerate() {
                            <button type="button" aria-pressed={(index == played.len()).to_string()} onclick={show(index)}>
                                <span class="unseen">{if index % 2 == 0 { "Its " } else { "Your " }}</span>{expected.to_string()}
                            </button>
                        }
                    </div>
                </div>
            }
        }
    }
}

/// The bot is to move at the `start`, and is drawn at the top, as it sits.
fn picture(start: CheckersBoard, board: CheckersBoard, arrows: &[CheckersMove]) -> Html {
    let marks =
        BoardMarks { line: arrows.iter().copied().map(AnyMove::Checkers).collect(), ..BoardMarks::default() };
    html! {
        <div class={classes!("picture", (board.turn() != start.turn()).then_some("reply-first"))}>
            {board::diagram(Checkers.any(), Checkers.widen(CheckersPosition::new(board, !start.turn())), marks)}
        </div>
    }
}

fn option(bar: &Bar, is_shown: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button
            type="button"
            class={classes!(bar.mark.is_some().then_some("chosen"))}
            style={format!("--size:{}%", fixed(100.0 * bar.value, 1))}
            aria-label={format!("{}: {} {}", bar.label, bar.text, bar.mark.as_deref().unwrap_or_default())}
            aria-pressed={is_shown.to_string()}
            {onclick}
        >
            <span>{&bar.label}</span><span>{&bar.text}</span>
        </button>
    }
}
