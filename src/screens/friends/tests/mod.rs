mod by_link;
mod challenges;
mod codes;
mod support;
