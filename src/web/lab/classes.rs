//! Choosing, naming and tidying classes.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::screens::lab::{ClassAction, ResultsBatch};
use crate::web::widgets::{Button, Dialog, Menu, Select, TextField, sending};

#[derive(PartialEq, Properties)]
pub struct ClassesDialogProps {
    pub current: String,
    pub names: BTreeSet<String>,
    pub batches: Vec<ResultsBatch>,
    pub error: Option<String>,
    pub can_undo: bool,
    pub on_change: Callback<ClassAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ClassesDialog(props: &ClassesDialogProps) -> Html {
    let ClassesDialogProps { current, names, batches, error, can_undo, on_change, on_close } = props;
    let name = use_state(String::new);
    let (setter, cleared) = (name.setter(), name.setter());
    use_effect_with(current.clone(), move |_| cleared.set(String::new()));
    let classes = Menu::new(
        names.iter().map(|name| (name.clone(), name)),
        current,
        on_change.reform(ClassAction::Open),
    );
    let open = sending(on_change, ClassAction::Open((*name).clone()));
    html! {
        <Dialog title="Classes" class="classes" {on_close}>
            <div class="fields">
                <Select label="Class" menu={classes} />
                <Button class="danger" on_press={sending(on_change, ClassAction::Delete)}>{"Delete class"}</Button>
            </div>
            <div class="fields">
                <TextField label="Class name" value={(*name).clone()} on_edit={move |name| setter.set(name)} on_enter={&open} />
                <Button on_press={open}>{"New class"}</Button>
                <Button on_press={sending(on_change, ClassAction::Rename((*name).clone()))}>{"Rename"}</Button>
            </div>
            if let Some(error) = error { <p class="error" role="alert">{error}</p> }
            if !batches.is_empty() {
                <ul aria-label="What was added, latest first">
                    for batch in batches.iter().rev() {
                        <li key={batch.id}>
                            <p><b>{batch.summary()}</b><span class="note" translate="no">{&batch.preview}</span></p>
                            <Button class="quiet" name={format!("Remove {}", batch.preview)} on_press={sending(on_change, ClassAction::RemoveBatch(batch.id))}>
                                {"Remove"}
                            </Button>
                        </li>
                    }
                </ul>
            }
            <Button class="undo-removal" enabled={*can_undo} on_press={sending(on_change, ClassAction::UndoRemoval)}>{"Undo removal"}</Button>
        </Dialog>
    }
}
