# make record-engines    flies bodies in the real engines, and writes what the tests replay.
# make lint-engines      checks the types of the adapters.

ENGINE_MODULES := tests/engines/node_modules/.package-lock.json
NATIVE_ENGINE_FLAGS := -isystem /usr/include/bullet

.PHONY: record-engines lint-engines

$(ENGINE_MODULES): tests/engines/package-lock.json
	cd tests/engines && npm ci --ignore-scripts --no-audit --no-fund

$(BUILD)/obj/tests/engines/%: private CPPFLAGS += $(NATIVE_ENGINE_FLAGS)

$(BUILD)/native-engines: $(call objects,tests/engines/native.cc)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -lbox2d -lchipmunk -lode -lmujoco \
	    -lBulletDynamics -lBulletCollision -lLinearMath -o $@

record-engines: $(ENGINE_MODULES)
	@scripts/setup.sh build engines
	@$(MAKE) --no-print-directory $(BUILD)/native-engines
	node tests/engines/record.ts $(BUILD)/native-engines

lint-engines: $(ENGINE_MODULES)
	cd tests/engines && npx --no-install tsc

test-engines: web $(ENGINE_MODULES)
	LIBDRAG="$(abspath $(BUILD))/web-parts/package/index.js" node --test tests/engines/aim.test.ts
