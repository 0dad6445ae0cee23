// A prepared world, and the questions that it answers one at a time.
namespace Drag
{
    using System;
    using System.Runtime.InteropServices;

    /// <summary>Make one and keep it: these calls allocate nothing, and suit any thread. The muzzle
    /// is `height` above the target, which is `distance` away along the ground.</summary>
    public sealed partial class World
    {
        // Room for a drag_world, with plenty to spare.
        readonly long[] memory = new long[256];

        /// <summary>What every aiming call returns, unless it is Ok.</summary>
        public Status Status { get; }

        public World(Settings settings)
        {
            if (!Version.StartsWith("0.2.", StringComparison.Ordinal))
                throw new InvalidOperationException("This binding needs libdrag 0.2: " + Version);
            Status = Native.drag_prepare(memory, ref settings);
        }

        /// <summary>Gravity is a magnitude. A maxSpeed of 0 is the engine's own cap.</summary>
        public World(Model model, double gravity, double drag, double dt, double maxSpeed = 0,
            Landing landing = Landing.Curve)
            : this(new Settings
            {
                model = model, landing = landing, gravity = gravity, drag = drag, dt = dt,
                maxSpeed = maxSpeed
            })
        {
        }

        /// <summary>Where and when a shot lands.</summary>
        public Status Range(float height, float angle, float speed, out float distance,
            out float time) =>
            Native.drag_rangef(memory, height, angle, speed, out distance, out time);
        public Status Range(double height, double angle, double speed, out double distance,
            out double time) =>
            Native.drag_range(memory, height, angle, speed, out distance, out time);

        /// <summary>The same onto ground that rises from below the muzzle.</summary>
        public Status RangeOnSlope(float height, float angle, float speed, float slope,
            out float distance, out float time) =>
            Native.drag_range_on_slopef(memory, height, angle, speed, slope, out distance,
                out time);
        public Status RangeOnSlope(double height, double angle, double speed, double slope,
            out double distance, out double time) =>
            Native.drag_range_on_slope(memory, height, angle, speed, slope, out distance, out time);

        /// <summary>The speed that hits a target at a given angle.</summary>
        public Status Speed(float height, float angle, float distance, out float speed,
            out float time) =>
            Native.drag_speedf(memory, height, angle, distance, out speed, out time);
        public Status Speed(double height, double angle, double distance, out double speed,
            out double time) =>
            Native.drag_speed(memory, height, angle, distance, out speed, out time);

        /// <summary>Both arcs to a target. Ok if either is.</summary>
        public Status Angle(float height, float distance, float speed, out Arc low, out Arc high) =>
            Native.drag_anglef(memory, height, distance, speed, out low, out high);
        public Status Angle(double height, double distance, double speed, out PreciseArc low,
            out PreciseArc high) =>
            Native.drag_angle(memory, height, distance, speed, out low, out high);

        /// <summary>The farthest that a speed carries.</summary>
        public Status GreatestRange(float height, float speed, out float distance, out float angle,
            out float time) =>
            Native.drag_greatest_rangef(memory, height, speed, out distance, out angle, out time);
        public Status GreatestRange(double height, double speed, out double distance,
            out double angle, out double time) =>
            Native.drag_greatest_range(memory, height, speed, out distance, out angle, out time);

        /// <summary>The slowest shot that hits a target.</summary>
        public Status LeastSpeed(float height, float distance, out float speed, out float angle,
            out float time) =>
            Native.drag_least_speedf(memory, height, distance, out speed, out angle, out time);
        public Status LeastSpeed(double height, double distance, out double speed, out double angle,
            out double time) =>
            Native.drag_least_speed(memory, height, distance, out speed, out angle, out time);

        /// <summary>The earliest hit on a moving target, and the lob. Ok if either is.</summary>
        public Status Intercept(Encounter encounter, out Hit direct, out Hit lob) =>
            Native.drag_interceptf(memory, ref encounter, out direct, out lob);
        public Status Intercept(PreciseEncounter encounter, out PreciseHit direct,
            out PreciseHit lob) =>
            Native.drag_intercept(memory, ref encounter, out direct, out lob);

        /// <summary>The throw that arrives after a time; with infinity it slides to rest.</summary>
        public Status ThrowByTime(Encounter encounter, float time, out Throw thrown) =>
            Native.drag_throw_by_timef(memory, ref encounter, time, out thrown);
        public Status ThrowByTime(PreciseEncounter encounter, double time,
            out PreciseThrow thrown) =>
            Native.drag_throw_by_time(memory, ref encounter, time, out thrown);

        /// <summary>The throw that rises so far above the muzzle, and then hits.</summary>
        public Status ThrowByApex(Encounter encounter, float apex, out Throw thrown) =>
            Native.drag_throw_by_apexf(memory, ref encounter, apex, out thrown);
        public Status ThrowByApex(PreciseEncounter encounter, double apex,
            out PreciseThrow thrown) =>
            Native.drag_throw_by_apex(memory, ref encounter, apex, out thrown);

        /// <summary>The earliest hit from a barrel whose elevation is fixed.</summary>
        public Status ThrowByAngle(Encounter encounter, float angle, out Throw thrown) =>
            Native.drag_throw_by_anglef(memory, ref encounter, angle, out thrown);
        public Status ThrowByAngle(PreciseEncounter encounter, double angle,
            out PreciseThrow thrown) =>
            Native.drag_throw_by_angle(memory, ref encounter, angle, out thrown);

        /// <summary>A free body after a time.</summary>
        public Status BodyAtTime(Launch launch, float time, out Body body) =>
            Native.drag_body_at_timef(memory, ref launch, time, out body);
        public Status BodyAtTime(PreciseLaunch launch, double time, out PreciseBody body) =>
            Native.drag_body_at_time(memory, ref launch, time, out body);

        /// <summary>After so many fixed steps.</summary>
        public Status BodyAtStep(Launch launch, long step, out Body body) =>
            Native.drag_body_at_stepf(memory, ref launch, step, out body);
        public Status BodyAtStep(PreciseLaunch launch, long step, out PreciseBody body) =>
            Native.drag_body_at_step(memory, ref launch, step, out body);

        /// <summary>When it is first so far from its start, horizontally.</summary>
        public Status BodyAtDistance(Launch launch, float distance, out Body body) =>
            Native.drag_body_at_distancef(memory, ref launch, distance, out body);
        public Status BodyAtDistance(PreciseLaunch launch, double distance, out PreciseBody body) =>
            Native.drag_body_at_distance(memory, ref launch, distance, out body);

        /// <summary>At its highest.</summary>
        public Status BodyAtApex(Launch launch, out Body body) =>
            Native.drag_body_at_apexf(memory, ref launch, out body);
        public Status BodyAtApex(PreciseLaunch launch, out PreciseBody body) =>
            Native.drag_body_at_apex(memory, ref launch, out body);

        /// <summary>Where drag or sleep stops it.</summary>
        public Status BodyAtRest(Launch launch, out Body body) =>
            Native.drag_body_at_restf(memory, ref launch, out body);
        public Status BodyAtRest(PreciseLaunch launch, out PreciseBody body) =>
            Native.drag_body_at_rest(memory, ref launch, out body);

        /// <summary>The speed through the air that every body tends to.</summary>
        public Status TerminalSpeed(out float speed) =>
            Native.drag_terminal_speedf(memory, out speed);
        public Status TerminalSpeed(out double speed) =>
            Native.drag_terminal_speed(memory, out speed);

        /// <summary>In the xy plane: the launch velocity that arrives after a time.</summary>
        public Status Velocity(float height, float distance, float time, out float vx,
            out float vy) =>
            Native.drag_velocityf(memory, height, distance, time, out vx, out vy);

        /// <summary>In the xy plane: the body after a time.</summary>
        public Status Position(State start, float time, out State state) =>
            Native.drag_positionf(memory, start, time, out state);

        /// <summary>In the xy plane: the body after so many fixed steps.</summary>
        public Status PositionAtStep(State start, long step, out State state) =>
            Native.drag_position_at_stepf(memory, start, step, out state);

        /// <summary>In the xy plane: the highest point.</summary>
        public Status Apex(State start, out State state, out float time) =>
            Native.drag_apexf(memory, start, out state, out time);

        /// <summary>In the xy plane: where the body stops.</summary>
        public Status Rest(State start, out State state) =>
            Native.drag_restf(memory, start, out state);

        /// <summary>Fills points[i] with the body after i * interval, for a preview.</summary>
        public Status Path(State start, float interval, State[] points) =>
            Native.drag_pathf(memory, start, interval, (UIntPtr)points.Length, points);

        /// <summary>Degrees to the nearest radians; within 90 the result is a valid angle.</summary>
        public static float Radians(float degrees) => Native.drag_radiansf(degrees);
        public static double Radians(double degrees) => Native.drag_radians(degrees);

        /// <summary>Names as dragbench spells them.</summary>
        public static string Name(Status status) =>
            Marshal.PtrToStringAnsi(Native.drag_status_name(status));
        public static string Name(Model model) =>
            Marshal.PtrToStringAnsi(Native.drag_model_name(model));

        /// <summary>Of the native library.</summary>
        public static string Version { get; } = Marshal.PtrToStringAnsi(Native.drag_version());
    }
}
