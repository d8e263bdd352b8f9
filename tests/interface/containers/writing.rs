//! One program, written for each driver.

use sasslift::container::{Container, Driver};
use sasslift::{Shader, Stage};

use super::as_part_a;
use crate::{COMPUTE, EVALUATION, FRAGMENT, SWITCH, VERTEX, shader};

#[test]
fn dksh_entries_are_those_of_uam() {
    for file in [VERTEX, FRAGMENT, EVALUATION, COMPUTE, SWITCH] {
        assert_eq!(shader(file).to_dksh()[..0x100], file[..0x100]);
    }
}

#[test]
fn nvn_sections_are_read_as_they_were_written() {
    let mut early = shader(FRAGMENT);
    (early.early_fragment_tests, early.per_sample_shading) = (true, true);
    let two_parts = Shader::join_vertex_parts(shader(VERTEX), as_part_a(shader(VERTEX))).unwrap();
    let plain = [VERTEX, FRAGMENT, EVALUATION, COMPUTE, SWITCH].map(shader);
    for mut original in plain.into_iter().chain([early, two_parts]) {
        original.driver = Driver::Nvn;
        let (sections, file) = (original.to_nvn().unwrap(), original.to_file().unwrap());
        let pair = Container::nvn_pair(&sections.control, &sections.code).unwrap();
        let found = &pair.programs[0].as_ref().unwrap().shader;
        assert_eq!(found.to_dksh(), original.to_dksh());
        assert_eq!(*found, shader(&file));
        assert_eq!(sections.code.len() % 0x100, 0);
    }
}

#[test]
fn a_control_section_has_the_documented_fields() {
    let sections = shader(FRAGMENT).to_nvn().unwrap();
    let word = |at: usize| u32::from_le_bytes(sections.control[at..at + 4].try_into().unwrap());
    assert_eq!([0, 4, 0xC, 0x10].map(word), [0x9876_1234, 1, 0x120, 0xB]);
    let size = sections.code.len() as u32;
    assert_eq!([0x6FC, 0x700, 0x704, 0x708, 0x714, 0x734].map(word), [0, size, size, 0x30, 1, 1]);
    assert_eq!((word(0x6F8) - 0x50) % 0x40, 0);
}

#[test]
fn bare_code_is_not_written_for_nvn() {
    for (stage, lacking) in [(Stage::Fragment, "header"), (Stage::Compute, "workgroup size")] {
        let error = Shader::from_code(stage, shader(COMPUTE).code).to_nvn().unwrap_err();
        assert!(error.message().contains(lacking), "{error}");
    }
}
