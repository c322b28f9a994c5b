//! One function of a module, reworded to say the same things in the same bytes as the others.

use std::{convert::Infallible, iter::repeat_n};

use wasm_encoder::{
    Function, MemArg,
    reencode::{self, Reencode},
};
use wasmparser::{FunctionBody, Operator, Operator::*, ValType};

use crate::shell::Result;

pub(super) type Reencoded<T = ()> = std::result::Result<T, reencode::Error<Infallible>>;

/// The local that holds a function's stack frame. It is above nearly every list of parameters.
const FRAME: u32 = 11;
/// The local that holds the caller's frame.
const CALLER: u32 = FRAME + 1;

pub(super) struct Routine<'a> {
    pub(super) signature: u32,
    locals: Vec<ValType>,
    code: Vec<Operator<'a>>,
}

impl<'a> Routine<'a> {
    pub(super) fn new(signature: u32, parameters: u32, body: &FunctionBody<'a>) -> Result<Self> {
        let mut locals = Vec::new();
        for run in body.get_locals_reader()? {
            let (count, kind) = run?;
            locals.extend(repeat_n(kind, count as usize));
        }
        let code = body.get_operators_reader()?.into_iter().collect::<wasmparser::Result<_>>()?;
        let mut routine = Self { signature, locals, code };
        if let [GlobalGet { .. }, I32Const { value }, I32Sub, LocalTee { local_index }, ..] =
            routine.code[..]
            && parameters <= local_index.min(FRAME)
        {
            routine.move_frame(parameters, local_index);
            routine.remember_caller(value);
        }
        Ok(routine)
    }

    /// Renumbers the locals so that the frame is in `FRAME`, and `CALLER` is free.
    fn move_frame(&mut self, parameters: u32, frame: u32) {
        let kind = |old: u32| self.locals[(old - parameters) as usize];
        let others = (parameters..).take(self.locals.len()).filter(|old| *old != frame);
        let (narrow, wide): (Vec<_>, Vec<_>) = others.partition(|old| kind(*old) == ValType::I32);

        // For each local in its new order, the old one that it stands for.
        let mut slots: Vec<_> = narrow.into_iter().map(Some).collect();
        let at = (FRAME - parameters) as usize;
        slots.resize(slots.len().max(at), None);
        slots.splice(at..at, [Some(frame), None]);
        slots.extend(wide.into_iter().map(Some));

        self.locals = slots.iter().map(|old| old.map_or(ValType::I32, kind)).collect();
        for operator in &mut self.code {
            if let LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index } =
                operator
                && let Some(slot) = slots.iter().position(|old| *old == Some(*local_index))
            {
                *local_index = parameters + slot as u32;
            }
        }
    }

    /// Keeps the caller's frame on the way in, so that no way out needs the size of this one.
    fn remember_caller(&mut self, size: i32) {
        let sets_frame = |it: &&Operator| {
            matches!(it, LocalSet { local_index: FRAME } | LocalTee { local_index: FRAME })
        };
        if self.code.iter().filter(sets_frame).count() > 1 {
            return;
        }
        for operator in std::mem::take(&mut self.code) {
            if let [.., LocalGet { local_index: FRAME }, I32Const { value }, I32Add] = self.code[..]
                && value == size
                && matches!(operator, GlobalSet { .. })
            {
                self.code.truncate(self.code.len() - 3);
                self.code.push(LocalGet { local_index: CALLER });
            }
            self.code.push(operator);
        }
        self.code.insert(1, LocalTee { local_index: CALLER });
    }

    /// Encodes it for a module in which each function has moved to its entry in `places`.
    pub(super) fn encode(&self, places: &[u32]) -> Reencoded<Function> {
        let mut operands = Operands { places };
        let locals = self.locals.iter().map(|it| operands.val_type(*it));
        let mut function = Function::new_with_locals_types(locals.collect::<Reencoded<Vec<_>>>()?);
        for operator in &self.code {
            function.instruction(&operands.instruction(operator.clone())?);
        }
        Ok(function)
    }
}

struct Operands<'a> {
    places: &'a [u32],
}

impl Reencode for Operands<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.places[old as usize])
    }

    /// Alignment is only a hint, so every access may as well give the same one.
    fn mem_arg(&mut self, old: wasmparser::MemArg) -> Reencoded<MemArg> {
        reencode::utils::mem_arg(self, wasmparser::MemArg { align: 0, ..old })
    }
}
