# make coefficients    fits libdrag's polynomials again.

.PHONY: coefficients

fit = scripts/coefficients/generate.sh $(1) $$bits >$(BUILD)/fit.h && mv $(BUILD)/fit.h $(2)_f$$bits.h

coefficients:
	@scripts/setup.sh coefficients
	@mkdir -p $(BUILD)
	for bits in 32 64; do \
	    $(call fit,elementary,solvers/math/coefficients) && \
	    $(call fit,arcs,solvers/stable/arrival) && \
	    $(call fit,branch,solvers/stable/branch) || exit; done
	awk -f scripts/coefficients/table.awk | clang-format-22 --assume-filename=table.c >$(BUILD)/fit.h
	mv $(BUILD)/fit.h solvers/methods/table_values.h
