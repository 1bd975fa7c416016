# `make test-exports` has real programs read what shoal exports.

.PHONY: test-exports

test-exports: $(PROGRAM)
	@sh packaging/needs.sh --install povray python3-ase asciinema libreoffice-calc-nogui
	@SHOAL="$(abspath $(PROGRAM))" /usr/bin/python3 tests/exports.py

# `make test-statistics` holds the statistics to SciPy's.
.PHONY: test-statistics

test-statistics: $(PROGRAM)
	@sh packaging/needs.sh --install python3-scipy
	@SHOAL="$(abspath $(PROGRAM))" /usr/bin/python3 tests/against_scipy.py
