//! BNSH and BFSHA files as a game loads them, with a memory pool and a relocation table, and the
//! checks that such a loader relies on.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use sasslift::{Shader, Stage};

use crate::synthetic::{self, Image, UNUSED, bnsh_column};

const RECORDS: usize = 0;
/// A BNSH's code, or a BFSHA's BNSH files.
const PAYLOAD: usize = 1;
const STRINGS: usize = 2;

#[derive(Default)]
struct Linker {
    file: Image,
    /// The places of the pointers into each section.
    pointers: [Vec<usize>; 3],
    names: Vec<(usize, String)>,
}

impl Linker {
    fn link(&mut self, pointer: usize, target: usize, section: usize) {
        self.file.pointer(pointer, target);
        self.pointers[section].push(pointer);
    }

    fn allocate(&mut self, pointer: usize, size: usize) -> usize {
        let at = self.file.append(&vec![0; size]);
        self.link(pointer, at, RECORDS);
        at
    }

    fn dictionary(&mut self, pointer: usize, names: &[&str]) {
        let at = self.allocate(pointer, 0x18 + 0x10 * names.len());
        self.file.bytes(at, b"_DIC").words(at + 4, &[names.len()]);
        let nodes = (at + 0x20..).step_by(0x10);
        self.names.extend(nodes.zip(names.iter().map(|name| name.to_string())));
    }

    fn pad(&mut self, alignment: usize) -> usize {
        self.file.0.resize(self.file.0.len().next_multiple_of(alignment), 0);
        self.file.0.len()
    }

    fn strings(&mut self, own_name: &str) -> Range<usize> {
        let start = self.file.append(b"_STR\0\0\0\0\0\0\0\0\0\0\0\0");
        let mut append = |name: &str| {
            self.file.append(&[&(name.len() as u16).to_le_bytes(), name.as_bytes(), &[0]].concat())
        };
        let own = append(own_name);
        let names = std::mem::take(&mut self.names);
        let places: Vec<usize> = names.iter().map(|(_, name)| append(name)).collect();
        for ((pointer, _), at) in names.into_iter().zip(places) {
            self.link(pointer, at, STRINGS);
        }
        let end = self.pad(8);
        self.file.words(0x10, &[own + 2]).words(start + 8, &[end - start]);
        start..end
    }

    fn finish(mut self, sections: [Range<usize>; 3]) -> Vec<u8> {
        let table = self.file.append(b"_RLT");
        self.file.words(table + 4, &[table, 3, 0]);
        let mut first = 0;
        for (index, (range, pointers)) in sections.iter().zip(&self.pointers).enumerate() {
            let header = [0, 0, range.start, range.len(), first, pointers.len()];
            self.file.words(table + 0x10 + 0x18 * index, &header);
            first += pointers.len();
        }
        for &pointer in self.pointers.iter().flatten() {
            let end = self.file.0.len();
            self.file.words(end, &[pointer, 0x0001_0001]);
        }
        let size = self.file.0.len();
        self.file.bytes(0xC, &[0xFF, 0xFE, 12, 64]).words(0x18, &[table, size]).done()
    }
}

/// Equal sections are stored once, and so are equal programs if `shares_programs`. Each stage has
/// inputs at 0 to 2, a sampler `albedo` at 18, and a block `Scene` at 2.
pub fn bnsh(variations: &[&[Shader]], shares_programs: bool) -> Vec<u8> {
    let mut it = Linker { file: Image(vec![0; 0xC0]), ..Linker::default() };
    it.file.bytes(0, b"BNSH").bytes(0x16, &[0x60]).bytes(0x60, b"grsc");
    it.file.words(0x70, &[4, 0, 0, variations.len()]);
    let table = it.allocate(0x80, 0x40 * variations.len());
    let (mut controls, mut codes) = (HashMap::new(), Vec::new());
    for (index, shaders) in variations.iter().enumerate() {
        let variation = table + 0x40 * index;
        let first = variations.iter().position(|other| other == shaders).unwrap();
        if shares_programs && first < index {
            it.link(variation + 0x10, it.file.follow(table + 0x40 * first + 0x10), RECORDS);
            continue;
        }
        let program = it.allocate(variation + 0x10, 0xA0);
        it.file.words(program + 0x60, &[0x100]);
        it.allocate(program + 0x68, 0x100);
        it.link(program + 0x70, variation, RECORDS);
        let reflections = it.allocate(program + 0x78, 0x30);
        for shader in *shaders {
            let (column, (control, code)) = (bnsh_column(shader.stage), synthetic::nvn(shader));
            let stage = it.allocate(program + 8 + column, 0x40);
            it.file.words(stage + 0x18, &[code.len(), control.len()]);
            let at = *controls.entry(control).or_insert_with_key(|control| it.file.append(control));
            it.link(stage + 8, at, RECORDS);
            codes.push((stage + 0x10, code));

            let reflection = it.allocate(reflections + column, 0x60);
            it.dictionary(reflection, &["position", "uv", "color"]);
            it.dictionary(reflection + 0x10, &["albedo"]);
            it.dictionary(reflection + 0x18, &["Scene"]);
            let slots = it.allocate(reflection + 0x38, 20);
            it.file.words(slots, &[0, 1, 2, 18, 2]).words(reflection + 0x28, &[3, 3, 4, 5]);
            if shader.stage == Stage::Compute {
                it.file.words(reflection + 0x40, &shader.workgroup_size.map(|size| size as usize));
            }
        }
    }
    let pool = it.allocate(0x88, 0x50);
    let (records_end, start) = (it.pad(8), it.pad(0x1000));
    let mut stored = HashMap::new();
    for (pointer, code) in codes {
        it.pad(0x100);
        let at = *stored.entry(code).or_insert_with_key(|code| it.file.append(code));
        it.link(pointer, at, PAYLOAD);
    }
    let end = it.pad(0x1000);
    it.file.words(pool, &[0x61, end - start]).words(0x64, &[end - 0x60, end - 0x60]);
    it.link(pool + 8, start, PAYLOAD);
    let strings = it.strings("effects");
    it.finish([0..records_end, start..end, strings])
}

/// Its list in the model, its name, its choices, its four small fields, and its mask.
type OptionRecord = (usize, &'static str, &'static [&'static str], [u8; 4], usize);

/// A model, with a program for each key: the choices of `fog` and `skin`, and its variation.
pub struct Model<'a> {
    pub name: &'a str,
    pub bnsh: Vec<u8>,
    pub keys: &'a [([usize; 2], usize)],
}

/// Each model has a static option `fog` (`off`, `linear` or `dense`) and a dynamic one, `skin` (`0`
/// or `1`, which is the default). Its block `Scene` has 160 bytes, with `tint` at 0 and `bones` at 32.
pub fn bfsha(version: u8, models: &[Model]) -> Vec<u8> {
    let (size, blocks, programs, inner, count, lengths) = match version {
        ..7 => (0xC0, 0x48, 0x60, 0x80, 0xAC, 0xB0),
        7 => (0xE8, 0x48, 0x78, 0x98, 0xD8, 0xDA),
        8.. => (0x100, 0x58, 0x88, 0xA8, 0xE8, 0xEA),
    };
    let (program_size, block_table, variation_field) = match version {
        ..5 => (0x30, 0x08, 0x10),
        5..7 => (0x38, 0x08, 0x10),
        7 => (0x38, 0x08, 0x18),
        8.. => (0x40, 0x10, 0x20),
    };
    let mut it = Linker { file: Image(vec![0; 0x80]), ..Linker::default() };
    it.file.bytes(0, b"FSHA    ").bytes(0x0A, &[version]);
    let (table, mut inward) = (it.allocate(0x48, size * models.len()), Vec::new());
    it.dictionary(0x50, &models.iter().map(|model| model.name).collect::<Vec<_>>());
    for (index, model) in models.iter().enumerate() {
        let record = table + size * index;
        it.names.push((record, model.name.to_owned()));
        it.file.bytes(record + count, &[model.keys.len() as u8]).bytes(record + lengths, &[2, 1]);
        let options: [OptionRecord; 2] = [
            (0x08, "fog", &["off", "linear", "dense"], [0, 0, 1, 28], 3 << 28),
            (0x18, "skin", &["0", "1"], [1, 2, 2, 31], 1 << 31),
        ];
        for (list, name, choices, [default, first_word, word, shift], mask) in options {
            let option = it.allocate(record + list, 0x28);
            it.dictionary(record + list + 8, &[name]);
            it.dictionary(option + 8, choices);
            match version {
                ..9 => it.file.bytes(option + 0x19, &[default, 0, 0, 0, first_word, word, shift]),
                9.. => it.file.bytes(
                    option + 0x1A,
                    &[default, 0, 0, 0, 0, first_word, 0, 0, 0, 0, word, shift],
                ),
            };
            it.file.words(option + 0x20, &[mask]);
        }
        let block = it.allocate(record + blocks, 0x20);
        it.dictionary(record + blocks + 8, &["Scene"]);
        it.dictionary(block + 8, &["tint", "bones"]);
        it.file.bytes(block + 0x1A, &[160]);
        let members = it.allocate(block, 0x20);
        it.file.words(members + 0xC, &[1]).words(members + 0x1C, &[33]);

        let records = it.allocate(record + programs, program_size * model.keys.len());
        let keys = it.allocate(record + programs + 8, 12 * model.keys.len());
        inward.push((record + inner, index, 0));
        for (key, &([fog, skin], variation)) in model.keys.iter().enumerate() {
            let program = records + program_size * key;
            it.file.words(keys + 12 * key, &[UNUSED, fog << 28 | 5, skin << 31]);
            let bindings = it.allocate(program + block_table, 24);
            it.file.words(bindings, &[2; 6]);
            inward.push((program + variation_field, index, 0xC0 + 0x40 * variation));
        }
    }
    let strings = it.strings("materials");
    it.file.bytes(0x16, &(strings.start as u16).to_le_bytes());
    let mut starts = Vec::new();
    for model in models {
        it.pad(0x1000);
        starts.push(it.file.append(&model.bnsh));
    }
    for (pointer, model, offset) in inward {
        it.link(pointer, starts[model] + offset, PAYLOAD);
    }
    let end = it.pad(8);
    it.finish([0..strings.start, starts[0]..end, strings])
}

/// The places of the pointers that a loader would relocate, once it has checked the table.
fn relocated(file: &Image) -> HashSet<usize> {
    let (table, mut pointers) = (file.follow(0x18), HashSet::new());
    assert_eq!((&file.0[table..table + 4], file.follow(table + 4)), (&b"_RLT"[..], table));
    let sections = file.follow(table + 8);
    for header in (table + 0x10..).step_by(0x18).take(sections) {
        let [start, size, first, count] = [8, 12, 16, 20].map(|field| file.follow(header + field));
        for entry in (table + 0x10 + 0x18 * sections + 8 * first..).step_by(8).take(count) {
            assert!(entry + 8 <= file.follow(0x1C));
            let pointer = file.follow(entry);
            assert_eq!(file.follow(entry + 4), 0x0001_0001);
            assert!((start..start + size).contains(&file.follow(pointer)), "{pointer:#x}");
            assert!(pointers.insert(pointer), "{pointer:#x} is relocated twice");
        }
    }
    pointers
}

/// Follows what a game follows in a BNSH or a BFSHA that was built here and then changed.
pub fn assert_loadable(bytes: &[u8]) {
    let file = Image(bytes.to_vec());
    assert_eq!(file.follow(0x1C), bytes.len());
    let pointers = relocated(&file);
    if bytes.starts_with(b"FSHA") {
        let targets = pointers.iter().map(|&pointer| file.follow(pointer));
        let inner: Vec<usize> = targets.filter(|&at| bytes[at..].starts_with(b"BNSH")).collect();
        assert_eq!(inner.len(), file.follow(file.follow(0x50) + 4));
        for start in inner {
            assert_eq!(start % 0x1000, 0);
            assert_loadable(&bytes[start..][..file.follow(start + 0x1C)]);
        }
        return;
    }
    let follow = |pointer: usize| {
        assert!(pointers.contains(&pointer), "{pointer:#x} is not relocated");
        file.follow(pointer)
    };
    let (start, size) = (follow(follow(0x88) + 8), file.follow(follow(0x88) + 4));
    assert_eq!((start % 0x1000, size % 0x1000), (0, 0));
    assert_eq!([file.follow(0x64), file.follow(0x68)], [start + size - 0x60; 2]);
    assert!(bytes[start + size..].starts_with(b"_STR"));
    let mut objects = HashMap::new();
    for variation in (follow(0x80)..).step_by(0x40).take(file.follow(0x7C)) {
        let program = follow(variation + 0x10);
        assert_eq!(*objects.entry(follow(program + 0x68)).or_insert(program), program);
        follow(program + 0x78);
        for pointer in (program + 8..).step_by(8).take(6).filter(|&it| file.follow(it) != 0) {
            let stage = follow(pointer);
            let (control, code) = (follow(stage + 8), follow(stage + 0x10));
            assert!(control + file.follow(stage + 0x1C) <= start && control % 8 == 0);
            assert!(code >= start && code + file.follow(stage + 0x18) <= start + size);
            assert_eq!(
                (code % 0x100, file.follow(control + 0x704)),
                (0, file.follow(stage + 0x18))
            );
        }
    }
}
