#!/usr/bin/env bash
# Builds, tests and packages Tableside. It works from any directory.
set -euo pipefail
caller=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"

golangci_version=v2.15.0
long_runs='CarelessMonkey|AWrongValueIsRefused|TenThousandEdits|RandomPlay|RandomTaps|SimulatedEvenings|BruteForce'

usage() {
  cat <<'TEXT'
./build.sh           write the site to dist/ and the command to bin/tableside
./build.sh serve     build, then serve on 127.0.0.1:8080; takes the flags of "tableside serve"
./build.sh test      run every test, in Chromium too; takes the flags of "go test"
                     -short runs only the quick ones of the rules and the screens
./build.sh lint      check the Go, the scripts and the styles
./build.sh bench     print each performance figure beside its peer
./build.sh browsers  take the main paths in WebKit and Firefox
./build.sh pictures  retake the pictures in docs/images
./build.sh compare   build seeded books with Hugo, Jekyll, MkDocs, mdBook and Zola, and compare what is published
                     -books N and -seed N choose the books, and -run RealTools/Hugo one tool
./build.sh package   write release archives to release/
TEXT
}

# need PROGRAM PACKAGE... installs a missing program from Debian, or says how to.
need() {
  command -v "$1" >/dev/null && return
  if [[ $EUID -ne 0 ]] || ! command -v apt-get >/dev/null; then
    echo "$1 is missing. On Debian, this installs it: sudo apt-get install ${*:2}" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${@:2}"
}

need_chromium() {
  [[ -n ${TABLESIDE_CHROMIUM:-} || -d "/Applications/Google Chrome.app" ]] ||
    command -v chromium-browser google-chrome >/dev/null || need chromium chromium
}

need_npm_tools() {
  need npm npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
}

# Debian has no geckodriver.
need_geckodriver() {
  PATH=$PATH:$PWD/.tools/geckodriver/bin
  command -v geckodriver >/dev/null && return
  if ! command -v micromamba >/dev/null; then
    echo "geckodriver is missing. Put Mozilla's release of it on PATH, or install micromamba." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/.tools/geckodriver" --channel conda-forge geckodriver
}

# Debian's Hugo and MkDocs are too old for some of their ways of hiding. Zola must be on PATH already.
need_site_tools() {
  need jekyll jekyll
  local tools=$PWD/.tools/site-tools
  if [[ ! -d $tools ]] && command -v micromamba >/dev/null; then
    micromamba create --yes --prefix "$tools" --channel conda-forge hugo mdbook mkdocs mkdocs-material mkdocs-macros-plugin
  fi
  PATH=$tools/bin:$PATH
}

release() { go run -trimpath -buildvcs=false ./site/internal/release "$@"; }

build() {
  release command bin/tableside
  bin/tableside build
}

lint() {
  local tools=$PWD/.tools/$golangci_version
  [[ -x $tools/golangci-lint ]] ||
    GOBIN=$tools go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
  need_npm_tools
  set -x
  test -z "$(gofmt -l .)"
  go run -trimpath ./site/internal/languages/update -check
  go vet -tags otherbrowsers,pictures,realtools ./...
  GOOS=js GOARCH=wasm go vet ./wasm/...
  "$tools/golangci-lint" run ./...
  GOOS=js GOARCH=wasm "$tools/golangci-lint" run ./wasm/...
  npx --no biome ci --error-on-warnings
  npx --no -- tsc --checkJs --project tsconfig.json
  npx --no -- tsc --checkJs --project site/internal/offline/tsconfig.json
}

step=${1:-build}
shift || true
case $step in
build) build ;;
serve)
  build
  command=$PWD/bin/tableside
  cd "$caller"
  exec "$command" serve "$@"
  ;;
test)
  if [[ " $* " == *" -short "* ]]; then
    # These need no browser, and compile no WebAssembly. The longest random runs are left out too.
    # Compiling takes most of the time, and half as long without inlining. Lint runs vet.
    go test -trimpath -gcflags=-l -vet=off -skip "$long_runs" . ./rules/... ./internal/... ./wasm/... "$@"
    exit
  fi
  need_chromium
  need_npm_tools
  PATH=$PATH:/usr/sbin
  need nginx nginx
  go test -trimpath -timeout 60m ./... "$@"
  ;;
lint) lint ;;
bench)
  need_chromium
  go run ./bench "$@"
  ;;
browsers)
  need_chromium
  need xvfb-run xvfb xauth
  need WebKitWebDriver webkit2gtk-driver
  need firefox-esr firefox-esr
  need_geckodriver
  xvfb-run --auto-servernum go test -trimpath -tags otherbrowsers -count 1 -timeout 60m -v ./e2e/otherbrowsers "$@"
  ;;
pictures)
  need_chromium
  go test -trimpath -tags pictures -count 1 ./e2e/pictures "$@"
  ;;
compare)
  need_site_tools
  go test -trimpath -tags realtools -count 1 -timeout 60m -v ./site -run RealTools "$@"
  ;;
package) release package release ;;
help | -h | --help) usage ;;
*)
  usage >&2
  exit 2
  ;;
esac
