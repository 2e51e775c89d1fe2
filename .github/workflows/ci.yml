name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version-file: .nvmrc
          cache: npm
      # The tests install these themselves only as root.
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb xauth
      - run: bash .ci/run
