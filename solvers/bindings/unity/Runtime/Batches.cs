// Many shots in one world, with the bits of the single calls. T is float or double, and the length
// of the first status array is the count of shots. Each byte of it is a Status.
namespace Drag
{
    using System;
    using System.Collections.Generic;

    /// <summary>An array that is null stands for zeros, or for a result that is not wanted.</summary>
    public struct VectorArrays<T> { public T[] x, y, z; }

    public struct ArcArrays<T> { public byte[] status; public T[] angle, time; }

    public struct HitArrays<T>
    {
        public byte[] status;
        public T[] time;
        public VectorArrays<T> aim, velocity;
    }

    /// <summary>A targetDrag that is null or NaN is no drag at all.</summary>
    public struct EncounterArrays<T>
    {
        public T[] speed, targetGravity, targetDrag, barrel;
        public VectorArrays<T> target, targetVelocity, shooterVelocity, wind, down;
        public VectorArrays<T> targetAcceleration;
    }

    public sealed partial class World
    {
        /// <summary>`slope` may be null.</summary>
        public void Range<T>(T[] height, T[] angle, T[] speed, T[] slope, T[] distance, T[] time,
            byte[] status)
        {
            using (var pins = new Pins(status.Length))
            {
                IntPtr h = pins.Needed(height, nameof(height)), a = pins.Needed(angle, nameof(angle));
                IntPtr v = pins.Needed(speed, nameof(speed)), s = pins.Optional(slope, nameof(slope));
                IntPtr d = pins.Needed(distance, nameof(distance)), t = pins.Needed(time, nameof(time));
                IntPtr ends = pins.Needed(status, nameof(status));
                var count = (UIntPtr)status.Length;
                if (IsFloat<T>())
                    Native.drag_range_on_slope_batchf(memory, count, h, a, v, s, d, t, ends);
                else
                    Native.drag_range_on_slope_batch(memory, count, h, a, v, s, d, t, ends);
            }
        }

        public void Speed<T>(T[] height, T[] angle, T[] distance, T[] speed, T[] time, byte[] status)
        {
            using (var pins = new Pins(status.Length))
            {
                IntPtr h = pins.Needed(height, nameof(height)), a = pins.Needed(angle, nameof(angle));
                IntPtr d = pins.Needed(distance, nameof(distance));
                IntPtr v = pins.Needed(speed, nameof(speed)), t = pins.Needed(time, nameof(time));
                IntPtr ends = pins.Needed(status, nameof(status));
                if (IsFloat<T>())
                    Native.drag_speed_batchf(memory, (UIntPtr)status.Length, h, a, d, v, t, ends);
                else
                    Native.drag_speed_batch(memory, (UIntPtr)status.Length, h, a, d, v, t, ends);
            }
        }

        public void Angle<T>(T[] height, T[] distance, T[] speed, ArcArrays<T> low, ArcArrays<T> high)
        {
            using (var pins = new Pins(low.status.Length))
            {
                IntPtr h = pins.Needed(height, nameof(height)), v = pins.Needed(speed, nameof(speed));
                IntPtr d = pins.Needed(distance, nameof(distance));
                IntPtr[] first = Pin(pins, low, nameof(low)), last = Pin(pins, high, nameof(high));
                var count = (UIntPtr)low.status.Length;
                if (IsFloat<T>())
                    Native.drag_angle_batchf(memory, count, h, d, v, first, last);
                else
                    Native.drag_angle_batch(memory, count, h, d, v, first, last);
            }
        }

        public void Intercept<T>(EncounterArrays<T> encounters, HitArrays<T> direct, HitArrays<T> lob)
        {
            using (var pins = new Pins(direct.status.Length))
            {
                IntPtr[] asked = Pin(pins, encounters, nameof(encounters));
                IntPtr[] first = Pin(pins, direct, nameof(direct)), last = Pin(pins, lob, nameof(lob));
                var count = (UIntPtr)direct.status.Length;
                if (IsFloat<T>())
                    Native.drag_intercept_batchf(memory, count, asked, first, last);
                else
                    Native.drag_intercept_batch(memory, count, asked, first, last);
            }
        }

        static bool IsFloat<T>()
        {
            if (typeof(T) != typeof(float) && typeof(T) != typeof(double))
                throw new ArgumentException("The arrays must hold float or double.");
            return typeof(T) == typeof(float);
        }

        // Each of these lays out one of the C structs of pointers.
        static IntPtr[] Pin<T>(Pins pins, ArcArrays<T> arcs, string name) => new[]
        {
            pins.Needed(arcs.status, name), pins.Optional(arcs.angle, name),
            pins.Optional(arcs.time, name)
        };

        static IntPtr[] Pin<T>(Pins pins, HitArrays<T> hits, string name)
        {
            var all = new List<IntPtr> { pins.Needed(hits.status, name), pins.Optional(hits.time, name) };
            AddVectors(all, pins, name, hits.aim, hits.velocity);
            return all.ToArray();
        }

        static IntPtr[] Pin<T>(Pins pins, EncounterArrays<T> of, string name)
        {
            var all = new List<IntPtr> { pins.Optional(of.speed, name) };
            AddVectors(all, pins, name, of.target, of.targetVelocity, of.shooterVelocity, of.wind,
                of.down, of.targetAcceleration);
            foreach (T[] column in new[] { of.targetGravity, of.targetDrag, of.barrel })
                all.Add(pins.Optional(column, name));
            all.AddRange(new IntPtr[10]);
            return all.ToArray();
        }

        static void AddVectors<T>(List<IntPtr> all, Pins pins, string name,
            params VectorArrays<T>[] vectors)
        {
            foreach (VectorArrays<T> vector in vectors)
                foreach (T[] column in new[] { vector.x, vector.y, vector.z })
                    all.Add(pins.Optional(column, name));
        }
    }
}
