//! Finds the arrays in a block, by the indices that read it.
//!
//! Nothing says where an array starts or ends, so each is declared as far as its indices may reach.
//! Those that would then overlap something are one array, in a second block on the same binding.

use super::layout::claim;
use super::{Buffer, Read, Reads};
use crate::backend::decompile::division::is_never_negative;
use crate::backend::decompile::sums::greatest_common_divisor;
use crate::backend::text::block::{Block, Member, ROW, member_at};
use crate::backend::text::labels::Home;
use crate::backend::text::shape::Shape;
use crate::backend::usage::CONSTANT_BUFFER_SIZE;
use crate::ir::{Effect, Instruction, Program, Type, Value};

/// The most arrays in a block that get a member each.
const MAX_ARRAYS: usize = 32;
/// Reads that start within this many elements of each other are taken for those of one array.
const NEAR: u32 = 3;

/// The reads with one index in one element, or all of those in one array.
#[derive(Clone, Copy)]
struct Span {
    /// The first byte that they may reach, and the one after the last.
    start: u32,
    end: u32,
    stride: u32,
    /// Bytes from the first row that an index reads to the end of its last.
    width: u32,
    /// An index of zero is in its first element.
    start_is_known: bool,
    /// Its place among the spans, or that of the array that it has joined.
    array: usize,
    home: Home,
}

/// The step's working memory.
#[derive(Default)]
pub(super) struct Arrays {
    spans: Vec<Span>,
    /// For each indexed read with no declared array: its place, and that of its span.
    reads: Vec<(usize, usize)>,
    order: Vec<usize>,
    /// Those that have a member.
    placed: Vec<Span>,
    view_start_is_known: bool,
}

impl Arrays {
    /// Gives each indexed read a home: an array that `block` declares, one that is added, or its view.
    pub fn find(
        &mut self,
        program: &Program,
        buffer: Buffer<'_>,
        reads: &mut Reads,
        block: &mut Block,
    ) {
        self.find_spans(program, buffer, &mut reads.all, &block.members);
        self.join_spans();
        self.placed.clear();
        let mut view = reads.is_indexed_by_word.then_some(Span::whole(buffer.size));
        let mut tries: usize = 0;
        for &place in self.order.iter().rev() {
            let span = &mut self.spans[place];
            if span.array != place {
                continue;
            }
            let member = span.member();
            let is_in_the_way = |read: &Read| {
                read.place.stride == 0
                    && (member.offset..member.end()).contains(&(read.place.offset as u32))
            };
            tries += 1;
            if tries <= MAX_ARRAYS
                && !reads.all.iter().any(is_in_the_way)
                && claim(&mut block.members, member)
            {
                span.home = Home::Member(member.offset);
                self.placed.push(*span);
            } else {
                view = Some(view.map_or(*span, |view| view.with(*span)));
            }
        }
        for &(read, span) in &self.reads {
            reads.all[read].home = self.spans[self.spans[span].array].home;
        }
        self.view_start_is_known = view.is_some_and(|view| view.start_is_known);
        block.view = view.map(Span::member);
    }

    /// If the member at `offset` is an array that was added: whether it starts where the source's does.
    pub fn start_is_known(&self, offset: u32) -> Option<bool> {
        self.placed.iter().find(|span| span.start == offset).map(|span| span.start_is_known)
    }

    pub fn view_start_is_known(&self) -> bool {
        self.view_start_is_known
    }

    fn find_spans(
        &mut self,
        program: &Program,
        buffer: Buffer<'_>,
        reads: &mut [Read],
        declared: &[Member],
    ) {
        let group = |read: &Read| (read.place.stride, read.place.index_key(program));
        if reads.iter().all(|read| read.place.stride == 0) {
            reads.sort_unstable_by_key(|read| (read.place.offset, read.value));
        } else {
            reads.sort_unstable_by_key(|read| (group(read), read.place.offset, read.value));
        }
        self.spans.clear();
        self.reads.clear();
        let mut first: Option<Read> = None;
        for (place, read) in reads.iter_mut().enumerate().filter(|(_, read)| read.place.stride > 0)
        {
            if let Some(array) = declared_array(declared, read) {
                read.home = Home::Member(array.offset);
                continue;
            }
            let distance = |first: Read| (read.place.offset - first.place.offset) as u32;
            let is_beside =
                |first: &Read| group(first) == group(read) && distance(*first) < read.place.stride;
            match (first.filter(is_beside), self.spans.last_mut()) {
                (Some(first), Some(span)) => span.width = distance(first) + ROW,
                _ => {
                    first = Some(*read);
                    self.spans.push(Span::from(program, buffer, read, self.spans.len()));
                }
            }
            self.reads.push((place, self.spans.len() - 1));
        }
    }

    /// Orders the spans by their starts, and lets each join the one before it if they are near.
    fn join_spans(&mut self) {
        self.order.clear();
        self.order.extend(0..self.spans.len());
        self.order.sort_unstable_by_key(|&place| (self.spans[place].start, place));
        let mut latest: Option<usize> = None;
        for &place in &self.order {
            let span = self.spans[place];
            let is_near = |&array: &usize| {
                let (stride, distance) =
                    (self.spans[array].stride, span.start - self.spans[array].start);
                stride == span.stride
                    && distance < NEAR * stride
                    && distance % stride + span.width <= stride
            };
            let array = latest.filter(is_near).unwrap_or(place);
            self.spans[array].end = self.spans[array].end.max(span.end);
            (self.spans[place].array, latest) = (array, Some(array));
        }
    }
}

/// The array that `read` indexes. One that seems to start in a last element may be `next[i - 1]`.
fn declared_array<'m>(declared: &'m [Member], read: &Read) -> Option<&'m Member> {
    let array = member_at(declared, u32::try_from(read.place.offset).ok()?)?;
    let element = array.element_at(read.place.offset).0 as u32;
    let is_indexed = array.count > 0 && read.place.stride.is_multiple_of(array.stride);
    (is_indexed && (element == 0 || element + 1 < array.count)).then_some(array)
}

impl Span {
    /// All of a buffer, as rows.
    fn whole(size: u32) -> Self {
        Self {
            start: 0,
            end: size,
            stride: ROW,
            width: ROW,
            start_is_known: false,
            array: 0,
            home: Home::View,
        }
    }

    /// That of an index whose first row is the one that `read` has.
    fn from(program: &Program, buffer: Buffer<'_>, read: &Read, array: usize) -> Self {
        let (stride, index) = (read.place.stride, read.place.index);
        let offset =
            u32::try_from(read.place.offset).ok().filter(|&it| it + stride <= CONSTANT_BUFFER_SIZE);
        // A compiler folds the 3 of `a[i + 3]` into the offset, and there `i` may be negative.
        let is_named = || buffer.given.iter().any(|member| Some(member.offset) == offset);
        let start_is_known = offset.is_some() && (counts_from_zero(program, index) || is_named());
        let start =
            offset.map_or(0, |offset| if start_is_known { offset } else { offset % stride });
        let reach = (i64::from(largest(program, index)) + 1) * i64::from(stride)
            + i64::from(read.place.offset);
        let end = reach.min(buffer.size.into()).max(i64::from(start) + 1) as u32;
        Self { start, end, stride, start_is_known, array, ..Self::whole(0) }
    }

    /// One array that has all that both may reach.
    fn with(self, other: Self) -> Self {
        let (start, end) = (self.start.min(other.start), self.end.max(other.end));
        let stride = greatest_common_divisor(self.stride, other.stride);
        Self { start, end, stride, start_is_known: false, ..self }
    }

    fn member(self) -> Member {
        let Self { start, end, stride, .. } = self;
        let count = (end - start).div_ceil(stride).min((CONSTANT_BUFFER_SIZE - start) / stride);
        Member { count, stride, ..Member::new(start, Shape::vector(Type::F32, 4), 1) }
    }
}

/// The first value of a loop's counter that rises.
fn rising_counter(program: &Program, phi: Value) -> Option<Value> {
    let [first, next] = *program.operands(phi) else { return None };
    let (from, step) = program.with_constant(next, Instruction::Iadd)?;
    (program[phi].instruction == Instruction::Phi && from == phi && step.cast_signed() > 0)
        .then_some(first)
}

/// Whether an index is never negative. A counter would leave its buffer long before it overflowed.
fn counts_from_zero(program: &Program, index: Value) -> bool {
    use Instruction::{F32ToU32, F32ToU32Sat};
    let first = rising_counter(program, index).unwrap_or(index);
    is_never_negative(program, first)
        || matches!(program[first].instruction, F32ToU32 | F32ToU32Sat)
}

/// The most that an index can be. A counter is below the constant that its loop first tests it by.
fn largest(program: &Program, index: Value) -> u32 {
    use Instruction::{Break, If, Nop, Phi, Sge, Uge};
    let limit = || {
        rising_counter(program, index)?;
        let mut steps = (index.0..program.end().0).map(Value).filter(|&value| {
            let instruction = program[value].instruction;
            !matches!(instruction, Nop | Phi) && instruction.effect() != Effect::Operand
        });
        let (test, branch, exit) = (steps.next()?, steps.next()?, steps.next()?);
        let (counter, limit) =
            program.with_constant(test, Sge).or(program.with_constant(test, Uge))?;
        let stops =
            program.matches(branch, If) == Some([test]) && program[exit].instruction == Break;
        (stops && counter == index && limit.cast_signed() > 0).then(|| limit - 1)
    };
    limit().unwrap_or(program.bounds(index).1)
}
