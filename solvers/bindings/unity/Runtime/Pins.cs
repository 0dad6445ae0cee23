// Holds arrays still while the C library uses them.
namespace Drag
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.InteropServices;

    sealed class Pins : IDisposable
    {
        readonly List<GCHandle> held = new List<GCHandle>();
        readonly int count;

        /// <summary>Every array must be at least this long.</summary>
        public Pins(int count) { this.count = count; }

        public IntPtr Needed(Array array, string name)
        {
            if (array == null)
                throw new ArgumentNullException(name);
            if (array.Length < count)
                throw new ArgumentException("It needs " + count + " elements.", name);
            held.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
            return held[held.Count - 1].AddrOfPinnedObject();
        }

        public IntPtr Optional(Array array, string name) =>
            array == null ? IntPtr.Zero : Needed(array, name);

        public void Dispose()
        {
            foreach (GCHandle handle in held)
                handle.Free();
        }
    }
}
