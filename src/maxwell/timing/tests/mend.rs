use super::{random_lines, scheduled};
use crate::Shader;
use crate::maxwell::{self, Listing, assemble_checked};

const SCHEDULING: Listing =
    Listing { scheduling: true, addresses: false, words: false, color: false };

fn listing(file: &[u8]) -> String {
    maxwell::disassemble(&Shader::parse(file).unwrap(), &SCHEDULING)
}

#[test]
fn a_changed_register_gains_its_wait_and_nothing_else_changes() {
    let text = "LDS R0, [RZ] {stall=4 write=3}; MOV R1, R0 {stall=9 yield=1}; MOV R2, R0 {stall=7}; EXIT {stall=15}";
    let fields: Vec<_> = scheduled(text)[..4].iter().map(|it| (it.stall, it.wait)).collect();
    assert_eq!(fields, [(4, 0), (9, 8), (7, 0), (15, 0)]);
    assert_eq!(assemble_checked(text).unwrap().mended, 1);
}

#[test]
fn a_new_instruction_is_not_issued_as_half_of_a_pair() {
    let controls = scheduled("FADD R0, R1, R2 {yield=1 reuse=1}; NOP; EXIT {stall=15}");
    assert_eq!((controls[0].stall, controls[0].reuse), (1, 0));
}

#[test]
fn the_listing_of_a_faulty_program_gives_it_back_with_warnings() {
    let text = ".unchecked; .registers 2; FADD R0, R1, R2 {stall=2}; MOV R1, R0 {stall=1}; EXIT {stall=15}";
    let first = assemble_checked(text).unwrap();
    assert_eq!((first.warnings.len(), first.mended), (2, 0));
    assert_eq!(assemble_checked(&listing(&first.file)).unwrap().file, first.file);
}

#[test]
fn random_edits_are_mended_and_sound_listings_are_left_alone() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut mended = 0;
    for _ in 0..100 {
        let file = maxwell::assemble(&random_lines(&mut random).join("\n")).unwrap();
        let text = listing(&file);
        assert_eq!(maxwell::assemble(&text).unwrap(), file);

        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        for _ in 0..6 {
            let line = random
                .choice(lines.iter_mut().filter(|line| line.contains(", R")).collect::<Vec<_>>())
                .unwrap();
            *line = match random.u8(..3) {
                0 => String::new(),
                1 => line.replace("R2,", "R4,"),
                _ => format!("LDS R2, [R0]; FADD R1, R2, R3; {line}"),
            };
        }
        let edited = assemble_checked(&lines.join("\n")).unwrap();
        assert!(edited.warnings.iter().all(|it| it.is_warning), "{:?}", edited.warnings);
        mended += edited.mended;
    }
    assert!(mended > 100, "{mended}");
}
