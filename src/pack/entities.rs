//! Entities such as `&amp;` in text where a bare `&` is just an ampersand.

use std::borrow::Cow;

use quick_xml::escape::unescape;

/// Room for the longest name in HTML, with its `&` and `;`.
const LONGEST: usize = 33;

/// What one entity, from its `&` to its `;`, stands for.
pub fn resolve(entity: &str) -> Option<Cow<'_, str>> {
    unescape(entity).ok().filter(|meaning| meaning != entity)
}

pub fn decode(text: &str) -> String {
    let mut decoded = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find('&') {
        decoded.push_str(&rest[..start]);
        rest = &rest[start..];
        let end = rest.bytes().take(LONGEST).position(|byte| byte == b';');
        let found = end.and_then(|end| Some((resolve(&rest[..=end])?, end + 1)));
        let (meaning, length) = found.unwrap_or(("&".into(), 1));
        decoded.push_str(&meaning);
        rest = &rest[length..];
    }
    decoded + rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_entities_are_decoded_and_only_once() {
        for (text, decoded) in [
            ("R&D &amp; caf&eacute; &#233;&#xE9;", "R&D & café éé"),
            (
                "&amp;amp; &&lt; &nope; &#xD800; &; é&",
                "&amp; &< &nope; &#xD800; &; é&",
            ),
            ("&CounterClockwiseContourIntegral;", "∳"),
        ] {
            assert_eq!(super::decode(text), decoded);
        }
    }
}
