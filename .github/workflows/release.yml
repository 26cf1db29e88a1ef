name: Release the site as a zip

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: pip install -r requirements.txt
      - run: pytest --nbval book
      - run: casino-tutor build --zip casino-tutor.zip
      # A build with no network only warns, and would have no games.
      - run: unzip -l casino-tutor.zip | grep pyodide.asm.wasm
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: casino-tutor.zip

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: site
      - run: gh release create "$TAG" casino-tutor.zip --target "$GITHUB_SHA" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || format('site-{0}', github.run_number) }}
