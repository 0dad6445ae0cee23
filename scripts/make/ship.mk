# make dist              writes the single header, the Unity package and the source to build/dist/.
# make install           installs the program and libdrag; install-libdrag, the library alone.
# make uninstall         removes them. All three take PREFIX and DESTDIR.
# make test-ports        tests the CMake package, and the Windows DLL under Wine.

VERSION := $(shell sed -n 's/.*DRAG_VERSION "\(.*\)"/\1/p' solvers/drag.h)
SONAME := libdrag.so.$(basename $(VERSION))
PREFIX ?= /usr/local
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
OBJCOPY ?= objcopy
# MinGW's own GCC cannot align the stack for vectors, so clang compiles against its headers.
WINDOWS_CC ?= clang-22 --target=x86_64-w64-mingw32

.PHONY: test-ports dist single-header unity-package tarball install install-libdrag uninstall

# The single header leaves out the methods under study.
SINGLE_HEADER_SOURCES := $(filter-out solvers/methods/% solvers/api/registry.c \
    solvers/api/descriptors.c,$(LIBRARY_SOURCES))
UNITY_PACKAGE := solvers/bindings/unity
COPIED_FILES := $(addprefix $(BUILD)/dist/,Turret.cs drag.c)

dist: single-header tarball unity-package
single-header: $(BUILD)/dist/drag.h $(BUILD)/dist/Drag.cs $(COPIED_FILES)
test-fixtures: single-header $(BUILD)/lib/libdrag.a $(BUILD)/lib/$(SONAME)

$(BUILD)/dist/drag.h: scripts/single-header.sh $(shell find solvers -name '*.[ch]' -o -name '*.inc')
	@mkdir -p $(@D)
	scripts/single-header.sh $(SINGLE_HEADER_SOURCES) >$@

# One file for any C# project: all but the part that needs Unity's physics.
$(BUILD)/dist/Drag.cs: $(addprefix $(UNITY_PACKAGE)/Runtime/,Settings.cs Types.cs World.cs \
    Batches.cs Fit.cs Pins.cs Native.cs)
	@mkdir -p $(@D)
	cat $^ >$@

$(BUILD)/dist/Turret.cs: examples/unity/Turret.cs
$(BUILD)/dist/drag.c: examples/aiming/drag.c
$(COPIED_FILES):
	@mkdir -p $(@D)
	cp $< $@

unity-package:
	@scripts/setup.sh windows
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/dist/org.dragbench.libdrag-$(VERSION).tgz

$(BUILD)/dist/drag.dll: $(BUILD)/dist/drag.c $(BUILD)/dist/drag.h
	$(WINDOWS_CC) -O2 -s -shared -DDRAG_BUILD_DLL $< -o $@

$(BUILD)/dist/libdrag.so: $(BUILD)/lib/$(SONAME)
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/dist/org.dragbench.libdrag-$(VERSION).tgz: scripts/unity-package.sh \
    $(addprefix $(BUILD)/dist/,drag.dll libdrag.so drag.h drag.c) $(shell find $(UNITY_PACKAGE) -type f)
	$< $(@D) $@

tarball:
	@mkdir -p $(BUILD)/dist
	tar -czf $(BUILD)/dist/dragbench-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	    --exclude=node_modules \
	    --transform 's,^,dragbench-$(VERSION)/,S' $(CODE_FOLDERS) scripts \
	    $(wildcard docs Makefile LICENSE *.md *.cff .ci .clang-* .biome.json .gitignore)

libdrag: $(BUILD)/lib/libdrag.a $(BUILD)/lib/$(SONAME)

$(BUILD)/lib/$(SONAME): $(call objects,$(LIBRARY_SOURCES))
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ -lm -o $@

# One object, so that the names which its parts share can be made local.
$(BUILD)/lib/libdrag.a: $(call objects,$(LIBRARY_SOURCES))
	@mkdir -p $(@D) && rm -f $@
	$(LD) -r $^ -o $(@D)/drag.o
	$(OBJCOPY) --localize-hidden $(@D)/drag.o
	$(AR) qcs $@ $(@D)/drag.o

PUBLIC_HEADERS := $(notdir $(wildcard solvers/*.h))
ROOT = $(DESTDIR)$(PREFIX)

install-libdrag: libdrag
	install -d "$(ROOT)/include" "$(ROOT)/lib/pkgconfig"
	install -m 644 $(addprefix solvers/,$(PUBLIC_HEADERS)) "$(ROOT)/include"
	install -m 644 $(BUILD)/lib/libdrag.a $(BUILD)/lib/$(SONAME) "$(ROOT)/lib"
	ln -sf $(SONAME) "$(ROOT)/lib/libdrag.so"
	{ printf 'prefix=%s\nversion=%s\n' "$(PREFIX)" $(VERSION); cat solvers/api/drag.pc.in; } \
	    >$(BUILD)/lib/drag.pc
	install -m 644 $(BUILD)/lib/drag.pc "$(ROOT)/lib/pkgconfig"

install: all install-libdrag
	install -d "$(ROOT)/bin" "$(ROOT)/share/man/man1"
	install -m 755 $(BUILD)/dragbench "$(ROOT)/bin"
	install -m 644 docs/dragbench.1 "$(ROOT)/share/man/man1"
	$(if $(wildcard $(PEERS)),install -D -m 644 -t "$(ROOT)/lib/dragbench" $(wildcard $(PEERS)))

INSTALLED = bin/dragbench share/man/man1/dragbench.1 $(addprefix include/,$(PUBLIC_HEADERS)) \
    $(addprefix lib/,libdrag.a libdrag.so $(SONAME) pkgconfig/drag.pc) \
    $(addprefix lib/dragbench/,$(notdir $(PEERS)))

uninstall:
	rm -f $(addprefix "$(ROOT)"/,$(INSTALLED))
	[ ! -d "$(ROOT)/lib/dragbench" ] || rmdir --ignore-fail-on-non-empty "$(ROOT)/lib/dragbench"

test-ports: unity-package
	@scripts/setup.sh build wine
	@$(MAKE) --no-print-directory -j$(JOBS) libdrag $(BUILD)/fingerprint
	@BUILD="$(abspath $(BUILD))" scripts/run-tests.sh tests/shipping/ports.sh
