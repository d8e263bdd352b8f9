//! Checks each declaration as a small program of its own, against the library so far, and adds it.

use anyhow::{Context, Result, bail, ensure};

use super::notation::{Declaration, Modules, replace_words, words};
use super::source::Stage;
use super::source::front_end::{FrontEnd, Goal, Input};
use super::source::tree::*;
use crate::ir::Spec;
use crate::ir::schema::Effect;

/// A library that is still growing.
#[derive(Default)]
pub struct Tables<'a> {
    pub names: Vec<(&'a str, Entry)>,
    pub overloads: Vec<Overload>,
    pub parameters: Vec<Parameter>,
    pub variables: Vec<Variable>,
    pub per_vertex: Vec<&'a str>,
    pub gates: Vec<Gate>,
    pub extensions: Vec<(&'a str, u128)>,
    pub arrays: Vec<Array>,
    pub routines: Vec<Routine>,
    pub nodes: Vec<Node>,
    pub lists: Vec<NodeId>,
    pub constants: Vec<u64>,
    pub locals: Vec<Local>,
    // What each sort of id stands for.
    pub operations: Vec<&'a str>,
    pub intrinsics: Vec<&'a str>,
    pub roles: Vec<&'a str>,
    pub built_ins: Vec<&'a str>,
}

/// The number of an item in a list, to which it is added if it is new.
fn intern<T: PartialEq, N: TryFrom<usize>>(list: &mut Vec<T>, item: T) -> Result<N> {
    let index = list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    });
    index.try_into().ok().context("a table of the library is full")
}

fn append<T: Copy>(list: &mut Vec<T>, items: &[T]) -> Span {
    list.extend(items);
    Span::new(list.len() - items.len()..list.len())
}

fn demand(word: &str) -> Option<Demand> {
    Some(match word {
        "const" => Demand::Constant,
        "scalar" => Demand::Scalar,
        "broadcast" => Demand::Broadcast,
        "memory" => Demand::Memory,
        "interpolant" => Demand::Interpolant,
        _ => return None,
    })
}

fn widths(word: &str) -> Option<Widths> {
    match word {
        "componentwise" => Some(Widths::Any),
        "vectorwise" => Some(Widths::Vectors),
        _ => None,
    }
}

/// The name of a function or a variable, with which this text ends.
fn last_name(text: &str) -> Result<&str> {
    words(text.split('[').next().unwrap_or(text)).last().context("expected a name")
}

impl<'a> Tables<'a> {
    pub fn new(modules: &'a Modules) -> Self {
        let per_vertex = modules.per_vertex.iter().map(String::as_str).collect();
        Self { per_vertex, extensions: modules.extension_bits(), ..Self::default() }
    }

    fn library(&self) -> Library<'_> {
        Library {
            names: &self.names,
            overloads: &self.overloads,
            parameters: &self.parameters,
            variables: &self.variables,
            per_vertex: &self.per_vertex,
            gates: &self.gates,
            extensions: &self.extensions,
            arrays: &self.arrays,
            routines: &self.routines,
            nodes: &self.nodes,
            lists: &self.lists,
            constants: &self.constants,
            locals: &self.locals,
            // The IR's `fold` is itself generated, so a body's constant calls are left to the builder.
            fold: |_, _| None,
        }
    }

    /// Checks one function, which the tree then has first.
    fn check(&mut self, function: &str) -> Result<Tree> {
        let (mut front_end, text) = (FrontEnd::default(), format!("#version 460\n{function}"));
        let input = Input {
            name: "",
            text: &text,
            language: Language::Glsl,
            stage: Stage::Fragment,
            defines: &[],
            goal: Goal::Module,
        };
        front_end.run(&self.library(), &input, &mut |_| Err("a module has no includes".to_owned()));
        if let Some(diagnostic) = front_end.diagnostics.first() {
            bail!("{} ({})", diagnostic.message, diagnostic.help.as_deref().unwrap_or("no help"));
        }
        ensure!(front_end.tree.functions.len() == 1, "expected a function or a variable");
        self.arrays.clone_from(&front_end.tree.types.arrays);
        Ok(front_end.tree)
    }

    pub fn add(&mut self, declaration: &'a Declaration, spec: &Spec) -> Result<()> {
        let (text, gate) = (declaration.text.as_str(), intern(&mut self.gates, declaration.gate)?);
        if !text.split('=').next().is_some_and(|head| head.contains('(')) {
            return self.add_variable(text, gate);
        }
        let body = text.split_once('{').map_or("", |(_, body)| body);
        for name in words(body).filter(|word| word.starts_with('$')) {
            if self.library().find(name).is_none() {
                self.add_operation(name, spec)?;
            }
        }
        self.add_function(text, gate)
    }

    /// Makes an entry the last of its name.
    fn link(&mut self, name: &'a str, entry: Entry) -> Result<()> {
        let place =
            self.names.binary_search_by_key(&(name.len(), name), |(known, _)| (known.len(), known));
        match (place.map(|index| self.names[index].1), entry) {
            (Err(index), _) => self.names.insert(index, (name, entry)),
            (Ok(Entry::Function(mut last)), Entry::Function(id)) => {
                while let Some(next) = self.overloads[usize::from(last.0)].next {
                    last = next;
                }
                self.overloads[usize::from(last.0)].next = Some(id);
            }
            (Ok(Entry::Variable(mut last)), Entry::Variable(id)) => {
                while let Some(next) = self.variables[usize::from(last)].next {
                    last = next;
                }
                self.variables[usize::from(last)].next = Some(id);
            }
            _ => bail!("`{name}` is both a function and a variable"),
        }
        Ok(())
    }

    fn add_overload(&mut self, name: &'a str, overload: Overload) -> Result<()> {
        let id = OverloadId(self.overloads.len().try_into()?);
        self.overloads.push(overload);
        self.link(name, Entry::Function(id))
    }

    fn add_operation(&mut self, name: &'a str, spec: &Spec) -> Result<()> {
        let operation = spec.operation(&name[1..])?;
        ensure!(
            operation.immediate.is_none(),
            "`{name}` has an immediate, so it needs an intrinsic"
        );
        let type_of = |name: &str| {
            let scalar = match name {
                "void" => return Ok(Type::Void),
                "bool" => Scalar::Bool,
                "i32" => Scalar::Int,
                "u32" | "word" => Scalar::Uint,
                "f32" => Scalar::Float,
                "i64" => Scalar::Int64,
                "u64" => Scalar::Uint64,
                "f64" => Scalar::Double,
                _ => bail!("the language has no `{name}`"),
            };
            Ok(Type::vector(scalar, 1))
        };
        let start = self.parameters.len();
        for operand in &operation.signature.operands {
            let (ty, allows) = (type_of(operand.ty.name)?, Qualifiers::empty());
            self.parameters.push(Parameter {
                ty,
                passing: Passing::In,
                demand: Demand::None,
                allows,
                role: RoleId(0),
            });
        }
        let overload = Overload {
            result: type_of(operation.signature.result.name)?,
            parameters: Span::new(start..self.parameters.len()),
            widths: Widths::Declared,
            body: Body::Operation(OperationId(intern(&mut self.operations, &name[1..])?)),
            is_pure: operation.effect == Effect::Pure && operation.fold.is_some(),
            gate: intern(&mut self.gates, Gate { stages: 0, desktop: 0, es: 0, extensions: 0 })?,
            next: None,
        };
        self.add_overload(name, overload)
    }

    fn add_function(&mut self, text: &'a str, gate: u8) -> Result<()> {
        let (head, rest) = text.split_once('(').context("expected `(`")?;
        let (list, tail) = rest.split_once(')').context("expected `)`")?;
        let intrinsic = tail.trim().strip_prefix('=').map(last_name).transpose()?;
        let plain_head = replace_words(head, |word| if widths(word).is_some() { "" } else { word });
        let plain_list = replace_words(list, |word| if demand(word).is_some() { "" } else { word });
        // Under a name of its own, so that a body sees only the earlier overloads.
        let plain_head =
            plain_head.trim_end().strip_suffix(last_name(head)?).context("expected a name")?;
        let tree = self.check(&format!(
            "{plain_head} $({plain_list}){}",
            if intrinsic.is_some() { ";" } else { tail }
        ))?;
        let function = tree.functions[0];

        let (start, mut is_pure) =
            (self.parameters.len(), intrinsic.is_none_or(|it| it == "same_bits"));
        for (local, text) in tree.locals[function.parameters.range()].iter().zip(list.split(',')) {
            let demand = words(text).find_map(demand).unwrap_or(Demand::None);
            let is_alias = matches!(demand, Demand::Memory | Demand::Interpolant);
            let passing = if is_alias { Passing::Alias } else { local.passing };
            let mut allows = Qualifiers::empty();
            allows.set(Qualifiers::READ_ONLY, words(text).any(|word| word == "readonly"));
            allows.set(Qualifiers::WRITE_ONLY, words(text).any(|word| word == "writeonly"));
            let role = RoleId(if intrinsic.is_some() {
                intern(&mut self.roles, last_name(text)?)?
            } else {
                0
            });
            is_pure &= passing == Passing::In;
            self.parameters.push(Parameter { ty: local.ty, passing, demand, allows, role });
        }
        let parameters = Span::new(start..self.parameters.len());
        let body = match intrinsic {
            Some(name) => Body::Intrinsic(IntrinsicId(intern(&mut self.intrinsics, name)?)),
            None => self.add_body(tree, parameters, &mut is_pure)?,
        };
        let widths = words(head).find_map(widths).unwrap_or(Widths::Declared);
        self.add_overload(
            last_name(head)?,
            Overload {
                result: function.result,
                parameters,
                widths,
                body,
                is_pure,
                gate,
                next: None,
            },
        )
    }

    fn add_body(&mut self, mut tree: Tree, parameters: Span, is_pure: &mut bool) -> Result<Body> {
        let function = tree.functions[0];
        ensure!(function.body.is_some(), "a function needs a body, or `= intrinsic;`");
        ensure!(!function.returns_early, "a body returns only at its end");
        for node in &tree.nodes {
            match node.kind {
                Kind::Loop(..) | Kind::Switch(..) | Kind::Discard => {
                    bail!("a body's only control flow is `if`")
                }
                Kind::BuiltIn(_) => *is_pure = false,
                Kind::CallBuiltIn(id, _) => *is_pure &= self.overloads[usize::from(id.0)].is_pure,
                _ => {}
            }
        }
        if let Some(operation) = self.forwarded_operation(&tree) {
            return Ok(operation);
        }
        for (local, parameter) in tree.locals.iter_mut().zip(&self.parameters[parameters.range()]) {
            local.passing = parameter.passing;
        }
        self.routines.push(Routine {
            nodes: append(&mut self.nodes, &tree.nodes),
            lists: append(&mut self.lists, &tree.lists),
            constants: append(&mut self.constants, &tree.constants),
            locals: append(&mut self.locals, &tree.locals),
        });
        Ok(Body::Code((self.routines.len() - 1).try_into()?))
    }

    /// A body that only hands its parameters to an operation, in order, is that operation.
    fn forwarded_operation(&self, tree: &Tree) -> Option<Body> {
        let [
            ..,
            Node { kind: Kind::CallBuiltIn(id, list), .. },
            Node { kind: Kind::Return(Some(_)), .. },
        ] = tree.nodes[..]
        else {
            return None;
        };
        let (body, arguments) = (self.overloads[usize::from(id.0)].body, &tree.lists[list.range()]);
        let is_parameter = |(argument, index): (&NodeId, u32)| matches!(tree.nodes[argument.0 as usize].kind, Kind::Load(place) if tree.nodes[place.0 as usize].kind == Kind::Local(LocalId(index)));
        let is_all =
            arguments.len() == tree.locals.len() && tree.nodes.len() == 3 + 2 * arguments.len();
        let is_scalar =
            tree.locals.iter().all(|local| local.ty.numeric().is_some_and(Numeric::is_scalar));
        (matches!(body, Body::Operation(_))
            && is_all
            && is_scalar
            && arguments.iter().zip(0..).all(is_parameter))
        .then_some(body)
    }

    fn add_variable(&mut self, text: &'a str, gate: u8) -> Result<()> {
        let (head, value) = text.split_once('=').unwrap_or((text.trim_end_matches(';'), ""));
        let (name, has) = (last_name(head)?, |wanted| words(head).any(|word| word == wanted));
        let typed = replace_words(head, |word| match word {
            "const" | "in" | "out" | "patch" | "flat" => "",
            _ if word == name => "",
            _ => word,
        });
        let (ty, meaning) = if has("const") {
            let tree = self.check(&format!("{typed} $() {{ return {value} }}"))?;
            let [.., Node { kind: Kind::Constant(span), ty, .. }, _] = tree.nodes[..] else {
                bail!("expected a constant")
            };
            (ty, Meaning::Constant(append(&mut self.constants, &tree.constants[span.range()])))
        } else {
            ensure!(has("in") != has("out"), "a variable is `const`, `in` or `out`");
            let id = BuiltInId(intern(&mut self.built_ins, name)?);
            let storage = if has("in") { Storage::Input } else { Storage::Output };
            let mut qualifiers = Qualifiers::empty();
            qualifiers.set(Qualifiers::PATCH, has("patch"));
            qualifiers.set(Qualifiers::FLAT, has("flat"));
            match has("gl_PerVertex") {
                true => (Type::Void, Meaning::Vertices(id, storage)),
                false => (
                    self.check(&format!("void $({typed});"))?.locals[0].ty,
                    Meaning::Variable(id, storage, qualifiers),
                ),
            }
        };
        let id = self.variables.len().try_into()?;
        self.variables.push(Variable { ty, meaning, gate, next: None });
        self.link(name, Entry::Variable(id))
    }
}
