using Kennel.Wit;

namespace Kennel
{
    [Reflects(typeof(Character), "Heal")]
    internal delegate void Heal(Character self, float hp, bool showText);

    internal static partial class Effects
    {
        private static partial void HealingHeal(in Id creature, float health)
        {
            if (health > 0f && creature.FindCharacter() is Character patient)
            {
                Late<Heal>.Call(patient, health, showText: false);
            }
        }
    }
}
