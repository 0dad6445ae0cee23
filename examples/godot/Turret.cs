// Godot 4 with .NET: add Drag.cs to the project, and put the native library beside its executable.
using Godot;

public partial class Turret : Node3D
{
    // In 3D, y points up and lengths are metres, as in libdrag. The model has a new project's
    // gravity and adds its damping of 0.1, so `drag` is the body's own Linear Damp. For the damp
    // mode Replace, use Drag.Model.Godot, which adds none.
    public bool Fire(RigidBody3D shot, RigidBody3D target, float speed)
    {
        var settings = Drag.Settings.Default(Drag.Model.Godot4);
        settings.drag = shot.LinearDamp;
        settings.gravity *= shot.GravityScale;
        settings.dt = 1.0 / Engine.PhysicsTicksPerSecond;
        Vector3 to = target.GlobalPosition - shot.GlobalPosition, v = target.LinearVelocity;
        var encounter = new Drag.Encounter
        {
            speed = speed,
            target = new Drag.Vector3(to.X, to.Y, to.Z),
            targetVelocity = new Drag.Vector3(v.X, v.Y, v.Z)
        };
        new Drag.World(settings).Intercept(encounter, out Drag.Hit hit, out _);
        if (hit.status == Drag.Status.Ok)
            shot.LinearVelocity = new Vector3(hit.velocity.x, hit.velocity.y, hit.velocity.z);
        return hit.status == Drag.Status.Ok;
    }

    // In 2D, y points down and lengths are pixels. Say so with `down`, and convert nothing.
    public static bool Throw(RigidBody2D shot, Vector2 target, float apexInPixels)
    {
        var settings = Drag.Settings.Default(Drag.Model.Godot42D);
        settings.drag = shot.LinearDamp;
        settings.gravity *= shot.GravityScale;
        settings.dt = 1.0 / Engine.PhysicsTicksPerSecond;
        Vector2 to = target - shot.GlobalPosition;
        var encounter = new Drag.Encounter
        {
            target = new Drag.Vector3(to.X, to.Y, 0),
            down = new Drag.Vector3(0, 1, 0)
        };
        Drag.Status status = new Drag.World(settings).ThrowByApex(encounter, apexInPixels, out var lob);
        if (status == Drag.Status.Ok)
            shot.LinearVelocity = new Vector2(lob.velocity.x, lob.velocity.y);
        return status == Drag.Status.Ok;
    }
}
