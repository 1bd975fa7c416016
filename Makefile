# make          build ./shoal            make run       build it and start it
# make test     the tests                make install   copy it under PREFIX
# More targets are in tests/*.mk and packaging/*.mk; docs/contributing.md lists them all.

CFLAGS ?= -O3 -g
BUILD ?= build
PROGRAM ?= shoal

# Your own rules: make RULES="mine.c yours.c". The file mine.c defines mine_rule.
RULES ?=

# Homebrew and FreeBSD keep packages where the compiler does not look. Homebrew puts ncurses further
# aside still, because macOS has an old one of its own.
PACKAGES_ON_Darwin = $(shell brew --prefix 2>/dev/null)
PACKAGES_ON_FreeBSD = /usr/local
PACKAGES := $(PACKAGES_ON_$(shell uname))
ifneq ($(PACKAGES),)
PKG_CONFIG ?= env PKG_CONFIG_PATH=$(PACKAGES)/opt/ncurses/lib/pkgconfig:$(PKG_CONFIG_PATH) pkg-config
PACKAGE_HEADERS := -isystem$(PACKAGES)/include
LDLIBS += -L$(PACKAGES)/lib
endif
PKG_CONFIG ?= pkg-config
NEEDS = CC="$(CC)" CPPFLAGS="$(PACKAGE_HEADERS) $(subst ",,$(CPPFLAGS))" PKG_CONFIG="$(PKG_CONFIG)" \
	sh packaging/needs.sh

LIBRARIES := ncursesw cglm inih libutf8proc
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
INCLUDES = -Isrc -D_GNU_SOURCE $(patsubst -I%,-isystem%,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))) \
	$(PACKAGE_HEADERS)

# For src/base/wide.h.
CLONING := $(shell echo '__attribute__((target_clones("avx2", "default"))) int one(void) { return 1; }' | \
	$(CC) -Werror -x c -S -o /dev/null - 2>/dev/null && echo -DCAN_CLONE_FUNCTIONS)

# Fusing a multiply and an add changes the last bit, so that flag goes after the user's. The two
# before it let the compiler work on several animals at once, and change no result.
COMPILE = $(CC) -std=c11 -pthread $(INCLUDES) $(CLONING) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) \
	-fno-math-errno -fno-trapping-math -ffp-contract=off
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LDLIBS += $(shell $(PKG_CONFIG) --libs ncursesw inih libutf8proc 2>/dev/null) -lcsv -lm

# Your rules get a prefix, since a later release may add a built-in rule of the same name.
YOURS := $(basename $(notdir $(RULES)))
RENAMING := $(foreach name,$(YOURS),-D$(name)_rule=your_$(name)_rule)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
EMBEDDED := presets lessons replaced_lessons
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(EMBEDDED:%=$(BUILD)/%.o) \
	$(addprefix $(BUILD)/more/,$(notdir $(RULES:.c=.o)))
LIBRARY_OBJECTS := $(filter-out %/app/main.o,$(OBJECTS))
JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

.PHONY: all run clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run:
	@$(NEEDS) --install build
	@$(MAKE) --no-print-directory -j$(JOBS) all
	./$(PROGRAM)

$(PROGRAM): $(OBJECTS) $(BUILD)/contents
	@echo "link $@"
	@$(LINK) -o $@ $(OBJECTS) $(LDLIBS)

# Each of these two files changes only when what it records does, and so rebuilds what it must.
record = mkdir -p $(@D); echo '$(subst ','\'',$(1))' | cmp -s - $@ || echo '$(subst ','\'',$(1))' >$@

$(BUILD)/flags: FORCE
	@$(NEEDS) build
	@$(call record,$(COMPILE) $(LDFLAGS))

$(BUILD)/contents: FORCE
	@$(call record,$(RULES) $(SOURCES) $(wildcard presets/*.ini lessons/*.ini lessons/replaced/*.ini))

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(COMPILE) $(FILE_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/src/rules/list.o: FILE_FLAGS = '-DMORE_RULES=$(patsubst %,RULE(your_%),$(YOURS))'
$(BUILD)/src/rules/list.o: $(BUILD)/contents

# These are compiled every time, since the next student's file has the same name and may be older.
vpath %.c $(dir $(RULES))
$(BUILD)/more/%.o: %.c $(BUILD)/flags FORCE
	@mkdir -p $(@D)
	$(COMPILE) $(RENAMING) -c -o $@ $<

$(BUILD)/presets.c: $(sort $(wildcard presets/*.ini))
$(BUILD)/lessons.c: $(sort $(wildcard lessons/*.ini))
$(BUILD)/replaced_lessons.c: $(sort $(wildcard lessons/replaced/*.ini))
$(EMBEDDED:%=$(BUILD)/%.c): $(BUILD)/%.c: packaging/embed.sh $(BUILD)/contents
	@sh packaging/embed.sh builtin_$* $(filter %.ini,$^) >$@

$(EMBEDDED:%=$(BUILD)/%.o): %.o: %.c $(BUILD)/flags
	@$(COMPILE) -c -o $@ $<

clean:
	rm -rf $(BUILD) $(PROGRAM)

-include $(wildcard tests/*.mk packaging/*.mk)
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)
