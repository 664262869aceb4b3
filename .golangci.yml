version: "2"

run:
  allow-parallel-runners: true

# Linters that ask for syntax newer than Go 1.18 (modernize, intrange, copyloopvar) stay off: the bot's
# packages must also build on the contest site.
linters:
  default: standard
  enable:
    - depguard
    - errname
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    depguard:
      rules:
        everywhere:
          deny:
            - pkg: syscall/js
              desc: use github.com/hack-pad/safejs, which returns errors instead of panicking
        outside-wasm:
          files: ["!**/wasm/*.go"]
          deny:
            - pkg: github.com/hack-pad/safejs
              desc: only the wasm's main package talks to JavaScript
  exclusions:
    presets: [std-error-handling]
    rules:
      # A Problem is a warning as often as an error.
      - linters: [errname]
        text: "`Problem`"

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
