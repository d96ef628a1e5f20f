//! Snapshots of `info`, `resolutions`, and `reduce` on planar shadows.

use insta_cmd::assert_cmd_snapshot;

use crate::knotctl;

#[test]
fn what_a_reader_sees() {
    for (name, args) in [
        ("info_shadow", &["info", "7_4 + 2*[(3)]"][..]),
        ("info_finished", &["info", "knot(7_4)"]),
        ("info_past_a_limit", &["info", "100000*[3]"]),
        ("info_json", &["info", "[3,1,3]", "--json"]),
        ("resolutions_in_full", &["resolutions", "8_5", "--types", "--forcing"]),
        ("resolutions_json", &["resolutions", "[3] + [(3)]", "--types", "--forcing", "--json"]),
        ("resolutions_signed_examples", &["resolutions", "6_2", "--signed", "--forcing", "--examples"]),
        ("resolutions_examples_json", &["resolutions", "[(3)] + [(3)]", "--after", "2+", "--examples", "--json"]),
        ("resolutions_refused", &["resolutions", "[(2001),(2000)]", "--types"]),
        ("reduce_recognised", &["reduce", "7_4"]),
        ("reduce_planar", &["reduce", "9_35"]),
        ("reduce_stuck", &["reduce", "8_18"]),
    ] {
        assert_cmd_snapshot!(name, knotctl(args));
    }
}
