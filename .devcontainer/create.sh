#!/usr/bin/env bash
# Runs once, as the container is made. Its image has Rust.
set -euo pipefail
if ! python3 -c 'import venv, ensurepip' 2>/dev/null; then
    sudo apt-get update -qq
    sudo apt-get install -qq --no-install-recommends python3-venv
fi
cargo run --release --locked --quiet -- setup
