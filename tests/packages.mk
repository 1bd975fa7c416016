# Builds shoal in each way that it is shipped, and runs the result.

.PHONY: test-packages

test-packages:
	@sh packaging/needs.sh --install build test dpkg-dev lintian man-db git
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(BUILD)/tests/packages/packages_test
	@SHOAL="$(abspath $(PROGRAM))" $(BUILD)/tests/packages/packages_test
