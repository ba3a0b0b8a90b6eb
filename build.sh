#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

go run ./site/internal/release command bin/tableside
case "${1:-}" in
"") bin/tableside build ;;
serve) exec bin/tableside "$@" ;;
esac
