/* The points that a seed draws from a region. */
#include "bench/sampling/region.h"

/* Output number `index` of the generator SplitMix64 (Steele, Lea and Flood), started at `state`. */
static uint64_t split_mix(uint64_t state, uint64_t index) {
    uint64_t bits = state + (index + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

double random_share(uint64_t seed, uint64_t stream, uint64_t index) {
    return (double)(split_mix(split_mix(seed, stream), index) >> 11) * 0x1p-53;
}

static void draw_inputs(const sampler *self, input_set which, uint64_t index, point *drawn) {
    for (input_id id = 0; which >> id; id++)
        if (which & INPUT_BIT(id))
            drawn->input[id] =
                span_at(self->region.span[id], random_share(self->seed, inputs[id].stream, index));
}

void sampler_draw(const sampler *self, uint64_t first, size_t count, point *points) {
    input_set varied = region_varied(&self->region);
    input_set of_world = varied & (INPUT_BIT(WORLD_INPUTS) - 1), of_shot = varied & ~of_world;
    uint64_t sharing = of_shot ? self->shots_per_world : 1;
    point drawn = region_corner(&self->region);
    for (uint64_t index = first; index < first + count; index++) {
        if (index == first || index % sharing == 0)
            draw_inputs(self, of_world, index / sharing, &drawn);
        draw_inputs(self, of_shot, index, &drawn);
        points[index - first] = drawn;
    }
}
