package techarcana

// A Foe is the few numbers that an opponent needs. The shorthand is ours.
type Foe struct {
	Name                          string
	Size                          Size
	Agility, Endurance, Awareness int
	// Ability and Capability are those of its one attack.
	Ability, Capability int
	Damage              Damage
}

// Character fills the foe out, so that it plays by the same rules as anyone.
func (f Foe) Character() Character {
	const ability, capability = "Attack Ability", "Attack Capability"
	c := NewCharacter(f.Name)
	c.SetRace(Race{Entry: Entry{Name: "Foe"}, Size: f.Size, Group: Physical})
	c.Traits = []Rating{
		rated(Agility, Ability, Physical, f.Agility), rated(Endurance, Ability, Physical, f.Endurance),
		rated(Awareness, Ability, Mental, f.Awareness),
		rated(ability, Ability, Physical, f.Ability), rated(capability, Capability, Physical, f.Capability),
	}
	c.Weapons = []Weapon{{Entry: Entry{Name: "Attack"}, Ability: ability, Capability: capability, Damage: f.Damage}}
	return c
}
