//! The WebAssembly module inside the npm package `ysgarth`. It holds no rule and no game state:
//! it reads JSON arguments, calls the library and writes JSON back.
//!
//! JavaScript users want `docs/javascript.md`. This crate is also built natively, to describe its
//! calls for TypeScript and to test that both sides give the same answers.
//!
//! ```
//! use ysgarth_wasm::{Arguments, Shelf};
//!
//! let shelf = Shelf::open(&Arguments::default()).unwrap();
//! let blow = Arguments::from_iter([
//!     ("request", r#"{ "attack": 70, "weaponDamage": 5, "aim": "chest", "hp": 60 }"#),
//!     ("rolling", r#"{ "dice": [30, 7, 3] }"#),
//! ]);
//! let outcome = shelf.call("blow", &blow).unwrap();
//! assert_eq!(outcome, br#"{"degree":"superior","area":"chest","damage":15,"wound":null}"#);
//! ```

mod arguments;
mod calls;
#[cfg(target_family = "wasm")]
mod exports;
mod forms;
mod shelf;

pub use arguments::{Arguments, Failure};
pub use calls::signatures;
pub use shelf::Shelf;
