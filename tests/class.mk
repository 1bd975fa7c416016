# make test-ssh      a class through a real sshd, with accounts of its own; needs root or sudo
# make bench-class   what a class costs; PARTS="seat slow-link" picks some

.PHONY: test-ssh bench-class

test-ssh: $(BUILD)/tests/ssh/ssh_test $(PROGRAM)
	@sh packaging/needs.sh --install test openssh-server openssh-client
	@sh tests/ssh/school.sh $(PROGRAM) $<

bench-class: $(PROGRAM)
	@sh packaging/needs.sh --install openssh-server openssh-client python3
	@sh tests/ssh/school.sh $(PROGRAM) tests/ssh/bench.py $(PARTS)
