using System.Linq;
using System.Reflection;
using BepInEx;
using HarmonyLib;
using Kennel;

/// <summary>
/// `traffic LEAST MOST` says whether the objects that this game has sent since it was last asked come to so many KB.
/// `traffic stuff` makes the first creature too large, as an earlier Kennel could.
/// </summary>
[BepInPlugin("tests.traffic", "Traffic", "1.0.0")]
public sealed class Traffic : BaseUnityPlugin
{
    private static int sent;
    private static bool isCounting;

    private void Awake() => Late<NewCommand>.Call("traffic", "", args => args.Context.AddString(
        args.Args[1] == "stuff" ? Stuff() : Judge(int.Parse(args.Args[1]), int.Parse(args.Args[2]))));

    private static string Judge(int least, int most)
    {
        if (!isCounting)
        {
            isCounting = true;
            MethodInfo count = typeof(Traffic).GetMethod(nameof(Count), BindingFlags.NonPublic | BindingFlags.Static);
            new Harmony("tests.traffic").Patch(typeof(ZRpc).GetMethod("Invoke"), new HarmonyMethod(count));
        }
        int kilobytes = sent / 1024;
        sent = 0;
        return $"sent {(kilobytes >= least && kilobytes <= most ? "as much" : "otherwise")}: {kilobytes} KB";
    }

    private static void Count(string method, object[] parameters) =>
        sent += method == "ZDOData" ? ((ZPackage)parameters[0]).Size() : 0;

    private static string Stuff()
    {
        ZDOID creature = Character.GetAllCharacters().First(character => !character.IsPlayer()).GetZDOID();
        for (int key = 0; key < 100; key++)
        {
            ZDOMan.instance.GetZDO(creature)!.Set($"old{key}".GetStableHashCode(), new byte[500]);
        }
        return "stuffed";
    }
}
