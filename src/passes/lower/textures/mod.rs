//! Textures and images: from what the guest asks of a handle to operations on declared resources.
//!
//! [`Binder`] does that for one request whose descriptor is known. A front end reaches it through
//! [`bind_early`] for a handle that is a word of a constant buffer, so most programs need no pass.
//! Other requests wait for [`TexturePass`], which traces their handles. `docs/textures.md` has the rules.

mod arrays;
mod binder;
mod conversion;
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
mod waiting_sizes;

use self::binder::Binder;
pub(crate) use self::binder::bind_early;
use self::facts::Facts;
use self::selection::{Choice, describe};
use self::tracing::Tracer;
pub(super) use self::waiting_sizes::answer_sizes;
use crate::environment::Recorder;
use crate::ir::{
    Builder, Instruction, Node, Program, Rebuilder, Request, Texel, TexelOperands, Value, keep,
};
use crate::model::profile::Profile;
use crate::{ConstantAddress, Error, Result};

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

impl TexturePass {
    pub fn is_needed(program: &Program) -> bool {
        program.may_contain(Instruction::RequestRead)
            || program.may_contain(Instruction::RequestWrite)
    }

    /// Replaces every request. Queries go last, since other accesses declare their textures' types.
    pub fn run(
        &mut self,
        builder: &mut Builder,
        rebuilder: &mut Rebuilder,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
    ) -> Result<()> {
        for queries in [false, true] {
            let is_due = |node: &Node| {
                node.is_request() && node.detail::<Request>().action.is_query() == queries
            };
            if builder.program.nodes().iter().any(is_due) {
                rebuilder.drive(builder, |rebuilder, ir, old| {
                    self.sweep(Source { old, rebuilder }, ir, state, profile, is_due)
                })?;
            }
        }
        Ok(())
    }

    fn sweep(
        &mut self,
        mut source: Source<'_>,
        ir: &mut Builder,
        state: &mut Recorder<'_>,
        profile: &Profile<'_>,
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
            if is_due(node) && ir.is_reachable() {
                ir.address = node.address;
                let (request, handle, operands) = Request::of(old, node).ok_or_else(|| {
                    node.blame(Error::invalid("a request lacks some of its operands"))
                })?;
                let mut binder = Binder { ir, state, profile, request };
                let texel = self.resolve(&mut source, &mut binder, handle, operands);
                self.texels.push((value, texel.map_err(|error| node.blame(error))?));
            } else if let Some(result) = self.result_in(node) {
                source.rebuilder.set(value, result);
            } else {
                source.rebuilder.copy(ir, old, value, &mut keep)?;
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
        handle: Value,
        mut operands: TexelOperands,
    ) -> Result<Texel> {
        for operand in operands.fields().filter(|operand| operand.is_some()) {
            *operand = match self.facts.constant(*operand) {
                Some(bits) => binder.ir.constant(bits),
                None => source.get(binder.ir, *operand)?,
            };
        }
        self.list_choices(source, binder, handle)?;
        binder.access_one_of(&self.choices, operands)
    }

    /// Finds the descriptors that the old `handle` may stand for.
    fn list_choices(
        &mut self,
        source: &mut Source<'_>,
        binder: &mut Binder<'_, '_>,
        handle: Value,
    ) -> Result<()> {
        self.tracer.trace(source.old, &self.facts, handle);
        let candidates = &self.tracer.candidates;
        let needs_pool = candidates.is_empty() || self.tracer.may_stray;
        // Between the two arms of a select, its own condition is the plainest test.
        let arms = candidates.iter().map(|path| path.arm);
        let is_plain_select = !needs_pool && arms.eq([Some(true), Some(false)]);
        let new_handle = source.get(binder.ir, handle)?;
        let choices = &mut self.choices;
        choices.clear();
        for (number, &path) in (1..).zip(candidates) {
            let is_last = number == candidates.len() && !needs_pool;
            let word = path.terms[0].value;
            let descriptor = match source.old.matches(word, Instruction::IndexedConstantWord) {
                Some([index]) => {
                    let range = self.facts.range(index);
                    let index =
                        source.get(binder.ir, if path.is_visible { index } else { Value::NONE })?;
                    let start =
                        ConstantAddress { cbuf: source.old[word].immediate as u8, offset: 0 };
                    let array = binder.handle_array(describe(source.old, path, start), range);
                    let is_uniform = range.is_uniform && index.is_some();
                    if let Some(feature) = binder.missing_feature(is_uniform) {
                        // The index alone does not tell this array from another candidate.
                        let index = if is_last { index } else { Value::NONE };
                        binder.list_elements(array, feature, index, new_handle, choices)?;
                        continue;
                    }
                    binder.array_descriptor(array, index, range, new_handle)
                }
                None => binder.fixed_descriptor(source.old, path),
            };
            let test = if is_last {
                Value::TRUE
            } else if is_plain_select {
                source.get(binder.ir, source.old[handle].inline[0])?
            } else {
                binder.has_handle(descriptor, new_handle)
            };
            choices.push(Choice { descriptor, test });
        }
        if needs_pool {
            let descriptor = binder.pool_descriptor(new_handle)?;
            choices.push(Choice { descriptor, test: Value::TRUE });
        }
        Ok(())
    }
}
