use crate::screens::lab::{ClassAction, LabAction, LabDownload, LabLink, ResultsAction, TaskKind};
use crate::teaching::lab::Finding;

#[derive(Clone, Copy)]
pub enum LabDialog {
    Settings,
    Link,
    Classes,
}

#[derive(Clone)]
pub enum LabMsg {
    Press(LabAction),
    ChangeClass(ClassAction),
    ChangeResults(ResultsAction),
    /// Reveals the question on show.
    RevealCurrent,
    Open(Option<LabDialog>),
    Solve(LabLink),
    Download(LabDownload),
    /// `None` if the worker has failed.
    Found(TaskKind, Option<Finding>),
}
