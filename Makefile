# `make test` needs only Go. The other targets install their tools under TOOLS.
TOOLS ?= $(CURDIR)/.tools
MODULES := . e2e e2e/peers examples/operator

KUBE_VERSION ?= 1.34.3
KUBE_BIN ?= $(TOOLS)/kubernetes-$(KUBE_VERSION)/bin
E2E ?= ./cluster/... ./controlplane/...
GOLANGCI_LINT_VERSION := 2.12.2
GOLANGCI_LINT ?= $(TOOLS)/golangci-lint-$(GOLANGCI_LINT_VERSION)/bin/golangci-lint
CONTROLLER_GEN_VERSION := v0.21.0
CONTROLLER_GEN := $(TOOLS)/controller-gen-$(CONTROLLER_GEN_VERSION)/controller-gen
FUZZTIME ?= 30s
BENCHFLAGS ?=

# The race detector needs cgo, which Go turns off where there is no C compiler.
RACE := $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)
export CONTROLLER_GEN

.PHONY: check test test-modules test-versions e2e lint generate check-generated check-api record-api bench fuzz

test:
	go test $(RACE) ./...

# What to run before each commit: the part of CI that takes about a minute.
check: $(GOLANGCI_LINT)
	go test ./...
	"$(GOLANGCI_LINT)" run ./...
	cd e2e && go test -count=1 -skip=TestNewUser ./api ./consumer ./docs

# The tests of the nested modules that need no cluster. Go's test cache does not
# see what a test reads outside its module, hence -count=1.
test-modules: $(CONTROLLER_GEN)
	cd e2e && go test ./property/...
	cd e2e && go test -count=1 ./consumer ./docs
	cd e2e/peers && go test ./...
	cd examples/operator && go test ./...

# The root module on the newest k8s.io/api, which needs a later Go. `make test` covers the oldest.
test-versions:
	GOTOOLCHAIN=go1.27.3 .ci/test-on v0.38.0

# The tests mostly wait, so several packages run at once.
e2e: $(CONTROLLER_GEN) $(if $(filter file,$(origin KUBE_BIN)),$(KUBE_BIN)/kube-apiserver)
	cd e2e && KUBE_BIN="$(abspath $(KUBE_BIN))" go test -count=1 -p=3 -timeout=30m $(E2E)

# Its govet has the analyzers of `go vet`.
lint: $(GOLANGCI_LINT)
	for m in $(MODULES); do (cd $$m && "$(GOLANGCI_LINT)" run ./...) || exit 1; done

generate: $(CONTROLLER_GEN)
	"$(CONTROLLER_GEN)" object paths=./placement/...
	for m in $(MODULES); do (cd $$m && PATH="$(dir $(CONTROLLER_GEN)):$$PATH" go generate ./... && go mod tidy) || exit 1; done

check-generated: generate
	@test -z "$$(git status --porcelain)" || { git status --short; echo "commit these, which differ after 'make generate'"; exit 1; }

check-api:
	cd e2e && go test -count=1 ./api

record-api:
	cd e2e && go test ./api -update

bench:
	go test -p=1 -run='^$$' -bench=. -benchmem $(BENCHFLAGS) ./...
	cd e2e/peers && go test -run='^$$' -bench=. -benchtime=100000x $(BENCHFLAGS) .

fuzz:
	for p in $$(go list ./...); do for f in $$(go test -list='^Fuzz' $$p | grep '^Fuzz'); do \
		go test -run='^$$' -fuzz="^$$f\$$" -fuzztime=$(FUZZTIME) -fuzzminimizetime=10x $$p || exit 1; done; done

# $(call conda,directory,packages,the variable that names the user's own copy)
define conda
@command -v micromamba >/dev/null || { echo "need $(2): install micromamba, or set $(3)"; exit 1; }
micromamba create -q -y -p "$(1)" --override-channels -c conda-forge $(2)
endef

$(TOOLS)/kubernetes-%/bin/kube-apiserver:
	$(call conda,$(TOOLS)/kubernetes-$*,kubernetes-server=$* kubernetes-client=$* etcd=3.4.16,KUBE_BIN to a directory of these binaries)

$(TOOLS)/golangci-lint-%/bin/golangci-lint:
	$(call conda,$(TOOLS)/golangci-lint-$*,golangci-lint=$*,GOLANGCI_LINT to its path)

$(CONTROLLER_GEN):
	GOFLAGS= GOBIN="$(@D)" go install sigs.k8s.io/controller-tools/cmd/controller-gen@$(CONTROLLER_GEN_VERSION)
