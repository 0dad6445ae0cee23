// The C library's entry points.
namespace Drag
{
    using System;
    using System.Runtime.InteropServices;

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "drag";
#endif

        [DllImport(Library)]
        internal static extern Status drag_rangef(long[] world, float height, float angle,
            float speed, out float distance, out float time);

        [DllImport(Library)]
        internal static extern Status drag_range(long[] world, double height, double angle,
            double speed, out double distance, out double time);

        [DllImport(Library)]
        internal static extern Status drag_range_on_slopef(long[] world, float height, float angle,
            float speed, float slope, out float distance, out float time);

        [DllImport(Library)]
        internal static extern Status drag_range_on_slope(long[] world, double height, double angle,
            double speed, double slope, out double distance, out double time);

        [DllImport(Library)]
        internal static extern Status drag_speedf(long[] world, float height, float angle,
            float distance, out float speed, out float time);

        [DllImport(Library)]
        internal static extern Status drag_speed(long[] world, double height, double angle,
            double distance, out double speed, out double time);

        [DllImport(Library)]
        internal static extern Status drag_anglef(long[] world, float height, float distance,
            float speed, out Arc low, out Arc high);

        [DllImport(Library)]
        internal static extern Status drag_angle(long[] world, double height, double distance,
            double speed, out PreciseArc low, out PreciseArc high);

        [DllImport(Library)]
        internal static extern Status drag_greatest_rangef(long[] world, float height, float speed,
            out float distance, out float angle, out float time);

        [DllImport(Library)]
        internal static extern Status drag_greatest_range(long[] world, double height, double speed,
            out double distance, out double angle, out double time);

        [DllImport(Library)]
        internal static extern Status drag_least_speedf(long[] world, float height, float distance,
            out float speed, out float angle, out float time);

        [DllImport(Library)]
        internal static extern Status drag_least_speed(long[] world, double height, double distance,
            out double speed, out double angle, out double time);

        [DllImport(Library)]
        internal static extern Status drag_interceptf(long[] world, ref Encounter encounter,
            out Hit direct, out Hit lob);

        [DllImport(Library)]
        internal static extern Status drag_intercept(long[] world, ref PreciseEncounter encounter,
            out PreciseHit direct, out PreciseHit lob);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_timef(long[] world, ref Encounter encounter,
            float time, out Throw thrown);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_time(long[] world,
            ref PreciseEncounter encounter, double time, out PreciseThrow thrown);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_apexf(long[] world, ref Encounter encounter,
            float apex, out Throw thrown);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_apex(long[] world,
            ref PreciseEncounter encounter, double apex, out PreciseThrow thrown);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_anglef(long[] world, ref Encounter encounter,
            float angle, out Throw thrown);

        [DllImport(Library)]
        internal static extern Status drag_throw_by_angle(long[] world,
            ref PreciseEncounter encounter, double angle, out PreciseThrow thrown);

        [DllImport(Library)]
        internal static extern Status drag_body_at_timef(long[] world, ref Launch launch,
            float time, out Body body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_time(long[] world, ref PreciseLaunch launch,
            double time, out PreciseBody body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_stepf(long[] world, ref Launch launch, long step,
            out Body body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_step(long[] world, ref PreciseLaunch launch,
            long step, out PreciseBody body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_distancef(long[] world, ref Launch launch,
            float distance, out Body body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_distance(long[] world, ref PreciseLaunch launch,
            double distance, out PreciseBody body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_apexf(long[] world, ref Launch launch,
            out Body body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_apex(long[] world, ref PreciseLaunch launch,
            out PreciseBody body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_restf(long[] world, ref Launch launch,
            out Body body);

        [DllImport(Library)]
        internal static extern Status drag_body_at_rest(long[] world, ref PreciseLaunch launch,
            out PreciseBody body);

        [DllImport(Library)]
        internal static extern Status drag_terminal_speedf(long[] world, out float speed);

        [DllImport(Library)]
        internal static extern Status drag_terminal_speed(long[] world, out double speed);

        [DllImport(Library)]
        internal static extern Status drag_velocityf(long[] world, float height, float distance,
            float time, out float vx, out float vy);

        [DllImport(Library)]
        internal static extern Status drag_positionf(long[] world, State start, float time,
            out State state);

        [DllImport(Library)]
        internal static extern Status drag_position_at_stepf(long[] world, State start, long step,
            out State state);

        [DllImport(Library)]
        internal static extern Status drag_apexf(long[] world, State start, out State state,
            out float time);

        [DllImport(Library)]
        internal static extern Status drag_restf(long[] world, State start, out State state);

        [DllImport(Library)]
        internal static extern Status drag_pathf(long[] world, State start, float interval,
            UIntPtr count, [Out] State[] points);

        [DllImport(Library)]
        internal static extern Status drag_prepare([Out] long[] world, ref Settings settings);

        [DllImport(Library)]
        internal static extern Settings drag_default_settings(Model model);

        [DllImport(Library)]
        internal static extern IntPtr drag_settings_objection(ref Settings settings);

        [DllImport(Library)]
        internal static extern double drag_for_rate(ref Settings settings, double rate);

        [DllImport(Library)]
        internal static extern IntPtr drag_version();

        [DllImport(Library)]
        internal static extern IntPtr drag_status_name(Status status);

        [DllImport(Library)]
        internal static extern IntPtr drag_model_name(Model model);

        [DllImport(Library)]
        internal static extern double drag_radians(double degrees);

        [DllImport(Library)]
        internal static extern float drag_radiansf(double degrees);

        [DllImport(Library)]
        internal static extern void drag_range_on_slope_batchf(long[] world, UIntPtr count,
            IntPtr height, IntPtr angle, IntPtr speed, IntPtr slope, IntPtr distance, IntPtr time,
            IntPtr status);

        [DllImport(Library)]
        internal static extern void drag_speed_batchf(long[] world, UIntPtr count, IntPtr height,
            IntPtr angle, IntPtr distance, IntPtr speed, IntPtr time, IntPtr status);

        [DllImport(Library)]
        internal static extern void drag_angle_batchf(long[] world, UIntPtr count, IntPtr height,
            IntPtr distance, IntPtr speed, IntPtr[] low, IntPtr[] high);

        [DllImport(Library)]
        internal static extern void drag_intercept_batchf(long[] world, UIntPtr count,
            IntPtr[] encounters, IntPtr[] direct, IntPtr[] lob);

        [DllImport(Library)]
        internal static extern void drag_range_on_slope_batch(long[] world, UIntPtr count,
            IntPtr height, IntPtr angle, IntPtr speed, IntPtr slope, IntPtr distance, IntPtr time,
            IntPtr status);

        [DllImport(Library)]
        internal static extern void drag_speed_batch(long[] world, UIntPtr count, IntPtr height,
            IntPtr angle, IntPtr distance, IntPtr speed, IntPtr time, IntPtr status);

        [DllImport(Library)]
        internal static extern void drag_angle_batch(long[] world, UIntPtr count, IntPtr height,
            IntPtr distance, IntPtr speed, IntPtr[] low, IntPtr[] high);

        [DllImport(Library)]
        internal static extern void drag_intercept_batch(long[] world, UIntPtr count,
            IntPtr[] encounters, IntPtr[] direct, IntPtr[] lob);

        [DllImport(Library)]
        internal static extern FitOutcome drag_fit(IntPtr[] log, ref Hints hints, IntPtr result);

        [DllImport(Library)]
        internal static extern Hints drag_fit_no_hints();
    }
}
