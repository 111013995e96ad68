name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  native:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: sudo apt-get update && sudo apt-get install -y doctest-dev
      - run: cmake --preset native
      - run: cmake --build --preset native --parallel "$(nproc)"
      - run: ctest --preset native

  site:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    # As root on Debian, `npm test` installs the browsers itself.
    container:
      image: node:24-bookworm
      options: --shm-size=2g
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y cmake
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: /root/.cache/halftwist
          key: toolchain-${{ hashFiles('scripts/lib/toolchain.mjs') }}
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
        # Where Pages is not set up, the tests should still run.
        continue-on-error: true
      - run: npm test -- node browser
        env:
          # A link preview's picture needs a whole address.
          HALFTWIST_SITE: ${{ steps.pages.outputs.base_url }}
          # Firefox refuses to run as root in another user's home.
          HOME: /root
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: [native, site]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
