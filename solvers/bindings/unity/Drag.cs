// libdrag for C# and Unity: a binding to the C library, with no arithmetic of its own.
// Angles are radians. The muzzle is `height` above the target, which is `distance` away along the
// ground. Results are NaN unless their status is Ok. MIT licence.
using System;
using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif

namespace Drag
{
    public enum Status { Ok, Unreachable, Overdamped, SpeedCapped, OutOfRange, Invalid, Failed, Asleep }

    public enum Model
    {
        Continuous, PhysX, Jolt, Box2D2, Box2D3, Rapier, Godot, Bullet, MoveDampGravity,
        MoveGravityDamp,
        Rigidbody = PhysX,
        Rigidbody2D = Box2D2
    }

    public enum Landing { Curve, Chord, Step }

#if !UNITY_5_3_OR_NEWER
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }
#endif

    public struct Arc { public Status status; public float angle, time; }
    public struct PreciseArc { public Status status; public double angle, time; }
    public struct State { public float x, y, vx, vy; }

    /// <summary>The target is measured from the muzzle. What follows it may stay zero.</summary>
    public struct Encounter
    {
        public float speed;
        public Vector3 target, targetVelocity, shooterVelocity, wind, down, targetAcceleration;
        public float targetGravity, targetDrag, barrel;
        public int targetHasDrag;
#pragma warning disable 169
        float reserved0, reserved1, reserved2, reserved3, reserved4, reserved5, reserved6, reserved7;
#pragma warning restore 169
    }

    /// <summary>Give the body `velocity`; point the barrel along `aim`.</summary>
    public struct Hit
    {
        public Status status;
        public float time;
        public Vector3 aim, velocity;
    }

    /// <summary>Make one and keep it: its calls allocate nothing, and suit any thread.</summary>
    public sealed class World
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "drag";
#endif

        struct Settings
        {
            public Model model;
            public Landing landing;
            public int isa;
            public double gravity, drag, dt, maxSpeed;
            public int damping, move, substeps, noSleep;
            public double dampingShare, gravityShare;
            public long spare0, spare1, spare2, spare3, spare4, spare5, spare6, spare7;
        }

        // Room for a drag_world, with plenty to spare.
        readonly long[] memory = new long[256];

        /// <summary>What every call returns, unless it is Ok.</summary>
        public Status Status { get; }

        /// <summary>Gravity is a magnitude. A maxSpeed of 0 is the engine's own cap.</summary>
        public World(Model model, double gravity, double drag, double dt, double maxSpeed = 0,
            Landing landing = Landing.Curve)
        {
            var settings = new Settings
            {
                model = model, landing = landing, isa = 0,
                gravity = gravity, drag = drag, dt = dt, maxSpeed = maxSpeed,
                damping = 0, move = 0, substeps = 0, noSleep = 0,
                dampingShare = 0, gravityShare = 0, spare0 = 0, spare1 = 0,
                spare2 = 0, spare3 = 0, spare4 = 0, spare5 = 0, spare6 = 0, spare7 = 0
            };
            Status = drag_prepare(memory, ref settings);
        }

        /// <summary>Where and when a shot lands.</summary>
        public Status Range(float height, float angle, float speed, out float distance,
            out float time) =>
            drag_rangef(memory, height, angle, speed, out distance, out time);
        public Status Range(double height, double angle, double speed, out double distance,
            out double time) =>
            drag_range(memory, height, angle, speed, out distance, out time);

        /// <summary>The speed that hits a target at a given angle.</summary>
        public Status Speed(float height, float angle, float distance, out float speed,
            out float time) =>
            drag_speedf(memory, height, angle, distance, out speed, out time);
        public Status Speed(double height, double angle, double distance, out double speed,
            out double time) =>
            drag_speed(memory, height, angle, distance, out speed, out time);

        /// <summary>Both arcs to a target. Ok if either is.</summary>
        public Status Angle(float height, float distance, float speed, out Arc low, out Arc high) =>
            drag_anglef(memory, height, distance, speed, out low, out high);
        public Status Angle(double height, double distance, double speed, out PreciseArc low,
            out PreciseArc high) =>
            drag_angle(memory, height, distance, speed, out low, out high);

        /// <summary>The farthest that a speed carries.</summary>
        public Status GreatestRange(float height, float speed, out float distance, out float angle,
            out float time) =>
            drag_greatest_rangef(memory, height, speed, out distance, out angle, out time);

        /// <summary>The slowest shot that hits a target.</summary>
        public Status LeastSpeed(float height, float distance, out float speed, out float angle,
            out float time) =>
            drag_least_speedf(memory, height, distance, out speed, out angle, out time);

        /// <summary>The launch velocity that arrives after a given time.</summary>
        public Status Velocity(float height, float distance, float time, out float vx, out float vy)
            =>
            drag_velocityf(memory, height, distance, time, out vx, out vy);

        /// <summary>The body after a time.</summary>
        public Status Position(State start, float time, out State state) =>
            drag_positionf(memory, start, time, out state);

        /// <summary>The body after so many fixed steps.</summary>
        public Status PositionAtStep(State start, long step, out State state) =>
            drag_position_at_stepf(memory, start, step, out state);

        /// <summary>The highest point.</summary>
        public Status Apex(State start, out State state, out float time) =>
            drag_apexf(memory, start, out state, out time);

        /// <summary>Where a body with no gravity stops.</summary>
        public Status Rest(State start, out State state) =>
            drag_restf(memory, start, out state);

        /// <summary>The earliest hit on a moving target, and the lob. Ok if either is.</summary>
        public Status Intercept(Encounter encounter, out Hit direct, out Hit lob) =>
            drag_interceptf(memory, ref encounter, out direct, out lob);

        /// <summary>Fills points[i] with the body after i * interval, for a preview.</summary>
        public Status Path(State start, float interval, State[] points) =>
            drag_pathf(memory, start, interval, (UIntPtr)points.Length, points);

        /// <summary>A status as dragbench spells it.</summary>
        public static string Name(Status status) =>
            Marshal.PtrToStringAnsi(drag_status_name(status));

        [DllImport(Library)]
        static extern IntPtr drag_status_name(Status status);

        [DllImport(Library)]
        static extern Status drag_prepare([Out] long[] world, ref Settings settings);

        [DllImport(Library)]
        static extern Status drag_pathf(long[] world, State start, float interval, UIntPtr count,
            [Out] State[] points);

        [DllImport(Library)]
        static extern Status drag_rangef(long[] world, float height, float angle, float speed,
            out float distance, out float time);

        [DllImport(Library)]
        static extern Status drag_range(long[] world, double height, double angle, double speed,
            out double distance, out double time);

        [DllImport(Library)]
        static extern Status drag_speedf(long[] world, float height, float angle, float distance,
            out float speed, out float time);

        [DllImport(Library)]
        static extern Status drag_speed(long[] world, double height, double angle, double distance,
            out double speed, out double time);

        [DllImport(Library)]
        static extern Status drag_anglef(long[] world, float height, float distance, float speed,
            out Arc low, out Arc high);

        [DllImport(Library)]
        static extern Status drag_angle(long[] world, double height, double distance, double speed,
            out PreciseArc low, out PreciseArc high);

        [DllImport(Library)]
        static extern Status drag_greatest_rangef(long[] world, float height, float speed,
            out float distance, out float angle, out float time);

        [DllImport(Library)]
        static extern Status drag_least_speedf(long[] world, float height, float distance,
            out float speed, out float angle, out float time);

        [DllImport(Library)]
        static extern Status drag_velocityf(long[] world, float height, float distance, float time,
            out float vx, out float vy);

        [DllImport(Library)]
        static extern Status drag_positionf(long[] world, State start, float time, out State state);

        [DllImport(Library)]
        static extern Status drag_position_at_stepf(long[] world, State start, long step, out State
            state);

        [DllImport(Library)]
        static extern Status drag_apexf(long[] world, State start, out State state, out float time);

        [DllImport(Library)]
        static extern Status drag_restf(long[] world, State start, out State state);

        [DllImport(Library)]
        static extern Status drag_interceptf(long[] world, ref Encounter encounter, out Hit direct,
            out Hit lob);
    }
}
