using System;
using Kennel.Wit;
using UnityEngine;

namespace Kennel
{
    /// <summary>Takes a made-up hit through the steps of Attack, RPC_Damage and ApplyDamage, and lands none.</summary>
    internal static class Estimates
    {
        private const float DamagePerStar = 0.5f;

        // A projectile can set off another, and a modded one could set off itself.
        private const int LongestChain = 3;

        private static readonly HitData Scratch = new();

        internal static Gear GearOf(Player player)
        {
            HitData probe = Begin(Ones().ToGame(), attacker: null);
            probe.ApplyResistance(Late<GetDamageModifiers>.Call(player), out _);
            Damage susceptibility = probe.m_damage.ToWit();
            return new Gear
            {
                MaxHealth = player.GetMaxHealth(),
                Armour = player.GetBodyArmor(),
                Susceptibility = susceptibility,
                DamageRate = Game.m_localDamgeTakenRate,
                Weapon = player.GetCurrentWeapon() is { } weapon ? AverageBlow(player, weapon) : default,
            };
        }

        internal static float AverageHitOn(Character creature, in Gear attacker)
        {
            HitData hit = Begin(attacker.Weapon.ToGame(), attacker: null);
            hit.ApplyResistance(Late<GetDamageModifiers>.Call(creature), out _);
            hit.ApplyArmor(Game.m_worldLevel * Game.instance.m_worldLevelEnemyBaseAC);
            hit.ApplyModifier(Game.instance.GetDifficultyDamageScaleEnemy(creature.transform.position));
            hit.ApplyModifier(Game.m_playerDamageRate);
            return hit.GetTotalDamage();
        }

        /// <summary>Null if none of its attacks has damage that can be told.</summary>
        internal static float? StrongestHitBy(Humanoid creature, in Gear victim)
        {
            float stars = 1f + DamagePerStar * Math.Max(creature.GetLevel() - 1, 0);
            float? strongest = null;
            foreach (ItemDrop.ItemData item in creature.GetInventory().GetAllItems())
            {
                if (!item.IsWeapon())
                {
                    continue;
                }
                Attack attack = item.m_shared.m_attack;
                HitData.DamageTypes blow = item.GetDamage();
                blow.Modify(attack.m_damageMultiplier * stars);
                var tally = new Tally(creature, victim);
                tally.Add(blow);
                tally.AddBlasts(attack.m_attackProjectile, isHandedBlow: true, LongestChain);
                tally.AddBlasts(attack.m_spawnOnTrigger, isHandedBlow: false, LongestChain);
                strongest = tally.IsKnown ? Math.Max(strongest ?? 0f, tally.Total) : strongest;
            }
            return strongest;
        }

        private static Damage AverageBlow(Player player, ItemDrop.ItemData weapon)
        {
            HitData hit = Begin(weapon.GetDamage(), player);
            if (Late<FindAmmo>.Call(player, weapon) is { } ammunition)
            {
                Late<AddDamage>.Call(ref hit.m_damage, ammunition.GetDamage());
            }
            Skills.SkillType skill = weapon.m_shared.m_skillType;
            Late<GetRandomSkillRange>.Call(player.GetSkills(), out float worst, out float best, skill);
            hit.m_damage.Modify(weapon.m_shared.m_attack.m_damageMultiplier * (worst + best) / 2f);
            Late<ModifyAttack>.Call(player.GetSEMan(), skill, ref hit);
            return hit.m_damage.ToWit();
        }

        private static HitData Begin(HitData.DamageTypes damage, Character? attacker)
        {
            Scratch.m_damage = damage;
            Scratch.m_attacker = attacker != null ? attacker.GetZDOID() : ZDOID.None;
            return Scratch;
        }

        private static unsafe Damage Ones()
        {
            Damage ones = default;
            for (int type = 0; type < sizeof(Damage) / sizeof(float); type++)
            {
                ((float*)&ones)[type] = 1f;
            }
            return ones;
        }

        private static unsafe Damage Product(Damage damage, Damage shares)
        {
            for (int type = 0; type < sizeof(Damage) / sizeof(float); type++)
            {
                ((float*)&damage)[type] *= ((float*)&shares)[type];
            }
            return damage;
        }

        /// <summary>The hits of one attack. Each meets the armour by itself.</summary>
        private struct Tally
        {
            internal float Total;
            internal bool IsKnown;

            private readonly Character creature;
            private readonly Gear victim;

            internal Tally(Character creature, in Gear victim) : this()
            {
                this.creature = creature;
                this.victim = victim;
            }

            internal void Add(HitData.DamageTypes damage)
            {
                if (damage.GetTotalDamage() <= 0f)
                {
                    return;
                }
                // With an attacker, the total has the world level's share.
                HitData hit = Begin(Product(damage.ToWit(), victim.Susceptibility).ToGame(), creature);
                hit.ApplyModifier(Game.instance.GetDifficultyDamageScalePlayer(creature.transform.position));
                hit.ApplyModifier(Game.m_enemyDamageRate);
                hit.ApplyArmor(victim.Armour);
                hit.ApplyModifier(victim.DamageRate);
                Total += hit.GetTotalDamage();
                IsKnown = true;
            }

            /// <summary>What is handed the attack's blow deals that, which is counted, in place of its own.</summary>
            internal void AddBlasts(GameObject? spawned, bool isHandedBlow, int linksLeft)
            {
                if (spawned == null || linksLeft == 0)
                {
                    return;
                }
                if (spawned.TryGetComponent(out Projectile projectile))
                {
                    Add(isHandedBlow ? default : projectile.m_damage);
                    AddBlasts(projectile.m_spawnOnHit, isHandedBlow: false, linksLeft - 1);
                }
                else if (spawned.GetComponentInChildren<Aoe>(true) is Aoe blast && blast != null)
                {
                    Add(isHandedBlow && blast.m_useAttackSettings ? default : blast.m_damage);
                }
            }
        }
    }
}
