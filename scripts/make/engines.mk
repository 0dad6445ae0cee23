# make record-engines    flies bodies in the real engines, and writes what the tests replay.
# make test-engines      aims with the npm package and fires in those engines; then records again, and
#                        fails if a recording has changed.

ENGINE_MODULES := tests/engines/node_modules
NATIVE_ENGINE_FLAGS := -isystem /usr/include/bullet

.PHONY: record-engines test-engines

$(BUILD)/obj/tests/engines/%: private CPPFLAGS += $(NATIVE_ENGINE_FLAGS)

$(BUILD)/native-engines: $(call objects,tests/engines/native.cc)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -lbox2d -lchipmunk -lode -lmujoco \
	    -lBulletDynamics -lBulletCollision -lLinearMath -o $@

record-engines: $(ENGINE_MODULES)
	@scripts/setup.sh build engines
	@$(MAKE) --no-print-directory $(BUILD)/native-engines
	node tests/engines/record.ts $(BUILD)/native-engines

test-engines: web $(ENGINE_MODULES)
	LIBDRAG="$(abspath $(BUILD))/web-parts/package/index.js" node --test tests/engines/aim.test.ts
	@rm -rf $(BUILD)/recorded && cp -R tests/data/engines $(BUILD)/recorded
	@$(MAKE) --no-print-directory record-engines
	diff -ru $(BUILD)/recorded tests/data/engines
