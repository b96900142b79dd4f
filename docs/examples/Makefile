# Build and run the examples against a generated library:
#
#   make -C docs/examples LIBRARY=../../out/bls12-381

LIBRARY ?= ../../out/bls12-381
BUILD = build
CFLAGS ?= -O2

EXAMPLES = bbs boneh_franklin ecdaa kzg short_signatures threads threshold_bls
PREFIX := $(basename $(notdir $(wildcard $(LIBRARY)/include/*.h)))
CAPITALS := $(shell echo $(PREFIX) | tr a-z A-Z)
ARCHIVE = $(abspath $(BUILD))/$(PREFIX)/lib$(PREFIX).a

# A library in characteristic 3 has what these two need: EXAMPLES="boneh_franklin short_signatures".

ifeq ($(PREFIX),)
$(error $(LIBRARY) is not a generated library: set LIBRARY to a folder from `pairsmith generate`)
endif

.PHONY: run groth16 FORCE

run: $(EXAMPLES:%=$(BUILD)/$(PREFIX)/%)
	@set -e; for example in $^; do echo "$$example"; "$$example"; done

# Its proof is on bn254.
groth16: $(BUILD)/$(PREFIX)/groth16
	$< groth16/verification_key.json groth16/proof.json groth16/public.json

$(BUILD)/$(PREFIX)/%: %.c example.h $(ARCHIVE)
	$(CC) -std=c99 -Wall -Wextra -pthread $(CFLAGS) -I$(LIBRARY)/include -DLIBRARY_HEADER='"$(PREFIX).h"' \
	    -DLIBRARY_PREFIX=$(PREFIX) -DLIBRARY_CAPITALS=$(CAPITALS) $< $(ARCHIVE) -o $@

$(ARCHIVE): FORCE
	$(MAKE) -C $(LIBRARY) BUILD=$(@D) CFLAGS="$(CFLAGS)"
