# Builds $(BUILD)/lanewise.so for $(TARGET_GCC). CC and CXX are the host's compilers.

VERSION := 1.0.0
TARGET_GCC ?= gcc
BUILD ?= build
CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
NM ?= nm
OBJCOPY ?= objcopy
# `make lint` sets this to -Werror.
WERROR ?=

PLUGIN := $(BUILD)/lanewise.so
GCC_PLUGIN_DIR := $(shell $(TARGET_GCC) -print-file-name=plugin)

C_SOURCES := $(sort $(wildcard plugin/*.c plugin/*/*.c passes/*.c passes/*/*.c passes/*/*/*.c))
CXX_SOURCES := $(sort $(wildcard plugin/*.cc plugin/*/*.cc))
RULES := passes/operation/operations.rules $(sort $(wildcard passes/rules/*.rules))
RULES_TEXT := $(BUILD)/rules_text.c
OBJECTS := $(patsubst %,$(BUILD)/%.o,$(C_SOURCES) $(CXX_SOURCES)) $(RULES_TEXT).o

COMMON_FLAGS = -I. -fPIC -fvisibility=hidden -Wall -Wextra $(WERROR) \
  $(join $(addprefix -DLANEWISE_,MAJOR= MINOR= PATCH=),$(subst ., ,$(VERSION)))
# The passes never see GCC's headers.
OWN_CFLAGS = -std=c11 $(COMMON_FLAGS) -Wstrict-prototypes -Wmissing-prototypes
# A compiler installed under its own prefix keeps gmp.h there.
OWN_CXXFLAGS = -std=gnu++17 -fno-rtti -fno-exceptions -fno-threadsafe-statics $(COMMON_FLAGS) \
  -isystem $(GCC_PLUGIN_DIR)/include -idirafter $(GCC_PLUGIN_DIR)/../../../../../include
# Not by $(CXX): loading the C++ library would add a millisecond to every compilation.
LINK = $(CC) -shared $(CXXFLAGS) $(LDFLAGS) -Wl,--version-script=plugin/exports.map

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(PLUGIN)

# What the first link leaves undefined and unversioned is GCC's. Made weak, those symbols let the
# object load into the wrong compiler, so that the version check can say what is wrong.
$(PLUGIN): $(OBJECTS) plugin/exports.map
	$(LINK) -o $@ $(OBJECTS) -lm
	$(NM) -Du $@ | sed -n 's/^ *U \([^@]*\)$$/\1/p' >$(BUILD)/gcc-symbols
	$(CXX) -r -flinker-output=nolto-rel $(CXXFLAGS) -o $(BUILD)/whole.o $(OBJECTS)
	$(OBJCOPY) --weaken-symbols=$(BUILD)/gcc-symbols $(BUILD)/whole.o
	$(LINK) -o $@ $(BUILD)/whole.o -lm

$(BUILD)/%.c.o: %.c | $(BUILD)/compiler
	@mkdir -p $(@D)
	$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# GCC's headers take most of a C++ file's time, so they are precompiled. The front ends' headers
# cannot follow them.
PRECOMPILED := $(BUILD)/precompiled.h
$(PRECOMPILED).gch: plugin/ir/gcc.h $(BUILD)/compiler
	echo '#include "$<"' >$(PRECOMPILED)
	$(CXX) $(OWN_CXXFLAGS) $(CPPFLAGS) $(CXXFLAGS) -x c++-header -o $@ $(PRECOMPILED)

precompiled_flags = $(if $(filter %_front_end.cc,$<),,-include $(PRECOMPILED))

$(BUILD)/%.cc.o: %.cc $(BUILD)/compiler | $(PRECOMPILED).gch
	@mkdir -p $(@D)
	$(CXX) $(OWN_CXXFLAGS) $(precompiled_flags) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

# The rules as one string, which the plugin parses when it first meets a vector.
$(RULES_TEXT).o: $(RULES) | $(BUILD)/compiler
	{ echo 'const char rules_text[] ='; sed 's/#.*//; s/^ */" /; s/$$/"/' $^; echo ';'; } >$(RULES_TEXT)
	$(CC) $(OWN_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $(RULES_TEXT)

# Names the compiler that this folder is built for, so that another one rebuilds the boundary.
$(BUILD)/compiler: FORCE
	@scripts/check-build-tools "$(TARGET_GCC)" "$(CXX)"
	@mkdir -p $(@D)
	@{ echo $(GCC_PLUGIN_DIR) $(VERSION); $(TARGET_GCC) --version; } >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

FORCE:

clean:
	rm -rf $(BUILD)

-include $(OBJECTS:.o=.d)
include $(sort $(wildcard mk/*.mk))
