//! The instruction reference, in Markdown.

use std::collections::BTreeMap;

use crate::isa::Isa;
use crate::isa::bits::{Bits, Piece};
use crate::isa::meaning::{Library, Meaning};
use crate::isa::model::{
    Entry, Enumeration, Family, Field, Form, Treatment, Variant, enumerations_of,
};
use crate::isa::schema::{Kind, Layout, Lift, Scheduling, Slot};
use crate::markdown::table;

const NOTATION: &str = "\
In a syntax, lower-case words are fields. `-a`, `|a|` and `~a` are flags of the operand `a`, and `?` marks an operand
that may be left out. Each form is a column, headed by its opcode. A field's bits are listed from its least significant:
`20..27` includes both ends, `_2` is two zeros that are not stored, and `48..49=3` is true when those bits hold 3.

An instruction's meaning is in [the specs' language](../../isa/README.md#meanings), over its fields, the
[semantic functions](#semantic-functions) and [the IR's operations](ir.md). An operand comes with its `-`, bars and `~` applied,
unless the meaning names that flag itself. A value that is not assigned goes to `dest`, or else to `dest_predicate`.";

pub fn emit(isa: &Isa, library: &Library, meanings: &BTreeMap<String, Meaning>) -> String {
    let mut blocks: Vec<String> =
        vec![format!("# {} instructions", isa.layout.title), summary(isa)];
    blocks.extend([NOTATION.to_owned(), "## Layout".to_owned(), layout(&isa.layout)]);
    for family in &isa.families {
        blocks.push(format!("## {}", family.title));
        blocks.extend(
            family.entries.iter().map(|entry| section(entry, meanings.get(&entry.name), isa)),
        );
    }
    blocks.extend([
        "## Semantic functions".to_owned(),
        functions(library, meanings),
        records(library),
    ]);
    blocks.push("## Enumerations".to_owned());
    let enumerations = enumerations_of(isa.entries().flat_map(|entry| &entry.fields));
    blocks.extend(enumerations.iter().map(|(name, values)| enumeration(name, values)));
    blocks.join("\n\n") + "\n"
}

fn cells<const N: usize>(texts: [&str; N]) -> Vec<String> {
    texts.map(str::to_owned).into()
}

fn link(name: &str) -> String {
    format!("[{name}](#{})", name.to_lowercase())
}

/// The entry's heading: its mnemonic, with its Rust name if that says more.
fn title(entry: &Entry) -> String {
    let mnemonic = &entry.template.mnemonic;
    match entry.name.to_uppercase().strip_prefix(mnemonic) {
        Some(rest) if !rest.is_empty() => format!("{mnemonic}-{rest}"),
        _ => mnemonic.to_owned(),
    }
}

fn summary(isa: &Isa) -> String {
    let row = |family: &Family| {
        let links = |is_refused: bool| {
            let entries = (family.entries.iter())
                .filter(|entry| matches!(entry.lift, Lift::Unsupported(_)) == is_refused);
            entries.map(|entry| link(&title(entry))).collect::<Vec<String>>().join(" ")
        };
        vec![family.title.clone(), links(false), links(true)]
    };
    let forms: usize = isa.entries().map(|entry| entry.forms.len()).sum();
    let in_spec = isa.entries().filter(|entry| matches!(entry.lift, Lift::Expression(_))).count();
    let evidence = match isa.confirmed.len() {
        0 => String::new(),
        count => format!(
            " {count} occur in a conformance case that passes, and are marked as confirmed. That need not cover each of \
             their forms and modifiers. The others have only been read about."
        ),
    };
    format!(
        "There are {} instructions in {forms} forms. All of them are disassembled and assembled, and {in_spec} have \
         their meaning here.{evidence}\n\n{}",
        isa.entries().count(),
        table(cells(["Family", "Translated", "Refused"]), isa.families.iter().map(row))
    )
}

fn layout(layout: &Layout) -> String {
    let place = match layout.scheduling {
        Scheduling::Grouped(count) => {
            format!("A word before every {count} instructions holds these for each")
        }
        Scheduling::Inline(low) => format!("From bit {low} up, each instruction holds these"),
    };
    let rows = layout.scheduling_fields.0.iter().map(|(name, field)| {
        let numbers = [field.width, field.idle, field.safe].map(|number| number.to_string());
        [format!("`{name}`")].into_iter().chain(numbers).collect()
    });
    format!(
        "An instruction has {} bits. Its opcode is in bits {}, and is shown shifted right by {}. Its guard \
         predicate is in bits {}.\n{place}, least significant first:\n\n{}",
        layout.word_bits,
        layout.dispatch,
        layout.opcode_shift,
        layout.guard,
        table(cells(["Scheduling field", "Width", "Idle", "Safe"]), rows)
    )
}

fn section(entry: &Entry, checked: Option<&Meaning>, isa: &Isa) -> String {
    let evidence = match isa.confirmed.contains(&entry.name) {
        _ if isa.confirmed.is_empty() => "",
        true => "**Confirmed by a case.** ",
        false => "**Only read about.** ",
    };
    let status = match (&entry.lift, checked) {
        (Lift::Expression(text), Some(checked)) => definition(text, checked),
        (Lift::NoOp(reason), _) => format!("Translated as nothing: {reason}."),
        (Lift::Unsupported(reason), _) => format!("Refused: {reason}."),
        (Lift::Flow, _) => "Translated as control flow.".to_owned(),
        _ => "Translated.".to_owned(),
    };
    let guard = if entry.guarded { "" } else { " It has no guard." };
    let mut heading = cells(["Field", "Meaning"]);
    heading.extend(entry.forms.iter().map(|form| opcode(form, &isa.layout)));
    let rows = entry.fields.iter().enumerate().map(|(index, field)| {
        let places = entry.forms.iter().map(|form| form.slots[index].as_ref().map(place));
        let places = places.map(Option::unwrap_or_default);
        [format!("`{}`", field.name), meaning(field)].into_iter().chain(places).collect()
    });
    let (title, table) = (title(entry), table(heading, rows));
    format!(
        "### {title}\n\n`{}`\n\n{evidence}{}{guard} {status}\n\n{table}",
        entry.syntax, entry.doc
    )
}

/// An entry's expression, the steps that it implies, and links to what it calls.
fn definition(text: &str, checked: &Meaning) -> String {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let indent = lines.iter().map(|line| line.len() - line.trim_start_matches(' ').len()).min();
    let code = Vec::from_iter(lines.iter().map(|line| &line[indent.unwrap_or(0)..])).join("\n");
    let mut notes = checked.implied.clone();
    if !checked.calls.is_empty() {
        let links = checked.calls.iter().map(|name| format!("[`{name}`](#fn-{name})"));
        notes.push(format!("See {}.", Vec::from_iter(links).join(", ")));
    }
    format!("It means:\n\n```rust\n{code}\n```\n\n{}", notes.join(" ")).trim_end().to_owned()
}

fn functions(library: &Library, meanings: &BTreeMap<String, Meaning>) -> String {
    let is_called = |name: &String| meanings.values().any(|meaning| meaning.calls.contains(name));
    let rows =
        library.functions.iter().filter(|(name, _)| is_called(name)).map(|(name, function)| {
            let parameters = function.parameters.iter().map(|(name, ty)| format!("{name}: {ty}"));
            let (parameters, result) = (Vec::from_iter(parameters).join(", "), &function.result);
            vec![
                format!("<a id=\"fn-{name}\"></a>`{name}({parameters}) -> {result}`"),
                function.doc.clone(),
            ]
        });
    table(cells(["Function", "Gives"]), rows)
}

fn records(library: &Library) -> String {
    let rows = library.records.iter().map(|(name, record)| {
        let fields = record.fields.iter().map(|(name, ty)| format!("`{name}: {ty}`"));
        vec![format!("`{name}`"), record.doc.clone(), Vec::from_iter(fields).join(", ")]
    });
    table(cells(["Type", "Is", "Has"]), rows)
}

fn opcode(form: &Form, layout: &Layout) -> String {
    let dispatch = layout.dispatch.owned();
    let runs = Bits::of_mask(form.mask & !dispatch).0.into_iter().filter_map(|piece| match piece {
        Piece::Run(run) => Some(format!(" {run}={}", (form.bits & run.mask()) >> run.low)),
        _ => None,
    });
    let fixed: String = runs.collect();
    format!("`{:#06x}{fixed}`", (form.bits & dispatch) >> layout.opcode_shift)
}

fn meaning(field: &Field) -> String {
    let spelling = match (&field.kind, field.values.as_deref()) {
        (Kind::Enum(name), _) => format!("{}. ", link(name)),
        // The flag of a `-`, bars or `~` is spelled by the syntax.
        (Kind::Flag(spelling), _) if *spelling != field.name => format!("`{spelling}`. "),
        (Kind::Either(..), Some(Enumeration { variants, .. })) => {
            format!("True is {}, and false {}. ", variants[1].written(), variants[0].written())
        }
        _ => String::new(),
    };
    match &field.treatment {
        Treatment::Honoured => format!("{spelling}{}", field.doc),
        Treatment::Ignored(reason) => format!("{spelling}{} Ignored: {reason}.", field.doc),
        Treatment::Refused(reason) => format!("{spelling}{} Refused: {reason}.", field.doc),
    }
}

fn place(slot: &Slot) -> String {
    match slot {
        Slot::Coded(Bits(pieces), codes) if pieces.is_empty() => codes.values().cloned().collect(),
        Slot::Coded(bits, _) | Slot::Unsigned(bits) => bits.to_string(),
        Slot::Register(bits) => format!("R {bits}"),
        Slot::RegisterAfter(bits, distance) => format!("R {bits}, plus {distance}"),
        Slot::Predicate(bits) => format!("P {bits}"),
        Slot::InvertedPredicate(bits) => format!("P {bits}, inverted"),
        Slot::UniformRegister(bits) => format!("UR {bits}"),
        Slot::UniformPredicate(bits) => format!("UP {bits}"),
        Slot::BindlessConstant { handle, offset } => format!("`cx[UR {handle}][{offset}]`"),
        Slot::Signed(bits) => format!("signed {bits}"),
        Slot::Float(bits) => format!("float {bits}"),
        Slot::Double(bits) => format!("high word {bits}"),
        Slot::Halves(bits) => format!("halves {bits}"),
        Slot::Constant { buffer, offset } => format!("`c[{buffer}][{offset}]`"),
        Slot::Relative(bits) => format!("relative {bits}"),
        Slot::Absolute(bits) => format!("absolute {bits}"),
    }
}

fn enumeration(name: &str, values: &Enumeration) -> String {
    let row =
        |variant: &Variant| vec![variant.code.to_string(), variant.name.clone(), variant.written()];
    let table = table(cells(["Code", "Value", "Written"]), values.variants.iter().map(row));
    format!("### {name}\n\n{}\n\n{table}", values.doc)
}
