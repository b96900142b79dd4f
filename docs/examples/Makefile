# Build and run the examples against a generated library:
#
#   make -C docs/examples LIBRARY=../../out/bls12-381

LIBRARY ?= ../../out/bls12-381
BUILD = build
CFLAGS ?= -O2

EXAMPLES = boneh_franklin ecdaa kzg threads threshold_bls
PREFIX := $(basename $(notdir $(wildcard $(LIBRARY)/include/*.h)))
CAPITALS := $(shell echo $(PREFIX) | tr a-z A-Z)
ARCHIVE = $(abspath $(BUILD))/$(PREFIX)/lib$(PREFIX).a

ifeq ($(PREFIX),)
$(error $(LIBRARY) is not a generated library: set LIBRARY to a folder from `pairsmith generate`)
endif

.PHONY: run FORCE

run: $(EXAMPLES:%=$(BUILD)/$(PREFIX)/%)
	@set -e; for example in $^; do echo "$$example"; "$$example"; done

$(BUILD)/$(PREFIX)/%: %.c example.h $(ARCHIVE)
	$(CC) -std=c99 -Wall -Wextra -pthread $(CFLAGS) -I$(LIBRARY)/include -DLIBRARY_HEADER='"$(PREFIX).h"' \
	    -DLIBRARY_PREFIX=$(PREFIX) -DLIBRARY_CAPITALS=$(CAPITALS) $< $(ARCHIVE) -o $@

$(ARCHIVE): FORCE
	$(MAKE) -C $(LIBRARY) BUILD=$(@D) CFLAGS="$(CFLAGS)"
