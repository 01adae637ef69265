# A tag such as v1.2.3 publishes a release with the command's binaries and the npm tarball.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  command:
    strategy:
      matrix:
        include:
          # musl, so that one binary runs on any distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path crates/cli --target "$TARGET" --root built
      - name: Try it
        run: |
          test "$(built/bin/gamsi --version)" = "gamsi ${GITHUB_REF_NAME#v}"
          test "$(echo '2 3 0 1 0 0 6 0' | built/bin/gamsi)" = 3
      - name: Pack it
        run: |
          mkdir release
          cp LICENSE built/bin
          cd built/bin
          archive="../../release/gamsi-${GITHUB_REF_NAME#v}-$TARGET"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$archive.zip" gamsi.exe LICENSE
          else
            tar czf "$archive.tar.gz" gamsi LICENSE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: release
          if-no-files-found: error

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm pack
      # Nothing has this name unless the tag is the package's version.
      - run: mkdir release && mv "gamsi-${GITHUB_REF_NAME#v}.tgz" dist/gamsi.js release
      - uses: actions/upload-artifact@v7
        with:
          name: package
          path: release

  publish:
    needs: [check, command, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * > ../SHA256SUMS && mv ../SHA256SUMS .
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- *
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
