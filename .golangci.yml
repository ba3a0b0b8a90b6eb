version: "2"

run:
  build-tags: [otherbrowsers, pictures, realtools]
  allow-parallel-runners: true

linters:
  # The standard set is errcheck, govet, ineffassign, staticcheck and unused.
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocritic
    - godox
    - intrange
    - modernize
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: exported
        - name: file-length-limit
          arguments: [{ max: 400 }]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
    staticcheck:
      # ST1005 is off because many errors are whole sentences that a player reads.
      checks: [all, -ST1005]
    testifylint:
      disable: [require-error]
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
