# `make install`, `make uninstall` and `make dist`. doc/packaging.md describes them.

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
includedir ?= $(prefix)/include
libdir ?= $(prefix)/lib
datadir ?= $(prefix)/share
mandir ?= $(datadir)/man
docdir ?= $(datadir)/doc/lanewise
# Only in GCC's own folder does the short form -fplugin=lanewise find it.
plugindir ?= $(abspath $(GCC_PLUGIN_DIR))
pkgconfigdir ?= $(libdir)/pkgconfig
cmakedir ?= $(libdir)/cmake/lanewise
INSTALL ?= install

headers := lanewise.h lanewise_vector.h
manual_files = $(patsubst doc/%,%,$(sort $(wildcard doc/*.md doc/*.svg) \
  $(shell find doc/examples -name build -prune -o -type f \( -name '*.[ch]' -o -name '*.cc' \
    -o -name Makefile -o -name CMakeLists.txt -o -name meson.build \) -print)))

# $(call install_edited,SOURCE,DESTINATION,SED OPTIONS) writes nothing into the checkout.
install_edited = $(INSTALL) -D -m 644 $(1) "$(DESTDIR)$(2)" && sed -i $(3) "$(DESTDIR)$(2)"
fill_template = $(foreach name,VERSION prefix includedir plugindir cmakedir,-e 's|@$(name)@|$($(name))|g') \
  -e 's|@GCC_VERSION@|$(shell $(TARGET_GCC) -dumpfullversion)|g' \
  -e 's|@GCC_TARGET@|$(shell $(TARGET_GCC) -dumpmachine)|g'
# Installed, the README lies beside the pages.
flatten_links := 's|](doc/|](|g'

.PHONY: install uninstall dist check-packages

install: $(PLUGIN)
	$(INSTALL) -D -m 755 $(PLUGIN) "$(DESTDIR)$(plugindir)/lanewise.so"
	$(INSTALL) -D -m 644 -t "$(DESTDIR)$(includedir)" $(headers:%=include/%)
	@$(call install_edited,packaging/lanewise.pc.in,$(pkgconfigdir)/lanewise.pc,$(fill_template))
	@$(call install_edited,packaging/config.cmake.in,$(cmakedir)/lanewise-config.cmake,$(fill_template))
	@$(call install_edited,packaging/config-version.cmake.in,$(cmakedir)/lanewise-config-version.cmake, \
	  $(fill_template))
	@$(call install_edited,doc/lanewise.7,$(mandir)/man7/lanewise.7, \
	  's|/usr/local/share/doc/lanewise|$(docdir)|')
	@$(call install_edited,README.md,$(docdir)/README.md,$(flatten_links))
	@set -e; for file in $(manual_files); do \
	  $(INSTALL) -D -m 644 doc/$$file "$(DESTDIR)$(docdir)/$$file"; \
	done
	@echo "Installed the pkg-config file, the CMake package and the manual under $(DESTDIR)$(prefix)"

# A folder goes only if that leaves it empty.
uninstall:
	rm -f "$(DESTDIR)$(plugindir)/lanewise.so" $(headers:%="$(DESTDIR)$(includedir)/%")
	@rm -f "$(DESTDIR)$(pkgconfigdir)/lanewise.pc" "$(DESTDIR)$(mandir)/man7/lanewise.7" \
	  "$(DESTDIR)$(cmakedir)/lanewise-config.cmake" "$(DESTDIR)$(cmakedir)/lanewise-config-version.cmake" \
	  $(foreach file,README.md $(manual_files),"$(DESTDIR)$(docdir)/$(file)")
	@for folder in "$(docdir)" "$(cmakedir)"; do \
	  [ ! -d "$(DESTDIR)$$folder" ] || find "$(DESTDIR)$$folder" -type d -empty -delete; \
	done
	@for folder in "$(pkgconfigdir)" "$(libdir)/cmake" "$(mandir)/man7" "$(datadir)/doc"; do \
	  [ ! -d "$(DESTDIR)$$folder" ] || rmdir --ignore-fail-on-non-empty "$(DESTDIR)$$folder"; \
	done

TARBALL ?= $(BUILD)/lanewise-$(VERSION).tar.gz
dist_files = $(sort $(wildcard .ci .clang-format .clang-tidy Makefile CMakeLists.txt meson.build COPYING *.md) \
  bench debian doc include mk packaging passes plugin scripts testsuite tools)

dist:
	@mkdir -p $(dir $(TARBALL))
	@tar -czf $(TARBALL) --sort=name --owner=0 --group=0 --numeric-owner \
	  --exclude-from=debian/.gitignore --transform 's|^|lanewise-$(VERSION)/|' $(dist_files)
	@echo "Wrote $(TARBALL)"

check-packages: dist
	@scripts/check-packages $(TARBALL)
