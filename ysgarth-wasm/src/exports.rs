//! The module's exports, which `npm/src/engine.ts` calls.
//!
//! They pass only numbers and bytes, so the wrapper needs no generated glue, and can replace an
//! instance after a trap.

#![allow(unsafe_code, reason = "an export needs `no_mangle`; there is no unsafe block")]

use std::{cell::RefCell, mem};

use ysgarth::Seeded;
use ysgarth_wasm_blows::{Cells, roll_cells};

use crate::{Arguments, Failure, Shelf, calls::json};

struct State {
    /// The call's name, then the name and the text of each argument.
    inbox: Vec<Vec<u8>>,
    reply: Vec<u8>,
    /// The wrapper decides which rulebook is in which slot.
    shelves: Vec<Shelf>,
    cells: Vec<Cells>,
    dice: Option<Seeded>,
}

thread_local! {
    static STATE: RefCell<State> = const {
        RefCell::new(State {
            inbox: Vec::new(),
            reply: Vec::new(),
            shelves: Vec::new(),
            cells: Vec::new(),
            dice: None,
        })
    };
}

/// Makes room for the next text of a call, and returns where to write it.
#[unsafe(no_mangle)]
extern "C" fn text(length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        let mut text = vec![0; length];
        let address = text.as_mut_ptr();
        state.inbox.push(text);
        address
    })
}

/// Makes the call with the rulebook in a slot. It returns the length of the reply, negated if that
/// is a failure. The call `open` fills the slot.
#[unsafe(no_mangle)]
extern "C" fn call(slot: usize) -> isize {
    STATE.with_borrow_mut(|state| {
        let inbox = mem::take(&mut state.inbox);
        let mut texts = inbox.iter().map(|bytes| str::from_utf8(bytes).unwrap_or_default());
        let name = texts.next().unwrap_or_default();
        let arguments: Arguments = std::iter::from_fn(|| texts.next().zip(texts.next())).collect();

        let reply = match name {
            "open" => open(&mut state.shelves, slot, &arguments),
            _ => state.shelves[slot].call(name, &arguments),
        };
        let sign = if reply.is_ok() { 1 } else { -1 };
        state.reply = reply.unwrap_or_else(|failure| json(&failure));
        sign * state.reply.len().cast_signed()
    })
}

fn open(
    shelves: &mut Vec<Shelf>,
    slot: usize,
    arguments: &Arguments,
) -> Result<Vec<u8>, Box<Failure>> {
    let shelf = Shelf::open(arguments)?;
    match shelves.get_mut(slot) {
        Some(old) => *old = shelf,
        None => shelves.push(shelf),
    }
    Ok(b"null".into())
}

/// Where the last reply is.
#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    STATE.with_borrow(|state| state.reply.as_ptr())
}

/// Makes room for this many blows, and returns where to write them.
#[unsafe(no_mangle)]
extern "C" fn cells(count: usize) -> *mut Cells {
    STATE.with_borrow_mut(|state| {
        state.cells.resize(count, Cells::default());
        state.cells.as_mut_ptr()
    })
}

/// Seeds the dice for the blows that follow.
#[unsafe(no_mangle)]
extern "C" fn seed(high: u32, low: u32) {
    STATE.with_borrow_mut(|state| {
        state.dice = Some(Seeded::new(u64::from(high) << 32 | u64::from(low)))
    });
}

/// Rolls the first `count` blows, and returns how many came before one that is out of bounds.
#[unsafe(no_mangle)]
extern "C" fn blows(slot: usize, count: usize) -> usize {
    STATE.with_borrow_mut(|State { shelves, cells, dice, .. }| {
        let dice = dice.get_or_insert_with(|| Seeded::new(0));
        roll_cells(&mut cells[..count], shelves[slot].book.rulings(), dice)
    })
}
