//! The pipeline's start for GLSL and SkSL.

use super::{Compiler, MOST_EXPECTED, Translation, with_opengl_host};
use crate::environment::{Facts, Recorder};
use crate::model::driver::Driver;
use crate::source::front_end::Goal;
use crate::source::tree::Position;
use crate::source::{Severity, Source};
use crate::{Environment, Error, ErrorKind, Options, Result};

impl Compiler {
    /// Translates one shader's source.
    pub fn translate_source(
        &mut self,
        source: &Source<'_>,
        environment: &dyn Environment,
        options: &Options,
    ) -> Result<Translation> {
        let opengl = with_opengl_host(options);
        let options = opengl.as_deref().unwrap_or(options);
        let profile = self.core.start(options);
        let (front_end, lowering) = (&mut self.source, &mut self.source_lowering);
        front_end.read(source, Goal::Translate, &mut |_| Err("nothing can be included".to_owned()));
        if let Some(first) = front_end.diagnostics.iter().find(|it| it.severity == Severity::Error)
        {
            return Err(Error::new(ErrorKind::Syntax, first.to_string()));
        }
        let locate = |error: Error| match error.address() {
            Some(position) => {
                let diagnostic = front_end.diagnostic(Position(position), error.message().into());
                Error::new(error.kind(), diagnostic.to_string())
            }
            None => error,
        };
        self.core.builder.start(front_end.tree.nodes.len().min(MOST_EXPECTED));
        let facts = Facts { driver: Driver::Deko3d, ..Facts::default() };
        let mut state = Recorder::new(facts, environment, &mut self.log);
        lowering
            .lower(&front_end.tree, &mut self.core.builder, &mut state, &profile)
            .map_err(locate)?;
        state.facts.captures = &lowering.captures;
        let compiled = self.core.compile(&mut state, options, &profile, &|_, _| None);
        let (code, reflection) = compiled.map_err(locate)?;
        Ok(Translation { code, reflection, dependencies: state.finish() })
    }
}
