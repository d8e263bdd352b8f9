// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::backend::text::idiom::Operator;
use crate::backend::text::template::Precedence::*;
use crate::backend::text::template::{Hole, Template};
use crate::ir::Instruction;
/// A function that the decompiler re-forms, and that the IR has no operation for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::backend) enum Idiom {
    /// A vector of its operands' lanes, or with its one scalar in each.
    Compose,
    /// A matrix with its operands as columns.
    Matrix,
    /// The product of a matrix and a vector, in either order.
    Transform,
    /// The sum of the lanes' products.
    Dot,
    /// A vector's length.
    Length,
    /// The length of a difference.
    Distance,
    /// A vector over its length.
    Normalize,
    /// The cross product.
    Cross,
    /// A direction, mirrored.
    Reflect,
    /// Linear interpolation.
    Mix,
    /// `a`, held between two numbers.
    Clamp,
    /// 0 below the edge, and 1 from it up.
    Step,
    /// A cubic ramp from 0 to 1.
    Smoothstep,
    /// -1, 0 or 1.
    Sign,
    /// `a` to the power `b`.
    Pow,
    /// e to the power `a`.
    Exp,
    /// The natural logarithm.
    Log,
    /// The tangent.
    Tan,
    /// The nearest number that a half can hold.
    ToHalf,
    /// The two halves in a word.
    UnpackHalves,
    /// The word for a vector of two halves.
    PackHalves,
    /// The thread's place in its dispatch.
    GlobalId,
    /// The instance's number in its draw.
    InstanceId,
}
impl Idiom {
    pub const ALL: [Self; 23] = [
        Self::Compose,
        Self::Matrix,
        Self::Transform,
        Self::Dot,
        Self::Length,
        Self::Distance,
        Self::Normalize,
        Self::Cross,
        Self::Reflect,
        Self::Mix,
        Self::Clamp,
        Self::Step,
        Self::Smoothstep,
        Self::Sign,
        Self::Pow,
        Self::Exp,
        Self::Log,
        Self::Tan,
        Self::ToHalf,
        Self::UnpackHalves,
        Self::PackHalves,
        Self::GlobalId,
        Self::InstanceId,
    ];
    /// Whether it gives a scalar, whatever it takes.
    pub fn reduces(self) -> bool {
        [Self::Dot, Self::Length, Self::Distance, Self::PackHalves].contains(&self)
    }
}
pub(in crate::backend::text) static TEMPLATES: [Option<&Template>; 23] = [
    None,
    None,
    Some(
        &Template::new(
            Product,
            &[Hole::new("", 0, Product), Hole::new(" * ", 1, Unary)],
            "",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("dot(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::new("length(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("distance(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::new("normalize(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("cross(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("reflect(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::new("mix(", 0, Conditional),
                Hole::new(", ", 1, Conditional),
                Hole::new(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::new("clamp(", 0, Conditional),
                Hole::new(", ", 1, Conditional),
                Hole::new(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("step(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(
        &Template::new(
            Postfix,
            &[
                Hole::new("smoothstep(", 0, Conditional),
                Hole::new(", ", 1, Conditional),
                Hole::new(", ", 2, Conditional),
            ],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::new("sign(", 0, Conditional)], ")")),
    Some(
        &Template::new(
            Postfix,
            &[Hole::new("pow(", 0, Conditional), Hole::new(", ", 1, Conditional)],
            ")",
        ),
    ),
    Some(&Template::new(Postfix, &[Hole::new("exp(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::new("log(", 0, Conditional)], ")")),
    Some(&Template::new(Postfix, &[Hole::new("tan(", 0, Conditional)], ")")),
    None,
    None,
    None,
    None,
    None,
];
impl Operator {
    /// If it works on each lane of vectors, the sets of operands that may stay scalars, as masks.
    pub const fn lanewise(self) -> Option<&'static [u8]> {
        match self {
            Operator::Plain(Instruction::Ceil) => Some(&[]),
            Operator::Idiom(Idiom::Clamp) => Some(&[6]),
            Operator::Plain(Instruction::Cos) => Some(&[]),
            Operator::Plain(Instruction::Dfdx) => Some(&[]),
            Operator::Plain(Instruction::Dfdy) => Some(&[]),
            Operator::Plain(Instruction::Div) => Some(&[1, 2]),
            Operator::Idiom(Idiom::Exp) => Some(&[]),
            Operator::Plain(Instruction::Exp2) => Some(&[]),
            Operator::Plain(Instruction::F32ToI32) => Some(&[]),
            Operator::Plain(Instruction::F32ToI32Sat) => Some(&[]),
            Operator::Plain(Instruction::F32ToU32) => Some(&[]),
            Operator::Plain(Instruction::F32ToU32Sat) => Some(&[]),
            Operator::Plain(Instruction::Fabs) => Some(&[]),
            Operator::Plain(Instruction::Fadd) => Some(&[1, 2]),
            Operator::Plain(Instruction::Fge) => Some(&[]),
            Operator::Plain(Instruction::Fgt) => Some(&[]),
            Operator::Plain(Instruction::Fle) => Some(&[]),
            Operator::Plain(Instruction::Floor) => Some(&[]),
            Operator::Plain(Instruction::Flt) => Some(&[]),
            Operator::Plain(Instruction::Fmax) => Some(&[2]),
            Operator::Plain(Instruction::Fmin) => Some(&[2]),
            Operator::Plain(Instruction::Fmul) => Some(&[1, 2]),
            Operator::Plain(Instruction::Fneg) => Some(&[]),
            Operator::Plain(Instruction::Fract) => Some(&[]),
            Operator::Plain(Instruction::Fsub) => Some(&[1, 2]),
            Operator::Plain(Instruction::I32ToF32) => Some(&[]),
            Operator::Plain(Instruction::Iadd) => Some(&[1, 2]),
            Operator::Plain(Instruction::Imul) => Some(&[1, 2]),
            Operator::Plain(Instruction::Ineg) => Some(&[]),
            Operator::Plain(Instruction::Isub) => Some(&[1, 2]),
            Operator::Idiom(Idiom::Log) => Some(&[]),
            Operator::Plain(Instruction::Log2) => Some(&[]),
            Operator::Idiom(Idiom::Mix) => Some(&[4]),
            Operator::Plain(Instruction::Mod) => Some(&[2]),
            Operator::Idiom(Idiom::Pow) => Some(&[]),
            Operator::Plain(Instruction::Rcp) => Some(&[]),
            Operator::Plain(Instruction::Round) => Some(&[]),
            Operator::Plain(Instruction::Rsq) => Some(&[]),
            Operator::Plain(Instruction::Saturate) => Some(&[]),
            Operator::Plain(Instruction::Sdiv) => Some(&[1, 2]),
            Operator::Plain(Instruction::Select) => Some(&[1]),
            Operator::Idiom(Idiom::Sign) => Some(&[]),
            Operator::Plain(Instruction::Sin) => Some(&[]),
            Operator::Idiom(Idiom::Smoothstep) => Some(&[3]),
            Operator::Plain(Instruction::Sqrt) => Some(&[]),
            Operator::Plain(Instruction::Srem) => Some(&[1, 2]),
            Operator::Idiom(Idiom::Step) => Some(&[1]),
            Operator::Idiom(Idiom::Tan) => Some(&[]),
            Operator::Idiom(Idiom::ToHalf) => Some(&[]),
            Operator::Plain(Instruction::Trunc) => Some(&[]),
            Operator::Plain(Instruction::U32ToF32) => Some(&[]),
            Operator::Plain(Instruction::Udiv) => Some(&[1, 2]),
            Operator::Plain(Instruction::Urem) => Some(&[1, 2]),
            _ => None,
        }
    }
    /// Its template on vectors, if that is another.
    pub fn vector_template(self) -> Option<&'static Template> {
        match self {
            Operator::Plain(Instruction::Fge) => {
                static TEMPLATE: Template = Template::new(
                    Postfix,
                    &[
                        Hole::new("greaterThanEqual(", 0, Conditional),
                        Hole::new(", ", 1, Conditional),
                    ],
                    ")",
                );
                Some(&TEMPLATE)
            }
            Operator::Plain(Instruction::Fgt) => {
                static TEMPLATE: Template = Template::new(
                    Postfix,
                    &[
                        Hole::new("greaterThan(", 0, Conditional),
                        Hole::new(", ", 1, Conditional),
                    ],
                    ")",
                );
                Some(&TEMPLATE)
            }
            Operator::Plain(Instruction::Fle) => {
                static TEMPLATE: Template = Template::new(
                    Postfix,
                    &[
                        Hole::new("lessThanEqual(", 0, Conditional),
                        Hole::new(", ", 1, Conditional),
                    ],
                    ")",
                );
                Some(&TEMPLATE)
            }
            Operator::Plain(Instruction::Flt) => {
                static TEMPLATE: Template = Template::new(
                    Postfix,
                    &[
                        Hole::new("lessThan(", 0, Conditional),
                        Hole::new(", ", 1, Conditional),
                    ],
                    ")",
                );
                Some(&TEMPLATE)
            }
            Operator::Plain(Instruction::Select) => {
                static TEMPLATE: Template = Template::new(
                    Postfix,
                    &[
                        Hole::new("mix(", 2, Conditional),
                        Hole::new(", ", 1, Conditional),
                        Hole::new(", ", 0, Conditional),
                    ],
                    ")",
                );
                Some(&TEMPLATE)
            }
            _ => None,
        }
    }
}
pub(in crate::backend::text) static SOURCE_EXTENSIONS: &[(Instruction, &str)] = &[
    (Instruction::QuadBroadcast, "GL_ARB_shader_ballot"),
    (Instruction::QuadSwapX, "GL_ARB_shader_ballot"),
    (Instruction::QuadSwapY, "GL_ARB_shader_ballot"),
    (Instruction::SubgroupAll, "GL_ARB_shader_group_vote"),
    (Instruction::SubgroupAny, "GL_ARB_shader_group_vote"),
    (Instruction::SubgroupBallot, "GL_ARB_shader_ballot"),
    (Instruction::SubgroupBallot, "GL_ARB_gpu_shader_int64"),
    (Instruction::SubgroupShuffle, "GL_ARB_shader_ballot"),
];
