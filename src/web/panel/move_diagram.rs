//! A bot's reasons for a move, on a board of their own.

use yew::prelude::*;

use crate::catalogue::{AnyGame, AnyMove, BoardMarks};
use crate::game::{Game, History, Side};
use crate::opponents::{Bar, DiagramMoves, MoveDiagram};
use crate::util::fixed;
use crate::web::board;
use crate::web::widgets::use_redraw_on_language;
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct MoveDiagramProps {
    pub diagram: MoveDiagram,
}

/// Pressing a move shows it on the board.
#[component]
pub fn MoveDiagramView(MoveDiagramProps { diagram }: &MoveDiagramProps) -> Html {
    use_redraw_on_language();
    let pressed = use_state(|| None::<(MoveDiagram, usize)>);
    let shown = pressed.as_ref().filter(|(of, _)| of == diagram).map(|&(_, index)| index);
    let show = |index| {
        let (pressed, diagram) = (pressed.clone(), diagram.clone());
        Callback::from(move |_| pressed.set(Some((diagram.clone(), index))))
    };
    let mut history = diagram.history();
    match &diagram.moves {
        DiagramMoves::Options(options) => {
            let shown = shown.or(options.iter().position(|(_, bar)| bar.mark.is_some())).unwrap_or(0);
            html! {
                <div class="move-diagram">
                    {picture(&history, 0, &[options[shown].0])}
                    <div class="options">
                        for (index, (_, bar)) in options.iter().enumerate() { {option(bar, index == shown, show(index))} }
                    </div>
                </div>
            }
        }
        DiagramMoves::Worths(worths) => {
            let marks = BoardMarks { worths: worths.clone(), ..BoardMarks::default() };
            html! {
                <div class="move-diagram">
                    <div class="picture">{board::diagram(history.game, history.at(0), marks)}</div>
                </div>
            }
        }
        DiagramMoves::Line(moves) => {
            let mover = |index: usize| [Side::Them, Side::Me][index % 2];
            for (index, &expected) in moves.iter().enumerate() {
                history.push(mover(index).assign(expected, AnyGame::WAIT));
            }
            let notation = |index| {
                history.game.notation(history.view_at(index, mover(index)), moves[index]).unwrap_or_default()
            };
            let name = |index| match mover(index) {
                Side::Them => message!("panel-its-expected-move", notation = notation(index)),
                Side::Me => message!("panel-your-expected-move", notation = notation(index)),
            };
            let (played, to_come) = moves.split_at(shown.unwrap_or(0));
            html! {
                <div class="move-diagram">
                    {picture(&history, played.len(), to_come)}
                    <div class="line" role="group" aria-label={message!("panel-expected-line")}>
                        for index in 0..moves.len() {
                            <button type="button" aria-pressed={(index == played.len()).to_string()} aria-label={name(index)} onclick={show(index)}>
                                {notation(index)}
                            </button>
                        }
                    </div>
                </div>
            }
        }
    }
}

/// The position after so many moves. The bot makes the first, and is drawn at the top, as it sits.
fn picture(history: &History<AnyGame>, moves: usize, arrows: &[AnyMove]) -> Html {
    let marks = BoardMarks { line: arrows.to_vec(), ..BoardMarks::default() };
    html! {
        <div class={classes!("picture", (moves % 2 == 1).then_some("reply-first"))}>
            {board::diagram(history.game, history.at(moves), marks)}
        </div>
    }
}

fn option(bar: &Bar, is_shown: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button
            type="button"
            class={classes!(bar.mark.is_some().then_some("chosen"))}
            style={format!("--size:{}%", fixed(100.0 * bar.value, 1))}
            aria-label={message!("panel-option", label = bar.label, value = bar.text, mark = bar.mark.clone().unwrap_or_default())}
            aria-pressed={is_shown.to_string()}
            {onclick}
        >
            <span>{&bar.label}if bar.mark.is_some() { {" ✓"} }</span><span>{&bar.text}</span>
        </button>
    }
}
