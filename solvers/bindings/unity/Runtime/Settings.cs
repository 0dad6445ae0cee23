// libdrag for C# and Unity: a binding to the C library, with no arithmetic of its own. MIT licence.
namespace Drag
{
    using System.Runtime.InteropServices;

    public enum Status
    {
        Ok, Unreachable, Overdamped, SpeedCapped, OutOfRange, Invalid, Failed, Asleep
    }

    public enum Model
    {
        Continuous, PhysX, Jolt, Box2D2, Box2D3, Rapier, Godot, Bullet, MoveDampGravity,
        MoveGravityDamp, GravityDampMove, DampGravityMove, GravityMoveDamp, DampMoveGravity, Custom,
        Unity2D, UnityDots, Unreal, Godot4, Godot42D, Havok, Avian, CannonEs, MatterJs, Phaser,
        Chipmunk, Ode, Mujoco, MinecraftArrow, MinecraftThrown, MinecraftTnt,
        Rigidbody = PhysX,
        Rigidbody2D = Unity2D
    }

    public enum Landing { Curve, Chord, Step }

    public enum Damping
    {
        Own, Subtract, Divide, Exponential, KeepPerStep, LossPerStep, KeepPerSecond, LossPerSecond
    }

    public enum Move { Plain, Mean }

    /// <summary>Start from Default. Zero means the model's own, from `maxSpeed` on.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Settings
    {
        public Model model;
        public Landing landing;
        int isa;
        public double gravity, drag, dt, maxSpeed;
        public Damping damping;
        public Move move;
        public int substeps;
        int neverSleeps;
        public double dampingShare, gravityShare;
        long spare0, spare1, spare2, spare3, spare4, spare5, spare6, spare7;

        public bool noSleep
        {
            get { return neverSleeps != 0; }
            set { neverSleeps = value ? 1 : 0; }
        }

        /// <summary>The engine's own gravity, step and rule.</summary>
        public static Settings Default(Model model) => Native.drag_default_settings(model);

        /// <summary>Null, or what makes these settings invalid.</summary>
        public string Objection() =>
            Marshal.PtrToStringAnsi(Native.drag_settings_objection(ref this));

        /// <summary>The `drag` that slows a body at this rate; 0 gives no drag in any law.</summary>
        public double DragForRate(double rate) => Native.drag_for_rate(ref this, rate);
    }
}
