//! From a fitted program to machine instructions, in one walk.
//!
//! Every node is selected where it stands. A pattern that absorbs an operand's operation leaves that
//! operation's own instruction unused, and the machine passes drop it.
//!
//! | File | Job |
//! |---|---|
//! | `generated/`, `operand`, `exact` | Arithmetic, by the patterns in `isa/maxwell/selection/` |
//! | `survey`, `recent` | What is known of a value beforehand, and what was lately derived from one |
//! | `control`, `joins` | Branches, predication and phis |
//! | `inputs`, `interpolation`, `outputs` | Attributes |
//! | `memory`, `atomic`, `address`, `vectors` | Memory, several words at a time |
//! | `texture/`, `surface`, `warp` | The rest |

mod address;
mod atomic;
mod control;
mod exact;
#[rustfmt::skip]
mod generated;
mod inputs;
mod interpolation;
mod joins;
mod memory;
mod operand;
mod outputs;
mod recent;
mod surface;
mod survey;
#[cfg(test)]
mod tests;
mod texture;
mod vectors;
mod warp;

use self::control::Construct;
use self::recent::Recent;
use self::survey::Survey;
use self::vectors::PendingStore;
use super::header::Needs;
use super::machine::{Code, Encode, Source, Truth, Word};
use crate::ir::{Effect, Instruction, Node, Program, Request, Type, Value};
use crate::model::driver::Driver;
use crate::support::table::Table;
use crate::{Error, Result};

/// Where a value of the IR is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Held {
    /// It has not been needed in this scope, or it is no value.
    Nowhere,
    Word(Word),
    /// The low word and the high.
    Pair([Word; 2]),
    Truth(Truth),
    /// A tuple, whose elements start here in the workspace's list.
    Elements(u32),
}

impl From<Word> for Held {
    fn from(word: Word) -> Self {
        Self::Word(word)
    }
}

impl From<Truth> for Held {
    fn from(truth: Truth) -> Self {
        Self::Truth(truth)
    }
}

/// Selection's working memory.
#[derive(Default)]
pub(super) struct Workspace {
    survey: Survey,
    held: Vec<Held>,
    elements: Vec<Held>,
    /// The values that were put in registers on demand, which last only as long as their scope.
    fetched: Vec<Value>,
    open: Vec<Construct>,
    /// What a fragment has in its registers at its exit.
    results: Vec<(u8, Source)>,
    /// The compiler's constants.
    pub pool: Vec<u32>,
    #[cfg(test)]
    patterns: Vec<usize>,
}

/// One program being selected.
struct Selector<'a> {
    program: &'a Program,
    driver: Driver,
    code: &'a mut Code,
    needs: &'a mut Needs,
    own: Workspace,
    recent: Recent,
    pending: Option<PendingStore>,
    /// Where the current arm runs, in an `if` that is predicated.
    guard: Truth,
    /// Whether control gets here in the IR. The machine's may though it does not.
    is_live: bool,
    /// Where the innermost loop is in `open`.
    innermost_loop: Option<usize>,
    /// Its marker, before which nothing is absorbed.
    loop_start: Value,
    /// Geometry: the state that OUT hands to each later store.
    emitter: Word,
    /// The first operation that was needed on demand and has no pattern.
    unselected: Option<Value>,
}

impl Workspace {
    /// Whether the latest program read constants of its own, and so got no pool.
    pub fn reads_constants(&self) -> bool {
        self.survey.reads_constants
    }

    /// Writes `program`, which must be fitted, to `code`, and notes what its header must say.
    pub fn select(
        &mut self,
        program: &Program,
        driver: Driver,
        code: &mut Code,
        needs: &mut Needs,
    ) -> Result<()> {
        self.survey.run(program);
        self.held.refill(program.nodes().len(), Held::Nowhere);
        self.elements.clear();
        self.fetched.clear();
        self.open.clear();
        self.results.clear();
        self.pool.clear();
        self.pool.extend_from_slice(&program.table);
        code.clear();
        needs.has_doubles = self.survey.has_doubles;
        let mut selector = Selector {
            program,
            driver,
            code,
            needs,
            own: std::mem::take(self),
            recent: Recent::default(),
            pending: None,
            guard: Truth::TRUE,
            is_live: true,
            innermost_loop: None,
            loop_start: Value::NONE,
            emitter: Word::ZERO,
            unselected: None,
        };
        let selected = selector.walk();
        *self = selector.own;
        selected
    }
}

impl Selector<'_> {
    fn walk(&mut self) -> Result<()> {
        let program = self.program;
        for value in program.values() {
            let node = &program[value];
            let selected = match node.instruction.effect() {
                Effect::Operand => continue,
                _ if node.instruction == Instruction::Nop => continue,
                // It is a phi, or an earlier access has fetched it too.
                _ if self.own.held[value.index()] != Held::Nowhere => continue,
                Effect::Pure => self.pure(value, node),
                _ => self.ordered(value, node),
            };
            self.own.held[value.index()] = selected.map_err(|error| node.blame(error))?;
        }
        self.unselected.map_or(Ok(()), |value| Err(program[value].blame(unknown(&program[value]))))
    }

    fn pure(&mut self, value: Value, node: &Node) -> Result<Held> {
        use Instruction as I;

        let operand = |index: usize| self.program.operands(value)[index];
        Ok(match node.instruction {
            // Nearly all become modifiers, so they are selected on demand.
            I::Fneg | I::Fabs | I::Dneg | I::Dabs => Held::Nowhere,
            I::Not => (!self.truth(operand(0))).into(),
            I::Copy => self.whole(operand(0)),
            I::PackF64 | I::PackU64 => Held::Pair([operand(0), operand(1)].map(|it| self.word(it))),
            I::F64Low | I::U64Low => self.pair(operand(0))[0].into(),
            I::F64High | I::U64High => self.pair(operand(0))[1].into(),
            I::Extract => match self.own.held[operand(0).index()] {
                Held::Elements(first) => self.own.elements[(first + node.immediate) as usize],
                _ => return Err(unknown(node)),
            },
            I::Select if !node.ty.is_word() => {
                let (sides, condition) = ([operand(1), operand(2)], operand(0));
                let condition = self.truth(condition);
                self.merge(condition, sides)
            }
            I::IndexedConstantWord => self.indexed_constant(value)?,
            I::ExactAdd | I::ExactMul | I::ExactFma | I::ExactConvert => self.exact(value)?,
            I::OverW if self.is_perspective_input(operand(0)) => self.over_w(operand(0)).into(),
            I::Saturate if self.may_absorb(operand(0)) => {
                let inner = operand(0);
                let saturated = self.by_pattern(inner, true);
                saturated.or_else(|| self.by_pattern(value, false)).ok_or_else(|| unknown(node))?
            }
            _ => self.by_pattern(value, false).ok_or_else(|| unknown(node))?,
        })
    }

    /// A node that depends on more than its operands, or that is structure.
    fn ordered(&mut self, value: Value, node: &Node) -> Result<Held> {
        use Instruction as I;

        if !matches!(node.instruction, I::Store | I::Output) {
            self.flush_store()?;
        }
        match node.instruction {
            I::Load => return self.load(value),
            I::Atomic | I::WideAtomic => return self.atomic(value),
            I::VertexInput | I::ReadOutput => return self.vertex_input(value),
            I::InputAtOffset => return self.input_at_offset(value).map(Held::Word),
            I::RequestRead | I::RequestWrite => {
                let (request, handle, operands) =
                    Request::of(self.program, node).ok_or_else(|| unknown(node))?;
                return match request.action.is_on_image() {
                    true => self.surface(value, request, handle, &operands),
                    false => self.texture(value, request, handle, &operands),
                };
            }
            I::Store => self.store(value)?,
            I::MemoryBarrier => self.memory_barrier(node.detail()),
            I::Output => self.output(value)?,
            I::EmitVertex | I::EndPrimitive => self.emit_vertex(value),
            _ if node.instruction.effect() == Effect::Structure => self.structure(value)?,
            _ => return self.across_threads(value),
        }
        Ok(Held::Nowhere)
    }

    /// Emits an instruction that must not run where the current arm does not.
    fn guarded(&mut self, fields: impl Encode) {
        self.code.set_guard(self.guard);
        self.code.emit(fields);
        self.code.set_guard(Truth::TRUE);
    }

    /// Emits what `fields` makes of a new result, and gives that.
    fn define<E: Encode>(&mut self, fields: impl FnOnce(Word) -> E) -> Word {
        let dest = self.code.word();
        self.code.emit(fields(dest));
        dest
    }

    fn tuple(&mut self, elements: impl IntoIterator<Item = Held>) -> Held {
        let first = self.own.elements.len() as u32;
        self.own.elements.extend(elements);
        Held::Elements(first)
    }

    /// `value` in registers or in a predicate, whatever its type.
    fn whole(&mut self, value: Value) -> Held {
        match self.program[value].ty {
            Type::Bool => self.truth(value).into(),
            ty if ty.is_wide() => Held::Pair(self.pair(value)),
            _ => self.word(value).into(),
        }
    }

    /// Whether an instruction that computes `value` along the way spares it one of its own.
    #[inline]
    fn may_absorb(&self, value: Value) -> bool {
        self.own.survey[value].uses == 1 && value > self.loop_start
    }

    fn may_contract(&self, value: Value) -> bool {
        super::fit::may_contract(self.program, value)
    }

    /// Source flushes denormals, as it does under the other compilers. A binary does as it did.
    #[inline]
    fn ftz(&self) -> bool {
        let interface = &self.program.interface;
        interface.flushes_denormals || interface.from_source && !interface.preserves_denormals
    }

    #[inline(always)]
    fn note_pattern(&mut self, _number: usize) {
        #[cfg(test)]
        self.own.patterns.push(_number);
    }
}

fn unknown(node: &Node) -> Error {
    Error::unsupported(format!("Maxwell has no instructions for `{}`", node.instruction.name()))
}
