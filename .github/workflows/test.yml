name: Test

on:
  push:
    branches: ['**']
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests take their browsers and WordPress from Debian. This image adds rustup and a C compiler.
    container:
      image: rust:1-trixie
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory '*'
      - run: scripts/test
