//! What can be settled only when the whole file is read.

use super::redeclarations::LONGEST_BUILT_IN;
use super::types::Sizing;
use super::*;

impl Checker<'_> {
    pub(super) fn finish(&mut self) {
        if self.problems.is_closed || self.goal == Goal::Module {
            return;
        }
        self.check_calls();
        // What follows would only repeat earlier errors, or miss what they spoilt.
        if self.problems.has_errors() {
            return;
        }
        self.size_arrays();
        self.lay_out_variables();
        self.assign_locations(Storage::Input);
        self.assign_locations(Storage::Output);
        self.check_captures();
        self.check_colors();
        for global in self.tree.globals.iter_mut().filter(|it| it.storage == Storage::Output) {
            if self.defaults.is_all_invariant {
                global.decorations.qualifiers |= Qualifiers::INVARIANT;
            }
        }
        self.check_whole_stage();
    }

    /// Reports something that another file of the same stage could supply.
    fn lacks(&mut self, at: Position, message: String) {
        let is_tolerated = self.goal == Goal::Check && !self.is_sksl;
        let problem = self.error(at, message);
        if is_tolerated {
            problem.only_warn();
        }
    }

    fn check_whole_stage(&mut self) {
        let Some(entry) = self.tree.entry else {
            return self.lacks(self.at, "the shader has no `main`".to_owned());
        };
        let modes = &self.tree.modes;
        let missing = match self.tree.stage {
            Stage::Compute if modes.workgroup_size.is_none() => "local_size_x = ...) in",
            Stage::TessellationControl if modes.output_vertices.is_none() => "vertices = ...) out",
            Stage::TessellationEvaluation | Stage::Geometry if modes.input_primitive.is_none() => {
                "triangles) in"
            }
            Stage::Geometry
                if modes.output_primitive.is_none() || modes.output_vertices.is_none() =>
            {
                "triangle_strip, max_vertices = ...) out"
            }
            _ => return,
        };
        let message = format!(
            "a {} shader needs a declaration such as `layout({missing};`",
            self.stage_name()
        );
        self.lacks(self.tree.functions[entry.0 as usize].position, message);
    }

    /// Gives each array that still has no length the one that its indices need.
    fn size_arrays(&mut self) {
        let mut has_changed = false;
        for index in self.library.arrays.len()..self.tree.types.arrays.len() {
            if let (Sizing::ByUse(least) | Sizing::ByStage(least), 0) =
                (self.memory.sizings[index], self.tree.types.arrays[index].length)
            {
                self.set_length(ArrayId(index as u16), least.max(1), self.at);
                has_changed = true;
            }
        }
        for index in (0..self.tree.types.structs.len()).filter(|_| has_changed) {
            self.measure_struct(StructId(index as u16), self.at);
        }
        let members =
            self.tree.types.members.iter().map(|it| (it.decorations.built_in, it.ty, it.position));
        let lone = self.tree.globals.iter().filter(|it| !it.is_per_vertex);
        let mut all = members.chain(lone.map(|it| (it.decorations.built_in, it.ty, it.position)));
        if let Some((_, _, at)) =
            all.find(|it| it.0.is_some() && self.tree.types.part_count(it.1) > LONGEST_BUILT_IN)
        {
            self.error(at, format!("this built-in array has at most {LONGEST_BUILT_IN} elements"));
        }
    }

    /// Refuses recursion, and finds calls of functions that have no body.
    fn check_calls(&mut self) {
        if self.tree.functions.iter().all(|function| function.calls == 0) {
            return;
        }
        for index in 0..self.tree.initializers.len() {
            self.walk_calls(self.tree.initializers[index], true);
        }
        if let Some(entry) = self.tree.entry {
            self.walk_calls(entry, true);
        }
        for index in 0..self.tree.functions.len() {
            self.walk_calls(FunctionId(index as u32), false);
        }
    }

    fn walk_calls(&mut self, root: FunctionId, does_run: bool) {
        self.enter_function(root);
        while let Some((function, next)) = self.memory.walk.pop() {
            let rest = next..self.tree.functions[function.0 as usize].body.map_or(0, |body| body.1);
            let call = rest.into_iter().find_map(|index| match *self.node(NodeId(index)) {
                Node { kind: Kind::Call(callee, _), position, .. } => {
                    Some((index, callee, position))
                }
                _ => None,
            });
            let Some((index, callee, at)) = call else {
                self.memory.function_facts[function.0 as usize].is_open = false;
                continue;
            };
            self.memory.walk.push((function, index + 1));
            let (facts, Function { name, body, .. }) = (
                self.memory.function_facts[callee.0 as usize],
                self.tree.functions[callee.0 as usize],
            );
            if facts.is_open {
                // Skia blames the function, and not the call.
                let at =
                    if self.is_sksl { self.tree.functions[callee.0 as usize].position } else { at };
                self.error(
                    at,
                    format!("`{}` calls itself, and shaders cannot recurse", self.name(name)),
                )
                .help("write it as a loop");
            } else if body.is_none() && !facts.is_walked && does_run && !self.problems.has_errors()
            {
                self.lacks(at, format!("`{}` is declared, but never defined", self.name(name)));
            }
            self.enter_function(callee);
        }
    }

    fn enter_function(&mut self, id: FunctionId) {
        let facts = &mut self.memory.function_facts[id.0 as usize];
        if !std::mem::replace(&mut facts.is_walked, true) {
            facts.is_open = true;
            self.memory
                .walk
                .push((id, self.tree.functions[id.0 as usize].body.map_or(0, |body| body.0)));
        }
    }
}
