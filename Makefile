# Needs Go, Node and make. Every target installs whatever else it uses.
PORT ?= 5173
# The platform for which `make dist` packs the command.
PLATFORM ?= $(shell go env GOHOSTOS)/$(shell go env GOHOSTARCH)

# What is shipped needs these. The linter and the tests take them too, so that Go compiles each package once.
export GOFLAGS += -trimpath
export CGO_ENABLED := 0

GENERATED := site/src/engine/generated
PACKAGES := site/node_modules/.package-lock.json
GOLANGCI_VERSION := 2.12.2
LINTER := bin/linter-$(GOLANGCI_VERSION)
GOLANGCI := $(LINTER)/bin/golangci-lint
# Finds Chromium, or installs it, for the command that follows.
BROWSER := CHROMIUM="$$(sh scripts/chromium.sh)" && export CHROMIUM
OS = $(firstword $(subst /, ,$(PLATFORM)))
ARCH = $(lastword $(subst /, ,$(PLATFORM)))
CLI = scrapline-$(OS)-$(ARCH)
NOTICES := THIRD-PARTY-NOTICES.txt
# A copy of the site carries its headers, as netlify.toml does not go with it.
copy-site = rm -rf $(1) && mkdir -p dist && cp -R site/dist $(1) && node site/scripts/headers.mjs > $(1)/_headers

.PHONY: serve dev build dist dist-site dist-cli dist-package package worker serve-worker wasm types watch test test-go test-site test-browser test-other-browsers lint lint-go lint-site format bench screenshot submission puzzles clean

serve: build
	cd site && npx vite preview --port $(PORT) --strictPort

dev: wasm $(PACKAGES)
	cd site && npx vite --port $(PORT) --strictPort

build: wasm $(PACKAGES)
	cd site && npx vite build
	cp LICENSE site/dist/LICENSE.txt
	sh site/scripts/notices.sh site > site/dist/$(NOTICES)

dist: dist-site dist-cli dist-package

dist-site: build
	$(call copy-site,dist/scrapline-site)
	tar -C dist -czf dist/scrapline-site.tar.gz scrapline-site
	rm -r dist/scrapline-site

dist-cli:
	rm -rf dist/$(CLI)
	GOOS=$(OS) GOARCH=$(ARCH) go build -ldflags='-s -w' -o dist/$(CLI)/ ./cmd/scrapline
	GOOS=$(OS) GOARCH=$(ARCH) sh site/scripts/notices.sh cli > dist/$(CLI)/$(NOTICES)
	cp LICENSE dist/$(CLI)/
	tar -C dist -czf dist/$(CLI).tar.gz $(CLI)
	rm -r dist/$(CLI)

package: wasm $(PACKAGES)
	cd site && npx vite build package
	cp LICENSE dist/package/
	sh site/scripts/notices.sh site > dist/package/$(NOTICES)

dist-package: package
	cd dist && npm pack --silent ./package

worker: build
	cd site && npx vite build cloudflare
	cp $(GENERATED)/core.wasm dist/worker/script/
	$(call copy-site,dist/worker/site)

serve-worker: worker
	cd dist/worker && ../../site/node_modules/.bin/workerd serve workerd.capnp --socket-addr http=localhost:$(PORT)

# wasm_exec.js must come from the toolchain that built the wasm. As a function, it sets its globals on what it is given.
wasm:
	mkdir -p $(GENERATED)
	GOOS=js GOARCH=wasm go build -buildvcs=false -ldflags='-s -w' -o bin/linked.wasm ./wasm
	go run ./wasm/pack < bin/linked.wasm > $(GENERATED)/core.wasm
	{ echo 'export default function (globalThis) {'; cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js"; \
		echo 'const { fs, Go } = globalThis; return Go; }'; } > $(GENERATED)/wasm_exec.js

# The site's types of the bridge. A Go test fails while they are out of date.
types:
	go test ./wasm/bridge -run TestTheSiteHasTheBridgesTypes -update

# The reviews of the games to watch. A test fails while they are out of date.
watch:
	cd site/src/playground/start/games && for game in *.game.json; do \
		go run "$(CURDIR)/cmd/scrapline" review --json $$game > $${game%.game.json}.review.json; done

test: test-go test-site test-browser

test-go:
	go test ./...

test-site: wasm $(PACKAGES)
	cd site && npx vitest run && npx vitest run --root package

test-browser: dist worker
	cd site && $(BROWSER) && npx playwright test --project=tests --workers=2

# WebKit has no headless mode. The screen is large so that its pointer, in the middle, is outside the window.
test-other-browsers: build
	sh site/scripts/need.sh WebKitWebDriver:webkit2gtk-driver firefox-esr,firefox:firefox-esr xvfb-run:xvfb xauth:xauth
	cd site && xvfb-run -a -s '-screen 0 2800x2000x24' npx playwright test --project=webkit --project=firefox --workers=2

lint: lint-go lint-site

lint-go: $(GOLANGCI)
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./wasm/...

lint-site: wasm $(PACKAGES)
	cd site && npx biome check --error-on-warnings && npx tsc

format: $(GOLANGCI) $(PACKAGES)
	$(GOLANGCI) fmt ./...
	cd site && npx biome check --write

bench: worker dist-package
	go test ./core/... -run '^$$' -bench . -benchtime 250ms
	cd site && $(BROWSER) && npx playwright test --project=bench

screenshot: build
	cd site && $(BROWSER) && npx playwright test --project=screenshot

submission:
	go run ./core/internal/bundle dist/submission.go

puzzles: $(PACKAGES)
	go run ./core/internal/puzzles site/src/practice/puzzles.json
	cd site && npx biome format --write src/practice/puzzles.json

clean:
	rm -rf bin dist site/dist site/test-results $(GENERATED)

$(PACKAGES): site/package.json site/package-lock.json
	cd site && npm ci --include=dev --no-audit --no-fund

# Building the linter takes minutes, so conda-forge's build of the same version is used where it can be had.
$(GOLANGCI):
	if command -v micromamba >/dev/null; then \
		micromamba create --yes --quiet --prefix "$(CURDIR)/$(LINTER)" --channel conda-forge golangci-lint=$(GOLANGCI_VERSION); \
	else \
		GOBIN="$(CURDIR)/$(LINTER)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_VERSION); \
	fi
