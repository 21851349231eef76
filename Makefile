# Each target first installs the system packages that it needs. See docs/install.md.

# Not /usr/local for everyone: under sudo, Swift is seldom on the PATH.
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
# For `make run ARGS=flow`, `make test ARGS='--filter Mesh'` and `make bench ARGS=tiles`.
ARGS ?=
SWIFT_FLAGS ?=

glaze := .build/release/glaze

.PHONY: build run test test-drivers lint format bench gallery install uninstall dist clean

# Swift's runtime is linked in, so the binary can leave this machine. lld links it because the
# GNU linkers warn about a call to mktemp in Foundation.
build:
	@scripts/install-packages build
	swift build -c release --static-swift-stdlib -Xswiftc -use-ld=lld --product glaze $(SWIFT_FLAGS)

run: build
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(glaze) $(ARGS)
else
	$(glaze) render $(or $(ARGS),tiles) -o glaze.png
	$(glaze) bench $(or $(ARGS),tiles)
	@echo "There is no window because neither DISPLAY nor WAYLAND_DISPLAY is set."
	@echo "The picture is in glaze.png."
endif

test:
	@scripts/install-packages build test
	swift test $(SWIFT_FLAGS) $(ARGS)

test-drivers:
	@scripts/install-packages build test drivers
	scripts/test-drivers $(SWIFT_FLAGS) $(ARGS)

# mypy needs the types of what the benchmarks import.
lint: .build/venv/scripts .build/venv/Benchmarks
	@scripts/install-packages lint
	scripts/lint

format:
	git ls-files -z '*.swift' | xargs -0 swift format --in-place --parallel

bench: build .build/venv/Benchmarks
	@scripts/install-packages bench
	.build/venv/bin/python3 Benchmarks/run_all.py $(glaze) $(ARGS)

gallery: build
	scripts/gallery

install: build
	scripts/install $(glaze) "$(DESTDIR)$(PREFIX)"

uninstall:
	scripts/install --remove "$(DESTDIR)$(PREFIX)"

dist: build
	@scripts/install-packages dist
	scripts/make-archive $(glaze) dist

clean:
	rm -rf .build dist

# Marks a folder's Python requirements as installed.
.build/venv/%: %/requirements.txt
	@scripts/install-packages python
	python3 -m venv .build/venv
	.build/venv/bin/pip install --quiet --requirement $<
	@touch $@
