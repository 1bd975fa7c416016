# `make test-browser` has Chromium do a lesson through ttyd, started as the service file starts it.
# ONLY=Guards runs one class of those tests. Screenshots go to $(BUILD)/browser.

.PHONY: test-browser

test-browser: $(PROGRAM)
	@sh packaging/needs.sh --install chromium chromium-driver python3-selenium python3-websocket \
		fonts-dejavu-core openssl iproute2 procps systemd
	@ttyd=$$(sh tests/conda_program.sh $(abspath $(BUILD))/tools ttyd 1.7.7) && \
		TTYD="$$ttyd" SHOAL="$(abspath $(PROGRAM))" SCREENSHOTS="$(abspath $(BUILD))/browser" \
		/usr/bin/python3 -B tests/browser/browser_test.py $(ONLY)
