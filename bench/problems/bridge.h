/* The reference's two drivers behind one interface, until it has one driver. */
#ifndef BENCH_PROBLEMS_BRIDGE_H
#define BENCH_PROBLEMS_BRIDGE_H

#include "reference/problems/aiming.h"
#include "reference/simulator/simulator.h"

constexpr int REFERENCE_MAX_RESULTS = 15;
constexpr drag_status REFERENCE_NOT_ASKED = DRAG_STATUS_COUNT;

typedef struct bridge_question {
    drag_settings settings;
    drag_problem problem;
    drag_precision precision;
    double input[DRAG_INPUT_ROOM];
} bridge_question;

typedef struct bridge_answer {
    drag_status status[DRAG_MAX_ARCS];
    reference_result result[REFERENCE_MAX_RESULTS];
    reference_answer whole;
} bridge_answer;

typedef struct reference_neighbour {
    bridge_question question;
    bridge_answer answer, carried_back;
    bool jumps;
} reference_neighbour;

typedef struct reference_neighbours {
    int count;
    reference_neighbour at[64];
} reference_neighbours;

typedef struct reference_coefficients {
    long double lambda, fall, gamma, delta;
} reference_coefficients;

typedef struct reference_curve {
    drag_status status;
    reference_coefficients of, change[3];
} reference_curve;

bridge_answer bridge_solve(reference *self, const bridge_question *question);
const reference_neighbours *bridge_nearby(reference *self, const bridge_question *question);
double bridge_miss(reference *self, const bridge_question *question, const bridge_answer *answer,
                   int result, double value);
char *bridge_digits(reference *self, const bridge_question *question, int result, int digits,
                    bool in_degrees);
const char *bridge_landing_objection(drag_problem problem, drag_model model, drag_landing landing);
double bridge_fire(const drag_settings *engine, const bridge_question *question, double value);
reference_curve reference_curve_of(reference *self, const drag_settings *settings);

#ifndef BRIDGE_ITSELF
#define reference_question bridge_question
#define reference_answer bridge_answer
#define reference_solve bridge_solve
#define reference_nearby bridge_nearby
#define reference_miss bridge_miss
#define reference_digits bridge_digits
#define reference_landing_objection bridge_landing_objection
#define simulator_miss bridge_fire
#endif

#endif
