// Worlds read from Unity's own bodies. Make the world again if a setting changes.
namespace Drag
{
    using UnityEngine;

    public static class Bodies
    {
        public static Settings SettingsOf(Rigidbody body)
        {
            Settings settings = Settings.Default(Model.Rigidbody);
            settings.dt = Time.fixedDeltaTime;
            settings.gravity = body.useGravity ? Physics.gravity.magnitude : 0;
            settings.maxSpeed = body.maxLinearVelocity;
#if UNITY_6000_0_OR_NEWER
            settings.drag = body.linearDamping;
#else
            settings.drag = body.drag;
#endif
            return settings;
        }

        public static Settings SettingsOf(Rigidbody2D body)
        {
            Settings settings = Settings.Default(Model.Rigidbody2D);
            settings.dt = Time.fixedDeltaTime;
            settings.gravity = Down(body).magnitude;
            settings.maxSpeed = Physics2D.maxTranslationSpeed / settings.dt;
            settings.noSleep = body.sleepMode == RigidbodySleepMode2D.NeverSleep;
#if UNITY_6000_0_OR_NEWER
            settings.drag = body.linearDamping;
#else
            settings.drag = body.drag;
#endif
            return settings;
        }

        public static World WorldOf(Rigidbody body) => new World(SettingsOf(body));
        public static World WorldOf(Rigidbody2D body) => new World(SettingsOf(body));

        /// <summary>For the `down` of an Encounter or a Launch.</summary>
        public static Vector3 Down(Rigidbody body) => Physics.gravity;
        public static Vector3 Down(Rigidbody2D body) => new Vector3(
            Physics2D.gravity.x * body.gravityScale, Physics2D.gravity.y * body.gravityScale, 0);
    }
}
