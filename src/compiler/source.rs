//! The pipeline's start for GLSL and SkSL.

use super::{Compiler, MOST_EXPECTED, Translation, machine, with_opengl_host};
use crate::environment::{Facts, Recorder};
use crate::ir::Instruction;
use crate::model::driver::Driver;
use crate::source::front_end::{FrontEnd, Goal};
use crate::source::tree::{DriverName, Position, Tree};
use crate::source::{Diagnostic, Include, Severity, Source};
use crate::{Environment, Error, ErrorKind, Options, Result, Warning};

impl Compiler {
    /// Translates GLSL or SkSL. `include` answers each `#include`, and `environment` gives the
    /// pipeline's state. `&()` says nothing.
    ///
    /// The error is the source's first. [`diagnostics`](Self::diagnostics) has them all, as data.
    ///
    /// ```
    /// use sasslift::source::Source;
    /// use sasslift::{Compiler, Options, Stage, Target};
    ///
    /// let text = "#version 460\nuniform vec4 tint;\nout vec4 color;\nvoid main() { color = tint; }";
    /// let source = Source::new("flat.frag", text, Stage::Fragment);
    /// let include = &mut |_: sasslift::source::IncludeRequest| Err("no such file".to_owned());
    /// let metal = Compiler::new().translate_source(&source, include, &(), &Options::new(Target::Msl))?;
    /// let block = metal.reflection.resources[0].declaration.as_ref().unwrap();
    /// assert_eq!(block.members[0].name, "tint");
    /// # Ok::<(), sasslift::Error>(())
    /// ```
    pub fn translate_source(
        &mut self,
        source: &Source<'_>,
        include: &mut Include<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        self.core.is_finished = false;
        self.source.diagnostics.clear();
        if options.annotate {
            return Err(Error::unsupported("annotations show machine code, and source has none"));
        }
        self.source.read(source, Goal::Translate, include);
        if let Some(first) = self.diagnostics().iter().find(|it| it.severity == Severity::Error) {
            return Err(Error::new(ErrorKind::Syntax, first.to_string()));
        }
        // Source has bindings of its own, so there are no driver's conventions to undo.
        let own =
            options.source_bindings.then(|| Options { source_bindings: false, ..options.clone() });
        let options = own.as_ref().unwrap_or(options);
        let opengl = with_opengl_host(options);
        match self.translate_tree(source, environment, opengl.as_deref().unwrap_or(options)) {
            Ok(mut translation) => {
                locate_warnings(&mut self.source, &mut translation.reflection.warnings);
                Ok(translation)
            }
            Err(error) => Err(locate_error(&mut self.source, error)),
        }
    }

    /// The errors and warnings of the latest [`translate_source`](Self::translate_source), whether
    /// it failed or not. A failure with no place in the text, such as a host's limit, is not here.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.source.diagnostics
    }

    /// Until they are located, errors and warnings have a [`Position`] as their address.
    fn translate_tree(
        &mut self,
        source: &Source<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let profile = self.core.start(options);
        let (tree, lowering, core) = (&self.source.tree, &mut self.source_lowering, &mut self.core);
        core.builder.start(tree.nodes.len().min(MOST_EXPECTED));
        let facts = Facts { driver: driver(source, tree, options), ..Facts::default() };
        let mut state = Recorder::new(facts, environment, &mut self.log);
        lowering.may_regroup = profile.runs_on_guest && !options.exact_floats;
        lowering.lower(tree, &mut core.builder, &mut state, &profile)?;
        // What is `precise` is known only once it has been computed.
        if lowering.has_regrouped && core.builder.program.may_contain(Instruction::KeepPrecise) {
            lowering.may_regroup = false;
            core.builder.start(tree.nodes.len().min(MOST_EXPECTED));
            lowering.lower(tree, &mut core.builder, &mut state, &profile)?;
        }
        lowering.declare(tree, &mut core.usage.declared.source)?;
        core.usage.declared.is_present = true;
        state.facts.captures = &lowering.captures;
        let (code, reflection) = core.compile(&mut state, options, &profile, &|_, _| None)?;
        Ok(Translation { code, reflection, dependencies: state.finish() })
    }
}

/// The driver whose conventions give each resource its address.
fn driver(source: &Source<'_>, tree: &Tree, options: &Options) -> Driver {
    match tree.pragmas.driver {
        Some(DriverName::Deko3d) => Driver::Deko3d,
        Some(DriverName::Nvn) => Driver::Nvn,
        None => options.driver.filter(|_| machine::is_target(options)).unwrap_or(source.driver),
    }
}

fn locate_error(front_end: &mut FrontEnd, error: Error) -> Error {
    let Some(position) = error.address() else { return error };
    let diagnostic = front_end.diagnostic(Position(position), error.message().to_owned());
    let located = Error::new(error.kind(), diagnostic.to_string());
    front_end.diagnostics.push(diagnostic);
    located
}

/// Makes diagnostics of the passes' `warnings`, and then has those list every diagnostic.
fn locate_warnings(front_end: &mut FrontEnd, warnings: &mut Vec<Warning>) {
    let tree = &front_end.tree;
    let main =
        tree.entry.map_or(Position::default(), |entry| tree.functions[entry.0 as usize].position);
    for Warning { address, message } in warnings.drain(..) {
        let found = front_end.diagnostic(address.map_or(main, Position), message);
        front_end.diagnostics.push(Diagnostic { severity: Severity::Warning, ..found });
    }
    let described = |it: &Diagnostic| Warning {
        address: None,
        message: format!("{}: {}", it.location, it.message),
    };
    warnings.extend(front_end.diagnostics.iter().map(described));
}
