# `make demo`: one program, built with and without the plugin.

DEMO := $(BUILD)/demo

.PHONY: demo

demo: $(PLUGIN)
	@mkdir -p $(DEMO)
	$(TARGET_GCC) -O2 doc/examples/demo.c -o $(DEMO)/stock
	$(TARGET_GCC) -O2 -fplugin=$(PLUGIN) -fopt-info-vec doc/examples/demo.c -o $(DEMO)/lanewise
	@$(DEMO)/stock >$(DEMO)/output && $(DEMO)/lanewise >>$(DEMO)/output
	@awk -F ': ' '{ print (NR == 1 ? "\nstock GCC:     " : "with Lanewise: ") $$0; \
	    result[NR] = $$1; time[NR] = $$2 + 0 } \
	  END { if (result[1] != result[2]) { print "The results differ."; exit 1 } \
	    printf "The same results, %.1f times as fast.\n", time[1] / time[2] }' $(DEMO)/output
