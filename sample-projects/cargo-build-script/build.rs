//! Translates kernels/dot.cu to Rust, and again whenever it or a header that it includes changes.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-env-changed=DECUDA");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let depfile = out_dir.join("dot.d");
    run(decuda()
        .args(["generate", "-t", "rust", "-i", "kernels/dot.cu", "-o"])
        .arg(&out_dir)
        .arg("--depfile")
        .arg(&depfile));

    // After the target, the depfile has one prerequisite on each line.
    for line in fs::read_to_string(depfile).unwrap().lines().skip(1) {
        let path = PathBuf::from(line.trim_end_matches(" \\").trim_start().replace("\\ ", " "));
        // Cargo would take this run's own results for changes.
        if !path.starts_with(&out_dir) || path.is_symlink() {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }

    let runtime =
        PathBuf::from(run(decuda().arg("--include-dir")).trim_end()).join("decuda/rust/runtime/mod.rs");
    let kernels = out_dir.join("dot.rs");
    let modules = format!("#[path = {runtime:?}] pub mod runtime;\n#[path = {kernels:?}] pub mod dot;\n");
    fs::write(out_dir.join("modules.rs"), modules).unwrap();
}

fn decuda() -> Command {
    Command::new(env::var_os("DECUDA").unwrap_or("decuda".into()))
}

fn run(command: &mut Command) -> String {
    let output =
        command.stderr(Stdio::inherit()).output().expect("decuda should be on PATH, or named by DECUDA");
    assert!(output.status.success(), "{command:?} failed");
    String::from_utf8(output.stdout).unwrap()
}
