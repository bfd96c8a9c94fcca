//! Choosing, naming and tidying classes.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::screens::lab::{ClassAction, ResultsBatch, class_title};
use crate::web::widgets::{Button, Dialog, Menu, Select, TextField, sending};
use crate::words::{Message, message};

#[derive(PartialEq, Properties)]
pub struct ClassesDialogProps {
    pub current: String,
    pub names: BTreeSet<String>,
    pub batches: Vec<ResultsBatch>,
    pub error: Option<Message>,
    pub can_undo: bool,
    pub on_change: Callback<ClassAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn ClassesDialog(props: &ClassesDialogProps) -> Html {
    let ClassesDialogProps { current, names, batches, error, can_undo, on_change, on_close } = props;
    let name = use_state(|| class_title(current).to_string());
    let (setter, follower) = (name.setter(), name.setter());
    use_effect_with(current.clone(), move |current| follower.set(class_title(current).to_string()));
    let classes = Menu::new(
        names.iter().map(|name| (name.clone(), class_title(name))),
        current,
        on_change.reform(ClassAction::Open),
    );
    let rename = sending(on_change, ClassAction::Rename((*name).clone()));
    html! {
        <Dialog title={message!("lab-classes-title")} class="classes" {on_close}>
            <div class="fields">
                <Select label={message!("lab-classes-class")} menu={classes} />
                <Button class="danger" on_press={sending(on_change, ClassAction::Delete)}>{message!("lab-classes-delete")}</Button>
            </div>
            <div class="fields">
                <TextField label={message!("lab-classes-name")} value={(*name).clone()} on_edit={move |name| setter.set(name)} on_enter={&rename} />
                <Button on_press={rename}>{message!("lab-classes-rename")}</Button>
                <Button on_press={sending(on_change, ClassAction::Create((*name).clone()))}>{message!("lab-classes-new")}</Button>
            </div>
            if let Some(error) = error { <p class="error" role="alert">{error}</p> }
            if !batches.is_empty() {
                <ul aria-label={message!("lab-classes-added")}>
                    for batch in batches.iter().rev() {
                        <li key={batch.id}>
                            <p><b>{batch.summary()}</b><span class="note" translate="no">{&batch.preview}</span></p>
                            <Button class="quiet" name={message!("lab-classes-remove-batch", results = batch.preview)} on_press={sending(on_change, ClassAction::RemoveBatch(batch.id))}>
                                {message!("lab-classes-remove")}
                            </Button>
                        </li>
                    }
                </ul>
            }
            <Button class="undo-removal" enabled={*can_undo} on_press={sending(on_change, ClassAction::UndoRemoval)}>{message!("lab-classes-undo")}</Button>
        </Dialog>
    }
}
