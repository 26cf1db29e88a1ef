name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # The runner comes with Chrome, Firefox, geckodriver and Go.
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb caddy fonts-dejavu-core
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12 && echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: make test-all

  install:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
        python: ["3.11", "3.12", "3.13", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: pip install -r requirements.txt
      - run: pytest --nbval book
      - run: jupyter-book build . --warningiserror
      - run: casino-tutor build --out ../casino-site
