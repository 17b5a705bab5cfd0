#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| masume_web::testing::fuzz::annotated(input));
