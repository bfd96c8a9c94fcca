use itertools::iproduct;
use yew::prelude::*;

use crate::game::checkers::CheckersColour::{self, Black, White};
use crate::game::checkers::{CheckersBoard, CheckersPiece};
use crate::games::checkers::analysis::{PositionEdit, PositionEditor};
use crate::games::checkers::board::{colour_name, piece_name};
use crate::web::games::checkers::board::{PlayableBoard, piece};
use crate::web::widgets::{Button, Menu, Select, TextField, sending, use_redraw_on_language};
use crate::words::message;

#[derive(PartialEq, Properties)]
pub struct SetUpProps {
    pub board: CheckersBoard,
    pub near: CheckersColour,
    pub on_done: Callback<CheckersBoard>,
}

#[component]
pub fn SetUp(SetUpProps { board, near, on_done }: &SetUpProps) -> Html {
    use_redraw_on_language();
    let (state, redraw) = (use_mut_ref(|| PositionEditor::new(*board)), use_force_update());
    let editor = state.borrow().clone();
    let edit = Callback::from(move |edit| {
        state.borrow_mut().edit(edit);
        redraw.force_update();
    });
    let read = editor.read();
    let finish = read.as_ref().map(|&board| sending(on_done, board)).unwrap_or_default();
    let turns = [Black, White].map(|colour| (colour, colour_name(colour)));
    html! {
        <>
            <PlayableBoard board={editor.board} near={*near} enabled=false on_tap={edit.reform(PositionEdit::Tap)} />
            <div class="palette">
                for kind in iproduct!([Black, White], [false, true]).map(|(colour, is_king)| CheckersPiece { colour, is_king }) {
                    <button
                        type="button"
                        aria-label={piece_name(kind)}
                        aria-pressed={(kind == editor.chosen).to_string()}
                        onclick={edit.reform(move |_| PositionEdit::Choose(kind))}
                    >
                        <svg viewBox="-50 -50 100 100" aria-hidden="true">{piece(kind)}</svg>
                    </button>
                }
                if editor.board.piece_count() > 0 {
                    <Button on_press={sending(&edit, PositionEdit::Clear)}>{message!("analysis-clear")}</Button>
                } else {
                    <Button on_press={sending(&edit, PositionEdit::Usual)}>{message!("analysis-usual")}</Button>
                }
            </div>
            <div class="fields">
                <Select label={message!("analysis-turn")} menu={Menu::new(turns, &editor.board.turn(), edit.reform(PositionEdit::Turn))} />
                <TextField label={message!("analysis-fen")} value={editor.text.clone()} on_edit={edit.reform(PositionEdit::Type)} on_enter={finish.clone()} />
            </div>
            <p class={if read.is_ok() { "note" } else { "error" }} aria-live="polite">
                {read.clone().err().unwrap_or(message!("analysis-tap"))}
            </p>
            <Button class="primary" enabled={read.is_ok()} on_press={finish}>{message!("analysis-done")}</Button>
        </>
    }
}
