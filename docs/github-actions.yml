# Fails when a change to mine.ini stops it schooling, and keeps the results of each run.
name: schooling

on: [push, pull_request]

permissions:
  contents: read

jobs:
  sweep:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4

      - name: Get shoal's source
        uses: actions/checkout@v4
        with:
          repository: OWNER/shoal # your copy
          path: shoal-source

      - name: Build shoal
        run: |
          sh shoal-source/packaging/needs.sh --install build
          make -C shoal-source -j"$(nproc)"
          echo "$PWD/shoal-source" >>"$GITHUB_PATH"

      - name: Check that it schools
        run: |
          shoal check mine.ini
          shoal sweep mine.ini --vary count=100,150,200 --seeds 3 --ticks 2000 --average 500 \
            --metrics polarization --expect 'mean(polarization, 500) > 0.8' \
            --summary -o results.csv --svg results.svg

      - name: Keep the results
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: results
          path: results.*
