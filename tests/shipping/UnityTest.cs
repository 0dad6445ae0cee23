// Stand-ins for what the package and its examples use of Unity, and tests that step as PhysX does.
using System;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);
        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float s) =>
            new Vector3(a.x * s, a.y * s, a.z * s);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
    }

    public struct Quaternion { public static Quaternion identity; }
    public class Transform { public Vector3 position; }
    public static class Physics { public static Vector3 gravity = new Vector3(1, -9.81f, 0); }
    public static class Time { public static float fixedDeltaTime = 0.02f; }

    public class Rigidbody
    {
        public Vector3 position, linearVelocity;
        public float linearDamping, maxLinearVelocity = 1e16f;
        public bool useGravity = true;
    }

    public struct Vector2 { public float x, y; }
    public enum RigidbodySleepMode2D { NeverSleep, StartAwake }
    public static class Application { public static string persistentDataPath = "."; }

    public static class Physics2D
    {
        public static Vector2 gravity = new Vector2 { y = -9.81f };
        public static float maxTranslationSpeed = 100;
    }

    public class Rigidbody2D
    {
        public float linearDamping, gravityScale = 1;
        public RigidbodySleepMode2D sleepMode = RigidbodySleepMode2D.StartAwake;
    }

    public class MonoBehaviour
    {
        public bool enabled = true;
        public object body;
        public T GetComponent<T>() => (T)body;
        public Transform transform = new Transform();
        public static Rigidbody Instantiate(Rigidbody prefab, Vector3 at, Quaternion rotation) =>
            new Rigidbody { position = at, linearDamping = prefab.linearDamping };
    }
}

static class UnityTest
{
    static void Near(string what, double actual, double expected, double distance)
    {
        if (!(Math.Abs(actual - expected) <= distance))
            throw new Exception(what + " is " + actual + ", not " + expected);
    }

    static void Accelerate(Rigidbody body) =>
        body.linearVelocity = (body.linearVelocity + Physics.gravity * Time.fixedDeltaTime) *
            (1 - body.linearDamping * Time.fixedDeltaTime);

    static float ClosestApproach(Rigidbody shot, Rigidbody target)
    {
        float dt = Time.fixedDeltaTime, closest = float.MaxValue;
        Vector3 gap = shot.position - target.position;
        for (int step = 0; step < 1000; step++)
        {
            Accelerate(shot);
            for (int part = 0; part < 100; part++)
            {
                gap += (shot.linearVelocity - target.linearVelocity) * (dt / 100);
                closest = Math.Min(closest, gap.magnitude);
            }
        }
        return closest;
    }

    static void TurretHits(bool lob)
    {
        var turret = new Turret { lob = lob, projectile = new Rigidbody { linearDamping = 0.3f } };
        turret.transform.position = new Vector3(1, 2, 3);
        turret.vehicle = new Rigidbody { linearVelocity = new Vector3(3, 0, -1) };
        turret.target = new Rigidbody { position = new Vector3(30, 4, 10) };
        turret.target.linearVelocity = new Vector3(0, 0, 5);
        turret.Start();
        Near("the miss", ClosestApproach(turret.Fire(), turret.target), 0, 0.02);
        turret.muzzleSpeed = 1;
        Near("shots out of range", turret.Fire() == null ? 0 : 1, 0, 0);
    }

    // Each call is fed another's answer, which any slip in marshalling would spoil.
    static void CallsAgree()
    {
        var world = new Drag.World(Drag.Model.Rigidbody, 9.81, 1, 0.02);
        float far, angle, time, value, other;
        world.GreatestRange(1, 20, out far, out angle, out time);
        world.Range(1, angle, 20, out value, out other);
        Near("range", value, far, 1e-4);
        world.Speed(1, angle, far, out value, out other);
        Near("speed", value, 20, 1e-4);
        world.LeastSpeed(1, far, out value, out other, out time);
        Near("least speed's angle", other, angle, 1e-4);

        Drag.Arc low, high;
        Drag.PreciseArc preciseLow, preciseHigh;
        world.Angle(1, 10, 20, out low, out high);
        world.Angle(1, 10, 20, out preciseLow, out preciseHigh);
        Near("lob", high.angle, preciseHigh.angle, 1e-6);
        Drag.State start = new Drag.State { y = 1 }, state;
        world.Velocity(1, 10, high.time, out start.vx, out start.vy);
        Near("vy", start.vy, 20 * Math.Sin(high.angle), 1e-4);
        world.Position(start, high.time, out state);
        Near("x", state.x, 10, 1e-4);
        var points = new Drag.State[51];
        world.Path(start, 0.02f, points);
        world.PositionAtStep(start, 50, out state);
        Near("path", points[50].y, state.y, 1e-4);
        world.Apex(start, out state, out time);
        Near("vy at the apex", state.vy, 0, 0.2);
        new Drag.World(Drag.Model.Continuous, 0, 2, 0.02).Rest(start, out state);
        Near("rest", state.x, start.vx / 2, 1e-5);
    }

    static string Letters(string name) => name.Replace("-", "").ToLowerInvariant();

    static void NamesMatch()
    {
        foreach (string name in Enum.GetNames(typeof(Drag.Model)))
            if (!name.StartsWith("Rigidbody") &&
                Letters(name) != Letters(Drag.World.Name((Drag.Model)Enum.Parse(typeof(Drag.Model), name))))
                throw new Exception(name + " is out of place");
        foreach (Drag.Status status in Enum.GetValues(typeof(Drag.Status)))
            if (Letters(status.ToString()) != Letters(Drag.World.Name(status)))
                throw new Exception(status + " is out of place");
        Near("further models", Drag.World.Name(Drag.Model.MinecraftTnt + 1) == null ? 0 : 1, 0, 0);
    }

    static void RulesAndBodiesAreRead()
    {
        var cannon = Drag.Settings.Default(Drag.Model.GravityDampMove);
        cannon.damping = Drag.Damping.KeepPerStep;
        cannon.move = Drag.Move.Mean;
        cannon.drag = 0.99;
        cannon.dt = 1;
        cannon.gravity = 0.05;
        double far, time;
        new Drag.World(cannon).Range(0, Drag.World.Radians(30.0), 4, out far, out time);
        Near("the cannon's range", far, 177.2363236, 1e-6);
        cannon.drag = 2;
        Near("objections", cannon.Objection().Contains("drag") ? 1 : 0, 1, 0);
        Near("no drag", cannon.DragForRate(0), 1, 0);

        var flat = new Rigidbody2D { linearDamping = 0.5f, gravityScale = 2 };
        Drag.Bodies.WorldOf(flat).TerminalSpeed(out far);
        Near("terminal speed in 2D", far, 2 * 9.81 / 0.5, 1e-4);
        Near("a shot of 150 m/s", (int)Drag.Bodies.WorldOf(flat).Range(0, 0.1, 150, out far, out time), 0, 0);
        Near("drag in 3D", Drag.Bodies.SettingsOf(new Rigidbody { linearDamping = 2 }).drag, 2, 0);
    }

    static void CallsInSpaceAgree()
    {
        var world = Drag.Bodies.WorldOf(new Rigidbody { linearDamping = 0.3f });
        var met = new Drag.Encounter { target = new Vector3(20, 1, 9), wind = new Vector3(0, 0, 2) };
        Drag.Throw lob, again;
        Drag.Body body;
        world.ThrowByApex(met, 6, out lob);
        var launch = new Drag.Launch { velocity = lob.velocity, wind = met.wind };
        world.BodyAtApex(launch, out body);
        Near("apex", body.position.y, 6, 1e-4);
        world.BodyAtTime(launch, lob.time, out body);
        Near("arrival", (body.position - met.target).magnitude, 0, 1e-4);
        world.BodyAtDistance(launch, (float)Math.Sqrt(481), out body);
        Near("time at the distance", body.time, lob.time, 1e-4);
        world.BodyAtStep(launch, 50, out body);
        Near("time of a step", body.time, 1, 1e-6);
        Near("rest under gravity", (int)world.BodyAtRest(launch, out body), (int)Drag.Status.Unreachable, 0);
        world.ThrowByAngle(met, lob.angle, out again);
        Near("speed by angle", again.speed, lob.speed, 1e-4);
        world.ThrowByTime(met, lob.time, out again);
        Near("heading by time", again.heading, lob.heading, 1e-5);

        var precise = new Drag.PreciseEncounter
        {
            speed = 40, target = new Drag.PreciseVector(20, 1, 9), targetGravity = 3, barrel = 2
        };
        Drag.PreciseHit direct, high;
        world.Intercept(precise, out direct, out high);
        var hits = new Drag.HitArrays<double> { status = new byte[1], time = new double[1] };
        world.Intercept(new Drag.EncounterArrays<double>
        {
            speed = new[] { 40.0 }, targetGravity = new[] { 3.0 }, barrel = new[] { 2.0 },
            target = new Drag.VectorArrays<double> { x = new[] { 20.0 }, y = new[] { 1.0 }, z = new[] { 9.0 } }
        }, hits, new Drag.HitArrays<double> { status = new byte[1] });
        Near("a batch's intercept", hits.time[0], direct.time, 0);
    }

    static void BatchesGiveTheSingleCalls()
    {
        var world = new Drag.World(Drag.Model.Jolt, 9.81, 0.2, 0.02);
        float[] height = { 1, 2 }, angle = { 0.3f, 0.6f }, given = { 20, 30 }, slope = { 0, 0.1f };
        float[] found = new float[2], times = new float[2];
        byte[] status = new byte[2];
        float value, time;
        world.Range(height, angle, given, slope, found, times, status);
        world.RangeOnSlope(2, 0.6f, 30, 0.1f, out value, out time);
        Near("range on a slope", found[1], value, 0);
        world.Range(height, angle, given, null, found, times, status);
        world.Range(2, 0.6f, 30, out value, out time);
        Near("range", found[1], value, 0);
        world.Speed(height, angle, given, found, times, status);
        world.Speed(2, 0.6f, 30, out value, out time);
        Near("speed", found[1], value, 0);
        Drag.Arc low, high;
        world.Angle(height, given, given, new Drag.ArcArrays<float> { status = status },
            new Drag.ArcArrays<float> { status = new byte[2], angle = found });
        world.Angle(2, 30, 30, out low, out high);
        Near("angle", found[1], high.angle, 0);
    }

    // Leaves flight.csv for `dragbench fit`, and fits the same flight here.
    static void RecordsAndFits()
    {
        Physics.gravity = new Vector3(0, -9.81f, 0);
        var shot = new Rigidbody { linearDamping = 0.23f, linearVelocity = new Vector3(31, 27, 4) };
        var recorder = new FlightRecorder { body = shot };
        var log = new Drag.Log { step = new double[201], x = new double[201], y = new double[201] };
        for (int step = 0; recorder.enabled; step++)
        {
            log.step[step] = step;
            log.x[step] = shot.position.x;
            log.y[step] = shot.position.y;
            typeof(FlightRecorder).GetMethod("FixedUpdate",
                BindingFlags.Instance | BindingFlags.NonPublic).Invoke(recorder, null);
            Accelerate(shot);
            shot.position += shot.linearVelocity * Time.fixedDeltaTime;
        }
        Drag.Hints hints = Drag.Hints.None;
        hints.velocity.x = 31;
        hints.velocity.y = 27;
        var fit = new Drag.Fit(log, hints);
        Near("the fitted model", (int)fit.Matches[0].settings.model, (int)Drag.Model.PhysX, 0);
        Near("the last match's gravity", fit.Matches[fit.Matches.Length - 1].settings.gravity, 9.8, 0.1);
        Near("the fitted drag", fit.Matches[0].settings.drag, 0.23, 1e-4);
        Near("the way down", fit.Down.y, -1, 0);
    }

    static void Main()
    {
        TurretHits(false);
        TurretHits(true);
        CallsAgree();
        NamesMatch();
        RulesAndBodiesAreRead();
        CallsInSpaceAgree();
        BatchesGiveTheSingleCalls();
        RecordsAndFits();
    }
}
