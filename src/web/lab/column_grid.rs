//! A pasted table, with a menu over each column for what it holds.

use yew::prelude::*;

use crate::screens::lab::{ColumnGrid, ColumnRole, ResultsAction};
use crate::util::excerpt;
use crate::web::widgets::{Button, Dialog, Menu, Select, sending};
use crate::words::message;

/// Enough to tell the columns apart, and to see a whole class.
const MOST_ROWS: usize = 40;

pub fn column_grid(ColumnGrid { table, menu, outcome }: &ColumnGrid, send: &Callback<ResultsAction>) -> Html {
    let class = |role: &Option<ColumnRole>| match role {
        None => "unnamed",
        Some(ColumnRole::LeftOut) => "left-out",
        Some(_) => "named",
    };
    let cell = |row: &[String], column: usize| row.get(column).map(|cell| excerpt(cell)).unwrap_or_default();
    let columns = || table.roles.iter().enumerate();
    html! {
        <Dialog title={message!("lab-results-grid-title")} class="column-grid" on_close={sending(send, ResultsAction::CloseGrid)}>
            <div class="grid" role="group" aria-label={message!("lab-results-grid")} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            for (column, role) in columns() {
                                <th class={class(role)} scope="col">
                                    <Select
                                        label={message!("lab-results-column", number = column + 1)}
                                        menu={Menu::new(menu.clone(), role, send.reform(move |role| ResultsAction::Assign(column, role)))}
                                    />
                                    <bdi translate="no">{cell(&table.header, column)}</bdi>
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody translate="no">
                        for row in table.rows.iter().take(MOST_ROWS) {
                            <tr>for (column, role) in columns() { <td class={class(role)}><bdi>{cell(row, column)}</bdi></td> }</tr>
                        }
                    </tbody>
                </table>
                if table.rows.len() > MOST_ROWS { <p class="note">{message!("lab-results-more", count = table.rows.len() - MOST_ROWS)}</p> }
            </div>
            <p class="outcome" aria-live="polite">{match (*outcome, table.roles.iter().position(Option::is_none)) {
                (Some((games, refused)), _) => message!("lab-results-grid-outcome", games, refused),
                (None, Some(column)) => message!("lab-results-grid-unnamed", number = column + 1),
                (None, None) => message!("lab-results-grid-no-results"),
            }}</p>
            <div class="row">
                <Button enabled={table.can_turn()} on_press={sending(send, ResultsAction::TurnGrid)}>{message!("lab-results-turn")}</Button>
                <Button class="primary" enabled={outcome.is_some()} on_press={sending(send, ResultsAction::CountGrid)}>{message!("lab-results-count")}</Button>
            </div>
        </Dialog>
    }
}
