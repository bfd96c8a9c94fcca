mod answers;
mod classes;
mod samples;
mod support;
