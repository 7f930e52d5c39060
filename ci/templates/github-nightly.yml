# Spreads a long search over four machines each night. Copy it to .github/workflows/ and set SUITE.
name: poolcheck nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # A script or program that has poolcheck's verbs. ci/poolcheck installs and builds what it needs.
  SUITE: ci/poolcheck

jobs:
  shard:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
      REPORT: shard-${{ matrix.shard }}.json
    steps:
      - uses: actions/checkout@v4
      # Findings fail the merge job, which reports each once.
      - name: Search
        run: >-
          "$SUITE" run --seed "$GITHUB_RUN_ID" --time 30m --shard "$SHARD" --json "$REPORT" || test $? -eq 1
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ env.REPORT }}

  merge:
    needs: shard
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge
        run: >-
          "$SUITE" merge shard-*.json --github --junit out/junit.xml --html out/report.html
      - name: Keep the traces and the page
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: poolcheck
          path: out
