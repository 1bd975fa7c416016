# `make format` lays out the code. `make lint` checks it; `make tidy-FILE` checks one C file.

CODE := $(shell find src tests docs packaging -name '*.[ch]' 2>/dev/null)
SCRIPTS := $(wildcard .ci/run packaging/*.bash) $(shell find tests docs packaging -name '*.sh' 2>/dev/null)
TIDY := $(addprefix tidy-,$(filter %.c,$(CODE)))

.PHONY: format lint $(TIDY)

format:
	@clang-format -i $(CODE)

$(TIDY): tidy-%:
	@said=$$(clang-tidy --quiet $* -- -std=c11 $(INCLUDES) -Itests 2>&1) || { echo "$$said"; exit 1; }

lint:
	@sh packaging/needs.sh --install build test clang-format clang-tidy shellcheck flake8
	@clang-format --dry-run --Werror $(CODE)
	shellcheck $(SCRIPTS)
	flake8 --max-line-length 100 tests packaging
	@$(MAKE) --no-print-directory --keep-going -j$(JOBS) $(TIDY)
