name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: scripts/release "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: scripts/publish site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: release/pages
      - id: deploy
        uses: actions/deploy-pages@v4

  # After the site, because the builder in the site's zip writes its addresses.
  files:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: scripts/publish files
        env:
          GH_TOKEN: ${{ github.token }}

  npm:
    needs: site
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: scripts/publish npm
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
