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

    [StructLayout(LayoutKind.Explicit)]
    internal struct Target
    {
        internal enum Cases : byte
        {
            Prefab,
            Object,
            Every,
            World,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(23)] private byte end;
        [FieldOffset(8)] internal int AsPrefab;
        internal static Target Prefab(int value) => new() { Case = Cases.Prefab, AsPrefab = value };
        [FieldOffset(8)] internal Wit.Id AsObject;
        internal static Target Object(Wit.Id value) => new() { Case = Cases.Object, AsObject = value };
        internal static Target Every => new() { Case = Cases.Every };
        internal static Target World => new() { Case = Cases.World };
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Datum
    {
        internal enum Cases : byte
        {
            Flag,
            Number,
            Text,
            Prefab,
            Other,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(15)] private byte end;
        [FieldOffset(8)] internal bool AsFlag;
        internal static Datum Flag(bool value) => new() { Case = Cases.Flag, AsFlag = value };
        [FieldOffset(8)] internal double AsNumber;
        internal static Datum Number(double value) => new() { Case = Cases.Number, AsNumber = value };
        [FieldOffset(8)] internal TextSlot AsText;
        internal static Datum Text(TextSlot value) => new() { Case = Cases.Text, AsText = value };
        [FieldOffset(8)] internal int AsPrefab;
        internal static Datum Prefab(int value) => new() { Case = Cases.Prefab, AsPrefab = value };
        internal static Datum Other => new() { Case = Cases.Other };
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Change
    {
        internal enum Cases : byte
        {
            Set,
            Multiply,
            Replace,
            Append,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(23)] private byte end;
        [FieldOffset(8)] internal Wit.Datum AsSet;
        internal static Change Set(Wit.Datum value) => new() { Case = Cases.Set, AsSet = value };
        [FieldOffset(8)] internal double AsMultiply;
        internal static Change Multiply(double value) => new() { Case = Cases.Multiply, AsMultiply = value };
        [FieldOffset(8)] internal ListSlot<Wit.Datum> AsReplace;
        internal static Change Replace(ListSlot<Wit.Datum> value) => new() { Case = Cases.Replace, AsReplace = value };
        [FieldOffset(8)] internal ListSlot<Pair<TextSlot, Wit.Datum>> AsAppend;
        internal static Change Append(ListSlot<Pair<TextSlot, Wit.Datum>> value) => new() { Case = Cases.Append, AsAppend = value };
    }

    internal struct Override
    {
        internal Wit.Target Target;
        internal TextSlot Path;
        internal Wit.Change Change;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Sort
    {
        internal enum Cases : byte
        {
            Any,
            Prefab,
            Component,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(11)] private byte end;
        internal static Sort Any => new() { Case = Cases.Any };
        [FieldOffset(4)] internal int AsPrefab;
        internal static Sort Prefab(int value) => new() { Case = Cases.Prefab, AsPrefab = value };
        [FieldOffset(4)] internal TextSlot AsComponent;
        internal static Sort Component(TextSlot value) => new() { Case = Cases.Component, AsComponent = value };
    }

    internal struct DayTime
    {
        internal uint Day;
        internal float Fraction;
        internal bool IsNight;
    }

    internal struct Sky
    {
        internal TextSlot Name;
        internal bool IsWet;
        internal bool IsCold;
        internal bool IsFreezing;
    }

    internal struct Raid
    {
        internal TextSlot Name;
        internal Wit.Vec3 Position;
        internal float Radius;
        internal float Elapsed;
        internal float Duration;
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

    internal struct Blow
    {
        internal TextSlot Cause;
        internal TextSlot Skill;
        internal Option<int> Weapon;
        internal Wit.Damage Damage;
    }

    internal struct Pile
    {
        internal int Item;
        internal uint Count;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Spoils
    {
        internal enum Cases : byte
        {
            Abstain,
            Replace,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(11)] private byte end;
        internal static Spoils Abstain => new() { Case = Cases.Abstain };
        [FieldOffset(4)] internal ListSlot<Wit.Pile> AsReplace;
        internal static Spoils Replace(ListSlot<Wit.Pile> value) => new() { Case = Cases.Replace, AsReplace = value };
    }

    internal struct Item
    {
        internal uint Slot;
        internal int Prefab;
        internal uint Count;
        internal uint MaxCount;
        internal uint Quality;
        internal float Durability;
        internal float MaxDurability;
        internal bool Equipped;
        internal bool Teleportable;
        internal bool Bound;
        internal TextSlot Crafter;
    }

    internal enum Fate : byte
    {
        Grave,
        Keep,
        Ground,
        Destroy,
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Bequest
    {
        internal enum Cases : byte
        {
            Abstain,
            Fates,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(11)] private byte end;
        internal static Bequest Abstain => new() { Case = Cases.Abstain };
        [FieldOffset(4)] internal ListSlot<Wit.Fate> AsFates;
        internal static Bequest Fates(ListSlot<Wit.Fate> value) => new() { Case = Cases.Fates, AsFates = value };
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Remark
    {
        internal enum Cases : byte
        {
            Abstain,
            Line,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(11)] private byte end;
        internal static Remark Abstain => new() { Case = Cases.Abstain };
        [FieldOffset(4)] internal TextSlot AsLine;
        internal static Remark Line(TextSlot value) => new() { Case = Cases.Line, AsLine = value };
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

    internal struct Occasion
    {
        internal Option<Wit.Id> Id;
        internal int Prefab;
        internal Wit.Vec3 Position;
        internal Option<Wit.Found> Actor;
        internal Option<TextSlot> Detail;
        internal Option<Wit.Blow> Blow;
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
        GuestsQuestion,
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

    internal struct Mistake
    {
        internal TextSlot Cause;
        internal TextSlot Typed;
        internal ListSlot<TextSlot> Known;
    }

    internal struct Reading
    {
        internal ListSlot<Wit.Datum> Values;
        internal Option<Wit.Mistake> Mistake;
    }

    internal enum Shelf : byte
    {
        World,
        Character,
    }

    internal enum HolderKind : byte
    {
        Player,
        Container,
        Warded,
        Locked,
    }

    internal struct Contents
    {
        internal uint Width;
        internal uint Height;
        internal ListSlot<Wit.Item> Items;
    }

    internal struct Place
    {
        internal Wit.Id Holder;
        internal uint Slot;
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Source
    {
        internal enum Cases : byte
        {
            Held,
            Fresh,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(31)] private byte end;
        [FieldOffset(8)] internal Wit.Place AsHeld;
        internal static Source Held(Wit.Place value) => new() { Case = Cases.Held, AsHeld = value };
        [FieldOffset(8)] internal int AsFresh;
        internal static Source Fresh(int value) => new() { Case = Cases.Fresh, AsFresh = value };
    }

    [StructLayout(LayoutKind.Explicit)]
    internal struct Usage
    {
        internal enum Cases : byte
        {
            Shift,
            Spill,
            Consume,
            Feed,
            Fuel,
            Ore,
        }

        [FieldOffset(0)] internal Cases Case;
        [FieldOffset(31)] private byte end;
        [FieldOffset(8)] internal Wit.Place AsShift;
        internal static Usage Shift(Wit.Place value) => new() { Case = Cases.Shift, AsShift = value };
        internal static Usage Spill => new() { Case = Cases.Spill };
        internal static Usage Consume => new() { Case = Cases.Consume };
        [FieldOffset(8)] internal Wit.Id AsFeed;
        internal static Usage Feed(Wit.Id value) => new() { Case = Cases.Feed, AsFeed = value };
        [FieldOffset(8)] internal Wit.Id AsFuel;
        internal static Usage Fuel(Wit.Id value) => new() { Case = Cases.Fuel, AsFuel = value };
        [FieldOffset(8)] internal Wit.Id AsOre;
        internal static Usage Ore(Wit.Id value) => new() { Case = Cases.Ore, AsOre = value };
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

    internal struct CharactersHasStatusEffectArguments
    {
        internal Wit.Id Character;
        internal TextSlot Name;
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

    internal struct ProbesHazardsNearArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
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

    internal struct ActionsOpenDoorArguments
    {
        internal Wit.Id Door;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsCloseDoorArguments
    {
        internal Wit.Id Door;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsAddFuelArguments
    {
        internal Wit.Id Burner;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsAddOreArguments
    {
        internal Wit.Id Smelter;
        internal int Item;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsRepairPieceArguments
    {
        internal Wit.Id Piece;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsDamagePieceArguments
    {
        internal Wit.Id Piece;
        internal float Damage;
        internal Option<Wit.Id> By;
    }

    internal struct ActionsCommandArguments
    {
        internal Wit.Id Tame;
        internal Option<Wit.Id> Leader;
    }

    internal struct ActionsSetTamedArguments
    {
        internal Wit.Id Creature;
        internal bool Tamed;
    }

    internal struct ActionsSetLevelArguments
    {
        internal Wit.Id Creature;
        internal uint Level;
    }

    internal struct ActionsAddStatusEffectArguments
    {
        internal Wit.Id Character;
        internal TextSlot Name;
    }

    internal struct ActionsRemoveStatusEffectArguments
    {
        internal Wit.Id Character;
        internal TextSlot Name;
    }

    internal struct ActionsRaiseSkillArguments
    {
        internal TextSlot Skill;
        internal float Uses;
    }

    internal struct ActionsStartRaidArguments
    {
        internal TextSlot Name;
        internal Wit.Vec3 At;
    }

    internal struct ActionsSetGlobalKeyArguments
    {
        internal TextSlot Name;
        internal TextSlot Value;
    }

    internal struct ObjectsNearArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
        internal Wit.Sort Sort;
    }

    internal struct InventoriesContainersWithArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
        internal ListSlot<int> Items;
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

    internal struct LootRewriteArguments
    {
        internal Wit.Found Source;
        internal Option<Wit.Found> Killer;
        internal Option<Wit.Blow> Blow;
        internal ListSlot<Wit.Pile> Drops;
    }

    internal struct SignalsSettingEditedArguments
    {
        internal TextSlot Guest;
        internal TextSlot Section;
        internal TextSlot Key;
        internal TextSlot Value;
    }

    internal struct SignalsConnectedArguments
    {
        internal uint Link;
        internal bool LeadsToServer;
    }

    internal struct SignalsReceivedArguments
    {
        internal uint Link;
        internal ListSlot<byte> Packet;
    }

    internal struct SignalsKeyPressedArguments
    {
        internal int Key;
        internal byte Modifiers;
    }

    internal struct SignalsAskedArguments
    {
        internal uint Point;
        internal Option<Wit.Role> Role;
        internal Wit.Occasion Occasion;
        internal float Value;
    }

    internal struct SignalsHappenedArguments
    {
        internal uint Event;
        internal Option<Wit.Role> Role;
        internal Wit.Occasion Occasion;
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

    internal struct SceneWithinArguments
    {
        internal Wit.Vec3 Centre;
        internal float Radius;
        internal uint Classes;
    }

    internal struct SceneInActiveAreaArguments
    {
        internal Wit.Vec3 Point;
        internal Wit.Vec3 Player;
    }

    internal struct SceneIsSelectedArguments
    {
        internal Wit.Id Creature;
        internal ListSlot<Wit.Selection> Selections;
    }

    internal struct SceneHasArguments
    {
        internal int Prefab;
        internal TextSlot Component;
    }

    internal struct SceneReachArguments
    {
        internal Wit.Id Object;
        internal TextSlot Component;
    }

    internal struct SceneAdmitsArguments
    {
        internal Wit.Vec3 Point;
        internal Option<Wit.Id> Player;
    }

    internal struct ScenePlaceArguments
    {
        internal Wit.Id Object;
        internal Wit.Vec3 To;
    }

    internal struct SceneWriteKeyArguments
    {
        internal Wit.Key Key;
        internal ListSlot<byte> Value;
    }

    internal struct ReflectionCheckNameArguments
    {
        internal TextSlot Component;
        internal Option<TextSlot> Field;
    }

    internal struct ReflectionReadArguments
    {
        internal Wit.Target Target;
        internal TextSlot Path;
    }

    internal struct ReflectionCheckArguments
    {
        internal Wit.Override Order;
        internal bool MayChange;
    }

    internal struct SpawnsAddArguments
    {
        internal int Guest;
        internal int Prefab;
        internal Wit.Vec3 At;
        internal float Heading;
        internal uint Level;
    }

    internal struct StoresReadArguments
    {
        internal Wit.Shelf Shelf;
        internal TextSlot Guest;
    }

    internal struct StoresWriteArguments
    {
        internal Wit.Shelf Shelf;
        internal TextSlot Guest;
        internal ListSlot<byte> Contents;
    }

    internal struct HoldingsAreAlikeArguments
    {
        internal Wit.Source First;
        internal Wit.Source Second;
    }

    internal struct HoldingsTakeArguments
    {
        internal Wit.Place Place;
        internal int Kind;
        internal uint Count;
        internal Wit.Usage Usage;
    }

    internal struct HoldingsPutArguments
    {
        internal Wit.Place Place;
        internal int Kind;
        internal uint Count;
    }

    internal struct HoldingsRepairArguments
    {
        internal Wit.Place Place;
        internal int Kind;
    }
}

namespace Kennel
{
    internal static class Abi
    {
        internal const ulong Fingerprint = 1040766682882632864UL;
        internal const string Version = "0.1.0";
        internal const int CodeCount = 242;
        internal static readonly uint[] OrderCodes = { 65, 67, 68, 70, 71, 72, 73, 74, 79, 82, 84 };
    }

    internal static unsafe class Events
    {
        internal static Items<Wit.Id> FindEnemy(in Wit.Search @search)
        {
            byte* reply;
            fixed (Wit.Search* pinned = &@search)
                reply = NativeRuntime.Send(140, pinned, sizeof(Wit.Search));
            return reply == null ? default : new Message(reply).Read(*(ListSlot<Wit.Id>*)reply);
        }

        internal static Wit.Verdict UpdateTarget(in Wit.Review @review)
        {
            byte* reply;
            fixed (Wit.Review* pinned = &@review)
                reply = NativeRuntime.Send(141, pinned, sizeof(Wit.Review));
            return reply == null ? default : *(Wit.Verdict*)reply;
        }

        internal static Wit.Steering Follow(in Wit.FollowSteerArguments all)
        {
            byte* reply;
            fixed (Wit.FollowSteerArguments* pinned = &all)
                reply = NativeRuntime.Send(142, pinned, sizeof(Wit.FollowSteerArguments));
            return reply == null ? default : *(Wit.Steering*)reply;
        }

        internal static Wit.Steering Follow(in Wit.Character @follower, in Wit.Character @leader) =>
            Follow(new Wit.FollowSteerArguments { Follower = @follower, Leader = @leader });

        internal static float OnDamage(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(143, pinned, sizeof(Wit.Hit));
            return reply == null ? 1f : *(float*)reply;
        }

        internal static void OnAttack(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(144, pinned, sizeof(Wit.Hit));
        }

        internal static bool Wander(in Wit.WanderAllowArguments all)
        {
            byte* reply;
            fixed (Wit.WanderAllowArguments* pinned = &all)
                reply = NativeRuntime.Send(148, pinned, sizeof(Wit.WanderAllowArguments));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Wander(in Wit.Character @creature, in Wit.Vec3 @point) =>
            Wander(new Wit.WanderAllowArguments { Creature = @creature, Point = @point });

        internal static bool Breed(in Wit.Character @animal)
        {
            byte* reply;
            fixed (Wit.Character* pinned = &@animal)
                reply = NativeRuntime.Send(149, pinned, sizeof(Wit.Character));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Aggravate(in Wit.Hit @hit)
        {
            byte* reply;
            fixed (Wit.Hit* pinned = &@hit)
                reply = NativeRuntime.Send(152, pinned, sizeof(Wit.Hit));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Spring(in Wit.SpringAllowArguments all)
        {
            byte* reply;
            fixed (Wit.SpringAllowArguments* pinned = &all)
                reply = NativeRuntime.Send(153, pinned, sizeof(Wit.SpringAllowArguments));
            return reply == null ? true : *(bool*)reply;
        }

        internal static bool Spring(in Wit.Found @trap, in Wit.Character @victim) =>
            Spring(new Wit.SpringAllowArguments { Trap = @trap, Victim = @victim });

        internal static Wit.Spoils Loot(in Wit.LootRewriteArguments all, out Message message)
        {
            byte* reply;
            fixed (Wit.LootRewriteArguments* pinned = &all)
                reply = NativeRuntime.Send(156, pinned, sizeof(Wit.LootRewriteArguments));
            message = new Message(reply);
            return reply == null ? default : *(Wit.Spoils*)reply;
        }

        internal static Wit.Spoils Loot(in Wit.Found @source, in Option<Wit.Found> @killer, in Option<Wit.Blow> @blow, ListSlot<Wit.Pile> @drops, out Message message) =>
            Loot(new Wit.LootRewriteArguments { Source = @source, Killer = @killer, Blow = @blow, Drops = @drops }, out message);

        internal static Wit.Bequest Grave(in ListSlot<Wit.Item> @items, out Message message)
        {
            byte* reply;
            fixed (ListSlot<Wit.Item>* pinned = &@items)
                reply = NativeRuntime.Send(157, pinned, sizeof(ListSlot<Wit.Item>));
            message = new Message(reply);
            return reply == null ? default : *(Wit.Bequest*)reply;
        }

        internal static Wit.Remark Hover(in Wit.Found @target, out Message message)
        {
            byte* reply;
            fixed (Wit.Found* pinned = &@target)
                reply = NativeRuntime.Send(158, pinned, sizeof(Wit.Found));
            message = new Message(reply);
            return reply == null ? default : *(Wit.Remark*)reply;
        }

        internal static void Frame(in float @seconds)
        {
            byte* reply;
            fixed (float* pinned = &@seconds)
                reply = NativeRuntime.Send(162, pinned, sizeof(float));
        }

        internal static void WorldEntered(in Wit.World @world)
        {
            byte* reply;
            fixed (Wit.World* pinned = &@world)
                reply = NativeRuntime.Send(163, pinned, sizeof(Wit.World));
        }

        internal static void WorldLeft()
        {
            byte* reply = NativeRuntime.Send(164, null, 0);
        }

        internal static void Command(in TextSlot @line)
        {
            byte* reply;
            fixed (TextSlot* pinned = &@line)
                reply = NativeRuntime.Send(165, pinned, sizeof(TextSlot));
        }

        internal static void SettingEdited(in Wit.SignalsSettingEditedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsSettingEditedArguments* pinned = &all)
                reply = NativeRuntime.Send(166, pinned, sizeof(Wit.SignalsSettingEditedArguments));
        }

        internal static void SettingEdited(TextSlot @guest, TextSlot @section, TextSlot @key, TextSlot @value) =>
            SettingEdited(new Wit.SignalsSettingEditedArguments { Guest = @guest, Section = @section, Key = @key, Value = @value });

        internal static void SwitchedOff(in TextSlot @line)
        {
            byte* reply;
            fixed (TextSlot* pinned = &@line)
                reply = NativeRuntime.Send(167, pinned, sizeof(TextSlot));
        }

        internal static void Connected(in Wit.SignalsConnectedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsConnectedArguments* pinned = &all)
                reply = NativeRuntime.Send(168, pinned, sizeof(Wit.SignalsConnectedArguments));
        }

        internal static void Connected(uint @link, bool @leadsToServer) =>
            Connected(new Wit.SignalsConnectedArguments { Link = @link, LeadsToServer = @leadsToServer });

        internal static void Received(in Wit.SignalsReceivedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsReceivedArguments* pinned = &all)
                reply = NativeRuntime.Send(169, pinned, sizeof(Wit.SignalsReceivedArguments));
        }

        internal static void Received(uint @link, ListSlot<byte> @packet) =>
            Received(new Wit.SignalsReceivedArguments { Link = @link, Packet = @packet });

        internal static void Answered(in bool @yes)
        {
            byte* reply;
            fixed (bool* pinned = &@yes)
                reply = NativeRuntime.Send(170, pinned, sizeof(bool));
        }

        internal static void GuestAnswered(in bool @yes)
        {
            byte* reply;
            fixed (bool* pinned = &@yes)
                reply = NativeRuntime.Send(171, pinned, sizeof(bool));
        }

        internal static void KeyPressed(in Wit.SignalsKeyPressedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsKeyPressedArguments* pinned = &all)
                reply = NativeRuntime.Send(172, pinned, sizeof(Wit.SignalsKeyPressedArguments));
        }

        internal static void KeyPressed(int @key, byte @modifiers) =>
            KeyPressed(new Wit.SignalsKeyPressedArguments { Key = @key, Modifiers = @modifiers });

        internal static Option<float> Asked(in Wit.SignalsAskedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsAskedArguments* pinned = &all)
                reply = NativeRuntime.Send(173, pinned, sizeof(Wit.SignalsAskedArguments));
            return reply == null ? default : *(Option<float>*)reply;
        }

        internal static Option<float> Asked(uint @point, in Option<Wit.Role> @role, in Wit.Occasion @occasion, float @value) =>
            Asked(new Wit.SignalsAskedArguments { Point = @point, Role = @role, Occasion = @occasion, Value = @value });

        internal static void Happened(in Wit.SignalsHappenedArguments all)
        {
            byte* reply;
            fixed (Wit.SignalsHappenedArguments* pinned = &all)
                reply = NativeRuntime.Send(174, pinned, sizeof(Wit.SignalsHappenedArguments));
        }

        internal static void Happened(uint @event, in Option<Wit.Role> @role, in Wit.Occasion @occasion) =>
            Happened(new Wit.SignalsHappenedArguments { Event = @event, Role = @role, Occasion = @occasion });
    }

    internal static unsafe partial class Queries
    {
        internal static void Serve(uint code, byte* message)
        {
            switch (code)
            {
                case 10: ServeGameWorldTime(message); return;
                case 11: ServeGameHasGlobalKey(message); return;
                case 12: ServeGameGlobalKeys(message); return;
                case 13: ServeGameGroundHeight(message); return;
                case 14: ServeGameHasPlugin(message); return;
                case 18: ServePrefabsBody(message); return;
                case 19: ServeCharactersGet(message); return;
                case 20: ServeCharactersDetails(message); return;
                case 21: ServeCharactersLocalPlayer(message); return;
                case 23: ServeCharactersScan(message); return;
                case 24: ServeCharactersPlayerName(message); return;
                case 25: ServeCharactersLeader(message); return;
                case 26: ServeCharactersTarget(message); return;
                case 27: ServeCharactersIsEnemy(message); return;
                case 28: ServeCharactersCanSense(message); return;
                case 29: ServeCharactersHasPath(message); return;
                case 30: ServeCharactersTemperOf(message); return;
                case 31: ServeCharactersHasStatusEffect(message); return;
                case 32: ServeCharactersSkillLevel(message); return;
                case 33: ServeCombatLocalGear(message); return;
                case 34: ServeCombatStrongestHitBy(message); return;
                case 35: ServeCombatAverageHitOn(message); return;
                case 36: ServeComponentsPrefabsWith(message); return;
                case 37: ServeComponentsNumber(message); return;
                case 38: ServeComponentsLink(message); return;
                case 39: ServePeersPlayers(message); return;
                case 40: ServeProbesIsLoaded(message); return;
                case 41: ServeProbesFloorBelow(message); return;
                case 42: ServeProbesHazardsAt(message); return;
                case 43: ServeProbesHazardsNear(message); return;
                case 44: ServeProbesTerrainHazards(message); return;
                case 45: ServeProbesHasRoom(message); return;
                case 46: ServeProbesIsClear(message); return;
                case 47: ServeProbesMeetsBuilding(message); return;
                case 48: ServeProbesMeetsHarm(message); return;
                case 49: ServeProbesHasAccess(message); return;
                case 50: ServeZdoGet(message); return;
                case 52: ServeZdoScan(message); return;
                case 53: ServeZdoWithin(message); return;
                case 66: ServeOrdersThinkTotals(message); return;
                case 69: ServeOrdersStopDistance(message); return;
                case 102: ServeObjectsNear(message); return;
                case 107: ServeEnvironmentBiome(message); return;
                case 108: ServeEnvironmentLocation(message); return;
                case 109: ServeEnvironmentTimeOfDay(message); return;
                case 110: ServeEnvironmentWeather(message); return;
                case 111: ServeEnvironmentCurrentRaid(message); return;
                case 112: ServeEnvironmentGlobalKey(message); return;
                case 113: ServeEnvironmentStationLevel(message); return;
                case 118: ServeInventoriesContainersWith(message); return;
                case 126: ServeInventoriesRepairable(message); return;
                case 132: ServeTextsLanguage(message); return;
                case 176: ServeConsoleHasCommand(message); return;
                case 182: ServePatchesOthers(message); return;
                case 183: ServePatchesCost(message); return;
                case 186: ServeWindowCanShowDialog(message); return;
                case 187: ServeWindowHasControls(message); return;
                case 188: ServeWindowClock(message); return;
                case 191: ServeLinksOpen(message); return;
                case 192: ServeLinksNames(message); return;
                case 193: ServeLinksServerAddress(message); return;
                case 194: ServeLinksIsAdmin(message); return;
                case 195: ServeLinksSendQueue(message); return;
                case 199: ServeScenePrefabNames(message); return;
                case 200: ServeSceneWithin(message); return;
                case 201: ServeSceneLookedAt(message); return;
                case 202: ServeSceneCanFight(message); return;
                case 203: ServeSceneIsCreature(message); return;
                case 204: ServeSceneInActiveArea(message); return;
                case 205: ServeSceneIsSelected(message); return;
                case 206: ServeSceneReadKey(message); return;
                case 207: ServeSceneSizeOf(message); return;
                case 208: ServeSceneHas(message); return;
                case 209: ServeSceneReach(message); return;
                case 210: ServeSceneAdmits(message); return;
                case 211: ServeSceneIsDear(message); return;
                case 217: ServeNamesSkill(message); return;
                case 218: ServeNamesStatusEffect(message); return;
                case 219: ServeNamesRaid(message); return;
                case 220: ServeNamesIsModifier(message); return;
                case 221: ServeReflectionCheckName(message); return;
                case 222: ServeReflectionRead(message); return;
                case 223: ServeReflectionCheck(message); return;
                case 226: ServeSpawnsCount(message); return;
                case 227: ServeSpawnsList(message); return;
                case 228: ServeStoresIsOpen(message); return;
                case 229: ServeStoresRead(message); return;
                case 232: ServeHoldingsAccess(message); return;
                case 233: ServeHoldingsRead(message); return;
                case 234: ServeHoldingsIsSettled(message); return;
                case 235: ServeHoldingsIsWhole(message); return;
                case 236: ServeHoldingsAreAlike(message); return;
                case 237: ServeHoldingsSample(message); return;
            }
        }

        [Handler("game.world-time", 10)]
        private static partial Result<double> GameWorldTime();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameWorldTime(byte* message) =>
            Tail.AnswerOrRefuse(GameWorldTime());

        [Handler("game.has-global-key", 11)]
        private static partial Result<bool> GameHasGlobalKey(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameHasGlobalKey(byte* message) =>
            Tail.AnswerOrRefuse(GameHasGlobalKey(new Message(message).Read(*(TextSlot*)message)));

        [Handler("game.global-keys", 12)]
        private static partial Result<ListSlot<TextSlot>> GameGlobalKeys();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameGlobalKeys(byte* message) =>
            Tail.AnswerOrRefuse(GameGlobalKeys());

        [Handler("game.ground-height", 13)]
        private static partial Result<Option<float>> GameGroundHeight(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameGroundHeight(byte* message) =>
            Tail.AnswerOrRefuse(GameGroundHeight(in *(Wit.Vec3*)message));

        [Handler("game.has-plugin", 14)]
        private static partial Result<bool> GameHasPlugin(Text @guid);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeGameHasPlugin(byte* message) =>
            Tail.AnswerOrRefuse(GameHasPlugin(new Message(message).Read(*(TextSlot*)message)));

        [Handler("prefabs.body", 18)]
        private static partial Result<Option<Wit.Capsule>> PrefabsBody(int @prefab);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePrefabsBody(byte* message) =>
            Tail.AnswerOrRefuse(PrefabsBody(*(int*)message));

        [Handler("characters.get", 19)]
        private static partial Result<Wit.Character> CharactersGet(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersGet(byte* message) =>
            Tail.AnswerOrRefuse(CharactersGet(in *(Wit.Id*)message));

        [Handler("characters.details", 20)]
        private static partial Result<Wit.CharacterDetails> CharactersDetails(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersDetails(byte* message) =>
            Tail.AnswerOrRefuse(CharactersDetails(in *(Wit.Id*)message));

        [Handler("characters.local-player", 21)]
        private static partial Result<Option<Wit.Character>> CharactersLocalPlayer();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersLocalPlayer(byte* message) =>
            Tail.AnswerOrRefuse(CharactersLocalPlayer());

        [Handler("characters.scan", 23)]
        private static partial Result<Wit.Page> CharactersScan(uint @cursor, Items<Wit.Role> @roles, uint @steps);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersScan(byte* message) =>
            Tail.AnswerOrRefuse(CharactersScan(((Wit.CharactersScanArguments*)message)->Cursor, new Message(message).Read(((Wit.CharactersScanArguments*)message)->Roles), ((Wit.CharactersScanArguments*)message)->Steps));

        [Handler("characters.player-name", 24)]
        private static partial Result<TextSlot> CharactersPlayerName(in Wit.Id @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersPlayerName(byte* message) =>
            Tail.AnswerOrRefuse(CharactersPlayerName(in *(Wit.Id*)message));

        [Handler("characters.leader", 25)]
        private static partial Result<Option<Wit.Character>> CharactersLeader(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersLeader(byte* message) =>
            Tail.AnswerOrRefuse(CharactersLeader(in *(Wit.Id*)message));

        [Handler("characters.target", 26)]
        private static partial Result<Option<Wit.Character>> CharactersTarget(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersTarget(byte* message) =>
            Tail.AnswerOrRefuse(CharactersTarget(in *(Wit.Id*)message));

        [Handler("characters.is-enemy", 27)]
        private static partial Result<bool> CharactersIsEnemy(in Wit.Id @character, in Wit.Id @other);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersIsEnemy(byte* message) =>
            Tail.AnswerOrRefuse(CharactersIsEnemy(in ((Wit.CharactersIsEnemyArguments*)message)->Character, in ((Wit.CharactersIsEnemyArguments*)message)->Other));

        [Handler("characters.can-sense", 28)]
        private static partial Result<bool> CharactersCanSense(in Wit.Id @creature, in Wit.Id @other);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersCanSense(byte* message) =>
            Tail.AnswerOrRefuse(CharactersCanSense(in ((Wit.CharactersCanSenseArguments*)message)->Creature, in ((Wit.CharactersCanSenseArguments*)message)->Other));

        [Handler("characters.has-path", 29)]
        private static partial Result<bool> CharactersHasPath(in Wit.Id @creature, in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersHasPath(byte* message) =>
            Tail.AnswerOrRefuse(CharactersHasPath(in ((Wit.CharactersHasPathArguments*)message)->Creature, in ((Wit.CharactersHasPathArguments*)message)->Point));

        [Handler("characters.temper-of", 30)]
        private static partial Result<Wit.Temper> CharactersTemperOf(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersTemperOf(byte* message) =>
            Tail.AnswerOrRefuse(CharactersTemperOf(in *(Wit.Id*)message));

        [Handler("characters.has-status-effect", 31)]
        private static partial Result<bool> CharactersHasStatusEffect(in Wit.Id @character, Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersHasStatusEffect(byte* message) =>
            Tail.AnswerOrRefuse(CharactersHasStatusEffect(in ((Wit.CharactersHasStatusEffectArguments*)message)->Character, new Message(message).Read(((Wit.CharactersHasStatusEffectArguments*)message)->Name)));

        [Handler("characters.skill-level", 32)]
        private static partial Result<float> CharactersSkillLevel(Text @skill);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCharactersSkillLevel(byte* message) =>
            Tail.AnswerOrRefuse(CharactersSkillLevel(new Message(message).Read(*(TextSlot*)message)));

        [Handler("combat.local-gear", 33)]
        private static partial Result<Option<Wit.Gear>> CombatLocalGear();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatLocalGear(byte* message) =>
            Tail.AnswerOrRefuse(CombatLocalGear());

        [Handler("combat.strongest-hit-by", 34)]
        private static partial Result<Option<float>> CombatStrongestHitBy(in Wit.Id @creature, in Wit.Gear @victim);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatStrongestHitBy(byte* message) =>
            Tail.AnswerOrRefuse(CombatStrongestHitBy(in ((Wit.CombatStrongestHitByArguments*)message)->Creature, in ((Wit.CombatStrongestHitByArguments*)message)->Victim));

        [Handler("combat.average-hit-on", 35)]
        private static partial Result<float> CombatAverageHitOn(in Wit.Id @creature, in Wit.Gear @attacker);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCombatAverageHitOn(byte* message) =>
            Tail.AnswerOrRefuse(CombatAverageHitOn(in ((Wit.CombatAverageHitOnArguments*)message)->Creature, in ((Wit.CombatAverageHitOnArguments*)message)->Attacker));

        [Handler("components.prefabs-with", 36)]
        private static partial Result<ListSlot<int>> ComponentsPrefabsWith(Text @component);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsPrefabsWith(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsPrefabsWith(new Message(message).Read(*(TextSlot*)message)));

        [Handler("components.number", 37)]
        private static partial Result<Option<double>> ComponentsNumber(in Wit.Holder @holder, Text @component, Text @field);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsNumber(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsNumber(in ((Wit.ComponentsNumberArguments*)message)->Holder, new Message(message).Read(((Wit.ComponentsNumberArguments*)message)->Component), new Message(message).Read(((Wit.ComponentsNumberArguments*)message)->Field)));

        [Handler("components.link", 38)]
        private static partial Result<Option<int>> ComponentsLink(in Wit.Holder @holder, Text @component, Text @field);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeComponentsLink(byte* message) =>
            Tail.AnswerOrRefuse(ComponentsLink(in ((Wit.ComponentsLinkArguments*)message)->Holder, new Message(message).Read(((Wit.ComponentsLinkArguments*)message)->Component), new Message(message).Read(((Wit.ComponentsLinkArguments*)message)->Field)));

        [Handler("peers.players", 39)]
        private static partial Result<ListSlot<Wit.Player>> PeersPlayers();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePeersPlayers(byte* message) =>
            Tail.AnswerOrRefuse(PeersPlayers());

        [Handler("probes.is-loaded", 40)]
        private static partial Result<bool> ProbesIsLoaded(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesIsLoaded(byte* message) =>
            Tail.AnswerOrRefuse(ProbesIsLoaded(in *(Wit.Vec3*)message));

        [Handler("probes.floor-below", 41)]
        private static partial Result<Option<float>> ProbesFloorBelow(in Wit.Vec3 @point, float @depth);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesFloorBelow(byte* message) =>
            Tail.AnswerOrRefuse(ProbesFloorBelow(in ((Wit.ProbesFloorBelowArguments*)message)->Point, ((Wit.ProbesFloorBelowArguments*)message)->Depth));

        [Handler("probes.hazards-at", 42)]
        private static partial Result<Wit.Hazards> ProbesHazardsAt(in Wit.Vec3 @point, float @radius, float @height);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHazardsAt(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHazardsAt(in ((Wit.ProbesHazardsAtArguments*)message)->Point, ((Wit.ProbesHazardsAtArguments*)message)->Radius, ((Wit.ProbesHazardsAtArguments*)message)->Height));

        [Handler("probes.hazards-near", 43)]
        private static partial Result<Wit.Hazards> ProbesHazardsNear(in Wit.Vec3 @centre, float @radius);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHazardsNear(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHazardsNear(in ((Wit.ProbesHazardsNearArguments*)message)->Centre, ((Wit.ProbesHazardsNearArguments*)message)->Radius));

        [Handler("probes.terrain-hazards", 44)]
        private static partial Result<Wit.Hazards> ProbesTerrainHazards(in Wit.Vec3 @corner);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesTerrainHazards(byte* message) =>
            Tail.AnswerOrRefuse(ProbesTerrainHazards(in *(Wit.Vec3*)message));

        [Handler("probes.has-room", 45)]
        private static partial Result<bool> ProbesHasRoom(in Wit.Vec3 @point, float @radius, float @height);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHasRoom(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHasRoom(in ((Wit.ProbesHasRoomArguments*)message)->Point, ((Wit.ProbesHasRoomArguments*)message)->Radius, ((Wit.ProbesHasRoomArguments*)message)->Height));

        [Handler("probes.is-clear", 46)]
        private static partial Result<bool> ProbesIsClear(in Wit.Vec3 @start, in Wit.Vec3 @end);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesIsClear(byte* message) =>
            Tail.AnswerOrRefuse(ProbesIsClear(in ((Wit.ProbesIsClearArguments*)message)->Start, in ((Wit.ProbesIsClearArguments*)message)->End));

        [Handler("probes.meets-building", 47)]
        private static partial Result<bool> ProbesMeetsBuilding(in Wit.Vec3 @start, in Wit.Vec3 @end, float @radius);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesMeetsBuilding(byte* message) =>
            Tail.AnswerOrRefuse(ProbesMeetsBuilding(in ((Wit.ProbesMeetsBuildingArguments*)message)->Start, in ((Wit.ProbesMeetsBuildingArguments*)message)->End, ((Wit.ProbesMeetsBuildingArguments*)message)->Radius));

        [Handler("probes.meets-harm", 48)]
        private static partial Result<bool> ProbesMeetsHarm(in Wit.Vec3 @start, in Wit.Vec3 @end, float @radius);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesMeetsHarm(byte* message) =>
            Tail.AnswerOrRefuse(ProbesMeetsHarm(in ((Wit.ProbesMeetsHarmArguments*)message)->Start, in ((Wit.ProbesMeetsHarmArguments*)message)->End, ((Wit.ProbesMeetsHarmArguments*)message)->Radius));

        [Handler("probes.has-access", 49)]
        private static partial Result<bool> ProbesHasAccess(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeProbesHasAccess(byte* message) =>
            Tail.AnswerOrRefuse(ProbesHasAccess(in *(Wit.Vec3*)message));

        [Handler("zdo.get", 50)]
        private static partial Result<Wit.Object> ZdoGet(in Wit.Id @id);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoGet(byte* message) =>
            Tail.AnswerOrRefuse(ZdoGet(in *(Wit.Id*)message));

        [Handler("zdo.scan", 52)]
        private static partial Result<Wit.Slice> ZdoScan(ulong @cursor, Items<int> @prefabs, uint @steps);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoScan(byte* message) =>
            Tail.AnswerOrRefuse(ZdoScan(((Wit.ZdoScanArguments*)message)->Cursor, new Message(message).Read(((Wit.ZdoScanArguments*)message)->Prefabs), ((Wit.ZdoScanArguments*)message)->Steps));

        [Handler("zdo.within", 53)]
        private static partial Result<ListSlot<Wit.Found>> ZdoWithin(in Wit.Vec3 @centre, float @radius, int @prefab);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeZdoWithin(byte* message) =>
            Tail.AnswerOrRefuse(ZdoWithin(in ((Wit.ZdoWithinArguments*)message)->Centre, ((Wit.ZdoWithinArguments*)message)->Radius, ((Wit.ZdoWithinArguments*)message)->Prefab));

        [Handler("orders.think-totals", 66)]
        private static partial Result<Wit.ThinkCounts> OrdersThinkTotals();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersThinkTotals(byte* message) =>
            Tail.AnswerOrRefuse(OrdersThinkTotals());

        [Handler("orders.stop-distance", 69)]
        private static partial Result<float> OrdersStopDistance(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersStopDistance(byte* message) =>
            Tail.AnswerOrRefuse(OrdersStopDistance(in *(Wit.Id*)message));

        [Handler("objects.near", 102)]
        private static partial Result<ListSlot<Wit.Found>> ObjectsNear(in Wit.Vec3 @centre, float @radius, in Wit.Sort @sort, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeObjectsNear(byte* message) =>
            Tail.AnswerOrRefuse(ObjectsNear(in ((Wit.ObjectsNearArguments*)message)->Centre, ((Wit.ObjectsNearArguments*)message)->Radius, in ((Wit.ObjectsNearArguments*)message)->Sort, new Message(message)));

        [Handler("environment.biome", 107)]
        private static partial Result<TextSlot> EnvironmentBiome(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentBiome(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentBiome(in *(Wit.Vec3*)message));

        [Handler("environment.location", 108)]
        private static partial Result<Option<TextSlot>> EnvironmentLocation(in Wit.Vec3 @point);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentLocation(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentLocation(in *(Wit.Vec3*)message));

        [Handler("environment.time-of-day", 109)]
        private static partial Result<Wit.DayTime> EnvironmentTimeOfDay();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentTimeOfDay(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentTimeOfDay());

        [Handler("environment.weather", 110)]
        private static partial Result<Option<Wit.Sky>> EnvironmentWeather();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentWeather(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentWeather());

        [Handler("environment.current-raid", 111)]
        private static partial Result<Option<Wit.Raid>> EnvironmentCurrentRaid();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentCurrentRaid(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentCurrentRaid());

        [Handler("environment.global-key", 112)]
        private static partial Result<Option<TextSlot>> EnvironmentGlobalKey(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentGlobalKey(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentGlobalKey(new Message(message).Read(*(TextSlot*)message)));

        [Handler("environment.station-level", 113)]
        private static partial Result<uint> EnvironmentStationLevel(in Wit.Id @station);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeEnvironmentStationLevel(byte* message) =>
            Tail.AnswerOrRefuse(EnvironmentStationLevel(in *(Wit.Id*)message));

        [Handler("inventories.containers-with", 118)]
        private static partial Result<ListSlot<Wit.Found>> InventoriesContainersWith(in Wit.Vec3 @centre, float @radius, Items<int> @items);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeInventoriesContainersWith(byte* message) =>
            Tail.AnswerOrRefuse(InventoriesContainersWith(in ((Wit.InventoriesContainersWithArguments*)message)->Centre, ((Wit.InventoriesContainersWithArguments*)message)->Radius, new Message(message).Read(((Wit.InventoriesContainersWithArguments*)message)->Items)));

        [Handler("inventories.repairable", 126)]
        private static partial Result<ListSlot<uint>> InventoriesRepairable();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeInventoriesRepairable(byte* message) =>
            Tail.AnswerOrRefuse(InventoriesRepairable());

        [Handler("texts.language", 132)]
        private static partial Result<TextSlot> TextsLanguage();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeTextsLanguage(byte* message) =>
            Tail.AnswerOrRefuse(TextsLanguage());

        [Handler("console.has-command", 176)]
        private static partial bool ConsoleHasCommand(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleHasCommand(byte* message) =>
            Tail.Answer(ConsoleHasCommand(new Message(message).Read(*(TextSlot*)message)));

        [Handler("patches.others", 182)]
        private static partial ListSlot<TextSlot> PatchesOthers(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesOthers(byte* message) =>
            Tail.Answer(PatchesOthers(new Message(message).Read(*(TextSlot*)message)));

        [Handler("patches.cost", 183)]
        private static partial Pair<uint, float> PatchesCost(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesCost(byte* message) =>
            Tail.Answer(PatchesCost(new Message(message).Read(*(TextSlot*)message)));

        [Handler("window.can-show-dialog", 186)]
        private static partial bool WindowCanShowDialog();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowCanShowDialog(byte* message) =>
            Tail.Answer(WindowCanShowDialog());

        [Handler("window.has-controls", 187)]
        private static partial bool WindowHasControls();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowHasControls(byte* message) =>
            Tail.Answer(WindowHasControls());

        [Handler("window.clock", 188)]
        private static partial double WindowClock();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowClock(byte* message) =>
            Tail.Answer(WindowClock());

        [Handler("links.open", 191)]
        private static partial ListSlot<Wit.Link> LinksOpen();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksOpen(byte* message) =>
            Tail.Answer(LinksOpen());

        [Handler("links.names", 192)]
        private static partial Result<Pair<TextSlot, TextSlot>> LinksNames(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksNames(byte* message) =>
            Tail.AnswerOrRefuse(LinksNames(*(uint*)message));

        [Handler("links.server-address", 193)]
        private static partial TextSlot LinksServerAddress();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksServerAddress(byte* message) =>
            Tail.Answer(LinksServerAddress());

        [Handler("links.is-admin", 194)]
        private static partial bool LinksIsAdmin(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksIsAdmin(byte* message) =>
            Tail.Answer(LinksIsAdmin(*(uint*)message));

        [Handler("links.send-queue", 195)]
        private static partial Result<int> LinksSendQueue(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksSendQueue(byte* message) =>
            Tail.AnswerOrRefuse(LinksSendQueue(*(uint*)message));

        [Handler("scene.prefab-names", 199)]
        private static partial ListSlot<TextSlot> ScenePrefabNames();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeScenePrefabNames(byte* message) =>
            Tail.Answer(ScenePrefabNames());

        [Handler("scene.within", 200)]
        private static partial ListSlot<Wit.Character> SceneWithin(in Wit.Vec3 @centre, float @radius, uint @classes);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneWithin(byte* message) =>
            Tail.Answer(SceneWithin(in ((Wit.SceneWithinArguments*)message)->Centre, ((Wit.SceneWithinArguments*)message)->Radius, ((Wit.SceneWithinArguments*)message)->Classes));

        [Handler("scene.looked-at", 201)]
        private static partial Option<Wit.Character> SceneLookedAt();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneLookedAt(byte* message) =>
            Tail.Answer(SceneLookedAt());

        [Handler("scene.can-fight", 202)]
        private static partial Result<bool> SceneCanFight(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneCanFight(byte* message) =>
            Tail.AnswerOrRefuse(SceneCanFight(in *(Wit.Id*)message));

        [Handler("scene.is-creature", 203)]
        private static partial Result<bool> SceneIsCreature(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneIsCreature(byte* message) =>
            Tail.AnswerOrRefuse(SceneIsCreature(in *(Wit.Id*)message));

        [Handler("scene.in-active-area", 204)]
        private static partial bool SceneInActiveArea(in Wit.Vec3 @point, in Wit.Vec3 @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneInActiveArea(byte* message) =>
            Tail.Answer(SceneInActiveArea(in ((Wit.SceneInActiveAreaArguments*)message)->Point, in ((Wit.SceneInActiveAreaArguments*)message)->Player));

        [Handler("scene.is-selected", 205)]
        private static partial Result<ListSlot<bool>> SceneIsSelected(in Wit.Id @creature, Items<Wit.Selection> @selections, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneIsSelected(byte* message) =>
            Tail.AnswerOrRefuse(SceneIsSelected(in ((Wit.SceneIsSelectedArguments*)message)->Creature, new Message(message).Read(((Wit.SceneIsSelectedArguments*)message)->Selections), new Message(message)));

        [Handler("scene.read-key", 206)]
        private static partial Result<Option<ListSlot<byte>>> SceneReadKey(in Wit.Key @key);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneReadKey(byte* message) =>
            Tail.AnswerOrRefuse(SceneReadKey(in *(Wit.Key*)message));

        [Handler("scene.size-of", 207)]
        private static partial Result<uint> SceneSizeOf(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneSizeOf(byte* message) =>
            Tail.AnswerOrRefuse(SceneSizeOf(in *(Wit.Id*)message));

        [Handler("scene.has", 208)]
        private static partial bool SceneHas(int @prefab, Text @component);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneHas(byte* message) =>
            Tail.Answer(SceneHas(((Wit.SceneHasArguments*)message)->Prefab, new Message(message).Read(((Wit.SceneHasArguments*)message)->Component)));

        [Handler("scene.reach", 209)]
        private static partial Result<Wit.Vec3> SceneReach(in Wit.Id @object, Text @component);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneReach(byte* message) =>
            Tail.AnswerOrRefuse(SceneReach(in ((Wit.SceneReachArguments*)message)->Object, new Message(message).Read(((Wit.SceneReachArguments*)message)->Component)));

        [Handler("scene.admits", 210)]
        private static partial Result<bool> SceneAdmits(in Wit.Vec3 @point, in Option<Wit.Id> @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneAdmits(byte* message) =>
            Tail.AnswerOrRefuse(SceneAdmits(in ((Wit.SceneAdmitsArguments*)message)->Point, in ((Wit.SceneAdmitsArguments*)message)->Player));

        [Handler("scene.is-dear", 211)]
        private static partial Result<bool> SceneIsDear(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneIsDear(byte* message) =>
            Tail.AnswerOrRefuse(SceneIsDear(in *(Wit.Id*)message));

        [Handler("names.skill", 217)]
        private static partial Option<Wit.Mistake> NamesSkill(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeNamesSkill(byte* message) =>
            Tail.Answer(NamesSkill(new Message(message).Read(*(TextSlot*)message)));

        [Handler("names.status-effect", 218)]
        private static partial Option<Wit.Mistake> NamesStatusEffect(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeNamesStatusEffect(byte* message) =>
            Tail.Answer(NamesStatusEffect(new Message(message).Read(*(TextSlot*)message)));

        [Handler("names.raid", 219)]
        private static partial Option<Wit.Mistake> NamesRaid(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeNamesRaid(byte* message) =>
            Tail.Answer(NamesRaid(new Message(message).Read(*(TextSlot*)message)));

        [Handler("names.is-modifier", 220)]
        private static partial bool NamesIsModifier(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeNamesIsModifier(byte* message) =>
            Tail.Answer(NamesIsModifier(new Message(message).Read(*(TextSlot*)message)));

        [Handler("reflection.check-name", 221)]
        private static partial Option<Wit.Mistake> ReflectionCheckName(Text @component, in Option<TextSlot> @field, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeReflectionCheckName(byte* message) =>
            Tail.Answer(ReflectionCheckName(new Message(message).Read(((Wit.ReflectionCheckNameArguments*)message)->Component), in ((Wit.ReflectionCheckNameArguments*)message)->Field, new Message(message)));

        [Handler("reflection.read", 222)]
        private static partial Result<Wit.Reading> ReflectionRead(in Wit.Target @target, Text @path);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeReflectionRead(byte* message) =>
            Tail.AnswerOrRefuse(ReflectionRead(in ((Wit.ReflectionReadArguments*)message)->Target, new Message(message).Read(((Wit.ReflectionReadArguments*)message)->Path)));

        [Handler("reflection.check", 223)]
        private static partial Result<Option<Wit.Mistake>> ReflectionCheck(in Wit.Override @order, bool @mayChange, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeReflectionCheck(byte* message) =>
            Tail.AnswerOrRefuse(ReflectionCheck(in ((Wit.ReflectionCheckArguments*)message)->Order, ((Wit.ReflectionCheckArguments*)message)->MayChange, new Message(message)));

        [Handler("spawns.count", 226)]
        private static partial uint SpawnsCount(int @guest);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSpawnsCount(byte* message) =>
            Tail.Answer(SpawnsCount(*(int*)message));

        [Handler("spawns.list", 227)]
        private static partial Result<ListSlot<Wit.Found>> SpawnsList(int @guest);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSpawnsList(byte* message) =>
            Tail.AnswerOrRefuse(SpawnsList(*(int*)message));

        [Handler("stores.is-open", 228)]
        private static partial bool StoresIsOpen(Wit.Shelf @shelf);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeStoresIsOpen(byte* message) =>
            Tail.Answer(StoresIsOpen(*(Wit.Shelf*)message));

        [Handler("stores.read", 229)]
        private static partial Result<ListSlot<byte>> StoresRead(Wit.Shelf @shelf, Text @guest);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeStoresRead(byte* message) =>
            Tail.AnswerOrRefuse(StoresRead(((Wit.StoresReadArguments*)message)->Shelf, new Message(message).Read(((Wit.StoresReadArguments*)message)->Guest)));

        [Handler("holdings.access", 232)]
        private static partial Result<Wit.HolderKind> HoldingsAccess(in Wit.Id @holder);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsAccess(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsAccess(in *(Wit.Id*)message));

        [Handler("holdings.read", 233)]
        private static partial Result<Wit.Contents> HoldingsRead(in Wit.Id @holder);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsRead(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsRead(in *(Wit.Id*)message));

        [Handler("holdings.is-settled", 234)]
        private static partial Result<bool> HoldingsIsSettled(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsIsSettled(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsIsSettled(in *(Wit.Id*)message));

        [Handler("holdings.is-whole", 235)]
        private static partial Result<bool> HoldingsIsWhole(in Wit.Id @container);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsIsWhole(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsIsWhole(in *(Wit.Id*)message));

        [Handler("holdings.are-alike", 236)]
        private static partial Result<bool> HoldingsAreAlike(in Wit.Source @first, in Wit.Source @second);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsAreAlike(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsAreAlike(in ((Wit.HoldingsAreAlikeArguments*)message)->First, in ((Wit.HoldingsAreAlikeArguments*)message)->Second));

        [Handler("holdings.sample", 237)]
        private static partial Result<Wit.Item> HoldingsSample(int @kind);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsSample(byte* message) =>
            Tail.AnswerOrRefuse(HoldingsSample(*(int*)message));
    }

    internal static unsafe partial class Effects
    {
        internal static void Serve(uint code, byte* message)
        {
            switch (code)
            {
                case 58: ServeControlSetTarget(message); return;
                case 59: ServeControlAlert(message); return;
                case 60: ServeControlCalm(message); return;
                case 61: ServeControlWanderNow(message); return;
                case 62: ServeControlSetAggravated(message); return;
                case 63: ServeMovementTeleport(message); return;
                case 64: ServeMovementHandOver(message); return;
                case 65: ServeOrdersSetThinkIntervals(message); return;
                case 67: ServeOrdersSetAvoidances(message); return;
                case 68: ServeOrdersSetStopDistances(message); return;
                case 70: ServeOrdersSetFlights(message); return;
                case 71: ServeOrdersSetTruces(message); return;
                case 72: ServeOrdersSetNameplates(message); return;
                case 73: ServeOrdersSetLabels(message); return;
                case 74: ServeOrdersSetPassages(message); return;
                case 75: ServeScreenShow(message); return;
                case 78: ServeHealingHeal(message); return;
                case 79: ServeIdlingSetStandstills(message); return;
                case 80: ServeCustodyClaim(message); return;
                case 81: ServeCustodyIntroduce(message); return;
                case 82: ServeSummonsSetReprieves(message); return;
                case 84: ServeFieldsSetOverrides(message); return;
                case 86: ServeActionsOpenDoor(message); return;
                case 87: ServeActionsCloseDoor(message); return;
                case 88: ServeActionsAddFuel(message); return;
                case 89: ServeActionsAddOre(message); return;
                case 90: ServeActionsRepairPiece(message); return;
                case 91: ServeActionsDamagePiece(message); return;
                case 92: ServeActionsCommand(message); return;
                case 93: ServeActionsSetTamed(message); return;
                case 94: ServeActionsSetLevel(message); return;
                case 95: ServeActionsAddStatusEffect(message); return;
                case 96: ServeActionsRemoveStatusEffect(message); return;
                case 97: ServeActionsRaiseSkill(message); return;
                case 98: ServeActionsStartRaid(message); return;
                case 99: ServeActionsEndRaid(message); return;
                case 100: ServeActionsSetGlobalKey(message); return;
                case 101: ServeActionsRemoveGlobalKey(message); return;
                case 128: ServePlayerAnnounce(message); return;
                case 175: ServeConsoleLog(message); return;
                case 177: ServeConsoleAddCommand(message); return;
                case 178: ServeConsoleRemoveCommand(message); return;
                case 179: ServeConsolePrint(message); return;
                case 180: ServePatchesApply(message); return;
                case 181: ServePatchesSubscribe(message); return;
                case 184: ServeWindowShowSetting(message); return;
                case 185: ServeWindowHideSettings(message); return;
                case 189: ServeWindowShowDialog(message); return;
                case 190: ServeWindowWatchKeys(message); return;
                case 196: ServeLinksSend(message); return;
                case 197: ServeLinksReject(message); return;
                case 198: ServeLinksDisconnect(message); return;
                case 212: ServeSceneRemove(message); return;
                case 213: ServeScenePlace(message); return;
                case 214: ServeSceneRespawnAt(message); return;
                case 215: ServeSceneWriteKey(message); return;
                case 216: ServeSceneRefresh(message); return;
                case 224: ServeSpawnsSurvey(message); return;
                case 225: ServeSpawnsAdd(message); return;
                case 230: ServeStoresWrite(message); return;
                case 231: ServeHoldingsWatch(message); return;
                case 238: ServeHoldingsTake(message); return;
                case 239: ServeHoldingsPut(message); return;
                case 240: ServeHoldingsRepair(message); return;
                case 241: ServeHoldingsRequest(message); return;
            }
        }

        [Handler("control.set-target", 58)]
        private static partial void ControlSetTarget(in Wit.Id @creature, in Option<Wit.Id> @target);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlSetTarget(byte* message) =>
            ControlSetTarget(in ((Wit.ControlSetTargetArguments*)message)->Creature, in ((Wit.ControlSetTargetArguments*)message)->Target);

        [Handler("control.alert", 59)]
        private static partial void ControlAlert(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlAlert(byte* message) =>
            ControlAlert(in *(Wit.Id*)message);

        [Handler("control.calm", 60)]
        private static partial void ControlCalm(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlCalm(byte* message) =>
            ControlCalm(in *(Wit.Id*)message);

        [Handler("control.wander-now", 61)]
        private static partial void ControlWanderNow(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlWanderNow(byte* message) =>
            ControlWanderNow(in *(Wit.Id*)message);

        [Handler("control.set-aggravated", 62)]
        private static partial void ControlSetAggravated(in Wit.Id @creature, bool @aggravated);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeControlSetAggravated(byte* message) =>
            ControlSetAggravated(in ((Wit.ControlSetAggravatedArguments*)message)->Creature, ((Wit.ControlSetAggravatedArguments*)message)->Aggravated);

        [Handler("movement.teleport", 63)]
        private static partial void MovementTeleport(in Wit.Id @creature, in Wit.Vec3 @to);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeMovementTeleport(byte* message) =>
            MovementTeleport(in ((Wit.MovementTeleportArguments*)message)->Creature, in ((Wit.MovementTeleportArguments*)message)->To);

        [Handler("movement.hand-over", 64)]
        private static partial void MovementHandOver(in Wit.Id @creature, in Wit.Id @player);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeMovementHandOver(byte* message) =>
            MovementHandOver(in ((Wit.MovementHandOverArguments*)message)->Creature, in ((Wit.MovementHandOverArguments*)message)->Player);

        [Handler("orders.set-think-intervals", 65)]
        private static partial void OrdersSetThinkIntervals(Items<Pair<Wit.Scope, uint>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetThinkIntervals(byte* message) =>
            OrdersSetThinkIntervals(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, uint>>*)message), new Message(message));

        [Handler("orders.set-avoidances", 67)]
        private static partial void OrdersSetAvoidances(Items<Pair<Wit.Scope, Wit.Avoid>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetAvoidances(byte* message) =>
            OrdersSetAvoidances(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, Wit.Avoid>>*)message), new Message(message));

        [Handler("orders.set-stop-distances", 68)]
        private static partial void OrdersSetStopDistances(Items<Pair<Wit.Scope, float>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetStopDistances(byte* message) =>
            OrdersSetStopDistances(new Message(message).Read(*(ListSlot<Pair<Wit.Scope, float>>*)message), new Message(message));

        [Handler("orders.set-flights", 70)]
        private static partial void OrdersSetFlights(Items<Wit.Flight> @orders);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetFlights(byte* message) =>
            OrdersSetFlights(new Message(message).Read(*(ListSlot<Wit.Flight>*)message));

        [Handler("orders.set-truces", 71)]
        private static partial void OrdersSetTruces(Items<Wit.Truce> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetTruces(byte* message) =>
            OrdersSetTruces(new Message(message).Read(*(ListSlot<Wit.Truce>*)message), new Message(message));

        [Handler("orders.set-nameplates", 72)]
        private static partial void OrdersSetNameplates(Items<Pair<Wit.Selection, float>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetNameplates(byte* message) =>
            OrdersSetNameplates(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, float>>*)message), new Message(message));

        [Handler("orders.set-labels", 73)]
        private static partial void OrdersSetLabels(Items<Pair<Wit.Selection, Wit.Label>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetLabels(byte* message) =>
            OrdersSetLabels(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, Wit.Label>>*)message), new Message(message));

        [Handler("orders.set-passages", 74)]
        private static partial void OrdersSetPassages(Items<Pair<Wit.Selection, Wit.Passers>> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeOrdersSetPassages(byte* message) =>
            OrdersSetPassages(new Message(message).Read(*(ListSlot<Pair<Wit.Selection, Wit.Passers>>*)message), new Message(message));

        [Handler("screen.show", 75)]
        private static partial void ScreenShow(Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeScreenShow(byte* message) =>
            ScreenShow(new Message(message).Read(*(TextSlot*)message));

        [Handler("healing.heal", 78)]
        private static partial void HealingHeal(in Wit.Id @creature, float @health);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHealingHeal(byte* message) =>
            HealingHeal(in ((Wit.HealingHealArguments*)message)->Creature, ((Wit.HealingHealArguments*)message)->Health);

        [Handler("idling.set-standstills", 79)]
        private static partial void IdlingSetStandstills(Items<Wit.Scope> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeIdlingSetStandstills(byte* message) =>
            IdlingSetStandstills(new Message(message).Read(*(ListSlot<Wit.Scope>*)message), new Message(message));

        [Handler("custody.claim", 80)]
        private static partial void CustodyClaim(in Wit.Id @creature);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCustodyClaim(byte* message) =>
            CustodyClaim(in *(Wit.Id*)message);

        [Handler("custody.introduce", 81)]
        private static partial void CustodyIntroduce(in Wit.Id @creature, long @game);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeCustodyIntroduce(byte* message) =>
            CustodyIntroduce(in ((Wit.CustodyIntroduceArguments*)message)->Creature, ((Wit.CustodyIntroduceArguments*)message)->Game);

        [Handler("summons.set-reprieves", 82)]
        private static partial void SummonsSetReprieves(Items<Wit.Scope> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSummonsSetReprieves(byte* message) =>
            SummonsSetReprieves(new Message(message).Read(*(ListSlot<Wit.Scope>*)message), new Message(message));

        [Handler("fields.set-overrides", 84)]
        private static partial void FieldsSetOverrides(Items<Wit.Override> @orders, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeFieldsSetOverrides(byte* message) =>
            FieldsSetOverrides(new Message(message).Read(*(ListSlot<Wit.Override>*)message), new Message(message));

        [Handler("actions.open-door", 86)]
        private static partial void ActionsOpenDoor(in Wit.Id @door, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsOpenDoor(byte* message) =>
            ActionsOpenDoor(in ((Wit.ActionsOpenDoorArguments*)message)->Door, in ((Wit.ActionsOpenDoorArguments*)message)->By);

        [Handler("actions.close-door", 87)]
        private static partial void ActionsCloseDoor(in Wit.Id @door, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsCloseDoor(byte* message) =>
            ActionsCloseDoor(in ((Wit.ActionsCloseDoorArguments*)message)->Door, in ((Wit.ActionsCloseDoorArguments*)message)->By);

        [Handler("actions.add-fuel", 88)]
        private static partial void ActionsAddFuel(in Wit.Id @burner, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsAddFuel(byte* message) =>
            ActionsAddFuel(in ((Wit.ActionsAddFuelArguments*)message)->Burner, in ((Wit.ActionsAddFuelArguments*)message)->By);

        [Handler("actions.add-ore", 89)]
        private static partial void ActionsAddOre(in Wit.Id @smelter, int @item, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsAddOre(byte* message) =>
            ActionsAddOre(in ((Wit.ActionsAddOreArguments*)message)->Smelter, ((Wit.ActionsAddOreArguments*)message)->Item, in ((Wit.ActionsAddOreArguments*)message)->By);

        [Handler("actions.repair-piece", 90)]
        private static partial void ActionsRepairPiece(in Wit.Id @piece, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsRepairPiece(byte* message) =>
            ActionsRepairPiece(in ((Wit.ActionsRepairPieceArguments*)message)->Piece, in ((Wit.ActionsRepairPieceArguments*)message)->By);

        [Handler("actions.damage-piece", 91)]
        private static partial void ActionsDamagePiece(in Wit.Id @piece, float @damage, in Option<Wit.Id> @by);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsDamagePiece(byte* message) =>
            ActionsDamagePiece(in ((Wit.ActionsDamagePieceArguments*)message)->Piece, ((Wit.ActionsDamagePieceArguments*)message)->Damage, in ((Wit.ActionsDamagePieceArguments*)message)->By);

        [Handler("actions.command", 92)]
        private static partial void ActionsCommand(in Wit.Id @tame, in Option<Wit.Id> @leader);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsCommand(byte* message) =>
            ActionsCommand(in ((Wit.ActionsCommandArguments*)message)->Tame, in ((Wit.ActionsCommandArguments*)message)->Leader);

        [Handler("actions.set-tamed", 93)]
        private static partial void ActionsSetTamed(in Wit.Id @creature, bool @tamed);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsSetTamed(byte* message) =>
            ActionsSetTamed(in ((Wit.ActionsSetTamedArguments*)message)->Creature, ((Wit.ActionsSetTamedArguments*)message)->Tamed);

        [Handler("actions.set-level", 94)]
        private static partial void ActionsSetLevel(in Wit.Id @creature, uint @level);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsSetLevel(byte* message) =>
            ActionsSetLevel(in ((Wit.ActionsSetLevelArguments*)message)->Creature, ((Wit.ActionsSetLevelArguments*)message)->Level);

        [Handler("actions.add-status-effect", 95)]
        private static partial void ActionsAddStatusEffect(in Wit.Id @character, Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsAddStatusEffect(byte* message) =>
            ActionsAddStatusEffect(in ((Wit.ActionsAddStatusEffectArguments*)message)->Character, new Message(message).Read(((Wit.ActionsAddStatusEffectArguments*)message)->Name));

        [Handler("actions.remove-status-effect", 96)]
        private static partial void ActionsRemoveStatusEffect(in Wit.Id @character, Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsRemoveStatusEffect(byte* message) =>
            ActionsRemoveStatusEffect(in ((Wit.ActionsRemoveStatusEffectArguments*)message)->Character, new Message(message).Read(((Wit.ActionsRemoveStatusEffectArguments*)message)->Name));

        [Handler("actions.raise-skill", 97)]
        private static partial void ActionsRaiseSkill(Text @skill, float @uses);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsRaiseSkill(byte* message) =>
            ActionsRaiseSkill(new Message(message).Read(((Wit.ActionsRaiseSkillArguments*)message)->Skill), ((Wit.ActionsRaiseSkillArguments*)message)->Uses);

        [Handler("actions.start-raid", 98)]
        private static partial void ActionsStartRaid(Text @name, in Wit.Vec3 @at);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsStartRaid(byte* message) =>
            ActionsStartRaid(new Message(message).Read(((Wit.ActionsStartRaidArguments*)message)->Name), in ((Wit.ActionsStartRaidArguments*)message)->At);

        [Handler("actions.end-raid", 99)]
        private static partial void ActionsEndRaid();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsEndRaid(byte* message) =>
            ActionsEndRaid();

        [Handler("actions.set-global-key", 100)]
        private static partial void ActionsSetGlobalKey(Text @name, Text @value);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsSetGlobalKey(byte* message) =>
            ActionsSetGlobalKey(new Message(message).Read(((Wit.ActionsSetGlobalKeyArguments*)message)->Name), new Message(message).Read(((Wit.ActionsSetGlobalKeyArguments*)message)->Value));

        [Handler("actions.remove-global-key", 101)]
        private static partial void ActionsRemoveGlobalKey(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeActionsRemoveGlobalKey(byte* message) =>
            ActionsRemoveGlobalKey(new Message(message).Read(*(TextSlot*)message));

        [Handler("player.announce", 128)]
        private static partial void PlayerAnnounce(Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePlayerAnnounce(byte* message) =>
            PlayerAnnounce(new Message(message).Read(*(TextSlot*)message));

        [Handler("console.log", 175)]
        private static partial void ConsoleLog(Text @source, Wit.Level @level, Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleLog(byte* message) =>
            ConsoleLog(new Message(message).Read(((Wit.ConsoleLogArguments*)message)->Source), ((Wit.ConsoleLogArguments*)message)->Level, new Message(message).Read(((Wit.ConsoleLogArguments*)message)->Text));

        [Handler("console.add-command", 177)]
        private static partial void ConsoleAddCommand(Text @name, Text @description);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleAddCommand(byte* message) =>
            ConsoleAddCommand(new Message(message).Read(((Wit.ConsoleAddCommandArguments*)message)->Name), new Message(message).Read(((Wit.ConsoleAddCommandArguments*)message)->Description));

        [Handler("console.remove-command", 178)]
        private static partial void ConsoleRemoveCommand(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsoleRemoveCommand(byte* message) =>
            ConsoleRemoveCommand(new Message(message).Read(*(TextSlot*)message));

        [Handler("console.print", 179)]
        private static partial void ConsolePrint(Text @line);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeConsolePrint(byte* message) =>
            ConsolePrint(new Message(message).Read(*(TextSlot*)message));

        [Handler("patches.apply", 180)]
        private static partial void PatchesApply(Text @name);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesApply(byte* message) =>
            PatchesApply(new Message(message).Read(*(TextSlot*)message));

        [Handler("patches.subscribe", 181)]
        private static partial void PatchesSubscribe(Text @name, uint @classes, Items<int> @prefabs, bool @skipsIdle);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServePatchesSubscribe(byte* message) =>
            PatchesSubscribe(new Message(message).Read(((Wit.PatchesSubscribeArguments*)message)->Name), ((Wit.PatchesSubscribeArguments*)message)->Classes, new Message(message).Read(((Wit.PatchesSubscribeArguments*)message)->Prefabs), ((Wit.PatchesSubscribeArguments*)message)->SkipsIdle);

        [Handler("window.show-setting", 184)]
        private static partial void WindowShowSetting(in Wit.Setting @setting, Message message);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowShowSetting(byte* message) =>
            WindowShowSetting(in *(Wit.Setting*)message, new Message(message));

        [Handler("window.hide-settings", 185)]
        private static partial void WindowHideSettings(Text @guest);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowHideSettings(byte* message) =>
            WindowHideSettings(new Message(message).Read(*(TextSlot*)message));

        [Handler("window.show-dialog", 189)]
        private static partial void WindowShowDialog(Wit.Dialog @dialog, Text @header, Text @text);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowShowDialog(byte* message) =>
            WindowShowDialog(((Wit.WindowShowDialogArguments*)message)->Dialog, new Message(message).Read(((Wit.WindowShowDialogArguments*)message)->Header), new Message(message).Read(((Wit.WindowShowDialogArguments*)message)->Text));

        [Handler("window.watch-keys", 190)]
        private static partial void WindowWatchKeys(Items<int> @keys);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeWindowWatchKeys(byte* message) =>
            WindowWatchKeys(new Message(message).Read(*(ListSlot<int>*)message));

        [Handler("links.send", 196)]
        private static partial void LinksSend(uint @link, Items<byte> @packet);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksSend(byte* message) =>
            LinksSend(((Wit.LinksSendArguments*)message)->Link, new Message(message).Read(((Wit.LinksSendArguments*)message)->Packet));

        [Handler("links.reject", 197)]
        private static partial void LinksReject(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksReject(byte* message) =>
            LinksReject(*(uint*)message);

        [Handler("links.disconnect", 198)]
        private static partial void LinksDisconnect(uint @link);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeLinksDisconnect(byte* message) =>
            LinksDisconnect(*(uint*)message);

        [Handler("scene.remove", 212)]
        private static partial void SceneRemove(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneRemove(byte* message) =>
            SceneRemove(in *(Wit.Id*)message);

        [Handler("scene.place", 213)]
        private static partial void ScenePlace(in Wit.Id @object, in Wit.Vec3 @to);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeScenePlace(byte* message) =>
            ScenePlace(in ((Wit.ScenePlaceArguments*)message)->Object, in ((Wit.ScenePlaceArguments*)message)->To);

        [Handler("scene.respawn-at", 214)]
        private static partial void SceneRespawnAt(in Wit.Vec3 @at);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneRespawnAt(byte* message) =>
            SceneRespawnAt(in *(Wit.Vec3*)message);

        [Handler("scene.write-key", 215)]
        private static partial void SceneWriteKey(in Wit.Key @key, Items<byte> @value);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneWriteKey(byte* message) =>
            SceneWriteKey(in ((Wit.SceneWriteKeyArguments*)message)->Key, new Message(message).Read(((Wit.SceneWriteKeyArguments*)message)->Value));

        [Handler("scene.refresh", 216)]
        private static partial void SceneRefresh(in Wit.Id @object);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSceneRefresh(byte* message) =>
            SceneRefresh(in *(Wit.Id*)message);

        [Handler("spawns.survey", 224)]
        private static partial void SpawnsSurvey();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSpawnsSurvey(byte* message) =>
            SpawnsSurvey();

        [Handler("spawns.add", 225)]
        private static partial void SpawnsAdd(int @guest, int @prefab, in Wit.Vec3 @at, float @heading, uint @level);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeSpawnsAdd(byte* message) =>
            SpawnsAdd(((Wit.SpawnsAddArguments*)message)->Guest, ((Wit.SpawnsAddArguments*)message)->Prefab, in ((Wit.SpawnsAddArguments*)message)->At, ((Wit.SpawnsAddArguments*)message)->Heading, ((Wit.SpawnsAddArguments*)message)->Level);

        [Handler("stores.write", 230)]
        private static partial void StoresWrite(Wit.Shelf @shelf, Text @guest, Items<byte> @contents);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeStoresWrite(byte* message) =>
            StoresWrite(((Wit.StoresWriteArguments*)message)->Shelf, new Message(message).Read(((Wit.StoresWriteArguments*)message)->Guest), new Message(message).Read(((Wit.StoresWriteArguments*)message)->Contents));

        [Handler("holdings.watch", 231)]
        private static partial void HoldingsWatch();

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsWatch(byte* message) =>
            HoldingsWatch();

        [Handler("holdings.take", 238)]
        private static partial void HoldingsTake(in Wit.Place @place, int @kind, uint @count, in Wit.Usage @usage);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsTake(byte* message) =>
            HoldingsTake(in ((Wit.HoldingsTakeArguments*)message)->Place, ((Wit.HoldingsTakeArguments*)message)->Kind, ((Wit.HoldingsTakeArguments*)message)->Count, in ((Wit.HoldingsTakeArguments*)message)->Usage);

        [Handler("holdings.put", 239)]
        private static partial void HoldingsPut(in Wit.Place @place, int @kind, uint @count);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsPut(byte* message) =>
            HoldingsPut(in ((Wit.HoldingsPutArguments*)message)->Place, ((Wit.HoldingsPutArguments*)message)->Kind, ((Wit.HoldingsPutArguments*)message)->Count);

        [Handler("holdings.repair", 240)]
        private static partial void HoldingsRepair(in Wit.Place @place, int @kind);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsRepair(byte* message) =>
            HoldingsRepair(in ((Wit.HoldingsRepairArguments*)message)->Place, ((Wit.HoldingsRepairArguments*)message)->Kind);

        [Handler("holdings.request", 241)]
        private static partial void HoldingsRequest(in Wit.Id @container);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static void ServeHoldingsRequest(byte* message) =>
            HoldingsRequest(in *(Wit.Id*)message);
    }

    internal static class PatchSets
    {
        internal static readonly PatchSet FindEnemy = new("find-enemy", 0, () => typeof(FindEnemyPatch));
        internal static readonly PatchSet UpdateTarget = new("update-target", 1, () => typeof(UpdateTargetPatch));
        internal static readonly PatchSet Follow = new("follow", 2, () => typeof(FollowPatch));
        internal static readonly PatchSet OnDamage = new("on-damage", 3, () => typeof(OnDamagePatch));
        internal static readonly PatchSet OnAttack = new("on-attack", 4, () => typeof(OnAttackPatch));
        internal static readonly PatchSet Wander = new("wander", 8, () => typeof(WanderPatch));
        internal static readonly PatchSet Breed = new("breed", 9, () => typeof(BreedPatch));
        internal static readonly PatchSet Aggravate = new("aggravate", 12, () => typeof(AggravatePatch));
        internal static readonly PatchSet Spring = new("spring", 13, () => typeof(SpringPatch));
        internal static readonly PatchSet Loot = new("loot", 14, () => typeof(LootPatch));
        internal static readonly PatchSet Grave = new("grave", 15, () => typeof(GravePatch));
        internal static readonly PatchSet Hover = new("hover", 16, () => typeof(HoverPatch));
        internal static readonly PatchSet AllAsleep = new("all-asleep", 20, () => typeof(AllAsleepPatch));
        internal static readonly PatchSet Backstab = new("backstab", 21, () => typeof(BackstabPatch));
        internal static readonly PatchSet CarryWeight = new("carry-weight", 22, () => typeof(CarryWeightPatch));
        internal static readonly PatchSet HasRoof = new("has-roof", 23, () => typeof(HasRoofPatch));
        internal static readonly PatchSet HealthLost = new("health-lost", 24, () => typeof(HealthLostPatch));
        internal static readonly PatchSet HealthRegained = new("health-regained", 25, () => typeof(HealthRegainedPatch));
        internal static readonly PatchSet KeepsFood = new("keeps-food", 26, () => typeof(KeepsFoodPatch));
        internal static readonly PatchSet MayAlert = new("may-alert", 27, () => typeof(MayAlertPatch));
        internal static readonly PatchSet MayFlee = new("may-flee", 28, () => typeof(MayFleePatch));
        internal static readonly PatchSet MayPlace = new("may-place", 29, () => typeof(MayPlacePatch));
        internal static readonly PatchSet MayRaid = new("may-raid", 30, () => typeof(MayRaidPatch));
        internal static readonly PatchSet MaySpawn = new("may-spawn", 31, () => typeof(MaySpawnPatch));
        internal static readonly PatchSet MayThink = new("may-think", 32, () => typeof(MayThinkPatch));
        internal static readonly PatchSet MayUse = new("may-use", 33, () => typeof(MayUsePatch));
        internal static readonly PatchSet PassesPortal = new("passes-portal", 34, () => typeof(PassesPortalPatch));
        internal static readonly PatchSet PieceHealthLost = new("piece-health-lost", 35, () => typeof(PieceHealthLostPatch));
        internal static readonly PatchSet SkillGained = new("skill-gained", 36, () => typeof(SkillGainedPatch));
        internal static readonly PatchSet SkillLost = new("skill-lost", 37, () => typeof(SkillLostPatch));
        internal static readonly PatchSet StaminaRegained = new("stamina-regained", 38, () => typeof(StaminaRegainedPatch));
        internal static readonly PatchSet StaminaUsed = new("stamina-used", 39, () => typeof(StaminaUsedPatch));
        internal static readonly PatchSet CreatureTamed = new("creature-tamed", 40, () => typeof(CreatureTamedPatch));
        internal static readonly PatchSet Destroyed = new("destroyed", 41, () => typeof(DestroyedPatch));
        internal static readonly PatchSet Died = new("died", 42, () => typeof(DiedPatch));
        internal static readonly PatchSet Loaded = new("loaded", 43, () => typeof(LoadedPatch));
        internal static readonly PatchSet PlayerJoined = new("player-joined", 44, () => typeof(PlayerJoinedPatch));
        internal static readonly PatchSet PlayerLeft = new("player-left", 45, () => typeof(PlayerLeftPatch));
        internal static readonly PatchSet RaidEnded = new("raid-ended", 46, () => typeof(RaidEndedPatch));
        internal static readonly PatchSet RaidOutlasted = new("raid-outlasted", 47, () => typeof(RaidOutlastedPatch));
        internal static readonly PatchSet RaidStarted = new("raid-started", 48, () => typeof(RaidStartedPatch));
        internal static readonly PatchSet Teleported = new("teleported", 49, () => typeof(TeleportedPatch));
        internal static readonly PatchSet Used = new("used", 50, () => typeof(UsedPatch));
        internal static readonly PatchSet Flights = new("flights", 0, () => typeof(FlightsPatch));
        internal static readonly PatchSet Holdings = new("holdings", 0, () => typeof(HoldingsPatch));
        internal static readonly PatchSet Nameplates = new("nameplates", 0, () => typeof(NameplatesPatch));
        internal static readonly PatchSet Network = new("network", 0, () => typeof(NetworkPatch));
        internal static readonly PatchSet Overrides = new("overrides", 0, () => typeof(OverridesPatch));
        internal static readonly PatchSet Passages = new("passages", 0, () => typeof(PassagesPatch));
        internal static readonly PatchSet Reprieves = new("reprieves", 0, () => typeof(ReprievesPatch));
        internal static readonly PatchSet Respawn = new("respawn", 0, () => typeof(RespawnPatch));
        internal static readonly PatchSet Standstills = new("standstills", 0, () => typeof(StandstillsPatch));
        internal static readonly PatchSet Thinking = new("thinking", 0, () => typeof(ThinkingPatch));
        internal static readonly PatchSet Truces = new("truces", 0, () => typeof(TrucesPatch));
        internal static readonly PatchSet Resting = new("resting", 0, () => typeof(RestingPatch));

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
            Loot,
            Grave,
            Hover,
            AllAsleep,
            Backstab,
            CarryWeight,
            HasRoof,
            HealthLost,
            HealthRegained,
            KeepsFood,
            MayAlert,
            MayFlee,
            MayPlace,
            MayRaid,
            MaySpawn,
            MayThink,
            MayUse,
            PassesPortal,
            PieceHealthLost,
            SkillGained,
            SkillLost,
            StaminaRegained,
            StaminaUsed,
            CreatureTamed,
            Destroyed,
            Died,
            Loaded,
            PlayerJoined,
            PlayerLeft,
            RaidEnded,
            RaidOutlasted,
            RaidStarted,
            Teleported,
            Used,
            Flights,
            Holdings,
            Nameplates,
            Network,
            Overrides,
            Passages,
            Reprieves,
            Respawn,
            Standstills,
            Thinking,
            Truces,
            Resting,
        };
    }

    internal static class FieldRanges
    {
        internal static readonly System.Collections.Generic.Dictionary<string, (double, double)> ByRow = new()
        {
            ["AnimalAI.m_timeToSafe"] = (0.0, 600.0),
            ["BaseAI.m_hearRange"] = (0.0, 9999.0),
            ["BaseAI.m_randomMoveInterval"] = (1.0, 3600.0),
            ["BaseAI.m_randomMoveRange"] = (0.0, 100.0),
            ["BaseAI.m_viewAngle"] = (0.0, 180.0),
            ["BaseAI.m_viewRange"] = (0.0, 200.0),
            ["Character.m_health"] = (1.0, 1000000.0),
            ["Character.m_runSpeed"] = (0.0, 30.0),
            ["Character.m_speed"] = (0.0, 30.0),
            ["Character.m_swimSpeed"] = (0.0, 30.0),
            ["CreatureSpawner.m_maxLevel"] = (1.0, 10.0),
            ["CreatureSpawner.m_minLevel"] = (1.0, 10.0),
            ["CreatureSpawner.m_respawnTimeMinuts"] = (0.0, 1000000.0),
            ["Fireplace.m_secPerFuel"] = (1.0, 10000000.0),
            ["Growup.m_growTime"] = (1.0, 1000000.0),
            ["ItemDrop.m_itemData.m_shared.m_armor"] = (0.0, 1000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_blunt"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_chop"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_fire"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_frost"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_lightning"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_pickaxe"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_pierce"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_poison"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_slash"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_damages.m_spirit"] = (0.0, 10000.0),
            ["ItemDrop.m_itemData.m_shared.m_weight"] = (0.0, 1000.0),
            ["MonsterAI.m_alertRange"] = (0.0, 9999.0),
            ["MonsterAI.m_fleeIfLowHealth"] = (0.0, 1.0),
            ["MonsterAI.m_maxChaseDistance"] = (0.0, 1000.0),
            ["MonsterAI.m_minAttackInterval"] = (0.0, 600.0),
            ["ObjectDB.m_recipes.m_amount"] = (1.0, 100.0),
            ["ObjectDB.m_recipes.m_minStationLevel"] = (1.0, 10.0),
            ["ObjectDB.m_recipes.m_resources.m_amount"] = (0.0, 1000.0),
            ["ObjectDB.m_recipes.m_resources.m_amountPerLevel"] = (0.0, 1000.0),
            ["Piece.m_resources.m_amount"] = (0.0, 1000.0),
            ["Piece.m_resources.m_amountPerLevel"] = (0.0, 1000.0),
            ["Plant.m_growRadius"] = (0.0, 10.0),
            ["Plant.m_growTime"] = (1.0, 1000000.0),
            ["Plant.m_growTimeMax"] = (1.0, 1000000.0),
            ["Procreation.m_maxCreatures"] = (0.0, 200.0),
            ["Procreation.m_partnerCheckRange"] = (0.0, 100.0),
            ["Procreation.m_pregnancyDuration"] = (1.0, 1000000.0),
            ["Procreation.m_requiredLovePoints"] = (1.0, 100.0),
            ["Procreation.m_totalCheckRange"] = (1.0, 100.0),
            ["RandEventSystem.m_eventChance"] = (0.0, 100.0),
            ["RandEventSystem.m_eventIntervalMin"] = (0.1, 1000000.0),
            ["RandEventSystem.m_events.m_duration"] = (1.0, 3600.0),
            ["RandEventSystem.m_events.m_spawn.m_groupSizeMax"] = (1.0, 20.0),
            ["RandEventSystem.m_events.m_spawn.m_groupSizeMin"] = (1.0, 20.0),
            ["RandEventSystem.m_events.m_spawn.m_levelUpMinCenterDistance"] = (0.0, 20000.0),
            ["RandEventSystem.m_events.m_spawn.m_maxAltitude"] = (-1000.0, 1000.0),
            ["RandEventSystem.m_events.m_spawn.m_maxLevel"] = (1.0, 10.0),
            ["RandEventSystem.m_events.m_spawn.m_maxSpawned"] = (1.0, 100.0),
            ["RandEventSystem.m_events.m_spawn.m_minAltitude"] = (-1000.0, 1000.0),
            ["RandEventSystem.m_events.m_spawn.m_minLevel"] = (1.0, 10.0),
            ["RandEventSystem.m_events.m_spawn.m_overrideLevelupChance"] = (-1.0, 100.0),
            ["RandEventSystem.m_events.m_spawn.m_spawnChance"] = (0.0, 100.0),
            ["RandEventSystem.m_events.m_spawn.m_spawnDistance"] = (0.0, 200.0),
            ["RandEventSystem.m_events.m_spawn.m_spawnInterval"] = (1.0, 1000000.0),
            ["RandEventSystem.m_events.m_spawn.m_spawnRadiusMax"] = (0.0, 100.0),
            ["RandEventSystem.m_events.m_spawn.m_spawnRadiusMin"] = (0.0, 100.0),
            ["Smelter.m_fuelPerProduct"] = (1.0, 100.0),
            ["Smelter.m_maxOre"] = (1.0, 100.0),
            ["Smelter.m_secPerProduct"] = (1.0, 1000000.0),
            ["SpawnArea.m_maxNear"] = (0.0, 30.0),
            ["SpawnArea.m_prefabs.m_maxLevel"] = (1.0, 10.0),
            ["SpawnArea.m_prefabs.m_minLevel"] = (1.0, 10.0),
            ["SpawnArea.m_prefabs.m_weight"] = (0.0, 1000.0),
            ["SpawnArea.m_spawnIntervalSec"] = (2.0, 1000000.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_groupSizeMax"] = (1.0, 20.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_groupSizeMin"] = (1.0, 20.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_levelUpMinCenterDistance"] = (0.0, 20000.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_maxAltitude"] = (-1000.0, 1000.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_maxLevel"] = (1.0, 10.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_maxSpawned"] = (1.0, 100.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_minAltitude"] = (-1000.0, 1000.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_minLevel"] = (1.0, 10.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_overrideLevelupChance"] = (-1.0, 100.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_spawnChance"] = (0.0, 100.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_spawnDistance"] = (0.0, 200.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_spawnInterval"] = (1.0, 1000000.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_spawnRadiusMax"] = (0.0, 100.0),
            ["SpawnSystem.m_spawnLists.m_spawners.m_spawnRadiusMin"] = (0.0, 100.0),
            ["Tameable.m_fedDuration"] = (1.0, 1000000.0),
            ["Tameable.m_tamingTime"] = (1.0, 1000000.0),
        };
    }
}
