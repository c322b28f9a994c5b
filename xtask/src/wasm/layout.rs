//! Lays a module out so that gzip finds more repeats in it. What it does stays the same.

use std::convert::Infallible;

use wasm_encoder::{CodeSection, FunctionSection, Module, reencode::Reencode};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload};

use super::{
    likeness,
    routine::{Reencoded, Routine},
};
use crate::shell::Result;

pub(super) fn for_gzip(wasm: &[u8]) -> Result<Vec<u8>> {
    let routines = routines(wasm)?;
    let (mut places, mut pieces) = (Vec::from_iter(0..routines.len() as u32), Vec::new());
    for routine in &routines {
        pieces.push(routine.encode(&places)?.into_raw_body());
    }
    let order = likeness::order(&pieces);
    order.iter().zip(0..).for_each(|(at, place)| places[*at] = place);
    let mut module = Module::new();
    let routines = order.iter().map(|at| &routines[*at]).collect();
    Layout { routines, places }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn routines(wasm: &[u8]) -> Result<Vec<Routine<'_>>> {
    let (mut parameters, mut signatures, mut routines) = (Vec::new(), Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(_) => return Err("the wasm must import nothing".into()),
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    parameters.push(signature?.params().len() as u32);
                }
            }
            Payload::FunctionSection(all) => {
                signatures = all.into_iter().collect::<wasmparser::Result<_>>()?;
            }
            Payload::CodeSectionEntry(body) => {
                let signature: u32 = signatures[routines.len()];
                routines.push(Routine::new(signature, parameters[signature as usize], &body)?);
            }
            _ => {}
        }
    }
    Ok(routines)
}

struct Layout<'a> {
    /// In their new order.
    routines: Vec<&'a Routine<'a>>,
    /// The new index of each old one.
    places: Vec<u32>,
}

impl Reencode for Layout<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Reencoded<u32> {
        Ok(self.places[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader<'_>,
    ) -> Reencoded {
        for routine in &self.routines {
            section.function(routine.signature);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        _: CodeSectionReader<'_>,
    ) -> Reencoded {
        for routine in &self.routines {
            section.function(&routine.encode(&self.places)?);
        }
        Ok(())
    }
}
