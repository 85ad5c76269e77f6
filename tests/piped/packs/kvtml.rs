use super::*;

#[test]
fn a_translation_stands_in_for_a_hint() {
    read("<kvtml title='Dyr'><e><o>katt</o><t>cat</t></e></kvtml>").gives(&["Dyr|katt|cat"]);
    read(
        "<kvtml><entries><entry><translation><text><![CDATA[chat]]></text></translation>\
         <translation><text>cat</text></translation></entry></entries></kvtml>",
    )
    .gives(&["|chat|cat"]);
}

#[test]
fn a_declared_encoding_is_used() {
    read(b"<?xml version='1.0' encoding='KOI8-R'?><kvtml><e><o>\xcb\xcf\xd4</o></e></kvtml>")
        .lists(&["кот"]);
}

#[test]
fn its_own_entities_are_not_expanded() {
    read(
        "<!DOCTYPE kvtml [<!ENTITY a 'ha'><!ENTITY b '&a;&a;'>]>\n\
         <kvtml><e><o>&b;</o></e><e><o>caf&#233;</o></e></kvtml>",
    )
    .lists(&["café"])
    .says("line 2: it uses an XML entity");
}

#[test]
fn broken_xml_is_an_error() {
    read("<kvtml>\n<e><o>cat</o></e>\n<e><o>do").fails("line 3: the XML stops short");
    read("<kvtml>\n<e><o>cat</e>").fails("line 2: the XML is not valid");
    read(format!("<kvtml>{}", "<a>".repeat(100))).fails("nested too deeply");
}

#[test]
fn a_deactivated_entry_is_left_out_and_cdata_is_literal() {
    let entry = |flag, text| {
        format!("<entry>{flag}<translation><text>{text}</text></translation></entry>\n")
    };
    let entries = [
        entry("<deactivated>true</deactivated>", "cat"),
        entry("<deactivated>false</deactivated>", "R&amp;amp;B"),
        entry("<inactive>true</inactive>", "<![CDATA[a &amp; b]]>"),
    ];
    read(format!(
        "<kvtml><entries>{}</entries></kvtml>",
        entries.concat()
    ))
    .lists(&["R&amp;B", "a &amp; b"])
    .says("line 1: the file marks it as deactivated");
}
