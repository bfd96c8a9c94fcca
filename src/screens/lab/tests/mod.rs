mod answers;
mod classes;
mod hand_in;
mod results;
mod samples;
mod support;
