#!/usr/bin/env python3
"""Builds the release archives and their checksums, in target/dist.

    tools/release.py [TARGET...]

It runs on Linux, and needs a linker for each system:

    pip install ziglang cargo-zigbuild
    sudo apt-get install gcc-mingw-w64-x86-64

Add each target with `rustup target add`. If a target is not installed, its standard library is
built from source, which needs the `rust-src` component.
"""

import argparse
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LINUX = "x86_64-unknown-linux-musl"
WINDOWS = "x86_64-pc-windows-gnu"
TARGETS = [LINUX, WINDOWS, "aarch64-apple-darwin", "x86_64-apple-darwin"]
OLDEST_MACOS = "11.0"
COMPLETIONS = {
    "bash": "hangwheel.bash",
    "fish": "hangwheel.fish",
    "powershell": "_hangwheel.ps1",
    "zsh": "_hangwheel",
}
LICENCE_FILES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")
# The standard library's notice names these licences, but does not give their terms.
RUST_LICENCES = ("Apache-2.0", "BSD-2-Clause", "LLVM-exception", "MIT", "Unicode-3.0")
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def said(*arguments: str) -> str:
    """What this machine's own build of the program prints."""
    return output("cargo", "run", "--quiet", "--locked", "--", *arguments)


def is_installed(target: str) -> bool:
    folder = output("rustc", "--print", "target-libdir", "--target", target)
    return any(Path(folder.strip()).glob("libstd-*.rlib"))


def windows_start_objects(folder: Path, environment: dict[str, str]) -> Path:
    """Compiles the two objects that come with an installed target, and that Cargo does not build."""
    sysroot = Path(output("rustc", "--print", "sysroot").strip())
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("rsbegin", "rsend"):
        source = sysroot / f"lib/rustlib/src/rust/library/rtstartup/{name}.rs"
        command = ["rustc", "--target", WINDOWS, "--emit=obj", "-o", f"{folder}/{name}.o", str(source)]
        subprocess.run(command, env=environment, check=True)
    return folder


def build(target: str, builds: Path) -> Path:
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    cargo = "cargo" if target == WINDOWS else "cargo-zigbuild"
    command = [cargo, "rustc", "--locked", "--release", "--target", target, "--bin", "hangwheel"]
    if not is_installed(target):
        environment["RUSTC_BOOTSTRAP"] = "1"
        command += ["-Zbuild-std=std,panic_abort", "--"]
        if target == LINUX:
            command += ["-C", "link-self-contained=no"]
        elif target == WINDOWS:
            command += ["-L", str(windows_start_objects(builds / target / "start", environment))]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return builds / target / "release" / ("hangwheel.exe" if target == WINDOWS else "hangwheel")


def crate_licences(target: str, packages: list[dict[str, Any]]) -> str:
    """The licence texts of the crates that are linked in, each text once."""
    tree = ["cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro"]
    linked = {tuple(line.split()[:2]) for line in output(*tree, "--prefix", "none").splitlines()}
    users: dict[str, list[str]] = {}
    for package in packages:
        if package["source"] is None or (package["name"], f"v{package['version']}") not in linked:
            continue
        files = sorted(Path(package["manifest_path"]).parent.iterdir())
        files = [file for file in files if file.is_file() and file.name.upper().startswith(LICENCE_FILES)]
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
        for text in texts or [f"This crate has no licence file. Its licence is {package['license']}."]:
            users.setdefault(text, []).append(f"{package['name']} {package['version']}")
    return "".join(f"{'-' * 78}\n{', '.join(names)}\n\n{text}\n\n" for text, names in users.items())


def toolchain_notices(target: str) -> dict[str, bytes]:
    """The notices of the code that the compiler and the linker add, by their names in the archive."""
    rust = Path(output("rustc", "--print", "sysroot").strip()) / "share/doc/rust"
    files = {"rust-standard-library.html": rust / "COPYRIGHT-library.html"}
    files |= {f"rust-{name}.txt": rust / f"licenses/{name}.txt" for name in RUST_LICENCES}
    if target == WINDOWS:
        files["mingw-w64.txt"] = MINGW_NOTICE
    else:
        package = importlib.util.find_spec("ziglang")
        if package is None or package.origin is None:
            raise OSError("the Python package ziglang is not installed")
        zig = Path(package.origin).parent
        files["zig.txt"] = zig / "LICENSE"
        if target == LINUX:
            files["musl.txt"] = zig / "lib/libc/musl/COPYRIGHT"
            files["libunwind.txt"] = zig / "lib/libunwind/LICENSE.TXT"
    return {name: path.read_bytes() for name, path in files.items()}


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def pack(folder: Path, target: str) -> Path:
    if target == WINDOWS:
        return Path(shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    path = folder.with_name(f"{folder.name}.tar.gz")
    with tarfile.open(path, "w:gz") as archive:
        archive.add(folder, folder.name, filter=without_owner)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="all of these by default:\n" + "\n".join(TARGETS))
    targets: list[str] = parser.parse_args().targets or TARGETS
    if unknown := set(targets) - set(TARGETS):
        parser.error(f"there is no release for {', '.join(sorted(unknown))}")

    notices = {target: toolchain_notices(target) for target in targets}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version", "1"))
    builds = Path(metadata["target_directory"])
    version = said("--version").split()[-1]
    texts = {"LICENSES.txt": said("licenses"), "hangwheel.1": said("man")}
    texts |= {f"completions/{name}": said("completions", shell) for shell, name in COMPLETIONS.items()}

    dist = builds / "dist"
    shutil.rmtree(dist, ignore_errors=True)
    sums = ""
    for target in targets:
        folder = dist / f"hangwheel-{version}-{target}"
        (folder / "completions").mkdir(parents=True)
        shutil.copy(build(target, builds), folder)
        crates = {"LICENSES-OF-CRATES.txt": crate_licences(target, metadata["packages"])}
        for name, text in (texts | crates).items():
            (folder / name).write_text(text, encoding="utf-8")
        (folder / "notices").mkdir()
        for name, notice in notices[target].items():
            (folder / "notices" / name).write_bytes(notice)
        archive = pack(folder, target)
        shutil.rmtree(folder)
        sums += f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    (dist / "SHA256SUMS").write_text(sums, encoding="utf-8")
    print(f"The archives are in {dist}:\n{sums}", end="")


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"release.py: {error}\nRun it with --help to see what it needs.")
