# `make other-systems` compiles every file for musl, macOS and FreeBSD, with the headers of their C
# libraries that zig carries. Nothing is linked or run. `make system-NAME` does one of them.

SYSTEMS := x86_64-linux-musl aarch64-macos x86_64-macos x86_64-freebsd
SYSTEMS_BUILD = $(abspath $(BUILD))/systems

.PHONY: other-systems systems-tools objects

# /usr/include would bring glibc's headers along, so the libraries' own are copied out of it.
systems-tools:
	@$(NEEDS) --install build
	@mkdir -p $(SYSTEMS_BUILD)/include
	@cp -RLp $(addprefix /usr/include/,cglm csv.h curses.h ini.h ncurses_dll.h unctrl.h utf8proc.h) \
		$(SYSTEMS_BUILD)/include
	@printf '#if __has_include(<argz.h>)\n#error headers of glibc are in reach\n#endif\n' \
		>$(SYSTEMS_BUILD)/no_glibc.c
	@zig=$$(sh tests/conda_program.sh $(abspath $(BUILD))/tools zig 0.15.2) && \
		ln -sf "$$zig" $(SYSTEMS_BUILD)/zig

objects: $(OBJECTS)

cross_compiler = $(SYSTEMS_BUILD)/zig cc -target $* -isystem $(SYSTEMS_BUILD)/include

# With `true` for pkg-config, no folder of this machine's gets in that way.
system-%: export ZIG_GLOBAL_CACHE_DIR = $(SYSTEMS_BUILD)/cache
system-%: export ZIG_LOCAL_CACHE_DIR = $(SYSTEMS_BUILD)/cache
system-%: systems-tools
	@$(cross_compiler) -c -o $(SYSTEMS_BUILD)/$*.o $(SYSTEMS_BUILD)/no_glibc.c
	@$(MAKE) --silent -j$(JOBS) objects BUILD=$(BUILD)/systems/$* CC="$(cross_compiler)" \
		CFLAGS="-O0 -g0 -fno-sanitize=undefined -Werror" PKG_CONFIG=true RULES=docs/depth.c >/dev/null
	@echo "Every file compiles for $*."

other-systems: $(addprefix system-,$(SYSTEMS))
