# Adds the server's image to a release, as a file for `podman load` or `docker load`.
# Untried: it has never run on GitHub, and the image has never been built.
name: Image
on:
  release:
    types: [published]
permissions:
  contents: write

jobs:
  image:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: docker build --file deploy/Containerfile --tag taisen .
      - run: docker save taisen | gzip >taisen-image.tar.gz
        shell: bash
      - run: gh release upload "$GITHUB_REF_NAME" taisen-image.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
