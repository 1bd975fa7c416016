# Installing, and the three kinds of release file. Those go into $(BUILD).

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*SHOAL_VERSION "\(.*\)"/\1/p' src/app/commands.h)
ROOT = $(DESTDIR)$(PREFIX)
MANUAL := $(wildcard docs/*.md docs/*.gif docs/*.c)

.PHONY: install uninstall dist deb static reference picture

# BSD's install makes no folders on the way: $(call put,MODE,FILES,FOLDER,NEW NAME IF ANY)
put = umask 022 && mkdir -p "$(ROOT)/$(3)" && install -m $(1) $(2) "$(ROOT)/$(3)/$(4)"

install: $(PROGRAM)
	$(call put,755,$(PROGRAM),bin,shoal)
	$(call put,644,packaging/shoal.1,share/man/man1)
	$(call put,644,packaging/shoal.bash,share/bash-completion/completions,shoal)
	$(call put,644,README.md,share/doc/shoal)
	$(call put,644,packaging/shoal-browser.service,share/doc/shoal/packaging)
	@$(call put,644,$(MANUAL),share/doc/shoal/docs)

uninstall:
	rm -f "$(ROOT)/bin/shoal" "$(ROOT)/share/man/man1/shoal.1" \
		"$(ROOT)/share/bash-completion/completions/shoal"
	rm -rf "$(ROOT)/share/doc/shoal"

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/shoal-$(VERSION).tar.gz --owner=0 --group=0 --sort=name \
		--transform 's,^,shoal-$(VERSION)/,' \
		Makefile README.md LICENSE .ci .clang-format .clang-tidy .gitignore docs lessons packaging presets src tests

deb:
	@sh packaging/needs.sh --install build dpkg-dev
	rm -rf $(BUILD)/deb/root
	$(MAKE) -j$(JOBS) install BUILD=$(BUILD)/deb PROGRAM=$(BUILD)/deb/shoal \
		DESTDIR=$(BUILD)/deb/root PREFIX=/usr CPPFLAGS="$$(dpkg-buildflags --get CPPFLAGS)" \
		CFLAGS="$$(dpkg-buildflags --get CFLAGS) -O3" LDFLAGS="$$(dpkg-buildflags --get LDFLAGS) -Wl,-z,now"
	sh packaging/deb.sh $(BUILD)/deb/root $(VERSION) $(BUILD)

# A server may have no terminal descriptions where this ncurses looks, so one is built in.
static:
	@sh packaging/needs.sh --install build
	$(MAKE) -j$(JOBS) BUILD=$(BUILD)/static PROGRAM=$(BUILD)/shoal-static LDFLAGS="$(LDFLAGS) -static -s" \
		LDLIBS="$$($(PKG_CONFIG) --static --libs ncursesw inih libutf8proc) -lcsv -lm" \
		TERMINFO_FLAG="-DBUILT_IN_TERMINFO='\"$$(infocmp -0 -q -Q2 xterm-256color | tail -n 1)\"'"

$(BUILD)/src/term/%.o: FILE_FLAGS = $(TERMINFO_FLAG)

# The pages that are made from the program's own tables.
reference: $(PROGRAM)
	sh packaging/reference.sh markdown "$(abspath $(PROGRAM))" >docs/reference.md
	sh packaging/reference.sh man "$(abspath $(PROGRAM))" >packaging/shoal.1

picture: $(PROGRAM)
	@sh packaging/needs.sh --install python3-pil python3-pyte fonts-dejavu-core
	"$(abspath $(PROGRAM))" dump reef --format cast --size 116x31 --ticks 270 --every 2 -o $(BUILD)/reef.cast
	/usr/bin/python3 packaging/picture.py $(BUILD)/reef.cast docs/reef.gif
