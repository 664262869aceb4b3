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
    - gocognit
    - gocritic
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - wastedassign
  settings:
    gocognit:
      min-complexity: 20
    lll:
      line-length: 120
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
      # A struct tag cannot be broken, and the command's help is in them.
      - linters: [lll]
        source: 'help:"'

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
