name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - name: Install system packages, and allow the tests their namespaces
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap espeak-ng gdb iproute2 tmux valgrind
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: screenshots
          path: test-results

  # The other layers need Linux's sandbox and its served editor.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm test -- format lint types unit host
        shell: bash

  # Every dependency is a development one, since the bundles carry what they use.
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm audit --audit-level=high
      - run: npm audit --audit-level=high --prefix scripts/agents

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, desktop, audit]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci
      - run: npm run package
      - run: gh release create "$GITHUB_REF_NAME" ./*.vsix ./*.whl --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
