# Runs poolcheck on every push and pull request. Copy it to .github/workflows/ and set SUITE.
name: poolcheck

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A script or program that has poolcheck's verbs. ci/poolcheck installs and builds what it needs.
  SUITE: ci/poolcheck

jobs:
  check:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v4
      # With a fixed seed, a change fails for what it changed. The nightly search tries new seeds.
      - name: Search
        run: >-
          "$SUITE" run --seed 1 --github
          --junit out/junit.xml --sarif out/findings.sarif --html out/report.html
      - name: Keep the traces and the page
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: poolcheck
          path: out
      # Remove this step if the repository has no code scanning.
      - name: Show findings in code scanning
        if: ${{ !cancelled() && hashFiles('out/findings.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v3
        with:
          sarif_file: out/findings.sarif

  behaviour:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2
      # The checkout is the merge into the base branch. A difference is news for the reviewer, not a failure.
      - name: Compare with the base
        run: ci/diff HEAD^1 HEAD >>"$GITHUB_STEP_SUMMARY" || test $? -eq 1
