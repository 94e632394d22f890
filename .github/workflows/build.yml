name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        include:
          # In an older Ubuntu, since a build needs the glibc that it was made with.
          - os: ubuntu-latest
            container: ubuntu:22.04
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    env:
      NEWEST_GLIBC: "2.35"
    steps:
      - name: Install what the container lacks for Git and Python
        if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends \
            ca-certificates git libexpat1 libglib2.0-0 libreadline8 libsqlite3-0
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check, test, build, and play the build
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test
        if: runner.os != 'Linux'
        run: python run.py test -n auto --dist worksteal
      - name: Build
        if: runner.os != 'Linux'
        run: python run.py build
      - name: Install, and run doctor
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA/Programs/Pixie Parlour/pixie-parlour.com" doctor
      - name: Open the disk image, and run doctor
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -readonly -mountpoint "$RUNNER_TEMP/volume"
          "$RUNNER_TEMP/volume/Pixie Parlour.app/Contents/MacOS/pixie-parlour" doctor
      - name: Leave the source archive to the Linux job
        if: runner.os != 'Linux'
        shell: bash
        run: rm dist/*.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the files to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
