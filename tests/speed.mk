# make bench            time shoal against its targets; PARTS="rivals reef" picks some
# make bench-release    time sweeps and a seat against the first release; needs the git history
# make same-compilers   one hash from gcc and clang, each at -O0 and -O2
# make same-arm64       one hash from an arm64 build, run by qemu
# make same-threads     one hash, and no race, under ThreadSanitizer

.PHONY: bench bench-release same-compilers same-arm64 same-threads

# The Python to use is the one that lies beside Numba's own program.
bench: $(PROGRAM)
	@sh packaging/needs.sh --install time
	@numba=$$(sh tests/conda_program.sh $(abspath $(BUILD))/tools numba 0.68 scipy) && \
		OPENBLAS_NUM_THREADS=1 "$$(dirname "$$numba")/python3" -B tests/bench/bench.py \
		$(abspath $(PROGRAM)) $(PARTS)

FIRST_RELEASE := f338592
RELEASE = $(abspath $(BUILD))/release-$(FIRST_RELEASE)

$(RELEASE)/shoal:
	@mkdir -p $(@D)
	@git archive --output=$(@D).tar $(FIRST_RELEASE)
	@tar -xf $(@D).tar -C $(@D)
	@$(MAKE) --silent -C $(@D) -j$(JOBS) BUILD=build PROGRAM=shoal >/dev/null

bench-release: $(PROGRAM) $(RELEASE)/shoal
	@sh packaging/needs.sh --install python3
	@python3 -B tests/bench/release.py $(abspath $(PROGRAM)) $(RELEASE)

# Builds $(BUILD)/NAME/shoal: $(call build_variant,NAME,VARIABLES)
build_variant = $(MAKE) --silent -j$(JOBS) BUILD=$(BUILD)/$(1) PROGRAM=$(BUILD)/$(1)/shoal $(2) >/dev/null
one_hash = sh tests/one_hash.sh $(abspath $(PROGRAM))

same-compilers: $(PROGRAM)
	@sh packaging/needs.sh --install clang
	@$(call build_variant,gcc-O0,CC=gcc CFLAGS=-O0)
	@$(call build_variant,gcc-O2,CC=gcc CFLAGS=-O2)
	@$(call build_variant,clang-O0,CC=clang CFLAGS=-O0)
	@$(call build_variant,clang-O2,CC=clang CFLAGS=-O2)
	@$(one_hash) $(foreach name,gcc-O0 gcc-O2 clang-O0 clang-O2,$(BUILD)/$(name)/shoal)

ARM64 = $(abspath $(BUILD))/arm64-libraries

$(ARM64)/unpacked: tests/arm64_libraries.sh
	@sh $< $(@D)
	@touch $@

# The headers of the libraries are the same for every processor, so the system's will do.
same-arm64: $(PROGRAM) $(ARM64)/unpacked
	@sh packaging/needs.sh --install gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
	@$(call build_variant,arm64,CC=aarch64-linux-gnu-gcc CFLAGS=-O3 \
		CPPFLAGS="-idirafter /usr/include" LDFLAGS="-static -L$(ARM64)/usr/lib/aarch64-linux-gnu")
	@CROWD_TICKS=500 $(one_hash) 'qemu-aarch64 $(BUILD)/arm64/shoal'

same-threads: $(PROGRAM)
	@$(call build_variant,tsan,CC=gcc CFLAGS="-O1 -g -fsanitize=thread")
	@TSAN_OPTIONS=halt_on_error=1 $(one_hash) $(BUILD)/tsan/shoal
