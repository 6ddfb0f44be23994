// ./x generate writes this file from wit/ and host/abi/wit/. Do not edit it.
#nullable enable
#pragma warning disable CS0169, CS0649 // The runtime reads and writes these fields.
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Kennel.Wit
{
    internal struct Vec3
    {
        internal float X;
        internal float Y;
        internal float Z;
    }

    internal struct Capsule
    {
        internal float Radius;
        internal float Height;
    }

    internal struct Id
    {
        internal long User;
        internal uint Number;
    }

    internal enum Role : byte
    {
        Wild,
        Parked,
        Following,
        Player,
    }

    [Flags]
    internal enum State : byte
    {
        Alerted = 1,
        Asleep = 2,
        Ridden = 4,
        HasTarget = 8,
        Dead = 16,
        RunHere = 32,
    }

    internal struct Character
    {
        internal Wit.Id Id;
        internal int Prefab;
        internal Wit.Vec3 Position;
        internal Wit.Role Role;
        internal Wit.State State;
    }

    internal struct CharacterDetails
    {
        internal float Health;
        internal float MaxHealth;
        internal uint Level;
        internal float Radius;
        internal Wit.Vec3 Facing;
        internal bool Boss;
        internal bool Raid;
        internal bool Swimming;
        internal bool Crouching;
        internal bool Teleporting;
        internal bool Attacking;
    }

    internal struct Page
    {
        internal ListSlot<Wit.Character> Found;
        internal uint Next;
    }

    internal enum Temper : byte
    {
        Fixed,
        Calm,
        Aggravated,
    }

    internal struct Damage
    {
        internal float Plain;
        internal float Blunt;
        internal float Slash;
        internal float Pierce;
        internal float Chop;
        internal float Pickaxe;
        internal float Fire;
        internal float Frost;
        internal float Lightning;
        internal float Poison;
        internal float Spirit;
        internal float Other;
    }

    internal struct Gear
    {
        internal float MaxHealth;
        internal float Armour;
        internal Wit.Damage Susceptibility;
        internal float DamageRate;
        internal Wit.Damage Weapon;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Holder
    {
        internal enum Cases : byte
        {
            Prefab,
            Object,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(23)] private byte end;
        [FieldOffset(8)] internal int AsPrefab;
        internal static Holder Prefab(int value) => new() { Case = Cases.Prefab, AsPrefab = value };
        [FieldOffset(8)] internal Wit.Id AsObject;
        internal static Holder Object(Wit.Id value) => new() { Case = Cases.Object, AsObject = value };
    }

    internal struct Avatar
    {
        internal Wit.Id Id;
        internal Wit.Vec3 Position;
        internal bool Dead;
        internal bool Swimming;
        internal bool Aboard;
        internal bool Teleporting;
    }

    internal struct Player
    {
        internal long Session;
        internal TextSlot Name;
        internal Option<Wit.Avatar> Avatar;
    }

    [Flags]
    internal enum Hazards : byte
    {
        Fire = 1,
        Lava = 2,
        Water = 4,
        Smoke = 8,
        Trap = 16,
    }

    internal struct Quaternion
    {
        internal float X;
        internal float Y;
        internal float Z;
        internal float W;
    }

    internal struct Object
    {
        internal int Prefab;
        internal Wit.Vec3 Position;
        internal Wit.Quaternion Rotation;
        internal Option<long> Owner;
        internal Option<long> Runner;
        internal bool Writable;
    }

    internal struct Found
    {
        internal Wit.Id Id;
        internal int Prefab;
        internal Wit.Vec3 Position;
    }

    internal struct Slice
    {
        internal ListSlot<Wit.Found> Found;
        internal ulong Next;
    }

    internal struct Scope
    {
        internal Option<Wit.Id> Creature;
        internal Option<int> Prefab;
        internal ListSlot<Wit.Role> Roles;
        internal Wit.State Unless;
        internal float Beyond;
        internal float Within;
    }

    internal struct ThinkCounts
    {
        internal ulong Thought;
        internal ulong Skipped;
    }

    [Flags]
    internal enum Avoid : byte
    {
        Fire = 1,
        Lava = 2,
        Water = 4,
    }

    internal struct Flight
    {
        internal Wit.Id Creature;
        internal Wit.Id Threat;
    }

    [Flags]
    internal enum Spared : byte
    {
        Players = 1,
        Buildings = 2,
    }

    internal struct Truce
    {
        internal Wit.Scope Scope;
        internal ListSlot<Wit.Id> Except;
        internal Wit.Spared Spares;
    }

    internal struct Selection
    {
        internal Wit.Scope Scope;
        internal Wit.State States;
        internal bool OwnFollowers;
    }

    internal struct Label
    {
        internal TextSlot Text;
        internal Option<TextSlot> Colour;
    }

    internal enum Passers : byte
    {
        Everyone,
        Leader,
    }

    internal struct Search
    {
        internal Wit.Character Seeker;
        internal Option<Wit.Character> Leader;
        internal Option<Wit.Id> Target;
        internal ListSlot<Wit.Character> Candidates;
    }

    internal enum Reason : byte
    {
        TooFar,
        GaveUp,
        Other,
    }

    internal struct Dismissal
    {
        internal Wit.Character Target;
        internal Wit.Reason Reason;
    }

    internal struct Review
    {
        internal Wit.Character Creature;
        internal Option<Wit.Character> Leader;
        internal Option<Wit.Character> Before;
        internal Option<Wit.Character> After;
        internal Option<Wit.Dismissal> Dismissed;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Verdict
    {
        internal enum Cases : byte
        {
            Abstain,
            Hold,
            Switch,
            Drop,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(23)] private byte end;
        internal static Verdict Abstain => new() { Case = Cases.Abstain };
        internal static Verdict Hold => new() { Case = Cases.Hold };
        [FieldOffset(8)] internal Wit.Id AsSwitch;
        internal static Verdict Switch(Wit.Id value) => new() { Case = Cases.Switch, AsSwitch = value };
        [FieldOffset(8)] internal Wit.Id AsDrop;
        internal static Verdict Drop(Wit.Id value) => new() { Case = Cases.Drop, AsDrop = value };
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Steering
    {
        internal enum Cases : byte
        {
            Abstain,
            Stop,
            WalkTo,
            RunTo,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(15)] private byte end;
        internal static Steering Abstain => new() { Case = Cases.Abstain };
        internal static Steering Stop => new() { Case = Cases.Stop };
        [FieldOffset(4)] internal Wit.Vec3 AsWalkTo;
        internal static Steering WalkTo(Wit.Vec3 value) => new() { Case = Cases.WalkTo, AsWalkTo = value };
        [FieldOffset(4)] internal Wit.Vec3 AsRunTo;
        internal static Steering RunTo(Wit.Vec3 value) => new() { Case = Cases.RunTo, AsRunTo = value };
    }

    internal struct Hit
    {
        internal Wit.Character Victim;
        internal Option<Wit.Character> Attacker;
        internal Wit.Damage Damage;
    }

    internal enum GameKind : byte
    {
        Host,
        Client,
        Dedicated,
    }

    internal struct World
    {
        internal long Session;
        internal Wit.GameKind Kind;
    }

    internal enum Level : byte
    {
        Debug,
        Info,
        Warning,
        Error,
    }

    internal enum Control : byte
    {
        Toggle,
        Integer,
        Number,
        Text,
    }

    internal struct Setting
    {
        internal TextSlot Guest;
        internal TextSlot Section;
        internal TextSlot Key;
        internal TextSlot Description;
        internal Wit.Control Control;
        internal double Low;
        internal double High;
        internal ListSlot<TextSlot> Choices;
        internal TextSlot Initial;
        internal TextSlot Value;
    }

    internal enum Dialog : byte
    {
        Notice,
        Question,
    }

    internal struct Link
    {
        internal uint Number;
        internal long Session;
    }

    internal enum Table : byte
    {
        Int,
        Long,
        Float,
        Vector,
        Rotation,
        Text,
        Bytes,
    }

    internal struct Key
    {
        internal Wit.Id Id;
        internal int Hash;
        internal Wit.Table Table;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Error
    {
        internal enum Cases : byte
        {
            UnknownId,
            WrongKind,
            NotRunHere,
            Denied,
            Invalid,
            Limit,
            Unavailable,
            Other,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(11)] private byte end;
        internal static Error UnknownId => new() { Case = Cases.UnknownId };
        internal static Error WrongKind => new() { Case = Cases.WrongKind };
        internal static Error NotRunHere => new() { Case = Cases.NotRunHere };
        [FieldOffset(4)] internal TextSlot AsDenied;
        internal static Error Denied(TextSlot value) => new() { Case = Cases.Denied, AsDenied = value };
        [FieldOffset(4)] internal TextSlot AsInvalid;
        internal static Error Invalid(TextSlot value) => new() { Case = Cases.Invalid, AsInvalid = value };
        [FieldOffset(4)] internal TextSlot AsLimit;
        internal static Error Limit(TextSlot value) => new() { Case = Cases.Limit, AsLimit = value };
        internal static Error Unavailable => new() { Case = Cases.Unavailable };
        [FieldOffset(4)] internal TextSlot AsOther;
        internal static Error Other(TextSlot value) => new() { Case = Cases.Other, AsOther = value };
    }

    internal struct CharactersScanArguments
    {
        internal uint Cursor;
        internal ListSlot<Wit.Role> Roles;
        internal uint Steps;
    }

    internal struct CharactersIsEnemyArguments
    {
        internal Wit.Id Character;
        internal Wit.Id Other;
    }

    internal struct CharactersCanSenseArguments
    {
        internal Wit.Id Creature;
        internal Wit.Id Other;
    }

    internal struct CharactersHasPathArguments
    {
        internal Wit.Id Creature;
        internal Wit.Vec3 Point;
    }

    internal struct CombatStrongestHitByArguments
    {
        internal Wit.Id Creature;
        internal Wit.Gear Victim;
    }

    internal struct CombatAverageHitOnArguments
    {
        internal Wit.Id Creature;
        internal Wit.Gear Attacker;
    }

    internal struct ComponentsNumberArguments
    {
        internal Wit.Holder Holder;
        internal TextSlot Component;
        internal TextSlot Field;
    }

    internal struct ComponentsLinkArguments
    {
        internal Wit.Holder Holder;
        internal TextSlot Component;
        internal TextSlot Field;
    }

    internal struct ProbesFloorBelowArguments
    {
        internal Wit.Vec3 Point;
        internal float Depth;
    }

    internal struct ProbesHazardsAtArguments
    {
        internal Wit.Vec3 Point;
        internal float Radius;
        internal float Height;
    }

    internal struct ProbesHasRoomArguments
    {
        internal Wit.Vec3 Point;
        internal float Radius;
        internal float Height;
    }

    internal struct ProbesIsClearArguments
    {
        internal Wit.Vec3 Start;
        internal Wit.Vec3 End;
    }

    internal struct ProbesMeetsBuildingArguments
    {
        internal Wit.Vec3 Start;
        internal Wit.Vec3 End;
        internal float Radius;
    }

    internal struct ProbesMeetsHarmArguments
    {
        internal Wit.Vec3 Start;
        internal Wit.Vec3 End;
        internal float Radius;
    }

    internal struct ZdoScanArguments
    {
        internal ulong Cursor;
        internal ListSlot<int> Prefabs;
        internal uint Steps;
    }

    internal struct ZdoWithinArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
        internal int Prefab;
    }

    internal struct ControlSetTargetArguments
    {
        internal Wit.Id Creature;
        internal Option<Wit.Id> Target;
    }

    internal struct ControlSetAggravatedArguments
    {
        internal Wit.Id Creature;
        internal bool Aggravated;
    }

    internal struct MovementTeleportArguments
    {
        internal Wit.Id Creature;
        internal Wit.Vec3 To;
    }

    internal struct MovementHandOverArguments
    {
        internal Wit.Id Creature;
        internal Wit.Id Player;
    }

    internal struct HealingHealArguments
    {
        internal Wit.Id Creature;
        internal float Health;
    }

    internal struct CustodyIntroduceArguments
    {
        internal Wit.Id Creature;
        internal long Game;
    }

    internal struct FollowSteerArguments
    {
        internal Wit.Character Follower;
        internal Wit.Character Leader;
    }

    internal struct WanderAllowArguments
    {
        internal Wit.Character Creature;
        internal Wit.Vec3 Point;
    }

    internal struct SpringAllowArguments
    {
        internal Wit.Found Trap;
        internal Wit.Character Victim;
    }

    internal struct EventsSettingEditedArguments
    {
        internal TextSlot Guest;
        internal TextSlot Section;
        internal TextSlot Key;
        internal TextSlot Value;
    }

    internal struct EventsConnectedArguments
    {
        internal uint Link;
        internal bool LeadsToServer;
    }

    internal struct EventsReceivedArguments
    {
        internal uint Link;
        internal ListSlot<byte> Packet;
    }

    internal struct ConsoleLogArguments
    {
        internal TextSlot Source;
        internal Wit.Level Level;
        internal TextSlot Text;
    }

    internal struct ConsoleAddCommandArguments
    {
        internal TextSlot Name;
        internal TextSlot Description;
    }

    internal struct PatchesSubscribeArguments
    {
        internal TextSlot Name;
        internal uint Classes;
        internal ListSlot<int> Prefabs;
        internal bool SkipsIdle;
    }

    internal struct WindowShowDialogArguments
    {
        internal Wit.Dialog Dialog;
        internal TextSlot Header;
        internal TextSlot Text;
    }

    internal struct LinksSendArguments
    {
        internal uint Link;
        internal ListSlot<byte> Packet;
    }

    internal struct ObjectsWithinArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
        internal uint Classes;
    }

    internal struct ObjectsInActiveAreaArguments
    {
        internal Wit.Vec3 Point;
        internal Wit.Vec3 Player;
    }

    internal struct ObjectsIsSelectedArguments
    {
        internal Wit.Id Creature;
        internal ListSlot<Wit.Selection> Selections;
    }

    internal struct ObjectsWriteKeyArguments
    {
        internal Wit.Key Key;
        internal ListSlot<byte> Value;
    }
}

namespace Kennel
{
    internal static class Abi
    {
        internal const ulong Fingerprint = 5989865303552227105UL;
        internal const string Version = "0.1.0";
        internal const int CodeCount = 140;
        internal static readonly uint[] OrderCodes = { 60, 62, 63, 65, 66, 67, 68, 69, 74, 77 };
    }

    internal static unsafe class Events
    {
        internal static Items<Wit.Id> FindEnemy(in Wit.Search @search)
        {
            byte* reply;
            fixed (Wit.Search* pinned = &@search)
                reply = NativeRuntime.Send(83, pinned, sizeof(Wit.Search));
            return reply == null ? default : new Message(reply).Read(*(ListSlot<Wit.Id>*)reply);
        }

        internal static Wit.Verdict UpdateTarget(in Wit.Review @review)
        {
            byte* reply;
            fixed (Wit.Review* pinned = &@review)
                reply = NativeRuntime.Send(84, pinned, sizeof(Wit.Review));
            return reply == null ? default : *(Wit.Verdict*)reply;
        }

        internal static Wit.Steering Follow(in Wit.FollowSteerArguments all)
        {
            byte* reply;
            fixed (Wit.FollowSteerArguments* pinned = &all)
                reply = NativeRuntime.Send(85, pinned, sizeof(Wit.FollowSteerArguments));
            return reply == null ? default : *(Wit.Steering*)reply;
        }

        internal static Wit.Steering Follow(in Wit.Character @follower, in Wit.Character @leader) =>
            Follow(new Wit.FollowSteerArguments { Follower = @follower, Leader = @leader });

        internal static float OnDamage(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(86, pinned, sizeof(Wit.Hit));
            return reply == null ? 1f : *(float*)reply;
        }

        internal static void OnAttack(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(87, pinned, sizeof(Wit.Hit));
        }

        internal static bool Wander(in Wit.WanderAllowArguments all)
        {
            byte* reply;
            fixed (Wit.WanderAllowArguments* pinned = &all)
                reply = NativeRuntime.Send(91, pinned, sizeof(Wit.WanderAllowArguments));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Wander(in Wit.Character @creature, in Wit.Vec3 @point) =>
            Wander(new Wit.WanderAllowArguments { Creature = @creature, Point = @point });

        internal static bool Breed(in Wit.Character @animal)
        {
            byte* reply;
            fixed (Wit.Character* pinned = &@animal)
                reply = NativeRuntime.Send(92, pinned, sizeof(Wit.Character));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Aggravate(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(95, pinned, sizeof(Wit.Hit));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Spring(in Wit.SpringAllowArguments all)
        {
            byte* reply;
            fixed (Wit.SpringAllowArguments* pinned = &all)
                reply = NativeRuntime.Send(96, pinned, sizeof(Wit.SpringAllowArguments));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Spring(in Wit.Found @trap, in Wit.Character @victim) =>
            Spring(new Wit.SpringAllowArguments { Trap = @trap, Victim = @victim });

        internal static void Frame(in float @seconds)
        {
            byte* reply;
            fixed (float* pinned = &@seconds)
                reply = NativeRuntime.Send(97, pinned, sizeof(float));
        }

        internal static void WorldEntered(in Wit.World @world)
        {
            byte* reply;
            fixed (Wit.World* pinned = &@world)
                reply = NativeRuntime.Send(98, pinned, sizeof(Wit.World));
        }

        internal static void WorldLeft()
        {
            byte* reply = NativeRuntime.Send(99, null, 0);
        }

        internal static void Command(in TextSlot @line)
        {
            byte* reply;
            fixed (TextSlot* pinned = &@line)
                reply = NativeRuntime.Send(100, pinned, sizeof(TextSlot));
        }

        internal static void SettingEdited(in Wit.EventsSettingEditedArguments all)
        {
            byte* reply;
            fixed (Wit.EventsSettingEditedArguments* pinned = &all)
                reply = NativeRuntime.Send(101, pinned, sizeof(Wit.EventsSettingEditedArguments));
        }

        internal static void SettingEdited(TextSlot @guest, TextSlot @section, TextSlot @key, TextSlot @value) =>
            SettingEdited(new Wit.EventsSettingEditedArguments { Guest = @guest, Section = @section, Key = @key, Value = @value });

        internal static void SwitchedOff(in TextSlot @line)
        {
            byte* reply;
            fixed (TextSlot* pinned = &@line)
                reply = NativeRuntime.Send(102, pinned, sizeof(TextSlot));
        }

        internal static void Connected(in Wit.EventsConnectedArguments all)
        {
            byte* reply;
            fixed (Wit.EventsConnectedArguments* pinned = &all)
                reply = NativeRuntime.Send(103, pinned, sizeof(Wit.EventsConnectedArguments));
        }

        internal static void Connected(uint @link, bool @leadsToServer) =>
            Connected(new Wit.EventsConnectedArguments { Link = @link, LeadsToServer = @leadsToServer });

        internal static void Received(in Wit.EventsReceivedArguments all)
        {
            byte* reply;
            fixed (Wit.EventsReceivedArguments* pinned = &all)
                reply = NativeRuntime.Send(104, pinned, sizeof(Wit.EventsReceivedArguments));
        }

        internal static void Received(uint @link, ListSlot<byte> @packet) =>
            Received(new Wit.EventsReceivedArguments { Link = @link, Packet = @packet });

        internal static void Answered(in bool @yes)
        {
            byte* reply;
            fixed (bool* pinned = &@yes)
                reply = NativeRuntime.Send(105, pinned, sizeof(bool));
        }
    }

    internal static unsafe partial class Queries
    {
        internal static void Serve(uint code, byte* message)
        {
            switch (code)
            {
                case 9: ServeGameWorldTime(message); return;
                case 10: ServeGameHasGlobalKey(message); return;
                case 11: ServeGameGlobalKeys(message); return;
                case 12: ServeGameGroundHeight(message); return;
                case 13: ServeGameHasPlugin(message); return;
                case 17: ServePrefabsBody(message); return;
                case 18: ServeCharactersGet(message); return;
                case 19: ServeCharactersDetails(message); return;
                case 20: ServeCharactersLocalPlayer(message); return;
                case 22: ServeCharactersScan(message); return;
                case 23: ServeCharactersPlayerName(message); return;
                case 24: ServeCharactersLeader(message); return;
                case 25: ServeCharactersTarget(message); return;
                case 26: ServeCharactersIsEnemy(message); return;
                case 27: ServeCharactersCanSense(message); return;
                case 28: ServeCharactersHasPath(message); return;
                case 29: ServeCharactersTemperOf(message); return;
                case 30: ServeCombatLocalGear(message); return;
                case 31: ServeCombatStrongestHitBy(message); return;
                case 32: ServeCombatAverageHitOn(message); return;
                case 33: ServeComponentsPrefabsWith(message); return;
                case 34: ServeComponentsNumber(message); return;
                case 35: ServeComponentsLink(message); return;
                case 36: ServePeersPlayers(message); return;
                case 37: ServeProbesIsLoaded(message); return;
                case 38: ServeProbesFloorBelow(message); return;
                case 39: ServeProbesHazardsAt(message); return;
                case 40: ServeProbesHasRoom(message); return;
                case 41: ServeProbesIsClear(message); return;
                case 42: ServeProbesMeetsBuilding(message); return;
                case 43: ServeProbesMeetsHarm(message); return;
                case 44: ServeProbesHasAccess(message); return;
                case 45: ServeZdoGet(message); return;
                case 47: ServeZdoScan(message); return;
                case 48: ServeZdoWithin(message); return;
                case 61: ServeOrdersThinkTotals(message); return;
                case 64: ServeOrdersStopDistance(message); return;
                case 107: ServeConsoleHasCommand(message); return;
                case 113: ServePatchesOthers(message); return;
                case 114: ServePatchesCost(message); return;
                case 117: ServeWindowCanShowDialog(message); return;
                case 118: ServeWindowHasControls(message); return;
                case 119: ServeWindowClock(message); return;
                case 121: ServeLinksOpen(message); return;
                case 122: ServeLinksNames(message); return;
                case 123: ServeLinksServerAddress(message); return;
                case 124: ServeLinksIsAdmin(message); return;
                case 125: ServeLinksSendQueue(message); return;
                case 129: ServeObjectsPrefabNames(message); return;
                case 130: ServeObjectsWithin(message); return;
                case 131: ServeObjectsLookedAt(message); return;
                case 132: ServeObjectsCanFight(message); return;
                case 133: ServeObjectsIsCreature(message); return;
                case 134: ServeObjectsInActiveArea(message); return;
                case 135: ServeObjectsIsSelected(message); return;
                case 136: ServeObjectsReadKey(message); return;
                case 137: ServeObjectsSizeOf(message); return;
            }
        }

        [Handler("game.world-time", 9)]
        private static partial Result<double> GameWorldTime();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameWorldTime(byte* message) =>
            Tail.AnswerOrRefuse(GameWorldTime());

        [Handler("game.has-global-key", 10)]
        private static partial Result<bool> GameHasGlobalKey(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameHasGlobalKey(byte* message) =>
            Tail.AnswerOrRefuse(GameHasGlobalKey(new Message(message).Read(*(TextSlot*)message)));

        [Handler("game.global-keys", 11)]
        private static partial Result<ListSlot<TextSlot>> GameGlobalKeys();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameGlobalKeys(byte* message) =>
            Tail.AnswerOrRefuse(GameGlobalKeys());

        [Handler("game.ground-height", 12)]
        private static partial Result<Option<float>> GameGroundHeight(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameGroundHeight(byte* message) =>
            Tail.AnswerOrRefuse(GameGroundHeight(in *(Wit.Vec3*)message));

        [Handler("game.has-plugin", 13)]
        private static partial Result<bool> GameHasPlugin(Text @guid);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameHasPlugin(byte* message) =>
            Tail.AnswerOrRefuse(GameHasPlugin(new Message(message).Read(*(TextSlot*)message)));

        [Handler("prefabs.body", 17)]
        private static partial Result<Option<Wit.Capsule>> PrefabsBody(int @prefab);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePrefabsBody(byte* message) =>
            Tail.AnswerOrRefuse(PrefabsBody(*(int*)message));

        [Handler("characters.get", 18)]
        private static partial Result<Wit.Character> CharactersGet(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersGet(byte* message) =>
            Tail.AnswerOrRefuse(CharactersGet(in *(Wit.Id*)message));

        [Handler("characters.details", 19)]
        private static partial Result<Wit.CharacterDetails> CharactersDetails(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersDetails(byte* message) =>
            Tail.AnswerOrRefuse(CharactersDetails(in *(Wit.Id*)message));

        [Handler("characters.local-player", 20)]
        private static partial Result<Option<Wit.Character>> CharactersLocalPlayer();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersLocalPlayer(byte* message) =>
            Tail.AnswerOrRefuse(CharactersLocalPlayer());

        [Handler("characters.scan", 22)]
        private static partial Result<Wit.Page> CharactersScan(uint @cursor, Items<Wit.Role> @roles, uint @steps);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersScan(byte* message) =>
            Tail.AnswerOrRefuse(CharactersScan(((Wit.CharactersScanArguments*)message)->Cursor, new Message(message).Read(((Wit.CharactersScanArguments*)message)->Roles), ((Wit.CharactersScanArguments*)message)->Steps));

        [Handler("characters.player-name", 23)]
        private static partial Result<TextSlot> CharactersPlayerName(in Wit.Id @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersPlayerName(byte* message) =>
            Tail.AnswerOrRefuse(CharactersPlayerName(in *(Wit.Id*)message));

        [Handler("characters.leader", 24)]
        private static partial Result<Option<Wit.Character>> CharactersLeader(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersLeader(byte* message) =>
            Tail.AnswerOrRefuse(CharactersLeader(in *(Wit.Id*)message));

        [Handler("characters.target", 25)]
        private static partial Result<Option<Wit.Character>> CharactersTarget(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersTarget(byte* message) =>
            Tail.AnswerOrRefuse(CharactersTarget(in *(Wit.Id*)message));

        [Handler("characters.is-enemy", 26)]
        private static partial Result<bool> CharactersIsEnemy(in Wit.Id @character, in Wit.Id @other);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersIsEnemy(byte* message) =>
            Tail.AnswerOrRefuse(CharactersIsEnemy(in ((Wit.CharactersIsEnemyArguments*)message)->Character, in ((Wit.CharactersIsEnemyArguments*)message)->Other));

        [Handler("characters.can-sense", 27)]
        private static partial Result<bool> CharactersCanSense(in Wit.Id @creature, in Wit.Id @other);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersCanSense(byte* message) =>
            Tail.AnswerOrRefuse(CharactersCanSense(in ((Wit.CharactersCanSenseArguments*)message)->Creature, in ((Wit.CharactersCanSenseArguments*)message)->Other));

        [Handler("characters.has-path", 28)]
        private static partial Result<bool> CharactersHasPath(in Wit.Id @creature, in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersHasPath(byte* message) =>
            Tail.AnswerOrRefuse(CharactersHasPath(in ((Wit.CharactersHasPathArguments*)message)->Creature, in ((Wit.CharactersHasPathArguments*)message)->Point));

        [Handler("characters.temper-of", 29)]
        private static partial Result<Wit.Temper> CharactersTemperOf(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersTemperOf(byte* message) =>
            Tail.AnswerOrRefuse(CharactersTemperOf(in *(Wit.Id*)message));

        [Handler("combat.local-gear", 30)]
        private static partial Result<Option<Wit.Gear>> CombatLocalGear();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatLocalGear(byte* message) =>
            Tail.AnswerOrRefuse(CombatLocalGear());

        [Handler("combat.strongest-hit-by", 31)]
        private static partial Result<Option<float>> CombatStrongestHitBy(in Wit.Id @creature, in Wit.Gear @victim);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatStrongestHitBy(byte* message) =>
            Tail.AnswerOrRefuse(CombatStrongestHitBy(in ((Wit.CombatStrongestHitByArguments*)message)->Creature, in ((Wit.CombatStrongestHitByArguments*)message)->Victim));

        [Handler("combat.average-hit-on", 32)]
        private static partial Result<float> CombatAverageHitOn(in Wit.Id @creature, in Wit.Gear @attacker);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatAverageHitOn(byte* message) =>
            Tail.AnswerOrRefuse(CombatAverageHitOn(in ((Wit.CombatAverageHitOnArguments*)message)->Creature, in ((Wit.CombatAverageHitOnArguments*)message)->Attacker));

        [Handler("components.prefabs-with", 33)]
        private static partial Result<ListSlot<int>> ComponentsPrefabsWith(Text @component);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsPrefabsWith(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsPrefabsWith(new Message(message).Read(*(TextSlot*)message)));

        [Handler("components.number", 34)]
        private static partial Result<Option<double>> ComponentsNumber(in Wit.Holder @holder, Text @component, Text @field);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsNumber(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsNumber(in ((Wit.ComponentsNumberArguments*)message)->Holder, new Message(message).Read(((Wit.ComponentsNumberArguments*)message)->Component), new Message(message).Read(((Wit.ComponentsNumberArguments*)message)->Field)));

        [Handler("components.link", 35)]
        private static partial Result<Option<int>> ComponentsLink(in Wit.Holder @holder, Text @component, Text @field);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsLink(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsLink(in ((Wit.ComponentsLinkArguments*)message)->Holder, new Message(message).Read(((Wit.ComponentsLinkArguments*)message)->Component), new Message(message).Read(((Wit.ComponentsLinkArguments*)message)->Field)));

        [Handler("peers.players", 36)]
        private static partial Result<ListSlot<Wit.Player>> PeersPlayers();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePeersPlayers(byte* message) =>
            Tail.AnswerOrRefuse(PeersPlayers());

        [Handler("probes.is-loaded", 37)]
        private static partial Result<bool> ProbesIsLoaded(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesIsLoaded(byte* message) =>
            Tail.AnswerOrRefuse(ProbesIsLoaded(in *(Wit.Vec3*)message));

        [Handler("probes.floor-below", 38)]
        private static partial Result<Option<float>> ProbesFloorBelow(in Wit.Vec3 @point, float @depth);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesFloorBelow(byte* message) =>
            Tail.AnswerOrRefuse(ProbesFloorBelow(in ((Wit.ProbesFloorBelowArguments*)message)->Point, ((Wit.ProbesFloorBelowArguments*)message)->Depth));

        [Handler("probes.hazards-at", 39)]
        private static partial Result<Wit.Hazards> ProbesHazardsAt(in Wit.Vec3 @point, float @radius, float @height);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHazardsAt(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHazardsAt(in ((Wit.ProbesHazardsAtArguments*)message)->Point, ((Wit.ProbesHazardsAtArguments*)message)->Radius, ((Wit.ProbesHazardsAtArguments*)message)->Height));

        [Handler("probes.has-room", 40)]
        private static partial Result<bool> ProbesHasRoom(in Wit.Vec3 @point, float @radius, float @height);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHasRoom(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHasRoom(in ((Wit.ProbesHasRoomArguments*)message)->Point, ((Wit.ProbesHasRoomArguments*)message)->Radius, ((Wit.ProbesHasRoomArguments*)message)->Height));

        [Handler("probes.is-clear", 41)]
        private static partial Result<bool> ProbesIsClear(in Wit.Vec3 @start, in Wit.Vec3 @end);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesIsClear(byte* message) =>
            Tail.AnswerOrRefuse(ProbesIsClear(in ((Wit.ProbesIsClearArguments*)message)->Start, in ((Wit.ProbesIsClearArguments*)message)->End));

        [Handler("probes.meets-building", 42)]
        private static partial Result<bool> ProbesMeetsBuilding(in Wit.Vec3 @start, in Wit.Vec3 @end, float @radius);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesMeetsBuilding(byte* message) =>
            Tail.AnswerOrRefuse(ProbesMeetsBuilding(in ((Wit.ProbesMeetsBuildingArguments*)message)->Start, in ((Wit.ProbesMeetsBuildingArguments*)message)->End, ((Wit.ProbesMeetsBuildingArguments*)message)->Radius));

        [Handler("probes.meets-harm", 43)]
        private static partial Result<bool> ProbesMeetsHarm(in Wit.Vec3 @start, in Wit.Vec3 @end, float @radius);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesMeetsHarm(byte* message) =>
            Tail.AnswerOrRefuse(ProbesMeetsHarm(in ((Wit.ProbesMeetsHarmArguments*)message)->Start, in ((Wit.ProbesMeetsHarmArguments*)message)->End, ((Wit.ProbesMeetsHarmArguments*)message)->Radius));

        [Handler("probes.has-access", 44)]
        private static partial Result<bool> ProbesHasAccess(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHasAccess(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHasAccess(in *(Wit.Vec3*)message));

        [Handler("zdo.get", 45)]
        private static partial Result<Wit.Object> ZdoGet(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoGet(byte* message) =>
            Tail.AnswerOrRefuse(ZdoGet(in *(Wit.Id*)message));

        [Handler("zdo.scan", 47)]
        private static partial Result<Wit.Slice> ZdoScan(ulong @cursor, Items<int> @prefabs, uint @steps);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoScan(byte* message) =>
            Tail.AnswerOrRefuse(ZdoScan(((Wit.ZdoScanArguments*)message)->Cursor, new Message(message).Read(((Wit.ZdoScanArguments*)message)->Prefabs), ((Wit.ZdoScanArguments*)message)->Steps));

        [Handler("zdo.within", 48)]
        private static partial Result<ListSlot<Wit.Found>> ZdoWithin(in Wit.Vec3 @centre, float @radius, int @prefab);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoWithin(byte* message) =>
            Tail.AnswerOrRefuse(ZdoWithin(in ((Wit.ZdoWithinArguments*)message)->Centre, ((Wit.ZdoWithinArguments*)message)->Radius, ((Wit.ZdoWithinArguments*)message)->Prefab));

        [Handler("orders.think-totals", 61)]
        private static partial Result<Wit.ThinkCounts> OrdersThinkTotals();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersThinkTotals(byte* message) =>
            Tail.AnswerOrRefuse(OrdersThinkTotals());

        [Handler("orders.stop-distance", 64)]
        private static partial Result<float> OrdersStopDistance(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersStopDistance(byte* message) =>
            Tail.AnswerOrRefuse(OrdersStopDistance(in *(Wit.Id*)message));

        [Handler("console.has-command", 107)]
        private static partial bool ConsoleHasCommand(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleHasCommand(byte* message) =>
            Tail.Answer(ConsoleHasCommand(new Message(message).Read(*(TextSlot*)message)));

        [Handler("patches.others", 113)]
        private static partial ListSlot<TextSlot> PatchesOthers(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesOthers(byte* message) =>
            Tail.Answer(PatchesOthers(new Message(message).Read(*(TextSlot*)message)));

        [Handler("patches.cost", 114)]
        private static partial Pair<uint, float> PatchesCost(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesCost(byte* message) =>
            Tail.Answer(PatchesCost(new Message(message).Read(*(TextSlot*)message)));

        [Handler("window.can-show-dialog", 117)]
        private static partial bool WindowCanShowDialog();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowCanShowDialog(byte* message) =>
            Tail.Answer(WindowCanShowDialog());

        [Handler("window.has-controls", 118)]
        private static partial bool WindowHasControls();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowHasControls(byte* message) =>
            Tail.Answer(WindowHasControls());

        [Handler("window.clock", 119)]
        private static partial double WindowClock();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowClock(byte* message) =>
            Tail.Answer(WindowClock());

        [Handler("links.open", 121)]
        private static partial ListSlot<Wit.Link> LinksOpen();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksOpen(byte* message) =>
            Tail.Answer(LinksOpen());

        [Handler("links.names", 122)]
        private static partial Result<Pair<TextSlot, TextSlot>> LinksNames(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksNames(byte* message) =>
            Tail.AnswerOrRefuse(LinksNames(*(uint*)message));

        [Handler("links.server-address", 123)]
        private static partial TextSlot LinksServerAddress();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksServerAddress(byte* message) =>
            Tail.Answer(LinksServerAddress());

        [Handler("links.is-admin", 124)]
        private static partial bool LinksIsAdmin(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksIsAdmin(byte* message) =>
            Tail.Answer(LinksIsAdmin(*(uint*)message));

        [Handler("links.send-queue", 125)]
        private static partial Result<int> LinksSendQueue(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksSendQueue(byte* message) =>
            Tail.AnswerOrRefuse(LinksSendQueue(*(uint*)message));

        [Handler("objects.prefab-names", 129)]
        private static partial ListSlot<TextSlot> ObjectsPrefabNames();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsPrefabNames(byte* message) =>
            Tail.Answer(ObjectsPrefabNames());

        [Handler("objects.within", 130)]
        private static partial ListSlot<Wit.Character> ObjectsWithin(in Wit.Vec3 @centre, float @radius, uint @classes);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsWithin(byte* message) =>
            Tail.Answer(ObjectsWithin(in ((Wit.ObjectsWithinArguments*)message)->Centre, ((Wit.ObjectsWithinArguments*)message)->Radius, ((Wit.ObjectsWithinArguments*)message)->Classes));

        [Handler("objects.looked-at", 131)]
        private static partial Option<Wit.Character> ObjectsLookedAt();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsLookedAt(byte* message) =>
            Tail.Answer(ObjectsLookedAt());

        [Handler("objects.can-fight", 132)]
        private static partial Result<bool> ObjectsCanFight(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsCanFight(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsCanFight(in *(Wit.Id*)message));

        [Handler("objects.is-creature", 133)]
        private static partial Result<bool> ObjectsIsCreature(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsIsCreature(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsIsCreature(in *(Wit.Id*)message));

        [Handler("objects.in-active-area", 134)]
        private static partial bool ObjectsInActiveArea(in Wit.Vec3 @point, in Wit.Vec3 @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsInActiveArea(byte* message) =>
            Tail.Answer(ObjectsInActiveArea(in ((Wit.ObjectsInActiveAreaArguments*)message)->Point, in ((Wit.ObjectsInActiveAreaArguments*)message)->Player));

        [Handler("objects.is-selected", 135)]
        private static partial Result<ListSlot<bool>> ObjectsIsSelected(in Wit.Id @creature, Items<Wit.Selection> @selections, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsIsSelected(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsIsSelected(in ((Wit.ObjectsIsSelectedArguments*)message)->Creature, new Message(message).Read(((Wit.ObjectsIsSelectedArguments*)message)->Selections), new Message(message)));

        [Handler("objects.read-key", 136)]
        private static partial Result<Option<ListSlot<byte>>> ObjectsReadKey(in Wit.Key @key);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsReadKey(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsReadKey(in *(Wit.Key*)message));

        [Handler("objects.size-of", 137)]
        private static partial Result<uint> ObjectsSizeOf(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsSizeOf(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsSizeOf(in *(Wit.Id*)message));
    }

    internal static unsafe partial class Effects
    {
        internal static void Serve(uint code, byte* message)
        {
            switch (code)
            {
                case 53: ServeControlSetTarget(message); return;
                case 54: ServeControlAlert(message); return;
                case 55: ServeControlCalm(message); return;
                case 56: ServeControlWanderNow(message); return;
                case 57: ServeControlSetAggravated(message); return;
                case 58: ServeMovementTeleport(message); return;
                case 59: ServeMovementHandOver(message); return;
                case 60: ServeOrdersSetThinkIntervals(message); return;
                case 62: ServeOrdersSetAvoidances(message); return;
                case 63: ServeOrdersSetStopDistances(message); return;
                case 65: ServeOrdersSetFlights(message); return;
                case 66: ServeOrdersSetTruces(message); return;
                case 67: ServeOrdersSetNameplates(message); return;
                case 68: ServeOrdersSetLabels(message); return;
                case 69: ServeOrdersSetPassages(message); return;
                case 70: ServeScreenShow(message); return;
                case 73: ServeHealingHeal(message); return;
                case 74: ServeIdlingSetStandstills(message); return;
                case 75: ServeCustodyClaim(message); return;
                case 76: ServeCustodyIntroduce(message); return;
                case 77: ServeSummonsSetReprieves(message); return;
                case 106: ServeConsoleLog(message); return;
                case 108: ServeConsoleAddCommand(message); return;
                case 109: ServeConsoleRemoveCommand(message); return;
                case 110: ServeConsolePrint(message); return;
                case 111: ServePatchesApply(message); return;
                case 112: ServePatchesSubscribe(message); return;
                case 115: ServeWindowShowSetting(message); return;
                case 116: ServeWindowHideSettings(message); return;
                case 120: ServeWindowShowDialog(message); return;
                case 126: ServeLinksSend(message); return;
                case 127: ServeLinksReject(message); return;
                case 128: ServeLinksDisconnect(message); return;
                case 138: ServeObjectsWriteKey(message); return;
                case 139: ServeObjectsRefresh(message); return;
            }
        }

        [Handler("control.set-target", 53)]
        private static partial void ControlSetTarget(in Wit.Id @creature, in Option<Wit.Id> @target);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlSetTarget(byte* message) =>
            ControlSetTarget(in ((Wit.ControlSetTargetArguments*)message)->Creature, in ((Wit.ControlSetTargetArguments*)message)->Target);

        [Handler("control.alert", 54)]
        private static partial void ControlAlert(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlAlert(byte* message) =>
            ControlAlert(in *(Wit.Id*)message);

        [Handler("control.calm", 55)]
        private static partial void ControlCalm(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlCalm(byte* message) =>
            ControlCalm(in *(Wit.Id*)message);

        [Handler("control.wander-now", 56)]
        private static partial void ControlWanderNow(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlWanderNow(byte* message) =>
            ControlWanderNow(in *(Wit.Id*)message);

        [Handler("control.set-aggravated", 57)]
        private static partial void ControlSetAggravated(in Wit.Id @creature, bool @aggravated);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlSetAggravated(byte* message) =>
            ControlSetAggravated(in ((Wit.ControlSetAggravatedArguments*)message)->Creature, ((Wit.ControlSetAggravatedArguments*)message)->Aggravated);

        [Handler("movement.teleport", 58)]
        private static partial void MovementTeleport(in Wit.Id @creature, in Wit.Vec3 @to);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeMovementTeleport(byte* message) =>
            MovementTeleport(in ((Wit.MovementTeleportArguments*)message)->Creature, in ((Wit.MovementTeleportArguments*)message)->To);

        [Handler("movement.hand-over", 59)]
        private static partial void MovementHandOver(in Wit.Id @creature, in Wit.Id @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeMovementHandOver(byte* message) =>
            MovementHandOver(in ((Wit.MovementHandOverArguments*)message)->Creature, in ((Wit.MovementHandOverArguments*)message)->Player);

        [Handler("orders.set-think-intervals", 60)]
        private static partial void OrdersSetThinkIntervals(Items<Pair<Wit.Scope, uint>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetThinkIntervals(byte* message) =>
            OrdersSetThinkIntervals(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, uint>>*)message), new Message(message));

        [Handler("orders.set-avoidances", 62)]
        private static partial void OrdersSetAvoidances(Items<Pair<Wit.Scope, Wit.Avoid>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetAvoidances(byte* message) =>
            OrdersSetAvoidances(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, Wit.Avoid>>*)message), new Message(message));

        [Handler("orders.set-stop-distances", 63)]
        private static partial void OrdersSetStopDistances(Items<Pair<Wit.Scope, float>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetStopDistances(byte* message) =>
            OrdersSetStopDistances(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, float>>*)message), new Message(message));

        [Handler("orders.set-flights", 65)]
        private static partial void OrdersSetFlights(Items<Wit.Flight> @orders);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetFlights(byte* message) =>
            OrdersSetFlights(new Message(message).Read(*(ListSlot<Wit.Flight>*)message));

        [Handler("orders.set-truces", 66)]
        private static partial void OrdersSetTruces(Items<Wit.Truce> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetTruces(byte* message) =>
            OrdersSetTruces(new Message(message).Read(*(ListSlot<Wit.Truce>*)message), new Message(message));

        [Handler("orders.set-nameplates", 67)]
        private static partial void OrdersSetNameplates(Items<Pair<Wit.Selection, float>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetNameplates(byte* message) =>
            OrdersSetNameplates(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, float>>*)message), new Message(message));

        [Handler("orders.set-labels", 68)]
        private static partial void OrdersSetLabels(Items<Pair<Wit.Selection, Wit.Label>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetLabels(byte* message) =>
            OrdersSetLabels(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, Wit.Label>>*)message), new Message(message));

        [Handler("orders.set-passages", 69)]
        private static partial void OrdersSetPassages(Items<Pair<Wit.Selection, Wit.Passers>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetPassages(byte* message) =>
            OrdersSetPassages(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, Wit.Passers>>*)message), new Message(message));

        [Handler("screen.show", 70)]
        private static partial void ScreenShow(Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeScreenShow(byte* message) =>
            ScreenShow(new Message(message).Read(*(TextSlot*)message));

        [Handler("healing.heal", 73)]
        private static partial void HealingHeal(in Wit.Id @creature, float @health);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHealingHeal(byte* message) =>
            HealingHeal(in ((Wit.HealingHealArguments*)message)->Creature, ((Wit.HealingHealArguments*)message)->Health);

        [Handler("idling.set-standstills", 74)]
        private static partial void IdlingSetStandstills(Items<Wit.Scope> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeIdlingSetStandstills(byte* message) =>
            IdlingSetStandstills(new Message(message).Read(*(ListSlot<Wit.Scope>*)message), new Message(message));

        [Handler("custody.claim", 75)]
        private static partial void CustodyClaim(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCustodyClaim(byte* message) =>
            CustodyClaim(in *(Wit.Id*)message);

        [Handler("custody.introduce", 76)]
        private static partial void CustodyIntroduce(in Wit.Id @creature, long @game);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCustodyIntroduce(byte* message) =>
            CustodyIntroduce(in ((Wit.CustodyIntroduceArguments*)message)->Creature, ((Wit.CustodyIntroduceArguments*)message)->Game);

        [Handler("summons.set-reprieves", 77)]
        private static partial void SummonsSetReprieves(Items<Wit.Scope> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSummonsSetReprieves(byte* message) =>
            SummonsSetReprieves(new Message(message).Read(*(ListSlot<Wit.Scope>*)message), new Message(message));

        [Handler("console.log", 106)]
        private static partial void ConsoleLog(Text @source, Wit.Level @level, Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleLog(byte* message) =>
            ConsoleLog(new Message(message).Read(((Wit.ConsoleLogArguments*)message)->Source), ((Wit.ConsoleLogArguments*)message)->Level, new Message(message).Read(((Wit.ConsoleLogArguments*)message)->Text));

        [Handler("console.add-command", 108)]
        private static partial void ConsoleAddCommand(Text @name, Text @description);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleAddCommand(byte* message) =>
            ConsoleAddCommand(new Message(message).Read(((Wit.ConsoleAddCommandArguments*)message)->Name), new Message(message).Read(((Wit.ConsoleAddCommandArguments*)message)->Description));

        [Handler("console.remove-command", 109)]
        private static partial void ConsoleRemoveCommand(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleRemoveCommand(byte* message) =>
            ConsoleRemoveCommand(new Message(message).Read(*(TextSlot*)message));

        [Handler("console.print", 110)]
        private static partial void ConsolePrint(Text @line);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsolePrint(byte* message) =>
            ConsolePrint(new Message(message).Read(*(TextSlot*)message));

        [Handler("patches.apply", 111)]
        private static partial void PatchesApply(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesApply(byte* message) =>
            PatchesApply(new Message(message).Read(*(TextSlot*)message));

        [Handler("patches.subscribe", 112)]
        private static partial void PatchesSubscribe(Text @name, uint @classes, Items<int> @prefabs, bool @skipsIdle);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesSubscribe(byte* message) =>
            PatchesSubscribe(new Message(message).Read(((Wit.PatchesSubscribeArguments*)message)->Name), ((Wit.PatchesSubscribeArguments*)message)->Classes, new Message(message).Read(((Wit.PatchesSubscribeArguments*)message)->Prefabs), ((Wit.PatchesSubscribeArguments*)message)->SkipsIdle);

        [Handler("window.show-setting", 115)]
        private static partial void WindowShowSetting(in Wit.Setting @setting, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowShowSetting(byte* message) =>
            WindowShowSetting(in *(Wit.Setting*)message, new Message(message));

        [Handler("window.hide-settings", 116)]
        private static partial void WindowHideSettings(Text @guest);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowHideSettings(byte* message) =>
            WindowHideSettings(new Message(message).Read(*(TextSlot*)message));

        [Handler("window.show-dialog", 120)]
        private static partial void WindowShowDialog(Wit.Dialog @dialog, Text @header, Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowShowDialog(byte* message) =>
            WindowShowDialog(((Wit.WindowShowDialogArguments*)message)->Dialog, new Message(message).Read(((Wit.WindowShowDialogArguments*)message)->Header), new Message(message).Read(((Wit.WindowShowDialogArguments*)message)->Text));

        [Handler("links.send", 126)]
        private static partial void LinksSend(uint @link, Items<byte> @packet);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksSend(byte* message) =>
            LinksSend(((Wit.LinksSendArguments*)message)->Link, new Message(message).Read(((Wit.LinksSendArguments*)message)->Packet));

        [Handler("links.reject", 127)]
        private static partial void LinksReject(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksReject(byte* message) =>
            LinksReject(*(uint*)message);

        [Handler("links.disconnect", 128)]
        private static partial void LinksDisconnect(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksDisconnect(byte* message) =>
            LinksDisconnect(*(uint*)message);

        [Handler("objects.write-key", 138)]
        private static partial void ObjectsWriteKey(in Wit.Key @key, Items<byte> @value);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsWriteKey(byte* message) =>
            ObjectsWriteKey(in ((Wit.ObjectsWriteKeyArguments*)message)->Key, new Message(message).Read(((Wit.ObjectsWriteKeyArguments*)message)->Value));

        [Handler("objects.refresh", 139)]
        private static partial void ObjectsRefresh(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsRefresh(byte* message) =>
            ObjectsRefresh(in *(Wit.Id*)message);
    }

    internal static class PatchSets
    {
        internal static readonly PatchSet FindEnemy = new("find-enemy", () => typeof(FindEnemyPatch));
        internal static readonly PatchSet UpdateTarget = new("update-target", () => typeof(UpdateTargetPatch));
        internal static readonly PatchSet Follow = new("follow", () => typeof(FollowPatch));
        internal static readonly PatchSet OnDamage = new("on-damage", () => typeof(OnDamagePatch));
        internal static readonly PatchSet OnAttack = new("on-attack", () => typeof(OnAttackPatch));
        internal static readonly PatchSet Wander = new("wander", () => typeof(WanderPatch));
        internal static readonly PatchSet Breed = new("breed", () => typeof(BreedPatch));
        internal static readonly PatchSet Aggravate = new("aggravate", () => typeof(AggravatePatch));
        internal static readonly PatchSet Spring = new("spring", () => typeof(SpringPatch));
        internal static readonly PatchSet Flights = new("flights", () => typeof(FlightsPatch));
        internal static readonly PatchSet Nameplates = new("nameplates", () => typeof(NameplatesPatch));
        internal static readonly PatchSet Network = new("network", () => typeof(NetworkPatch));
        internal static readonly PatchSet Passages = new("passages", () => typeof(PassagesPatch));
        internal static readonly PatchSet Reprieves = new("reprieves", () => typeof(ReprievesPatch));
        internal static readonly PatchSet Standstills = new("standstills", () => typeof(StandstillsPatch));
        internal static readonly PatchSet Thinking = new("thinking", () => typeof(ThinkingPatch));
        internal static readonly PatchSet Truces = new("truces", () => typeof(TrucesPatch));

        internal static readonly PatchSet[] All =
        {
            FindEnemy,
            UpdateTarget,
            Follow,
            OnDamage,
            OnAttack,
            Wander,
            Breed,
            Aggravate,
            Spring,
            Flights,
            Nameplates,
            Network,
            Passages,
            Reprieves,
            Standstills,
            Thinking,
            Truces,
        };
    }
}
