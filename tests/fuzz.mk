# Each tests/fuzz/NAME_fuzz.c is a libFuzzer target, built with clang under ASan and UBSan.
# `make fuzz-NAME SECONDS=600` runs one; `make fuzz` runs each in turn, briefly.

SECONDS = 10
FUZZ_NAMES := $(patsubst tests/fuzz/%_fuzz.c,%,$(wildcard tests/fuzz/*_fuzz.c))
FUZZ_BUILD := build/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
	-fno-sanitize-coverage=trace-cmp

.PHONY: fuzz fuzzers

$(BUILD)/tests/fuzz/%_fuzz: $(BUILD)/tests/fuzz/%_fuzz.o $(BUILD)/tests/fuzz/fuzz.o $(LIBRARY_OBJECTS)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

fuzzers:
	@sh packaging/needs.sh --install build clang libclang-rt-dev
	@$(MAKE) --no-print-directory -j$(JOBS) CC=clang BUILD=$(FUZZ_BUILD) CFLAGS="$(FUZZ_FLAGS)" \
		$(FUZZ_NAMES:%=$(FUZZ_BUILD)/tests/fuzz/%_fuzz)

run_fuzzers = sh tests/fuzz/run.sh "$(abspath $(PROGRAM))" $(FUZZ_BUILD) $(SECONDS)

fuzz-%: fuzzers $(PROGRAM)
	@$(run_fuzzers) $*

fuzz: fuzzers $(PROGRAM)
	@$(run_fuzzers) $(FUZZ_NAMES)

-include $(wildcard $(BUILD)/tests/fuzz/*.d)
