name: CI

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  everything:
    name: Debian, every check
    runs-on: ubuntu-latest
    container:
      image: debian:bookworm
      # The offline install test makes a network namespace.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install -y bzip2 ca-certificates git xz-utils
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  unix:
    name: ${{ matrix.os }}, PHP ${{ matrix.php }} ${{ matrix.ts }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        php: ['8.1', '8.2', '8.3', '8.4', '8.5', '8.6']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          coverage: none
          tools: phpize, php-config
        env:
          phpts: ${{ matrix.ts }}
      - run: phpize && ./configure --enable-gcignore-testing && make -j4
      - run: php -n -d extension=modules/gcignore.so --ri gcignore
      - run: make test TESTS="-q -j4 --show-diff tests"

  windows:
    name: Windows, PHP ${{ matrix.php }} ${{ matrix.ts }}
    runs-on: windows-2022
    strategy:
      fail-fast: false
      matrix:
        php: ['8.1', '8.2', '8.3', '8.4', '8.5', '8.6']
        ts: [nts, ts]
    steps:
      - uses: actions/checkout@v4
      # Builds the DLL, runs the PHPTs and keeps a zip, named as PIE expects, as an artifact of the run.
      - uses: php/php-windows-builder/extension@v1
        with:
          php-version: ${{ matrix.php }}
          ts: ${{ matrix.ts }}
          arch: x64
          args: --enable-gcignore --enable-gcignore-testing

  # On Windows PIE does not compile: it looks for these zips among the files of the release.
  release:
    name: Attach the Windows zips
    if: github.event_name == 'release'
    needs: windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: php/php-windows-builder/release@v1
        with:
          release: ${{ github.event.release.tag_name }}
