//! Ways to play that Reader can recognise.
