name: Evidence
on:
  pull_request:
permissions:
  contents: read
  security-events: write
jobs:
  ccpelint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # OWNER is the account that holds your copy of ccpelint.
      - uses: OWNER/ccpelint@main
        with:
          since: origin/${{ github.base_ref }}
          sarif-file: ccpelint.sarif
      - uses: github/codeql-action/upload-sarif@v3
        if: ${{ !cancelled() }}
        with:
          sarif_file: ccpelint.sarif
