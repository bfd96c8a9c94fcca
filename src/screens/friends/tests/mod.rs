mod by_link;
mod codes;
mod support;
