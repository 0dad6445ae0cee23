// From one logged flight to the settings that reproduce it.
namespace Drag
{
    using System;
    using System.Runtime.InteropServices;

    /// <summary>Columns of one length: `step` or `time`, and the position. Any may be null.</summary>
    public struct Log { public double[] step, time, x, y, z, vx, vy, vz; }

    /// <summary>What is known beside the log. Start from None, where each number is NaN.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hints
    {
        public double dt, gravity, drag;
        public PreciseVector velocity;
        /// <summary>The only Model to try, and the vertical axis from 0 for x; or else -1.</summary>
        public int model, vertical;
        long spare0, spare1, spare2, spare3;

        public static Hints None => Native.drag_fit_no_hints();
    }

    public enum FitOutcome
    {
        Found, NotLinear, Quadratic, AgainstHints, TooFewRows, Unsettled, NeedsDt, BetweenSteps,
        Invalid
    }

    public struct Match
    {
        public Settings settings;
        public PreciseVector velocity;
        public double residual, gap;
    }

    public sealed class Fit
    {
        public FitOutcome Outcome { get; }
        /// <summary>Best first; none unless the outcome is Found.</summary>
        public Match[] Matches { get; }
        /// <summary>The rows that were fitted. A row End is past a bounce or a landing.</summary>
        public int First { get; }
        public int End { get; }
        /// <summary>A row that lay far off and was left out, or 0.</summary>
        public int Glitch { get; }
        public double Residual { get; }
        public PreciseVector Down { get; }
        /// <summary>Without this the order within a step is open, and matches aim differently.</summary>
        public bool KnowsLaunch { get; }

        // The start of a drag_fit_result, which its matches follow.
        [StructLayout(LayoutKind.Sequential)]
        struct Head
        {
            public FitOutcome outcome;
            public UIntPtr first, end, glitch;
            public double residual, rounding, decay, decayError;
            public PreciseVector down;
            public int knowsLaunch, droppedLaunch, droppedVelocities, scatters;
            public UIntPtr count;
            public Match best;
        }

        public Fit(Log log, Hints hints)
        {
            double[] clock = log.step ?? log.time;
            if (clock == null)
                throw new ArgumentException("It needs step or time.", nameof(log));
            double[][] columns = { log.step, log.time, log.x, log.y, log.z, log.vx, log.vy, log.vz };
            var laidOut = new IntPtr[1 + columns.Length];
            using (Pins pins = new Pins(clock.Length), room = new Pins(0))
            {
                laidOut[0] = (IntPtr)clock.Length;
                for (int i = 0; i < columns.Length; i++)
                    laidOut[1 + i] = pins.Optional(columns[i], nameof(log));
                IntPtr result = room.Needed(new long[2048], "result");
                Outcome = Native.drag_fit(laidOut, ref hints, result);

                Head head = Marshal.PtrToStructure<Head>(result);
                First = (int)head.first;
                End = (int)head.end;
                Glitch = (int)head.glitch;
                Residual = head.residual;
                Down = head.down;
                KnowsLaunch = head.knowsLaunch != 0;
                Matches = new Match[(int)head.count];
                IntPtr matches = result + (int)Marshal.OffsetOf<Head>(nameof(Head.best));
                for (int i = 0; i < Matches.Length; i++)
                    Matches[i] = Marshal.PtrToStructure<Match>(matches + i * Marshal.SizeOf<Match>());
            }
        }
    }
}
