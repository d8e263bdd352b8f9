// Generated from ir-spec/ by `cargo codegen`. Do not edit.

use crate::backend::decompile::pattern::Pattern::{
    Apply, Bits, Boolean, Computed, Constant, Name,
};
use crate::backend::decompile::pattern::{Rule, float, is_reciprocal, tidy};
use crate::backend::text::idiom::{Idiom, Operator};
use crate::ir::Instruction;
impl Operator {
    /// The rules that rewrite it, in order.
    #[allow(non_snake_case)]
    pub(in crate::backend::decompile) fn rules(self) -> &'static [Rule] {
        match self {
            Operator::Idiom(Idiom::Length) => {
                const {
                    &[
                        Rule::new(
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Fsub),
                                        &[Name(0), Name(1)],
                                    ),
                                ],
                                Apply(
                                    Operator::Idiom(Idiom::Distance),
                                    &[Name(0), Name(1)],
                                ),
                                |[_, _, ..]| true,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Idiom(Idiom::Mix) => {
                const {
                    &[
                        Rule::new(
                            &[Name(0), Name(0), Name(1)],
                            Name(0),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Idiom(Idiom::Smoothstep) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Bits(0x0),
                                Bits(0x3f800000),
                                Apply(
                                    Operator::Plain(Instruction::Div),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fsub),
                                            &[Name(0), Name(1)],
                                        ),
                                        Apply(
                                            Operator::Plain(Instruction::Fsub),
                                            &[Name(2), Name(1)],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[Name(1), Name(2), Name(0)],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Bits(0x0),
                                Bits(0x3f800000),
                                Apply(
                                    Operator::Plain(Instruction::Div),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fadd),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Apply(
                                            Operator::Plain(Instruction::Fadd),
                                            &[Name(2), Constant(1)],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[
                                    Computed(|[_, K, _, ..]| (-float(K)).to_bits()),
                                    Name(2),
                                    Name(0),
                                ],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Bits(0x0),
                                Bits(0x3f800000),
                                Apply(
                                    Operator::Plain(Instruction::Div),
                                    &[Name(0), Name(1)],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[Bits(0x0), Name(1), Name(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Bits(0x0),
                                Bits(0x3f800000),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fadd),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Constant(2),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[
                                    Computed(|[_, K, _, ..]| (-float(K)).to_bits()),
                                    Computed(|[_, K, L, ..]| tidy(float(L).recip() - float(K))),
                                    Name(0),
                                ],
                            ),
                            |[_, K, L, ..]| {
                                float(L) > 1e-30 && (float(K) * float(L)).abs() < 10.0
                            },
                        ),
                        Rule::new(
                            &[
                                Bits(0x0),
                                Bits(0x3f800000),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[Name(0), Constant(1)],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[
                                    Bits(0x0),
                                    Computed(|[_, K, ..]| tidy(float(K).recip())),
                                    Name(0),
                                ],
                            ),
                            |[_, K, ..]| float(K) > 1e-30,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::And) => {
                const {
                    &[
                        Rule::new(&[Name(0), Boolean(true)], Name(0), |[_, ..]| true),
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Not), &[Name(0)]),
                                Apply(Operator::Plain(Instruction::Not), &[Name(1)]),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Not),
                                &[
                                    Apply(Operator::Plain(Instruction::Or), &[Name(0), Name(1)]),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::BitAnd) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0xffffffff), Bits(0x0)],
                                ),
                                Name(1),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Select),
                                &[Name(0), Name(1), Bits(0x0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Div) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Sin), &[Name(0)]),
                                Apply(Operator::Plain(Instruction::Cos), &[Name(0)]),
                            ],
                            Apply(Operator::Idiom(Idiom::Tan), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                                &[
                                    Name(0),
                                    Apply(Operator::Idiom(Idiom::Length), &[Name(0)]),
                                ],
                                Apply(Operator::Idiom(Idiom::Normalize), &[Name(0)]),
                                |[_, ..]| true,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::Exp2) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(Operator::Plain(Instruction::Log2), &[Name(0)]),
                                        Name(1),
                                    ],
                                ),
                            ],
                            Apply(Operator::Idiom(Idiom::Pow), &[Name(0), Name(1)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[Name(0), Bits(0x3fb8aa3b)],
                                ),
                            ],
                            Apply(Operator::Idiom(Idiom::Exp), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[Name(0), Bits(0xbfb8aa3b)],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Exp),
                                &[Apply(Operator::Plain(Instruction::Fneg), &[Name(0)])],
                            ),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fneg),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fmul),
                                            &[Name(0), Bits(0x3fb8aa3b)],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Exp),
                                &[Apply(Operator::Plain(Instruction::Fneg), &[Name(0)])],
                            ),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::F32ToI32Sat) => {
                const {
                    &[
                        Rule::new(
                            &[Apply(Operator::Plain(Instruction::Fneg), &[Name(0)])],
                            Apply(
                                Operator::Plain(Instruction::Ineg),
                                &[
                                    Apply(Operator::Plain(Instruction::F32ToI32Sat), &[Name(0)]),
                                ],
                            ),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fabs) => {
                const {
                    &[
                        Rule::new(
                            &[Apply(Operator::Plain(Instruction::Fneg), &[Name(0)])],
                            Apply(Operator::Plain(Instruction::Fabs), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                                &[Apply(Operator::Idiom(Idiom::Dot), &[Name(0), Name(0)])],
                                Apply(Operator::Idiom(Idiom::Dot), &[Name(0), Name(0)]),
                                |[_, ..]| true,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::Fadd) => {
                const {
                    &[
                        Rule::new(&[Name(0), Bits(0x0)], Name(0), |[_, ..]| true),
                        Rule::new(
                            &[Name(0), Name(0)],
                            Apply(
                                Operator::Plain(Instruction::Fmul),
                                &[Name(0), Bits(0x40000000)],
                            ),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(Operator::Plain(Instruction::Fneg), &[Name(1)]),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Fsub),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Floor),
                                            &[
                                                Apply(
                                                    Operator::Plain(Instruction::Fmul),
                                                    &[Name(0), Constant(1)],
                                                ),
                                            ],
                                        ),
                                        Constant(2),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Mod),
                                &[Name(0), Computed(|[_, _, L, ..]| L ^ 1 << 31)],
                            ),
                            |[_, K, L, ..]| float(L).recip() == -float(K) && L << 9 == 0,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fsub),
                                            &[Name(1), Name(0)],
                                        ),
                                        Name(2),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Mix),
                                &[Name(0), Name(1), Name(2)],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[Name(0), Name(1)],
                                ),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fsub),
                                            &[Bits(0x3f800000), Name(1)],
                                        ),
                                        Name(2),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Mix),
                                &[Name(2), Name(0), Name(1)],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Constant(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fadd),
                                            &[Name(1), Constant(2)],
                                        ),
                                        Name(3),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Mix),
                                &[Constant(0), Name(1), Name(3)],
                            ),
                            |[K, _, L, _, ..]| float(K) == -float(L),
                        ),
                        Rule::new(
                                &[Name(0), Constant(1)],
                                Apply(
                                    Operator::Plain(Instruction::Fsub),
                                    &[Name(0), Computed(|[_, K, ..]| (-float(K)).to_bits())],
                                ),
                                |[_, K, ..]| float(K) < 0.0,
                            )
                            .polish(),
                        Rule::new(
                                &[
                                    Name(0),
                                    Apply(
                                        Operator::Plain(Instruction::Fmul),
                                        &[Name(1), Constant(2)],
                                    ),
                                ],
                                Apply(
                                    Operator::Plain(Instruction::Fsub),
                                    &[
                                        Name(0),
                                        Apply(
                                            Operator::Plain(Instruction::Fmul),
                                            &[Name(1), Computed(|[_, _, K, ..]| (-float(K)).to_bits())],
                                        ),
                                    ],
                                ),
                                |[_, _, K, ..]| float(K) < 0.0,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::Ffma) => {
                const {
                    &[
                        Rule::new(
                            &[Name(0), Name(1), Name(2)],
                            Apply(
                                Operator::Plain(Instruction::Fadd),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Fmul),
                                        &[Name(0), Name(1)],
                                    ),
                                    Name(2),
                                ],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::FfmaZero) => {
                const {
                    &[
                        Rule::new(
                            &[Name(0), Name(1), Name(2)],
                            Apply(
                                Operator::Plain(Instruction::Ffma),
                                &[Name(0), Name(1), Name(2)],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fge) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Fle),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fgt) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Flt),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fle) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Fge),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Flt) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Fgt),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fmax) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmin),
                                    &[Name(0), Constant(1)],
                                ),
                                Constant(2),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Clamp),
                                &[Name(0), Constant(2), Constant(1)],
                            ),
                            |[_, L, K, ..]| float(K) <= float(L),
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fmin) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmax),
                                    &[Name(0), Constant(1)],
                                ),
                                Constant(2),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Clamp),
                                &[Name(0), Constant(1), Constant(2)],
                            ),
                            |[_, K, L, ..]| float(K) <= float(L),
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fmul) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Fneg), &[Name(0)]),
                                Name(1),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Fneg),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Fmul),
                                        &[Name(0), Name(1)],
                                    ),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(Operator::Plain(Instruction::Rcp), &[Name(1)]),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Div),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Log2), &[Name(0)]),
                                Bits(0x3f317218),
                            ],
                            Apply(Operator::Idiom(Idiom::Log), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                        Apply(
                                            Operator::Plain(Instruction::Fsub),
                                            &[
                                                Bits(0x40400000),
                                                Apply(
                                                    Operator::Plain(Instruction::Fmul),
                                                    &[
                                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                                        Bits(0x40000000),
                                                    ],
                                                ),
                                            ],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[Bits(0x0), Bits(0x3f800000), Name(0)],
                            ),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                    ],
                                ),
                                Apply(
                                    Operator::Plain(Instruction::Fsub),
                                    &[
                                        Bits(0x40400000),
                                        Apply(
                                            Operator::Plain(Instruction::Fmul),
                                            &[
                                                Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                                Bits(0x40000000),
                                            ],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[Bits(0x0), Bits(0x3f800000), Name(0)],
                            ),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                        Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                    ],
                                ),
                                Apply(
                                    Operator::Plain(Instruction::Fadd),
                                    &[
                                        Bits(0x40400000),
                                        Apply(
                                            Operator::Plain(Instruction::Fmul),
                                            &[
                                                Apply(Operator::Plain(Instruction::Saturate), &[Name(0)]),
                                                Bits(0xc0000000),
                                            ],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Idiom(Idiom::Smoothstep),
                                &[Bits(0x0), Bits(0x3f800000), Name(0)],
                            ),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                                &[
                                    Name(0),
                                    Apply(
                                        Operator::Plain(Instruction::Rsq),
                                        &[Apply(Operator::Idiom(Idiom::Dot), &[Name(0), Name(0)])],
                                    ),
                                ],
                                Apply(Operator::Idiom(Idiom::Normalize), &[Name(0)]),
                                |[_, ..]| true,
                            )
                            .polish(),
                        Rule::new(
                                &[Name(0), Constant(1)],
                                Apply(
                                    Operator::Plain(Instruction::Div),
                                    &[
                                        Name(0),
                                        Computed(|[_, K, ..]| float(K).recip().round().to_bits()),
                                    ],
                                ),
                                |[_, K, ..]| is_reciprocal(float(K)),
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::FmulZero) => {
                const {
                    &[
                        Rule::new(
                            &[Name(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Fmul),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fneg) => {
                const {
                    &[
                        Rule::new(
                            &[Apply(Operator::Plain(Instruction::Fneg), &[Name(0)])],
                            Name(0),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Fsub) => {
                const {
                    &[
                        Rule::new(
                            &[Bits(0x0), Name(0)],
                            Apply(Operator::Plain(Instruction::Fneg), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[Bits(0x80000000), Name(0)],
                            Apply(Operator::Plain(Instruction::Fneg), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(Operator::Plain(Instruction::Fneg), &[Name(1)]),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Fadd),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Fneg), &[Name(0)]),
                                Name(1),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Fneg),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Fadd),
                                        &[Name(0), Name(1)],
                                    ),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(Operator::Plain(Instruction::Floor), &[Name(0)]),
                            ],
                            Apply(Operator::Plain(Instruction::Fract), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Name(1),
                                        Apply(
                                            Operator::Plain(Instruction::Floor),
                                            &[
                                                Apply(
                                                    Operator::Plain(Instruction::Div),
                                                    &[Name(0), Name(1)],
                                                ),
                                            ],
                                        ),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Mod),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Floor),
                                            &[
                                                Apply(
                                                    Operator::Plain(Instruction::Fmul),
                                                    &[Name(0), Constant(1)],
                                                ),
                                            ],
                                        ),
                                        Constant(2),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Mod),
                                &[Name(0), Constant(2)],
                            ),
                            |[_, K, L, ..]| float(L).recip() == float(K) && L << 9 == 0,
                        ),
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Fmul),
                                    &[Name(0), Name(1)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Fmul),
                                &[
                                    Name(0),
                                    Apply(
                                        Operator::Plain(Instruction::Fsub),
                                        &[Bits(0x3f800000), Name(1)],
                                    ),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Fgt),
                                            &[Name(0), Bits(0x0)],
                                        ),
                                        Bits(0x3f800000),
                                        Bits(0x0),
                                    ],
                                ),
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Flt),
                                            &[Name(0), Bits(0x0)],
                                        ),
                                        Bits(0x3f800000),
                                        Bits(0x0),
                                    ],
                                ),
                            ],
                            Apply(Operator::Idiom(Idiom::Sign), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                                &[
                                    Name(0),
                                    Apply(
                                        Operator::Plain(Instruction::Fmul),
                                        &[
                                            Apply(
                                                Operator::Plain(Instruction::Fmul),
                                                &[
                                                    Name(1),
                                                    Apply(Operator::Idiom(Idiom::Dot), &[Name(1), Name(0)]),
                                                ],
                                            ),
                                            Bits(0x40000000),
                                        ],
                                    ),
                                ],
                                Apply(Operator::Idiom(Idiom::Reflect), &[Name(0), Name(1)]),
                                |[_, _, ..]| true,
                            )
                            .polish(),
                        Rule::new(
                                &[
                                    Name(0),
                                    Apply(
                                        Operator::Plain(Instruction::Fmul),
                                        &[
                                            Name(1),
                                            Apply(
                                                Operator::Plain(Instruction::Fmul),
                                                &[
                                                    Apply(Operator::Idiom(Idiom::Dot), &[Name(1), Name(0)]),
                                                    Bits(0x40000000),
                                                ],
                                            ),
                                        ],
                                    ),
                                ],
                                Apply(Operator::Idiom(Idiom::Reflect), &[Name(0), Name(1)]),
                                |[_, _, ..]| true,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::I32ToF32) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0x1), Bits(0x0)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Select),
                                &[Name(0), Bits(0x3f800000), Bits(0x0)],
                            ),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Iabs) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0xffffffff), Bits(0x0)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Select),
                                &[Name(0), Bits(0x1), Bits(0x0)],
                            ),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Iadd) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Name(0),
                                Apply(Operator::Plain(Instruction::Ineg), &[Name(1)]),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Isub),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                                &[Name(0), Constant(1)],
                                Apply(
                                    Operator::Plain(Instruction::Isub),
                                    &[Name(0), Computed(|[_, K, ..]| K.wrapping_neg())],
                                ),
                                |[_, K, ..]| (-0xffff..0).contains(&K.cast_signed()),
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::Ieq) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Imul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Udiv),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Constant(1),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Ieq),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Urem),
                                        &[Name(0), Constant(1)],
                                    ),
                                    Bits(0x0),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0xffffffff), Bits(0x0)],
                                ),
                                Bits(0x0),
                            ],
                            Apply(Operator::Plain(Instruction::Not), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Imul) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Ineg), &[Name(0)]),
                                Name(1),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Ineg),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Imul),
                                        &[Name(0), Name(1)],
                                    ),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ine) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Name(0),
                                Apply(
                                    Operator::Plain(Instruction::Imul),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Udiv),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Constant(1),
                                    ],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Ine),
                                &[
                                    Apply(
                                        Operator::Plain(Instruction::Urem),
                                        &[Name(0), Constant(1)],
                                    ),
                                    Bits(0x0),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0xffffffff), Bits(0x0)],
                                ),
                                Bits(0x0),
                            ],
                            Name(0),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ineg) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Select),
                                    &[Name(0), Bits(0xffffffff), Bits(0x0)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Select),
                                &[Name(0), Bits(0x1), Bits(0x0)],
                            ),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Not) => {
                const {
                    &[
                        Rule::new(
                            &[Apply(Operator::Plain(Instruction::Not), &[Name(0)])],
                            Name(0),
                            |[_, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Ieq),
                                    &[Name(0), Name(1)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Ine),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Ine),
                                    &[Name(0), Name(1)],
                                ),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Ieq),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Or) => {
                const {
                    &[Rule::new(&[Name(0), Boolean(false)], Name(0), |[_, ..]| true)]
                }
            }
            Operator::Plain(Instruction::OverW) => {
                const {
                    &[
                        Rule::new(
                            &[Name(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Fmul),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Rcp) => {
                const {
                    &[
                        Rule::new(
                            &[Apply(Operator::Plain(Instruction::Rsq), &[Name(0)])],
                            Apply(Operator::Plain(Instruction::Sqrt), &[Name(0)]),
                            |[_, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Select) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fge),
                                    &[Name(0), Name(1)],
                                ),
                                Bits(0x3f800000),
                                Bits(0x0),
                            ],
                            Apply(Operator::Idiom(Idiom::Step), &[Name(1), Name(0)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fle),
                                    &[Name(0), Name(1)],
                                ),
                                Bits(0x3f800000),
                                Bits(0x0),
                            ],
                            Apply(Operator::Idiom(Idiom::Step), &[Name(0), Name(1)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Flt),
                                    &[Name(0), Name(1)],
                                ),
                                Bits(0x0),
                                Bits(0x3f800000),
                            ],
                            Apply(Operator::Idiom(Idiom::Step), &[Name(1), Name(0)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Fgt),
                                    &[Name(0), Name(1)],
                                ),
                                Bits(0x0),
                                Bits(0x3f800000),
                            ],
                            Apply(Operator::Idiom(Idiom::Step), &[Name(0), Name(1)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[Name(0), Name(1), Boolean(false)],
                            Apply(
                                Operator::Plain(Instruction::And),
                                &[Name(0), Name(1)],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[Name(0), Boolean(true), Name(1)],
                            Apply(Operator::Plain(Instruction::Or), &[Name(0), Name(1)]),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[Name(0), Boolean(false), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::And),
                                &[
                                    Apply(Operator::Plain(Instruction::Not), &[Name(0)]),
                                    Name(1),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[Name(0), Name(1), Boolean(true)],
                            Apply(
                                Operator::Plain(Instruction::Or),
                                &[
                                    Apply(Operator::Plain(Instruction::Not), &[Name(0)]),
                                    Name(1),
                                ],
                            ),
                            |[_, _, ..]| true,
                        ),
                        Rule::new(
                            &[
                                Apply(Operator::Plain(Instruction::Not), &[Name(0)]),
                                Name(1),
                                Name(2),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Select),
                                &[Name(0), Name(2), Name(1)],
                            ),
                            |[_, _, _, ..]| true,
                        ),
                        Rule::new(
                            &[Name(0), Name(1), Name(1)],
                            Name(1),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Sge) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Sle),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Sgt) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Slt),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Sle) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Sge),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Slt) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Sgt),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Sqrt) => {
                const {
                    &[
                        Rule::new(
                                &[Apply(Operator::Idiom(Idiom::Dot), &[Name(0), Name(0)])],
                                Apply(Operator::Idiom(Idiom::Length), &[Name(0)]),
                                |[_, ..]| true,
                            )
                            .polish(),
                    ]
                }
            }
            Operator::Plain(Instruction::Uge) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Ule),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ugt) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Ult),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ule) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Uge),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ult) => {
                const {
                    &[
                        Rule::new(
                            &[Constant(0), Name(1)],
                            Apply(
                                Operator::Plain(Instruction::Ugt),
                                &[Name(1), Constant(0)],
                            ),
                            |[_, _, ..]| true,
                        ),
                    ]
                }
            }
            Operator::Plain(Instruction::Ushr) => {
                const {
                    &[
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::Shl),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Umin),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Constant(2),
                                    ],
                                ),
                                Constant(2),
                            ],
                            Apply(
                                Operator::Plain(Instruction::Umin),
                                &[Name(0), Constant(1)],
                            ),
                            |[_, K, L, ..]| K.leading_zeros() >= L,
                        ),
                        Rule::new(
                            &[
                                Apply(
                                    Operator::Plain(Instruction::BitAnd),
                                    &[
                                        Apply(
                                            Operator::Plain(Instruction::Shl),
                                            &[Name(0), Constant(1)],
                                        ),
                                        Constant(2),
                                    ],
                                ),
                                Constant(1),
                            ],
                            Apply(
                                Operator::Plain(Instruction::BitAnd),
                                &[Name(0), Computed(|[_, L, K, ..]| K.wrapping_shr(L))],
                            ),
                            |[_, L, _, ..]| L < 32,
                        ),
                    ]
                }
            }
            _ => &[],
        }
    }
}
pub(in crate::backend::decompile) static VECTORS: &[&[&str]] = &[
    &["x", "y", "z"],
    &["x_dx", "y_dx", "z_dx"],
    &["x_dy", "y_dy", "z_dy"],
    &["offset_x", "offset_y"],
    &["red", "green", "blue", "alpha"],
];
