//! Text that people write and read.

use std::borrow::Cow;

/// UTF-8, or whatever a byte order mark says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Old Macs end a line with a carriage return alone, which `str::lines` does not know.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A link's last part, without what a sentence or a quotation has put after it.
pub fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|it: char| it.is_whitespace() || ".,;:!?)>\"'。、！？）」".contains(it))
}
