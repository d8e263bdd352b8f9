//! From spec files to an [`Isa`]: looks up names, and refuses what does not add up.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};

use super::bits::Bits;
use super::model::{Entry, Enumeration, Family, Field, Isa, Treatment, Variant};
use super::patterns;
use super::placement::Placer;
use super::schema::{self, COMMON_FOLDER, Common, HEADER_FILE, Header, Kind};
use super::template::{Operand, Template};
use crate::keyed::Named;
use crate::source::SpecFile;

/// Checks the files of one architecture, with the common ones. The error lists every faulty entry.
pub fn resolve(specs: &[SpecFile]) -> Result<Isa> {
    let (common, own): (Vec<_>, Vec<_>) =
        specs.iter().cloned().partition(|spec| spec.name.starts_with(COMMON_FOLDER));
    let (headers, files): (Vec<_>, Vec<_>) =
        own.iter().partition(|spec| spec.name.ends_with(HEADER_FILE));
    let [header_file] = headers[..] else { bail!("an architecture needs one {HEADER_FILE}") };
    let mut header: Header = header_file.parse()?;
    let own_fields = header.fields.0.len();
    for file in &common {
        let Common { enumerations, fields } = file.parse()?;
        for name in enumerations.names() {
            let is_new = header.enumerations.get(name).is_none();
            ensure!(is_new, "{}: {name}: another file has an enumeration of this name", file.name);
        }
        for name in fields.names() {
            let is_new = header.fields.names().skip(own_fields).all(|known| known != name);
            ensure!(is_new, "{}: {name}: another common file has a field of this name", file.name);
        }
        header.enumerations.0.extend(enumerations.0);
        header.fields.0.extend(fields.0);
    }
    patterns::check_layout(&header.layout).with_context(|| header_file.name.clone())?;

    let mut faults: Vec<String> = Vec::new();
    let mut families: Vec<Family> = Vec::new();
    let mut enumerations: Vec<String> = header.enumerations.names().map(str::to_owned).collect();
    for file in files {
        let family: schema::Family = file.parse()?;
        for name in family.enumerations.names() {
            let is_new = !enumerations.iter().any(|known| known == name);
            ensure!(is_new, "{}: {name}: another file has an enumeration of this name", file.name);
            enumerations.push(name.to_owned());
        }
        let scope = Scope { header: &header, family: &family, file: &file.name };
        let mut entries: Vec<Entry> = Vec::new();
        let written = family.instructions.0.iter();
        for (name, entry) in written.flat_map(|(name, entry)| with_twin(name, entry)) {
            match scope.entry(&name, &entry) {
                Ok(entry) => entries.push(entry),
                Err(fault) => faults.push(format!("{}: {name}: {fault:#}", file.name)),
            }
        }
        families.push(Family { title: family.title.clone(), entries });
    }
    let Header { layout, confirmed, .. } = header;
    let isa = Isa { layout, families, shared: shared_enumerations(&common)?, confirmed };
    let is_unknown =
        |name: &&String| faults.is_empty() && isa.entries().all(|entry| entry.name != **name);
    if let Some(name) = isa.confirmed.iter().find(is_unknown) {
        bail!("{}: `confirmed` names {name}, which is no entry", header_file.name);
    }
    faults.extend(patterns::faults(&isa));
    ensure!(faults.is_empty(), faults.join("\n"));
    Ok(isa)
}

/// An entry, and after it its uniform twin if it has one.
fn with_twin(name: &str, entry: &schema::Entry) -> Vec<(String, schema::Entry)> {
    let mut entries = vec![(name.to_owned(), entry.clone())];
    if let Some(twin) = &entry.uniform_twin {
        let mut uniform = schema::Entry {
            doc: format!("{} It works on uniform registers and predicates.", entry.doc),
            syntax: format!("U{}", entry.syntax),
            shapes: twin.shapes.clone(),
            opcodes: vec![twin.opcode],
            forms: Vec::new(),
            rare: Vec::new(),
            usual: Default::default(),
            is_uniform: true,
            ..entry.clone()
        };
        uniform.variants.resize_with(entry.variants.len().max(1), Default::default);
        uniform.variants.iter_mut().for_each(|variant| variant.fixed.0.extend(&twin.fixed.0));
        entries.push((format!("U{}{}", name[..1].to_lowercase(), &name[1..]), uniform));
    }
    entries
}

/// A form with what one of the entry's variants adds.
fn in_variant(form: &schema::Form, variant: &schema::Form) -> schema::Form {
    let joined = |first: &Bits, second: &Bits| Bits([&first.0[..], &second.0].concat());
    schema::Form {
        opcode: form.opcode | variant.opcode,
        fixed: joined(&form.fixed, &variant.fixed),
        at: Named([&variant.at.0[..], &form.at.0].concat()),
        unused: joined(&form.unused, &variant.unused),
    }
}

/// The enumerations of the common files.
pub fn shared_enumerations(files: &[SpecFile]) -> Result<Vec<Enumeration>> {
    let mut shared = Vec::new();
    for file in files {
        for (name, declared) in &file.parse::<Common>()?.enumerations.0 {
            shared.push(enumeration(name, declared).with_context(|| file.name.clone())?);
        }
    }
    Ok(shared)
}

/// The names that one family's entries can use.
struct Scope<'a> {
    header: &'a Header,
    family: &'a schema::Family,
    file: &'a str,
}

impl Scope<'_> {
    fn entry(&self, name: &str, entry: &schema::Entry) -> Result<Entry> {
        let template = Template::parse(&entry.syntax)?;
        let names = template.fields();
        let written = self.forms(entry, &names)?;
        let placed = written.iter().flat_map(|form| form.at.names());
        let placed: Vec<&str> = placed.chain(entry.at.names()).collect();
        let marked = entry.spans.names().chain(entry.ignored.names()).chain(entry.refused.names());
        for field in marked
            .chain(placed.iter().copied())
            .chain(entry.rare.iter().map(String::as_str))
            .chain(entry.usual.names())
        {
            ensure!(names.contains(&field), "`{field}` is not in the syntax");
        }
        for field in &names {
            ensure!(placed.contains(field), "no form has a place for `{field}`");
        }

        let fields: Vec<Field> =
            (names.iter()).map(|name| self.field(name, entry, &template)).collect::<Result<_>>()?;
        let forms = Placer { header: self.header, entry, fields: &fields }.forms(&written)?;
        Ok(Entry {
            name: name.to_owned(),
            file: self.file.to_owned(),
            doc: entry.doc.clone(),
            syntax: entry.syntax.clone(),
            template,
            guarded: !entry.unguarded,
            is_uniform: entry.is_uniform,
            fields,
            forms,
            lift: entry.lift.clone(),
        })
    }

    /// The entry's shapes with their opcodes, then its own forms, in each of its variants.
    fn forms(&self, entry: &schema::Entry, fields: &[&str]) -> Result<Vec<schema::Form>> {
        let mut forms = match &entry.shapes {
            Some(names) => {
                let set = |name| {
                    self.header
                        .shapes
                        .get(name)
                        .cloned()
                        .with_context(|| format!("no shapes `{name}`"))
                };
                names.split(' ').map(set).collect::<Result<Vec<_>>>()?.concat()
            }
            None => vec![schema::Form::default(); entry.opcodes.len()],
        };
        let (needed, given) = (forms.len(), entry.opcodes.len());
        ensure!(given == needed || given == 1, "{needed} shapes, but {given} opcodes");
        for (form, opcode) in forms.iter_mut().zip(entry.opcodes.iter().cycle()) {
            form.opcode |= opcode;
        }
        // A shape may place what only some of the entries that share it have.
        forms
            .iter_mut()
            .for_each(|form| form.at.0.retain(|(name, _)| fields.contains(&name.as_str())));
        forms.extend(entry.forms.iter().cloned());
        if !entry.variants.is_empty() {
            let crossed = |variant| forms.iter().map(move |form| in_variant(form, variant));
            forms = entry.variants.iter().flat_map(crossed).collect();
        }
        ensure!(!forms.is_empty(), "no opcodes and no forms");
        Ok(forms)
    }

    fn field(&self, name: &str, entry: &schema::Entry, template: &Template) -> Result<Field> {
        let declared = (self.family.fields.get(name))
            .or(self.header.fields.get(name))
            .cloned()
            .or_else(|| mark(name, template))
            .with_context(|| format!("no field `{name}` is declared"))?;
        let values = match &declared.is {
            Kind::Flag(set) => Some(truth_values("", set)),
            Kind::Either(clear, set) => Some(truth_values(clear, set)),
            Kind::Enum(name) => Some(self.enumeration(name)?),
            _ => None,
        };
        let is_result = declared.is == Kind::Result;
        ensure!(
            is_result || entry.spans.get(name).is_none(),
            "`{name}` has a span, but is no result"
        );
        let is_both = entry.ignored.get(name).and(entry.refused.get(name)).is_some();
        ensure!(!is_both, "`{name}` is both ignored and refused");
        let ignored = entry.ignored.get(name).or(declared.ignored.as_ref());
        let treatment = match (entry.refused.get(name), ignored) {
            (Some(reason), _) => Treatment::Refused(reason.clone()),
            (None, Some(reason)) => Treatment::Ignored(reason.clone()),
            (None, None) => Treatment::Honoured,
        };
        let is_rare = entry.rare.iter().any(|rare| rare == name);
        Ok(Field {
            name: name.to_owned(),
            doc: declared.doc,
            kind: declared.is,
            values: values.map(Rc::new),
            default: declared.default,
            span: entry.spans.get(name).copied().unwrap_or(1),
            usual: entry.usual.get(name).copied().or(is_rare.then_some(0)),
            treatment,
        })
    }

    fn enumeration(&self, name: &str) -> Result<Enumeration> {
        let declared = (self.family.enumerations.get(name))
            .or(self.header.enumerations.get(name))
            .with_context(|| format!("no enumeration `{name}` is declared"))?;
        enumeration(name, declared)
    }
}

fn enumeration(name: &str, declared: &schema::Enumeration) -> Result<Enumeration> {
    let variants = variants(&declared.values).with_context(|| name.to_owned())?;
    Ok(Enumeration { name: Some(name.to_owned()), doc: declared.doc.clone(), variants })
}

/// The flag behind a `-`, bars or `~` in the syntax, which needs no declaration.
fn mark(name: &str, template: &Template) -> Option<schema::Field> {
    template.operands.iter().flat_map(Operand::marks).find(|mark| *mark == name)?;
    let doc = match name.split_once('_')? {
        ("negate", operand) => format!("Negates `{operand}`."),
        ("invert", operand) => format!("Inverts the bits of `{operand}`."),
        (_, operand) => format!("Takes the magnitude of `{operand}`, before any negation."),
    };
    Some(schema::Field { is: Kind::Flag(name.to_owned()), doc, default: 0, ignored: None })
}

fn variants(values: &Named<schema::Variant>) -> Result<Vec<Variant>> {
    let mut variants: Vec<Variant> = Vec::new();
    for (name, value) in &values.0 {
        let next = variants.last().map_or(0, |last| last.code + 1);
        let (code, spellings) = match value {
            schema::Variant::Next(spellings) => (next, spellings),
            schema::Variant::At(code, spellings) => (*code, spellings),
        };
        ensure!((next..256).contains(&code), "the code of {name} must rise, and fit a byte");
        variants.push(variant(name, code, spellings));
    }
    ensure!(!variants.is_empty(), "no values");
    Ok(variants)
}

fn variant(name: &str, code: u32, spellings: &str) -> Variant {
    let parts = |spelling: &str| spelling.split(',').map(str::to_owned).collect();
    Variant { name: name.to_owned(), code, spellings: spellings.split('|').map(parts).collect() }
}

fn truth_values(clear: &str, set: &str) -> Enumeration {
    let variants: Vec<Variant> = vec![variant("false", 0, clear), variant("true", 1, set)];
    Enumeration { name: None, doc: String::new(), variants }
}
