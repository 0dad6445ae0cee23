#include "bench/requests/vocabulary.h"

#include <string.h>

#include "bench/io/words.h"

constexpr int LONGEST_HEADING = 200;
constexpr int MOST_WORDS = 3; /* in one name */

/* Lists have spaces between their entries, and an entry is its words run together. */
static const struct {
    const char *synonyms; /* a whole heading, which is read as the column */
    const char *hints;    /* any part of one, which is refused if the column is missing */
} known[COLUMN_COUNT] = {
    [INPUT_GRAVITY] = {"g grav",
                       "g g0 gy grav gravitation gravitational accel acceleration planet"},
    [INPUT_DRAG] = {"lineardrag lineardamping lineardamp",
                    "k cd damp damping friction resistance viscosity decay"},
    [INPUT_MASS] = {"", "kg weight"},
    [INPUT_DT] = {"timestep fixedtimestep fixeddeltatime deltatime fixeddt deltat",
                  "Δt step timestep timestepsize stepsize delta fixeddelta interval fps hz tps "
                  "frequency tickrate ticktime "
                  "ticklength tickduration tickspersecond framerate frametime framespersecond "
                  "stepspersecond dtime "
                  "physicsrate physicsticks updaterate simrate fixedupdate"},
    [INPUT_MAX_SPEED] = {"speedcap maxlinearvelocity maxlinearspeed maximumspeed",
                         "cap vmax maxvel maxvelocity maximumvelocity topspeed speedlimit "
                         "velocitylimit clamp"},
    [INPUT_HEIGHT] =
        {"h0 muzzleheight initialheight launchheight startheight startingheight",
         "h ho y yo y0 dy z z0 ht hgt agl aboveground eyelevel alt altitude elevation elev"},
    [INPUT_SPEED] = {"v0 muzzlespeed muzzlevelocity initialspeed initialvelocity launchspeed "
                     "launchvelocity",
                     "v vo vel velocity"},
    [INPUT_DISTANCE] = {"targetdistance", "d dist range"},
    [INPUT_ANGLE] = {"launchangle elevationangle", "theta pitch elevation elev"},
    [INPUT_TIME] = {"", "t tof duration"},
    [INPUT_STEP] = {"", "steps tick ticks frame frames"},
    [INPUT_TARGET_X] = {"", "tx"},
    [INPUT_TARGET_Y] = {"", "ty y height altitude"},
    [INPUT_TARGET_Z] = {"", "tz z"},
    [INPUT_TARGET_VX] = {"targetvelocityx targetvelx", "tvx targetvel targetvelocity targetspeed"},
    [INPUT_TARGET_VY] = {"targetvelocityy targetvely", "tvy"},
    [INPUT_TARGET_VZ] = {"targetvelocityz targetvelz", "tvz"},
    [INPUT_SHOOTER_VX] = {"shootervelocityx",
                          "shootervel shootervelocity shooterspeed platformspeed platformvelocity "
                          "inheritvelocity inheritedvelocity"},
    [INPUT_SHOOTER_VY] = {"shootervelocityy", ""},
    [INPUT_SHOOTER_VZ] = {"shootervelocityz", ""},
    [INPUT_WIND_X] = {"windvx", "wind headwind tailwind crosswind windspeed"},
    [INPUT_WIND_Y] = {"windvy", ""},
    [INPUT_WIND_Z] = {"windvz", ""},
    [INPUT_SLOPE] = {"slopeangle groundslope", "incline gradient groundangle terrainangle"},
    [INPUT_APEX] = {"", "apexheight peakheight maxheight jumpheight"},
    [INPUT_X0] = {"startx initialx", "x xo"},
    [INPUT_Y0] = {"starty initialy", ""},
    [INPUT_Z0] = {"startz initialz", "z"},
    [INPUT_VX0] = {"v0x initialvx", "vx velx velocityx"},
    [INPUT_VY0] = {"v0y initialvy", "vy vely velocityy"},
    [INPUT_VZ0] = {"v0z initialvz", "vz velz velocityz"},
    [INPUT_TARGET_AX] = {"", "targetaccel targetacceleration"},
    [INPUT_BARREL] = {"barrellength", ""},
    [COLUMN_MODEL] = {"engine physicsengine", "engine integrator backend preset"},
    [COLUMN_PRECISION] = {"", "floattype dtype"},
    [COLUMN_DAMPING] = {"dampinglaw", "law dampingmode dampingtype"},
    [COLUMN_SUBSTEPS] = {"substepcount collisionsteps", "substep solveriterations"},
    [COLUMN_NO_SLEEP] = {"", "sleep sleeping"},
};

/* A heading with one of these is about something else, whatever its other words. */
static const char HARMLESS[] =
    "note notes comment icon sprite image mesh sound reload cooldown "
    "angular damage exact miss mask scope weaponmodel gunmodel movespeed";

static const unmodelled outside[] = {
    {"quadratic quad dragquadratic ballisticcoefficient airdensity rho crosssection frontalarea", 0,
     "only linear drag is modelled, not quadratic drag, which grows with the square of the speed"},
    {"bounce bounces bounciness bouncy restitution elasticity ricochet ricochets", 0,
     "bounces are not modelled; solve each flight between two bounces as a shot of its own"},
    {"dragx dragy dragz dampingx dampingy dampingz dampx dampy dampz xdrag ydrag zdrag dragh dragv "
     "horizontaldrag verticaldrag draghorizontal dragvertical horizontaldamping verticaldamping",
     0, "a different drag on each axis is not modelled; one `drag` acts on all"},
    {"lift magnus thrust", 0, "gravity and linear drag are the only forces that are modelled"},
    {"gravityscale gravityfactor gravitymultiplier gravitymult gravitymodifier", 1,
     "multiply it into `gravity`"},
    {"gravityx gravityz", 0, "give `gravity` as a size, and its direction as down_x to down_z"},
    {"targetheight targetaltitude targetelevation groundheight groundlevel groundy landingheight",
     0,
     "`height` is that of the muzzle above the target, and target_y of the target above the "
     "muzzle"},
};

static const char *const unit_spellings[][2] = {
    {"m", "meter meters metre metres"},
    {"s", "sec secs second seconds"},
    {"deg", "degree degrees"},
    {"rad", "radian radians"},
    {"kg", "kilogram kilograms"},
    {"px", "pixel pixels"},
    {"block", "blocks"},
    {"tick", "ticks"},
    {"ms", "mps"},
    {"ms2", "mps2"},
    {"", "per"},
};

const char *column_name(int column) {
    static const char *const settings[] = {
        "model",    "precision", "landing",       "damping",       "move",
        "substeps", "no_sleep",  "damping_share", "gravity_share", "assumed"};
    return column < INPUT_COUNT ? inputs[column].name : settings[column - INPUT_COUNT];
}

/* "maxSpeed (m/s)" gives max, speed, m and s. For g_strfreev. */
static char **words_of(const char *heading) {
    g_autoptr(GString) text = g_string_new(nullptr);
    for (const char *at = heading; *at && text->len < LONGEST_HEADING; at++) {
        if (at > heading && g_ascii_isupper(*at) && g_ascii_islower(at[-1]))
            g_string_append_c(text, ' ');
        g_string_append_c(text, strchr("_-()[]/^.,:*\t", *at) ? ' ' : g_ascii_tolower(*at));
    }
    g_string_replace(text, "²", "2", 0);
    g_string_replace(text, "°", " deg", 0);
    while (g_string_replace(text, "  ", " ", 0)) {
    }
    return g_strsplit(g_strstrip(text->str), " ", -1);
}

static char *run_together(const char *text) {
    g_auto(GStrv) words = words_of(text);
    return g_strjoinv("", words);
}

/* Whether the words spell that unit, as "in metres per second" does m/s. */
static bool spell_unit(char *const *words, const char *unit) {
    g_autoptr(GString) spelt = g_string_new(nullptr);
    for (words += words[1] && g_str_equal(words[0], "in"); *words; words++) {
        const char *word = *words;
        for (size_t i = 0; i < G_N_ELEMENTS(unit_spellings); i++)
            if (lists_word(unit_spellings[i][1], word))
                word = unit_spellings[i][0];
        g_string_append(spelt, word);
    }
    g_autofree char *own = run_together(unit);
    return *own && g_str_equal(spelt->str, own);
}

static int column_called(const char *stem) {
    static char *own_names[COLUMN_COUNT];
    int column = 0;
    for (; column < COLUMN_COUNT; column++) {
        if (!own_names[column])
            own_names[column] = run_together(column_name(column));
        if (g_str_equal(stem, own_names[column]) || lists_word(known[column].synonyms, stem))
            break;
    }
    return column;
}

static int column_in_unit(int column, char *const *unit, drag_model model) {
    if (column >= INPUT_COUNT)
        return NO_COLUMN;
    input_id twin = input_twin((input_id)column);
    if (spell_unit(unit, model_unit(model, inputs[column].unit)))
        return column;
    return spell_unit(unit, inputs[twin].unit) && (int)twin != column ? (int)twin : NO_COLUMN;
}

int heading_column(const char *heading, drag_model model) {
    g_auto(GStrv) words = words_of(heading);
    g_autoptr(GString) stem = g_string_new(nullptr);
    int found = NO_COLUMN;
    for (char **word = words; *word && word < words + MOST_WORDS; word++) {
        int column = column_called(g_string_append(stem, *word)->str);
        column = word[1] ? column_in_unit(column, word + 1, model) : column;
        found = column == NO_COLUMN ? found : column;
    }
    return found;
}

bool heading_needs_units(const char *heading, drag_model model) {
    g_autofree char *whole = run_together(heading);
    int column = heading_column(heading, model);
    return column < INPUT_COUNT && input_twin((input_id)column) == (input_id)column &&
           column_called(whole) == NO_COLUMN;
}

/* Whether some words in a row make an entry of the list. */
static bool mention_any(char *const *words, const char *list) {
    g_autoptr(GString) phrase = g_string_new(nullptr);
    for (; *words; words++, g_string_truncate(phrase, 0))
        for (int i = 0; i < MOST_WORDS && words[i]; i++)
            if (lists_word(list, g_string_append(phrase, words[i])->str))
                return true;
    return false;
}

/* A name of two or three letters is one slip away from too many others. */
static bool is_slip_for(const char *heading, const char *name) {
    return strlen(name) > 3 && edit_distance(heading, name) <= 1;
}

input_set heading_hints(const char *heading) {
    g_auto(GStrv) words = words_of(heading);
    g_autofree char *whole = g_strjoinv("", words);
    /* One of its words is a unit if there are more. */
    input_set hinted = g_str_equal(whole, "m") ? INPUT_BIT(INPUT_MASS) : 0;
    for (int column = 0; column < COLUMN_ASSUMED && !mention_any(words, HARMLESS); column++) {
        g_autofree char *name = run_together(column_name(column));
        if (mention_any(words, name) || (strlen(name) > 5 && strstr(whole, name)) ||
            mention_any(words, known[column].synonyms) || mention_any(words, known[column].hints) ||
            is_slip_for(whole, name) ||
            (words[0] && is_slip_for(words[0], name) && *words[0] == *name))
            hinted |= INPUT_BIT(column);
    }
    return hinted;
}

const unmodelled *find_unmodelled(const char *name) {
    g_auto(GStrv) words = words_of(name);
    for (size_t i = 0; i < G_N_ELEMENTS(outside); i++)
        if (mention_any(words, outside[i].words) && !mention_any(words, HARMLESS))
            return &outside[i];
    return nullptr;
}
