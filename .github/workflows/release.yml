# A tag's downloads: an archive for each system, the server's image and the static page.
# Untried: it has never run on GitHub. Its scripts have been run on Linux only.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-web
      - uses: actions/upload-artifact@v4
        with: { name: page, path: web/dist }

  archive:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest C library there, so that the binary runs on the most systems.
          - { name: linux, system: ubuntu-22.04 }
          - { name: server, system: ubuntu-22.04, flags: --server }
          - { name: windows, system: windows-latest }
          - { name: macos, system: macos-latest }
    runs-on: ${{ matrix.system }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: page, path: web/dist }
      - run: scripts/package --page web/dist ${{ matrix.flags }}
      - uses: actions/upload-artifact@v4
        with: { name: "archive-${{ matrix.name }}", path: dist }

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: "archive-*", path: dist, merge-multiple: true }
      - uses: actions/download-artifact@v4
        with: { name: page, path: taisen-page }
      - run: tar -czf dist/taisen-page.tar.gz taisen-page
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft dist/*
        env:
          GH_TOKEN: ${{ github.token }}
