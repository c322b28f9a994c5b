//! Streams of commands, legal and not.

#![no_main]

use ysgarth::{
    Encounter,
    encounter::{Log, Order},
};
use ysgarth_fuzz::{
    Choices, ENGLISH,
    fight::{Fight, command, look},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choices = &mut Choices::new(bytes);
    let Fight { book, mut state, mut log, mut dice } = Fight::new(choices);
    while !choices.are_spent() {
        let ((command, offered), before) = (command(book, &state, choices), state.clone());
        let rolls = command.order == Order::Roll(Vec::new()) || choices.one_in(2);
        let entries = log.entries().len();
        match log.apply(book, &mut state, &command, rolls.then_some(&mut dice as _)) {
            Ok(applied) => {
                assert_eq!(state.check(book), Ok(()), "after {command:?}");
                if choices.one_in(8) {
                    assert_eq!(Encounter::from_json(book, &state.to_json()).as_ref(), Ok(&state));
                    for event in &applied.events {
                        assert!(!ENGLISH.tell("event", &serde_json::json!(event), book, |_| None).contains('{'));
                    }
                }
            }
            Err(error) => {
                assert!(!offered, "{command:?} was offered, but {error}");
                assert_ne!(error.code(), "log-mismatch");
                assert_eq!((&state, log.entries().len()), (&before, entries), "after {command:?}");
            }
        }
        look(book, &state, choices);
    }
    let saved = Encounter::from_json(book, &state.to_json());
    let replayed = Log::from_json(book, &log.to_json()).and_then(|log| log.replay(book));
    assert_eq!((saved.as_ref(), replayed.as_ref()), (Ok(&state), Ok(&state)));
});
