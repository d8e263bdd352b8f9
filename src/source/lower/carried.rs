//! Finds the variables that a loop may assign, itself or in what it calls.

use super::Lowerer;
use super::place::Root;
use crate::Result;
use crate::ir::Variable;
use crate::source::generated::library::LIBRARY;
use crate::source::tree::{FunctionId, Kind, NodeId, Span, Storage};

/// The working memory for that.
#[derive(Default)]
pub(super) struct Carried {
    /// The variables of each local or global that is assigned.
    runs: Vec<(u32, u32)>,
    callees: Vec<FunctionId>,
    /// For each function: whether it is in `callees`.
    is_callee: Vec<bool>,
}

impl Lowerer<'_> {
    /// Opens the loop that has these nodes.
    pub(super) fn begin_loop(&mut self, nodes: Span) -> Result<()> {
        self.own.carried.runs.clear();
        self.own.carried.is_callee.resize(self.tree.functions.len(), false);
        let mut scanned = 0;
        let mut work = 0;
        let mut body = self.ir.is_reachable().then_some(nodes);
        while let Some(nodes) = body {
            work += nodes.len();
            self.scan(nodes, scanned == 0);
            let callee = self.own.carried.callees.get(scanned);
            body = callee.map(|callee| self.function(*callee).body.unwrap_or_default());
            scanned += 1;
        }
        let Carried { runs, callees, is_callee } = &mut self.own.carried;
        callees.drain(..).for_each(|callee| is_callee[callee.0 as usize] = false);
        runs.sort_unstable();
        runs.dedup();
        work += runs.iter().map(|(first, end)| (end - first) as usize).sum::<usize>();
        self.ir.begin_loop(runs.iter().flat_map(|&(first, end)| first..end).map(Variable));
        self.charge(work)
    }

    fn scan(&mut self, nodes: Span, is_own_body: bool) {
        let code = self.tree.code();
        for node in &code.nodes[nodes.range()] {
            match node.kind {
                Kind::Store(place, _) => self.note_assigned(place, is_own_body),
                Kind::Call(callee, arguments) => {
                    let parameters = &code.locals[self.function(callee).parameters.range()];
                    for (parameter, &argument) in
                        parameters.iter().zip(&code.lists[arguments.range()])
                    {
                        if parameter.passing.copies_out() {
                            self.note_assigned(argument, is_own_body);
                        }
                    }
                    let Carried { callees, is_callee, .. } = &mut self.own.carried;
                    if !std::mem::replace(&mut is_callee[callee.0 as usize], true) {
                        callees.push(callee);
                    }
                }
                Kind::CallBuiltIn(overload, arguments) => {
                    let parameters = LIBRARY.parameters(LIBRARY.overload(overload));
                    for (parameter, &argument) in
                        parameters.iter().zip(&code.lists[arguments.range()])
                    {
                        if parameter.passing.copies_out() {
                            self.note_assigned(argument, is_own_body);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn note_assigned(&mut self, mut place: NodeId, is_own_body: bool) {
        let home = loop {
            match self.node(place).kind {
                Kind::Member(whole, _) | Kind::Index(whole, _) | Kind::Components(whole, _) => {
                    place = whole;
                }
                Kind::Local(local) if is_own_body => break self.home_of(local),
                Kind::Global(id)
                    if self.tree.globals[id.0 as usize].storage == Storage::Private =>
                {
                    break self.own.homes[id.0 as usize];
                }
                _ => return,
            }
        };
        let home = self.at(home);
        if home.root == Root::Variables {
            let words = self.tree.types.components(home.ty) * home.step;
            self.own.carried.runs.push((home.offset, home.offset + words));
        }
    }
}
