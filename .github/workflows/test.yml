name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-latest
            browser: /usr/bin/google-chrome
            firefox: /usr/bin/firefox
          - system: macos-latest
            browser: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
            firefox: /Applications/Firefox.app/Contents/MacOS/firefox
          - system: windows-latest
            browser: C:\Program Files\Google\Chrome\Application\chrome.exe
            firefox: C:\Program Files\Mozilla Firefox\firefox.exe
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Stored outputs are compared byte for byte, so this is the Rust that the README names.
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal --component rust-src --target wasm32-unknown-unknown
      - name: Run every test
        run: cargo +1.95 test --locked --no-fail-fast -- --include-ignored
        env:
          FROGS_CHROMIUM: ${{ matrix.browser }}
          FROGS_FIREFOX: ${{ matrix.firefox }}

  # What rustup gives a newcomer today. Where evcxr fails on it, the log says which Rust took its place.
  stable:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --component rust-src --target wasm32-unknown-unknown
      - name: Set up, and run the lessons
        run: cargo +stable run --locked -- refresh
      - name: Try the kernel and the Run buttons
        run: "cargo +stable test --locked --test course -- --include-ignored kernel:: run::"
