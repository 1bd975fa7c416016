# Each tests/*_test.c is one cmocka program. `make test` runs them all; `make test-NAME` runs one.
# Those in tests/slow/ take minutes, and run with `make test-slow` or `make slow-NAME`.

SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
QUICK_TESTS := $(patsubst tests/%_test.c,test-%,$(wildcard tests/*_test.c))
SLOW_TESTS := $(patsubst tests/slow/%_test.c,slow-%,$(wildcard tests/slow/*_test.c))

.PHONY: test test-slow

$(BUILD)/tests/%.o: FILE_FLAGS = -Itests -Wno-conversion -Wno-format-nonliteral

$(BUILD)/tests/%_test: $(BUILD)/tests/%_test.o $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS)
	@$(LINK) -o $@ $^ $(LDLIBS) $(shell $(PKG_CONFIG) --libs cmocka)

run_test = SHOAL="$(abspath $(PROGRAM))" $<

test-%: $(BUILD)/tests/%_test $(PROGRAM)
	@$(run_test)

slow-%: $(BUILD)/tests/slow/%_test $(PROGRAM)
	@$(run_test)

test:
	@$(NEEDS) --install build test
	@$(MAKE) --no-print-directory --output-sync -j$(JOBS) $(QUICK_TESTS)
	@echo "All $(words $(QUICK_TESTS)) test programs passed."

test-slow:
	@$(NEEDS) --install build test
	@$(MAKE) --no-print-directory $(SLOW_TESTS)
	@echo "All $(words $(SLOW_TESTS)) slow test programs passed."
