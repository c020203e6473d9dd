//! The rules for a column of IDs, which the command and the page share.

/// What can stand between the cells of a row.
pub const CELL_SEPARATORS: &[u8] = b",;\t|";

/// Whether a character is in [`CELL_SEPARATORS`].
pub fn is_cell_separator(c: char) -> bool {
    CELL_SEPARATORS.iter().any(|&separator| char::from(separator) == c)
}

/// Whether a cell, without its quotes and spaces, is empty or is what a database writes for that.
pub fn is_empty_cell(text: &str) -> bool {
    text.is_empty() || text == "\\N" || text.eq_ignore_ascii_case("null")
}

/// Whether a row without an ID is the header of a list of IDs: one of its cells is a name for them.
pub fn is_header(row: &str) -> bool {
    row.split(is_cell_separator).any(|cell| is_id_name(cell.trim_matches([' ', '"', '\''])))
}

/// Whether a text is a name for IDs, as a header or a key is: `id`, `Order ID`, `user_ulid` or `orderId`.
pub fn is_id_name(text: &str) -> bool {
    let name = text.strip_suffix(['s', 'S']).unwrap_or(text);
    let last_word = name.rsplit([' ', '_', '-', '.']).next().unwrap_or(name);
    let is_id_word =
        ["id", "ulid", "uuid", "guid"].iter().any(|id| last_word.eq_ignore_ascii_case(id));
    let is_camel_case = last_word.chars().all(char::is_alphabetic)
        && (name.ends_with("Id") || name.ends_with("ID"));
    is_id_word || is_camel_case
}
