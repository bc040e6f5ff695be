# `make test`, on the oldest and the newest supported Python. actionlint checks this file, but it has never been run.
name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.10", "3.15"]
    steps:
      - uses: actions/checkout@v5
      # Only .venv gets this Python. The embedded engines keep the system's.
      - uses: actions/setup-python@v6
        id: python
        with:
          python-version: ${{ matrix.python }}
          update-environment: false
      - uses: actions/setup-node@v5
        with: { node-version: 24 }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: gradle/actions/setup-gradle@v4
        with: { gradle-version: "9.3.1" }
      - uses: dart-lang/setup-dart@v1
        with: { sdk: "3.12.1" }
      - name: Let the browsers' sandboxes use user namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make setup
        env:
          PYTHON: ${{ steps.python.outputs.python-path }}
      - run: make test
      - run: make test-playwright-range
