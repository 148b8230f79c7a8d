CFLAGS ?= -O2
override CFLAGS += $(shell pkg-config --cflags lanewise)
override LDFLAGS += $(shell pkg-config --libs lanewise)

squares: squares.o
