//! The functions that stand in for operations, and which one each operation calls.

use super::long::Long;
use super::packed::Packed;
use super::unpacked::Unpacked;
use crate::ir::{Builder, Direction, FloatMode, Format, Instruction, Node, Type, Value};

/// What a routine computes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Add,
    Multiply,
    MultiplyAdd,
    /// Of floats, or of unsigned integers.
    Divide,
    SquareRoot,
    /// To a float.
    Convert,
    /// To an integer.
    Truncate,
    Integral,
    Minimum,
    Maximum,
    Clamp,
    IsNan,
    Equal,
    Less,
    AtMost,
}

/// A function from the words of its operands to those of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Routine {
    pub task: Task,
    pub mode: FloatMode,
}

impl Routine {
    /// The routine that can do the work of `node`.
    pub fn of(node: &Node) -> Option<Self> {
        use Format::{F16, F32, F64, I32, I64, U32, U64};
        use Instruction as I;

        let within = |task: Task, format: Format| (task, FloatMode::nearest(format, format));
        let convert = |from: Format, to: Format| {
            (
                if to.is_float() { Task::Convert } else { Task::Truncate },
                FloatMode::nearest(from, to),
            )
        };
        let integral = |format: Format, rounding: Direction| {
            (Task::Integral, FloatMode::new(format, format, rounding))
        };
        let (task, mode) = match node.instruction {
            I::ExactAdd => (Task::Add, node.detail()),
            I::ExactMul => (Task::Multiply, node.detail()),
            I::ExactFma => (Task::MultiplyAdd, node.detail()),
            I::ExactConvert => (Task::Convert, node.detail()),

            I::Fmin => within(Task::Minimum, F32),
            I::Fmax => within(Task::Maximum, F32),
            I::Fclamp | I::Saturate => within(Task::Clamp, F32),
            I::IsNan => within(Task::IsNan, F32),
            I::Feq | I::Fne => within(Task::Equal, F32),
            I::Flt | I::Fgt => within(Task::Less, F32),
            I::Fle | I::Fge => within(Task::AtMost, F32),
            I::Round => integral(F32, Direction::Nearest),
            I::Floor => integral(F32, Direction::Down),
            I::Ceil => integral(F32, Direction::Up),
            I::Trunc => integral(F32, Direction::TowardZero),

            I::Dadd => within(Task::Add, F64),
            I::Dmul => within(Task::Multiply, F64),
            I::Dfma => within(Task::MultiplyAdd, F64),
            I::Ddiv => within(Task::Divide, F64),
            I::Dsqrt => within(Task::SquareRoot, F64),
            I::Udiv64 => within(Task::Divide, U64),
            I::Dmin => within(Task::Minimum, F64),
            I::Dmax => within(Task::Maximum, F64),
            I::DIsNan => within(Task::IsNan, F64),
            I::Deq => within(Task::Equal, F64),
            I::Dlt => within(Task::Less, F64),
            I::Dle => within(Task::AtMost, F64),
            I::Dround => integral(F64, Direction::Nearest),
            I::Dfloor => integral(F64, Direction::Down),
            I::Dceil => integral(F64, Direction::Up),
            I::Dtrunc => integral(F64, Direction::TowardZero),

            I::PackHalves => convert(F32, F16),
            I::LowHalf | I::HighHalf => convert(F16, F32),
            I::F32ToF64 => convert(F32, F64),
            I::F64ToF32 => convert(F64, F32),
            I::I32ToF32 => convert(I32, F32),
            I::U32ToF32 => convert(U32, F32),
            I::I64ToF32 => convert(I64, F32),
            I::U64ToF32 => convert(U64, F32),
            I::I32ToF64 => convert(I32, F64),
            I::U32ToF64 => convert(U32, F64),
            I::I64ToF64 => convert(I64, F64),
            I::U64ToF64 => convert(U64, F64),
            I::F32ToI64 | I::F32ToU64 => convert(F32, I64),
            I::F64ToI32 | I::F64ToU32 => convert(F64, I32),
            I::F64ToI64 | I::F64ToU64 => convert(F64, I64),
            _ => return None,
        };
        Some(Self { task, mode })
    }

    pub fn arity(self) -> usize {
        match self.task {
            Task::Convert | Task::Truncate | Task::Integral | Task::IsNan | Task::SquareRoot => 1,
            Task::MultiplyAdd | Task::Clamp => 3,
            _ => 2,
        }
    }

    /// The words in each operand.
    pub fn operand_length(self) -> usize {
        Long::length_for(self.mode.from.bits())
    }

    /// The type of its results, and their number.
    pub fn results(self) -> (Type, usize) {
        match self.task {
            Task::IsNan | Task::Equal | Task::Less | Task::AtMost => (Type::Bool, 1),
            _ => (Type::U32, Long::length_for(self.mode.to.bits())),
        }
    }

    /// Writes the function.
    pub fn define(self, ir: &mut Builder) -> Value {
        let function = ir.begin_function();
        let operands: [Packed; 3] = std::array::from_fn(|index| {
            let length: usize = if index < self.arity() { self.operand_length() } else { 0 };
            Packed {
                format: self.mode.from,
                bits: Long::from_fn(length, |_| ir.parameter(Type::U32)),
            }
        });
        let result = self.compute(ir, operands);
        ir.return_with(result.words());
        ir.end_function();
        function
    }

    fn compute(self, ir: &mut Builder, [a, b, c]: [Packed; 3]) -> Long {
        let mode = self.mode;
        match self.task {
            Task::Add => {
                let (a, b) = (Unpacked::new(ir, a), Unpacked::new(ir, b));
                a.add(ir, b, mode).round(ir, mode)
            }
            Task::Multiply => {
                let (a, b) = (Unpacked::new(ir, a), Unpacked::new(ir, b));
                a.multiply(ir, b).round(ir, mode)
            }
            Task::MultiplyAdd => {
                let [a, b, c] = [a, b, c].map(|operand| Unpacked::new(ir, operand));
                a.multiply(ir, b).add(ir, c, mode).round(ir, mode)
            }
            Task::Divide if !mode.from.is_float() => {
                Long::constant(ir, 2, 0).divide_joined(ir, a.bits, b.bits).0
            }
            Task::Divide => {
                let (a, b) = (Unpacked::new(ir, a), Unpacked::new(ir, b));
                a.divide(ir, b).round(ir, mode)
            }
            Task::SquareRoot => Unpacked::new(ir, a).square_root(ir).round(ir, mode),
            Task::Convert => Unpacked::new(ir, a).round(ir, mode),
            Task::Truncate => Unpacked::new(ir, a).truncate(ir, mode.to),
            Task::Integral => a.integral(ir, mode.rounding),
            Task::Minimum => a.extreme(ir, b, true),
            Task::Maximum => a.extreme(ir, b, false),
            Task::Clamp => a.clamp(ir, b, c),
            Task::IsNan => Long::new(&[a.is_nan(ir)]),
            Task::Equal => Long::new(&[a.is_equal(ir, b)]),
            Task::Less => Long::new(&[a.is_less(ir, b)]),
            Task::AtMost => Long::new(&[a.is_at_most(ir, b)]),
        }
    }
}
