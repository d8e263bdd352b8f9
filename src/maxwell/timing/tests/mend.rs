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

#[test]
fn a_new_load_keeps_the_schedulers_distance_from_its_address() {
    let first =
        |load: &str| scheduled(&format!("MOV R0, R1 {{stall=1}}; {load}; EXIT {{stall=15}}"))[0];
    assert_eq!([first("LDG R2, [R0]").stall, first("LDG R2, [R0] {stall=1}").stall], [6, 2]);
}

#[test]
fn any_words_with_any_scheduling_are_mended() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut followed = 0;
    for _ in 0..300 {
        let mut text = String::new();
        while text.len() < 600 {
            // Few registers, so that instructions meet.
            let word = random.u64(..) & !0x0000_7c00_0f80_f8f8;
            if maxwell::decode(word).is_some_and(|it| !it.opcode().is_flow() || random.u8(..8) == 0)
            {
                let [stall, stays, write, read, wait, reuse] =
                    [16, 2, 8, 8, 64, 16].map(|end| random.u8(..end));
                let given = format!(
                    "{{stall={stall} yield={stays} write={write} read={read} wait={wait} reuse={reuse}}}"
                );
                text +=
                    &format!(".word {word:#x} {}\n", if random.u8(..4) == 0 { "" } else { &given });
            }
        }
        let file = maxwell::assemble(&(text.clone() + "EXIT")).unwrap();
        let findings = maxwell::check(&Shader::parse(&file).unwrap());
        assert!(findings.iter().all(|it| it.earlier.is_none()), "{text}{findings:#?}");
        followed +=
            usize::from(findings.iter().all(|it| !it.message.contains("cannot be checked")));
    }
    assert!(followed > 150, "{followed}");
}
