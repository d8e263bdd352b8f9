//! Textures and images: from what the guest asks of a handle to operations on declared resources.
//!
//! [`Binder`] does that for one request whose descriptor is known. A front end reaches it through
//! [`bind_early`] for a handle that is a word of a constant buffer, so most programs need no pass.
//! Other requests wait for [`TexturePass`], which traces their handles. `docs/textures.md` has the rules.

mod arrays;
mod binder;
mod facts;
mod lowering;
mod multisample;
mod query;
mod sampling;
mod selection;
mod storage;
#[cfg(test)]
mod tests;
mod texel_bits;
mod tracing;
mod typing;

use self::binder::Binder;
pub(crate) use self::binder::bind_early;
use self::facts::Facts;
use self::selection::Choice;
use self::tracing::{Path, Tracer};
use crate::environment::Recorder;
use crate::ir::{Builder, Instruction, Node, Program, Rebuilder, Request, Texel, Value};
use crate::{Error, Host, Result};

/// The pass's working memory.
#[derive(Default)]
pub(crate) struct TexturePass {
    facts: Facts,
    tracer: Tracer,
    choices: Vec<Choice>,
    /// The results of the old program's requests, in order.
    texels: Vec<(Value, Texel)>,
}

/// The old program, while it is being copied.
struct Source<'a> {
    old: &'a Program,
    rebuilder: &'a mut Rebuilder,
}

impl Source<'_> {
    /// What stands for the old `value` in the new program.
    fn get(&mut self, ir: &mut Builder, value: Value) -> Result<Value> {
        self.rebuilder.get(ir, self.old, value, &mut keep)
    }
}

fn keep(_: &mut Builder, _: &Program, _: Value, _: &[Value]) -> Result<Option<Value>> {
    Ok(None)
}

impl TexturePass {
    pub fn is_needed(program: &Program) -> bool {
        program.may_contain(Instruction::RequestRead)
            || program.may_contain(Instruction::RequestWrite)
    }

    /// Replaces every request. Queries go last, since the others say what they are about.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        state: &mut Recorder<'_>,
        host: &Host,
    ) -> Result<()> {
        for queries in [false, true] {
            let is_due = |node: &Node| {
                node.is_request() && node.detail::<Request>().action.is_query() == queries
            };
            if builder.program.nodes().iter().any(is_due) {
                rebuilder.drive(builder, |rebuilder, ir, old| {
                    self.sweep(Source { old, rebuilder }, Binder { ir, state, host }, is_due)
                })?;
            }
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        mut source: Source<'_>,
        mut binder: Binder<'_, '_>,
        is_due: impl Fn(&Node) -> bool,
    ) -> Result<()> {
        let old = source.old;
        // Usually all that waits is a query of a handle that needs no tracing.
        let needs_tracing = |node: &Node| {
            Request::of(old, node).is_some_and(|(request, handle, _)| {
                !request.action.is_query() || old[handle].instruction != Instruction::ConstantWord
            })
        };
        self.facts.start(old, old.nodes().iter().any(|node| is_due(node) && needs_tracing(node)));
        self.tracer.start(old);
        self.texels.clear();
        for value in old.values() {
            let node = &old[value];
            self.facts.pass(old, node);
            if is_due(node) && binder.ir.is_reachable() {
                binder.ir.address = node.address;
                let texel = (self.resolve(&mut source, &mut binder, node))
                    .map_err(|error| node.blame(error))?;
                self.texels.push((value, texel));
            } else if let Some(result) = self.result_in(node) {
                source.rebuilder.set(value, result);
            } else {
                source.rebuilder.copy(binder.ir, old, value, &mut keep)?;
            }
        }
        Ok(())
    }

    /// What `node` has become, if it takes a result out of a request that is resolved.
    fn result_in(&self, node: &Node) -> Option<Value> {
        let tuple = (node.instruction == Instruction::Extract).then_some(node.inline[0])?;
        let place = self.texels.binary_search_by_key(&tuple, |&(request, _)| request).ok()?;
        self.texels[place].1.get(node.immediate as usize).copied()
    }

    fn resolve(
        &mut self,
        source: &mut Source<'_>,
        binder: &mut Binder<'_, '_>,
        node: &Node,
    ) -> Result<Texel> {
        let (request, handle, mut operands) = Request::of(source.old, node)
            .ok_or_else(|| Error::invalid("a request lacks some of its operands"))?;
        for operand in operands.fields().filter(|operand| operand.is_some()) {
            *operand = match self.facts.constant(*operand) {
                Some(bits) => binder.ir.constant(bits),
                None => source.get(binder.ir, *operand)?,
            };
        }
        self.list_choices(source, binder, request, handle)?;
        binder.access_one_of(&self.choices, request, operands)
    }

    /// Finds the descriptors that the old `handle` may stand for.
    fn list_choices(
        &mut self,
        source: &mut Source<'_>,
        binder: &mut Binder<'_, '_>,
        request: Request,
        handle: Value,
    ) -> Result<()> {
        self.tracer.trace(source.old, &self.facts, handle);
        let candidates = &self.tracer.candidates;
        let needs_pool = candidates.is_empty() || self.tracer.may_stray;
        // Between the two arms of a select, its own condition is the plainest test.
        let is_plain_select = !needs_pool
            && matches!(
                candidates[..],
                [Path { arm: Some(true), .. }, Path { arm: Some(false), .. }]
            );
        let new_handle = source.get(binder.ir, handle)?;
        self.choices.clear();
        for (number, &path) in (1..).zip(candidates) {
            let is_last = number == candidates.len() && !needs_pool;
            let word = path.terms[0].value;
            let descriptor = match source.old.matches(word, Instruction::IndexedConstantWord) {
                Some([index]) => {
                    let range = self.facts.range(index);
                    let index =
                        source.get(binder.ir, if path.is_visible { index } else { Value::NONE })?;
                    let array = binder.indexed_array(source.old, path, range, request);
                    if let Some(feature) =
                        binder.missing_feature(range.is_uniform && index.is_some())
                    {
                        // The index alone does not tell this array from another candidate.
                        let index = if is_last { index } else { Value::NONE };
                        let keys = (index, new_handle);
                        binder.list_elements((array, feature), request, keys, &mut self.choices)?;
                        continue;
                    }
                    binder.array_descriptor(array, (index, range), new_handle)
                }
                None => binder.fixed_descriptor(source.old, path, request),
            };
            let test = if is_last {
                Value::TRUE
            } else if is_plain_select {
                source.get(binder.ir, source.old[handle].inline[0])?
            } else {
                binder.has_handle(descriptor, new_handle)
            };
            self.choices.push(Choice { descriptor, test });
        }
        if needs_pool {
            let descriptor = binder.pool_descriptor(new_handle)?;
            self.choices.push(Choice { descriptor, test: Value::TRUE });
        }
        Ok(())
    }
}
