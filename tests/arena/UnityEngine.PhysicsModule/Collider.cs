namespace UnityEngine
{
    public class Collider : Component { }

    public class CapsuleCollider : Collider
    {
        [field: SerializeField]
        public float radius { get; set; } = 0.5f;

        [field: SerializeField]
        public float height { get; set; } = 2f;
    }
}
