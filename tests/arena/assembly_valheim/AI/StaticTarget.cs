using UnityEngine;

/// <summary>A building that monsters may attack. The arena spawns none.</summary>
public class StaticTarget : MonoBehaviour { }
