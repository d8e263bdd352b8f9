//! The generator on Maxwell's timing specs, with one fault added at a time.

use sasslift_codegen::isa::maxwell;
use sasslift_codegen::repository_root;
use sasslift_codegen::source::SpecFile;
use sasslift_codegen::timing::generate_from;

#[test]
fn a_faulty_spec_is_refused_with_its_cause() {
    let isa = maxwell(repository_root()).unwrap();
    for (old, new, cause) in [
        ("\"Ipa\"", "\"\"", "Ipa is in 0 classes"),
        ("\"Ipa\"", "\"Ipa Mufu\"", "Mufu is in 2 classes"),
        ("\"Ipa\"", "\"Ipa Ipb\"", "no instruction is called Ipb"),
        ("\"B96\": 3, ", "", "attributes leaves out B96"),
        ("\"B96\"", "\"B97\"", "AttributeSize has no value B97"),
        ("\"Txa\": (dest: \"ones(mask)\"),", "", "Txa: dest spans several registers"),
        ("ones(mask)", "mask", "only a flag is a count by itself"),
        ("\"Ast\":", "\"Ald\":", "`Ald` is given twice"),
        ("extended: \"", "extend: \"", "no instruction has a field extend"),
        ("(write_flags:", "(writes_flags:", "no instruction has a field writes_flags"),
        ("(Depbar:", "(DepBar:", "no instruction is called DepBar"),
    ] {
        let [latencies, operands] = ["latencies", "operands"].map(|name| {
            let path = format!("isa/maxwell/timing/{name}.ron");
            let spec = SpecFile::read(repository_root(), &path).unwrap();
            SpecFile { text: spec.text.replacen(old, new, 1), ..spec }
        });
        let message = format!("{:#}", generate_from(&isa, &latencies, &operands).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}
