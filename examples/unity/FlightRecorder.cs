// Logs one flight for `dragbench fit`. Put it on a projectile, and fire that into open air.
using System;
using System.IO;
using System.Text;
using UnityEngine;

public class FlightRecorder : MonoBehaviour
{
    public int steps = 200;
    readonly StringBuilder log = new StringBuilder("step,time,x,y,z,vx,vy,vz\n");
    int step;

    void FixedUpdate()
    {
        Rigidbody body = GetComponent<Rigidbody>();
        Vector3 p = body.position, v = body.linearVelocity; // `velocity` before Unity 6
        double time = step * (double)Time.fixedDeltaTime;
        log.Append(FormattableString.Invariant(
            $"{step},{time:R},{p.x:G9},{p.y:G9},{p.z:G9},{v.x:G9},{v.y:G9},{v.z:G9}\n"));
        if (step++ < steps) return;
        File.WriteAllText(Path.Combine(Application.persistentDataPath, "flight.csv"), log.ToString());
        enabled = false;
    }
}
