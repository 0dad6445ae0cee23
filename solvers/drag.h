/* libdrag: exact answers for projectiles under linear drag, continuous or as engines step it.
 *
 * y points up, a shot starts at (0, height) and the target plane is y = 0. Angles are radians.
 * Nothing here allocates, keeps global state, does I/O or aborts. Every call returns a status, and
 * its results are NaN unless that is DRAG_OK. A name that ends in `f` works in float.
 *
 * A struct grows only at its end, into its `spare` room, and zero keeps its meaning there. So start
 * from an initialiser or from drag_default_settings. */
#ifndef DRAG_H
#define DRAG_H

#include <stddef.h>
#include <stdint.h>

#define DRAG_VERSION "0.2.0"

/* Define DRAG_BUILD_DLL to compile libdrag, or a plug-in, as a Windows DLL. */
#ifndef DRAG_API
#if defined(_WIN32) && defined(DRAG_BUILD_DLL)
#define DRAG_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DRAG_API __attribute__((visibility("default")))
#else
#define DRAG_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum drag_status {
    DRAG_OK,
    DRAG_UNREACHABLE,  /* no flight does what was asked */
    DRAG_OVERDAMPED,   /* one step's damping stops the body, so it does not follow a curve */
    DRAG_SPEED_CAPPED, /* the engine's speed cap would act during this flight */
    DRAG_OUT_OF_RANGE, /* too large or too small to answer accurately in this precision */
    DRAG_INVALID,      /* an input is not finite, or outside what its name allows */
    DRAG_FAILED,       /* a method under study found no answer; `stable` never returns this */
    DRAG_ASLEEP,       /* the engine puts the body to sleep before it arrives */
    DRAG_STATUS_COUNT
} drag_status;

typedef enum drag_model {
    DRAG_CONTINUOUS,
    DRAG_PHYSX,
    DRAG_JOLT,
    DRAG_BOX2D2,
    DRAG_BOX2D3,
    DRAG_RAPIER,
    DRAG_GODOT,
    DRAG_BULLET,
    DRAG_MOVE_DAMP_GRAVITY,
    DRAG_MOVE_GRAVITY_DAMP,
    DRAG_GRAVITY_DAMP_MOVE,
    DRAG_DAMP_GRAVITY_MOVE,
    DRAG_GRAVITY_MOVE_DAMP,
    DRAG_DAMP_MOVE_GRAVITY,
    DRAG_CUSTOM, /* any linear rule: see `damping_share` */
    DRAG_UNITY_2D,
    DRAG_UNITY_DOTS,
    DRAG_UNREAL,
    DRAG_GODOT4,
    DRAG_GODOT4_2D,
    DRAG_HAVOK,
    DRAG_AVIAN,
    DRAG_CANNON_ES,
    DRAG_MATTER_JS,
    DRAG_PHASER,
    DRAG_CHIPMUNK,
    DRAG_ODE,
    DRAG_MUJOCO,
    DRAG_MINECRAFT_ARROW,
    DRAG_MINECRAFT_THROWN,
    DRAG_MINECRAFT_TNT,
    DRAG_MODEL_COUNT,
    DRAG_UNITY = DRAG_PHYSX
} drag_model;

/* What the setting `drag`, k, means: the share r of its velocity that a body keeps in a step. */
typedef enum drag_damping {
    DRAG_DAMPING_OWN,             /* the model's own law */
    DRAG_DAMPING_SUBTRACT,        /* 1 - k*dt */
    DRAG_DAMPING_DIVIDE,          /* 1/(1 + k*dt) */
    DRAG_DAMPING_EXPONENTIAL,     /* exp(-k*dt) */
    DRAG_DAMPING_KEEP_PER_STEP,   /* k */
    DRAG_DAMPING_LOSS_PER_STEP,   /* 1 - k */
    DRAG_DAMPING_KEEP_PER_SECOND, /* k^dt */
    DRAG_DAMPING_LOSS_PER_SECOND, /* (1 - k)^dt */
    DRAG_DAMPING_COUNT
} drag_damping;

typedef enum drag_move {
    DRAG_MOVE_PLAIN, /* by the velocity that the body has at that point of the step */
    DRAG_MOVE_MEAN,  /* by the mean of its old and new velocities, in an order that moves last */
    DRAG_MOVE_COUNT
} drag_move;

typedef enum drag_landing {
    DRAG_LAND_CURVE, /* where the smooth curve through the steps meets the plane */
    DRAG_LAND_CHORD, /* where the segment between two steps does: what a raycast sees */
    DRAG_LAND_STEP,  /* the first step at or below the plane: what a trigger sees */
    DRAG_LANDING_COUNT
} drag_landing;

typedef enum drag_isa {
    DRAG_ISA_BEST, /* the widest that this processor has */
    DRAG_ISA_PORTABLE,
    DRAG_ISA_AVX2,
    DRAG_ISA_AVX512,
    DRAG_ISA_NEON,
    DRAG_ISA_COUNT
} drag_isa;

#define DRAG_MAX_SUBSTEPS 1000

/* Lengths and times are in the units of the model's preset: m and s for most. */
typedef struct drag_settings {
    drag_model model;
    drag_landing landing;
    drag_isa isa;
    double gravity;   /* m/s^2, a magnitude */
    double drag;      /* 1/s, the engine's damping setting; `continuous`: coefficient / mass */
    double dt;        /* s, the fixed step */
    double max_speed; /* m/s, the engine's cap; INFINITY lifts it, 0 means the engine's own */
    drag_damping damping;
    drag_move move;
    int substeps; /* the parts of one `dt`, up to DRAG_MAX_SUBSTEPS; 0 means the engine's own */
    int no_sleep; /* nonzero: the body never falls asleep */
    /* DRAG_CUSTOM alone: how much of a step's damping, and of its gravity, reaches that step's own
     * move. The first is from 0 to 1; the second passes 1 where gravity is damped, up to 2. */
    double damping_share, gravity_share;
    uint64_t spare[8]; /* must be 0 */
} drag_settings;

/* The order of gravity, damping and movement within a step. */
typedef enum drag_order {
    DRAG_ORDER_CONTINUOUS, /* all at once: the differential equation */
    DRAG_ORDER_GRAVITY_DAMP_MOVE,
    DRAG_ORDER_DAMP_GRAVITY_MOVE,
    DRAG_ORDER_GRAVITY_MOVE_DAMP,
    DRAG_ORDER_DAMP_MOVE_GRAVITY,
    DRAG_ORDER_MOVE_DAMP_GRAVITY,
    DRAG_ORDER_MOVE_GRAVITY_DAMP,
    DRAG_ORDER_CUSTOM,
    DRAG_ORDER_COUNT
} drag_order;

/* How an engine steps a body. */
typedef struct drag_rule {
    drag_order order;
    drag_damping damping;
    drag_move move;
    int substeps;       /* each is the whole rule, over dt/substeps */
    int damps_once;     /* or else gravity and move alone, and the damping follows the last */
    int caps_launch;    /* the cap also acts on a velocity as it is set */
    double max_speed;   /* its cap on the speed, or INFINITY */
    double max_move;    /* its cap on the length of one step, or INFINITY */
    double added_drag;  /* what the engine adds to the setting */
    double sleep_speed; /* a body that stays slower than this; 0 if it never sleeps */
    double sleep_time;  /* for this long falls asleep, and stops */
    int ignores_zero;   /* a setting of 0 switches damping off, whatever the law */
    int sleep_steps;    /* if not 0, the engine counts steps, and sleep_time is so many of them */
    double damping_share, gravity_share;
    uint64_t spare[4];
} drag_rule;

typedef enum drag_evidence {
    DRAG_BY_DEFINITION, /* it names no engine */
    DRAG_RECORDED,      /* held to flights recorded in the engine */
    DRAG_READ_IN_SOURCE,
    DRAG_SECOND_HAND,
    DRAG_EVIDENCE_COUNT
} drag_evidence;

/* A model: its rule and its defaults. */
typedef struct drag_preset {
    const char *name, *summary;
    drag_evidence evidence;
    const char *length_unit, *time_unit; /* "m", "cm", "px" or "block"; "s" or "tick" */
    double gravity, dt;
    double fixed_drag; /* the setting, where the game fixes it; otherwise 0 */
    int drag_is_force; /* the setting is the engine's coefficient divided by the mass */
    drag_rule rule;
} drag_preset;

/* A whole step, of `step` = dt, is v' = r*v - beta*g*step, y' = y + step*(c*v - e*g*step).
 * `loss` is 1 - r, computed without rounding r. */
typedef struct drag_recurrence {
    double step, r, loss, beta, c, e;
} drag_recurrence;

/* With X(t) = (1 - exp(-lambda*t))/lambda, every step lies on
 * x = gamma*vx*X(t), y = height + (gamma*vy - delta)*X(t) - fall*(t - X(t))/lambda. */
typedef struct drag_curve {
    double lambda, fall, gamma, delta;
} drag_curve;

/* Made once by drag_prepare and then only read, by any number of threads. It may be copied. */
typedef struct drag_world {
    drag_status status;     /* what every valid shot returns, unless it is DRAG_OK */
    drag_settings settings; /* as given, with `isa` and `max_speed` resolved */
    drag_recurrence recurrence;
    drag_curve curve;
    drag_rule rule;
    uint64_t spare[8];

    /* The rest is private. */
    int may_sleep;       /* 0 if gravity keeps every body awake, in still air */
    double calm_wind;    /* and in any wind slower than this */
    double gamma_excess; /* gamma - 1, to full relative accuracy */
    double kernel[64];
    float kernelf[64];
} drag_world;

/* The DRAG_VERSION of the library that is running. */
DRAG_API const char *drag_version(void);

/* NULL for a value outside the enum. */
DRAG_API const drag_preset *drag_model_preset(drag_model model);

/* The model's rule, as `damping`, `move`, `substeps`, `max_speed` and `no_sleep` change it. */
DRAG_API drag_rule drag_rule_of(const drag_settings *settings);

/* The `drag` with which a body under these settings slows at `rate`, in the limit of short steps.
 * A rate of 0 gives no drag, which is 1 under the two `keep` laws. Godot 4 adds its own to it. */
DRAG_API double drag_for_rate(const drag_settings *settings, double rate);

/* NULL, or what makes these settings DRAG_INVALID, as a sentence for people. */
DRAG_API const char *drag_settings_objection(const drag_settings *settings);

/* The engine's own gravity, step and rule, landing on the curve. No drag, unless a game fixes it.
 */
DRAG_API drag_settings drag_default_settings(drag_model model);
DRAG_API drag_status drag_prepare(drag_world *world, const drag_settings *settings);

/* Where and when a shot lands. |angle| <= pi/2 and speed >= 0. */
DRAG_API drag_status drag_range(const drag_world *world, double height, double angle, double speed,
                                double *distance, double *time);
DRAG_API drag_status drag_rangef(const drag_world *world, float height, float angle, float speed,
                                 float *distance, float *time);

/* The speed that hits a target `distance` > 0 away, and when. |angle| <= pi/2. */
DRAG_API drag_status drag_speed(const drag_world *world, double height, double angle,
                                double distance, double *speed, double *time);
DRAG_API drag_status drag_speedf(const drag_world *world, float height, float angle, float distance,
                                 float *speed, float *time);

/* The same for arrays of any length and alignment, with a drag_status in each byte of `status`.
 * Results are those of the calls above, bit for bit. An output may be one of the inputs. */
DRAG_API void drag_range_batch(const drag_world *world, size_t count, const double *height,
                               const double *angle, const double *speed, double *distance,
                               double *time, uint8_t *status);
DRAG_API void drag_range_batchf(const drag_world *world, size_t count, const float *height,
                                const float *angle, const float *speed, float *distance,
                                float *time, uint8_t *status);
DRAG_API void drag_speed_batch(const drag_world *world, size_t count, const double *height,
                               const double *angle, const double *distance, double *speed,
                               double *time, uint8_t *status);
DRAG_API void drag_speed_batchf(const drag_world *world, size_t count, const float *height,
                                const float *angle, const float *distance, float *speed,
                                float *time, uint8_t *status);

/* drag_range onto ground that rises from (0, 0) at `slope`, with |slope| <= pi/2. The distance
 * stays horizontal. A slope of 0 gives drag_range's bits. */
DRAG_API drag_status drag_range_on_slope(const drag_world *world, double height, double angle,
                                         double speed, double slope, double *distance,
                                         double *time);
DRAG_API drag_status drag_range_on_slopef(const drag_world *world, float height, float angle,
                                          float speed, float slope, float *distance, float *time);
DRAG_API void drag_range_on_slope_batch(const drag_world *world, size_t count, const double *height,
                                        const double *angle, const double *speed,
                                        const double *slope, double *distance, double *time,
                                        uint8_t *status);
DRAG_API void drag_range_on_slope_batchf(const drag_world *world, size_t count, const float *height,
                                         const float *angle, const float *speed, const float *slope,
                                         float *distance, float *time, uint8_t *status);

/* Degrees to the nearest radians; within +-90 the result stays within +-pi/2. */
DRAG_API double drag_radians(double degrees);
DRAG_API float drag_radiansf(double degrees);

/* The names that the command line and the docs use; NULL for a value outside the enum. */
DRAG_API const char *drag_status_name(drag_status status);
DRAG_API const char *drag_model_name(drag_model model);
DRAG_API const char *drag_order_name(drag_order order);
DRAG_API const char *drag_damping_name(drag_damping damping);
DRAG_API const char *drag_move_name(drag_move move);
DRAG_API const char *drag_landing_name(drag_landing landing);
DRAG_API const char *drag_isa_name(drag_isa isa);

/* Whether this build and this processor can run `isa`. */
DRAG_API int drag_isa_available(drag_isa isa);

#ifdef __cplusplus
}
#endif

#endif
