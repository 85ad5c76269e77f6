//! Any names beside most of a wheel give a whole wheel or an error.

#![no_main]

use hangwheel::internals::arrange;

libfuzzer_sys::fuzz_target!(|names: &str| {
    let most = (2..=24).map(|number| format!("{number}_bankrupt.jpg"));
    let all = most.chain(names.split('/').map(str::to_owned));
    match arrange(all.map(|name| (name, ()))) {
        Ok((wheel, files)) => assert_eq!((wheel.spaces().len(), files.len()), (24, 24)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
