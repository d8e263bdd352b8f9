//! The host: it translates from back to front, allocates what the plans ask for, and takes their steps.

use super::{Draw, Emulation, Kernel, Part, Role, attribute, reflection, with_part};
use crate::ir::interpreter::{Attributes, Interpreter, Memory, Thread};
use crate::ir::{Program, Slot};
use crate::model::emulation::{Action, Step};
use crate::{ConstantAddress, Reflection};

/// What buffers start with, so that a step which counts on zeros fails.
pub const JUNK: u32 = 0x7b7b_7b7b;
/// Where the stand-in for a tessellator evaluates each patch.
pub const DOMAIN_POINTS: [[f32; 3]; 2] = [[1.0, 0.0, 0.0], [0.25, 0.25, 0.5]];

type Key = (Role, u8);

/// A draw, and the buffers that the host fills.
#[derive(Default)]
pub struct Guest {
    pub draw: Draw,
    pub buffers: Vec<(Key, Vec<u32>)>,
}

pub struct Outcome {
    /// The outputs of each vertex that is not clipped away, in order.
    pub drawn: Vec<Attributes>,
    pub action: Action,
    buffers: Vec<(Key, Vec<u32>)>,
}

impl Outcome {
    pub fn buffer(&self, role: Role, index: u8) -> &[u32] {
        &self.buffers.iter().find(|(key, _)| *key == (role, index)).unwrap().1
    }

    /// One output of each vertex.
    pub fn each(&self, name: &str) -> Vec<u32> {
        self.drawn.iter().map(|vertex| vertex.get(attribute(name)).unwrap()).collect()
    }
}

fn steps_of(stages: &[Kernel]) -> Vec<(Step, Program, Reflection)> {
    let (mut steps, mut part) = (Vec::new(), Part::Main);
    for stage in stages.iter().rev() {
        let plan = reflection(&with_part(stage, &part)).emulation.unwrap();
        for step in plan.steps.into_iter().rev() {
            let kernel = with_part(stage, &step.part);
            steps.insert(0, (step, kernel.program().unwrap(), reflection(&kernel)));
        }
        part = plan.previous_part;
    }
    steps
}

impl Guest {
    pub fn new(draw: Draw) -> Self {
        Self { draw, buffers: Vec::new() }
    }

    pub fn with(mut self, role: Role, index: u8, words: &[u32]) -> Self {
        if role == Role::Feedback {
            self.draw.feedback_sizes[usize::from(index)] = 4 * words.len() as u32;
        }
        self.buffers.push(((role, index), words.to_vec()));
        self
    }

    /// Runs the stages with and without optimization, which must agree.
    pub fn run(&self, stages: &[Kernel]) -> Outcome {
        let plain: Vec<_> = stages
            .iter()
            .map(|it| it.clone().options(|options| options.optimize = false))
            .collect();
        let [plain, optimized] = [&plain, stages].map(|stages| self.take(&steps_of(stages)));
        assert_eq!(plain.drawn, optimized.drawn);
        optimized
    }

    fn take(&self, steps: &[(Step, Program, Reflection)]) -> Outcome {
        let mut needs: Vec<(Key, ConstantAddress, usize)> = Vec::new();
        for (_, _, Reflection { emulation, resources, .. }) in steps {
            for buffer in &emulation.as_ref().unwrap().buffers {
                let address = ConstantAddress {
                    cbuf: Emulation::CBUF,
                    offset: resources[buffer.resource as usize].offset,
                };
                needs.push((
                    (buffer.role, buffer.index),
                    address,
                    buffer.size(&self.draw) as usize / 4,
                ));
            }
        }
        needs.sort_by_key(|&(_, address, words)| (address.offset, std::cmp::Reverse(words)));
        needs.dedup_by_key(|need| need.0);
        let mut memory = Memory::default();
        for &(key, address, words) in &needs {
            let mut contents = match (key.0, self.buffers.iter().find(|(given, _)| *given == key)) {
                (_, Some((_, given))) => given.clone(),
                (Role::Draw, _) => self.draw.to_words().to_vec(),
                (Role::Counters, _) => vec![0; 12],
                _ => Vec::new(),
            };
            contents.resize(words.max(contents.len()), JUNK);
            memory.bind(address, &contents);
        }
        let (mut drawn, mut action) = (Vec::new(), Action::Dispatch);
        for (step, program, _) in steps {
            let (mut interpreter, size) =
                (Interpreter::new(program, memory), step.size(&self.draw));
            action = step.action;
            if action == Action::Dispatch {
                assert_eq!(program.interface.workgroup_size, [step.workgroup_size, 1, 1]);
                interpreter.dispatch(size).unwrap();
            } else {
                let mut threads = vertices(action, size);
                interpreter.run(&mut threads).unwrap();
                drawn =
                    threads.into_iter().map(|thread| thread.outputs).filter(is_visible).collect();
            }
            memory = interpreter.memory;
        }
        let buffers =
            needs.iter().enumerate().map(|(number, need)| (need.0, memory.words(number))).collect();
        Outcome { drawn, action, buffers }
    }
}

fn vertices(action: Action, [count, instances, _]: [u32; 3]) -> Vec<Thread> {
    let vertex = |instance, index| {
        [(attribute("instance_index"), instance), (attribute("vertex_index"), index)]
    };
    let point = |patch, point: [f32; 3]| {
        let coordinates =
            (0..).zip(point).map(|(axis, it)| (Slot::Generic(0).component(axis), it.to_bits()));
        coordinates.chain([(attribute("generic1.0"), patch)]).collect()
    };
    let inputs: Vec<Attributes> = match action {
        Action::DrawPatches => {
            (0..count).flat_map(|patch| DOMAIN_POINTS.map(|it| point(patch, it))).collect()
        }
        _ => (0..count * instances)
            .map(|at| vertex(at / count, at % count).into_iter().collect())
            .collect(),
    };
    inputs.into_iter().map(Thread::new).collect()
}

fn is_visible(outputs: &Attributes) -> bool {
    let [x, w] =
        ["position.0", "position.3"].map(|name| outputs.get(attribute(name)).map(f32::from_bits));
    x.zip(w).is_none_or(|(x, w)| x <= 1000.0 * w)
}
