// Questions and answers. Angles are radians, and results are NaN unless their status is Ok.
// Each type is in float, with a Precise twin in double.
namespace Drag
{
    using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
    using UnityEngine;
#else

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }
#endif

    public struct PreciseVector
    {
        public double x, y, z;
        public PreciseVector(double x, double y, double z) { this.x = x; this.y = y; this.z = z; }
    }

    public struct Arc { public Status status; public float angle, time; }
    public struct PreciseArc { public Status status; public double angle, time; }
    public struct State { public float x, y, vx, vy; }

    /// <summary>The target is measured from the muzzle, or from the barrel's pivot. What follows
    /// it may stay zero. It accelerates evenly, or has a gravity and a drag of its own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Encounter
    {
        public float speed;
        public Vector3 target, targetVelocity, shooterVelocity, wind, down;
        public Vector3 targetAcceleration;
        public float targetGravity, targetDrag, barrel;
        /// <summary>Set it to 1 for a targetDrag of 0 to mean the setting 0, not no drag.</summary>
        public int targetHasDrag;
        float spare0, spare1, spare2, spare3, spare4, spare5, spare6, spare7;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PreciseEncounter
    {
        public double speed;
        public PreciseVector target, targetVelocity, shooterVelocity, wind, down;
        public PreciseVector targetAcceleration;
        public double targetGravity, targetDrag, barrel;
        public int targetHasDrag;
        double spare0, spare1, spare2, spare3, spare4, spare5, spare6, spare7;
    }

    /// <summary>Give the body `velocity`; point the barrel along `aim`.</summary>
    public struct Hit
    {
        public Status status;
        public float time;
        public Vector3 aim, velocity;
    }

    public struct PreciseHit
    {
        public Status status;
        public double time;
        public PreciseVector aim, velocity;
    }

    /// <summary>A free body in space. A `down` of zero means -y.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Launch
    {
        public Vector3 position, velocity, wind, down;
        float spare0, spare1, spare2, spare3;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PreciseLaunch
    {
        public PreciseVector position, velocity, wind, down;
        double spare0, spare1, spare2, spare3;
    }

    public struct Body { public float time; public Vector3 position, velocity; }
    public struct PreciseBody { public double time; public PreciseVector position, velocity; }

    /// <summary>Give the body `velocity`. The last three are relative to the shooter.</summary>
    public struct Throw
    {
        public float time;
        public Vector3 velocity;
        public float speed, angle, heading;
    }

    public struct PreciseThrow
    {
        public double time;
        public PreciseVector velocity;
        public double speed, angle, heading;
    }
}
