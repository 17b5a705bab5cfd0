use masume_web::testing::fuzz;

#[test]
fn the_fuzzers_seeds_and_findings_pass() {
    let inputs: serde_json::Value = serde_json::from_str(include_str!("../../../tests/fixtures/fuzz.json")).unwrap();
    let targets: [(_, fn(&str)); 7] = [
        ("board", fuzz::board),
        ("record", fuzz::record),
        ("options", fuzz::options),
        ("transcript", fuzz::transcript),
        ("annotated", fuzz::annotated),
        ("marks", fuzz::marks),
        ("stages", fuzz::stages),
    ];
    for (target, check) in targets {
        for input in inputs[target].as_array().unwrap() {
            println!("{target}: {input}");
            check(input.as_str().unwrap());
        }
    }
}
