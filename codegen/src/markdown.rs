//! What the reference pages share.

/// A table, with no line end after its last row.
pub fn table<Row: AsRef<[String]>>(heading: Row, rows: impl Iterator<Item = Row>) -> String {
    let line = |row: Row| {
        let cells = Vec::from_iter(row.as_ref().iter().map(|cell| cell.replace('|', "\\|")));
        format!("| {} |", cells.join(" | "))
    };
    let rule = "|---".repeat(heading.as_ref().len()) + "|";
    Vec::from_iter([line(heading), rule].into_iter().chain(rows.map(line))).join("\n")
}
