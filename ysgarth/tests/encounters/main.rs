//! Encounters, advice and simulation.

#![cfg(feature = "bundled")]

mod advice;
mod hosts;
mod limits;
mod magic;
mod overrides;
mod saving;
mod simulate;
mod streams;
mod table;
mod time;
mod wounds;
