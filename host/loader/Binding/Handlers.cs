using System.Linq;

namespace Kennel
{
    internal static partial class Queries
    {
        private static partial ListSlot<TextSlot> PatchesOthers(Text name) =>
            Tail.Texts(PatchSet.Named(name.Name()).OtherPatchers().ToList());

        private static partial Pair<uint, float> PatchesCost(Text name) => PatchSet.Named(name.Name()).Clock.Take();
    }

    internal static partial class Effects
    {
        private static partial void PatchesApply(Text name) => PatchSet.Named(name.Name()).Apply();

        private static partial void PatchesSubscribe(Text name, uint classes, Items<int> prefabs, bool skipsIdle) =>
            PatchSet.Named(name.Name()).Subscribe(classes, prefabs.ToArray(), skipsIdle);
    }
}
