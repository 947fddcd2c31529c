# Targets: all (the default), check, install, uninstall, lint, fuzz, bench, clean.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
CFLAGS ?= -O2

# A build with other settings can stand beside this one: make BUILD=dir BIN=dir/bin ...
BUILD = .build
BIN = bin

# These hold whatever the user's flags are.
LANGUAGE = -std=c11 -D_POSIX_C_SOURCE=200809L -D_FILE_OFFSET_BITS=64 -Isrc
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

TOOLS = $(patsubst src/%.c,%,$(wildcard src/*.c))
PROGRAMS = $(TOOLS:%=$(BIN)/%)
PAGES = $(notdir $(wildcard man/*.[157]))
MODULES = $(sort $(wildcard src/*/*.c))
OBJECTS = $(MODULES:src/%.c=$(BUILD)/%.o)

all: $(PROGRAMS)

# From an archive, each tool links only what it uses.
$(PROGRAMS): $(BIN)/%: $(BUILD)/%.o $(BUILD)/modules.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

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

clean:
	rm -rf $(BUILD) $(PROGRAMS)

.PHONY: all install uninstall clean FORCE
.DELETE_ON_ERROR:
