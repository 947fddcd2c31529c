# Targets: all (the default), check, install, uninstall, lint, cross, fuzz, bench, clean.
prefix ?= /usr/local
PREFIX ?= $(prefix)
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
CFLAGS ?= -O2

# A build with other settings can stand beside this one: make BUILD=dir BIN=dir/bin ...
BUILD = .build
BIN = bin

# These hold whatever the user's flags are. macOS hides O_NOFOLLOW and ru_maxrss unless asked.
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64 -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
# macOS keeps POSIX's iconv in a library of its own.
LIBRARIES = $(if $(filter Darwin,$(shell uname)),-liconv)

TOOLS = $(patsubst src/%.c,%,$(wildcard src/*.c))
PROGRAMS = $(TOOLS:%=$(BIN)/%)
PAGES = $(notdir $(wildcard man/*.[157]))
MODULES = $(sort $(wildcard src/*/*.c))
OBJECTS = $(MODULES:src/%.c=$(BUILD)/%.o)

HELPERS = $(patsubst %.c,$(BUILD)/%,$(wildcard t/oracle/*.c t/mistakes/*.c t/tools/*.c))
HELPERS += $(if $(filter Linux,$(shell uname)),$(BUILD)/t/nolock.so)
BENCH_HELPERS = $(patsubst %.c,$(BUILD)/%,$(wildcard t/bench/*.c))
C_FILES = $(wildcard src/*.c src/*/*.[ch] t/*/*.[ch])
SCRIPTS = .ci/run t/run $(wildcard t/*/run t/*.bash t/*.bats)
FUZZERS = form parse stream
FUZZ_FLAGS = -max_total_time=60

all: $(PROGRAMS)

# From an archive, each tool links only what it uses.
$(PROGRAMS): $(BIN)/%: $(BUILD)/%.o $(BUILD)/modules.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) $(LIBRARIES)

$(BUILD)/modules.a: $(OBJECTS)
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/%.o: src/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(OBJECTS:.o=.d) $(TOOLS:%=$(BUILD)/%.d)

# Changes when the compiler or its flags do. Installing takes the build as it stands.
$(BUILD)/settings: export SETTINGS = $(COMPILE) $(LDFLAGS) $(LDLIBS)
$(BUILD)/settings: $(if $(filter install,$(MAKECMDGOALS)),,FORCE)
	@mkdir -p $(@D)
	@printf '%s\n' "$$SETTINGS" | cmp -s - $@ || printf '%s\n' "$$SETTINGS" >$@

install: all
	mkdir -p "$(DESTDIR)$(BINDIR)" $(foreach n,1 5 7,"$(DESTDIR)$(MANDIR)/man$(n)")
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(BINDIR)"
	for n in 1 5 7; do install -m 644 man/*.$$n "$(DESTDIR)$(MANDIR)/man$$n" || exit; done

uninstall:
	for tool in $(TOOLS); do rm -f "$(DESTDIR)$(BINDIR)/$$tool"; done
	for page in $(PAGES); do rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$$page"; done

check: all $(HELPERS)
	BIN="$(abspath $(BIN))" HELPERS="$(abspath $(BUILD))/t" t/run $(TESTS)

bench: all $(BENCH_HELPERS)
	BIN="$(abspath $(BIN))" HELPERS="$(abspath $(BUILD))/t" t/bench/run $(WORKLOADS)

# Oracles, wrong solvers and baselines: one file each, sharing no code with the tools.
# They are not under test, and run thousands of times, so no sanitizer in CFLAGS slows them.
$(BUILD)/t/%: t/%.c $(wildcard t/*/*.h) $(BUILD)/settings
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -o $@ $<

$(BUILD)/t/%.so: t/preload/%.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC -o $@ $<

objects: $(OBJECTS) $(TOOLS:%=$(BUILD)/%.o)

# Compiles for other systems, with their own headers. Nothing is linked or run.
cross:
	for target in aarch64-macos x86_64-freebsd; do \
		$(MAKE) BUILD=$(BUILD)/$$target CC="zig cc -target $$target" CFLAGS='-O2 -Werror' objects || exit; \
	done

# A tiny read size puts the edge of the reader's window at every place in an input.
fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CPPFLAGS=-DREAD_SIZE=23 \
		CFLAGS='-O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all' \
		$(FUZZERS:%=$(BUILD)/fuzz/%-fuzzer)
	for fuzzer in $(FUZZERS); do t/fuzz/run $(BUILD)/fuzz/$$fuzzer-fuzzer $(FUZZ_FLAGS) || exit; done

$(BUILD)/%-fuzzer: t/fuzz/%.c t/fuzz/scratch.c $(BUILD)/modules.a
	$(COMPILE) -fsanitize=fuzzer -o $@ $^

lint: objects
	t/layers/run $(OBJECTS)
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
		xargs -P 4 -I {} clang-tidy --quiet {} -- $(LANGUAGE) -fno-caret-diagnostics
	shellcheck -x $(SCRIPTS)
	mandoc -Tlint -Wwarning man/*

clean:
	rm -rf $(BUILD) $(PROGRAMS)

.PHONY: all install uninstall check bench objects cross fuzz lint clean FORCE
.DELETE_ON_ERROR:
