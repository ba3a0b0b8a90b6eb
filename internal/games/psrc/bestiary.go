package psrc

// A Beast is a ready-made monster. All are of our own invention.
type Beast struct {
	Monster Monster
	// Level is the Party Level at which it fills its Role.
	Level int
	Role  Role
}

// Bestiary lists a dozen monsters, by level.
func Bestiary() []Beast {
	return []Beast{
		{Monster{
			Name: "Burr Tick", HP: 3, EVP: 8,
			Attacks: []Attack{{Name: "Nip", Dice: 1}},
			Look:    "A fist-sized seed pod with legs. They drop from the branches by the dozen.",
		}, 1, Minion},
		{Monster{
			Name: "Thicket Hound", HP: 9, EVP: 10, LCK: 1,
			Attacks: []Attack{{Name: "Bite", Dice: 1, Bonus: 1}},
			Look:    "A lean pack hunter whose coat has gone to moss.",
		}, 2, Grunt},
		{Monster{
			Name: "Survey Drone", HP: 12, EVP: 10, ATA: 1, MST: 1, LCK: 1, DFP: 1, Android: true,
			Attacks: []Attack{{Name: "Core drill", Dice: 1, Bonus: 3}}, Techniques: []string{"Zonde"},
			Look: "Still taking samples for the lost colony, and no longer fussy about from what.",
		}, 3, Grunt},
		{Monster{
			Name: "Old Mudback", HP: 70, EVP: 10, ATA: 3, LCK: 2, DFP: 2, Resistances: Resistances{Fire: 2},
			Attacks: []Attack{{Name: "Tusks", Dice: 2, Bonus: 5}},
			Look:    "What looked like a river bank stands up.",
		}, 4, Boss},
		{Monster{
			Name: "Cinder Moth", HP: 5, EVP: 11, ATA: 1, MST: 2, Resistances: Resistances{Fire: 4},
			Attacks: []Attack{{Name: "Hot dust", Dice: 1, Element: Fire}},
			Look:    "Its wings shed sparks, and it is drawn to the glow of a MAG.",
		}, 5, Minion},
		{Monster{
			Name: "Rime Stalker", HP: 52, EVP: 12, ATA: 4, MST: 3, LCK: 2, DFP: 2, Resistances: Resistances{Ice: 5},
			Attacks: []Attack{{Name: "Icicle claw", Dice: 2, Bonus: 8}, {Name: "Frost breath", Dice: 2, Element: Ice}}, Techniques: []string{"Barta"},
			Look: "A cave climber on stilt legs. The air goes cold before you see it.",
		}, 6, Elite},
		{Monster{
			Name: "Cargo Hauler", HP: 28, EVP: 11, ATA: 2, LCK: 1, DFP: 3, Android: true,
			Attacks: []Attack{{Name: "Clamp", Dice: 1, Bonus: 12}},
			Look:    "A loading machine that means to stack you with the crates.",
		}, 7, Grunt},
		{Monster{
			Name: "Spore Cantor", HP: 62, EVP: 13, ATA: 5, MST: 5, LCK: 2, DFP: 2, Resistances: Resistances{Dark: 4},
			Attacks: []Attack{{Name: "Root lash", Dice: 2, Bonus: 10}, {Name: "Dirge", Dice: 2, Bonus: 2, Element: Dark}}, Techniques: []string{"Zalure"},
			Look: "A walking fungus that hums in the voices of those it has eaten.",
		}, 9, Elite},
		{Monster{
			Name: "Dynamo Warden", HP: 135, EVP: 14, ATA: 7, MST: 7, LCK: 3, DFP: 4, Android: true, Resistances: Resistances{Lightning: 4},
			Attacks: []Attack{{Name: "Piston fist", Dice: 3, Bonus: 12}}, Techniques: []string{"Gizonde"},
			Look: "It guards a power plant, and nobody is left who knows the password.",
		}, 10, Boss},
		{Monster{
			Name: "Glass Wisp", HP: 14, EVP: 15, ATA: 4, Resistances: Resistances{Light: 6},
			Attacks: []Attack{{Name: "Glare", Dice: 1, Bonus: 2, Element: Light}},
			Look:    "A shard of something clear that hangs in the air and turns to face you.",
		}, 12, Minion},
		{Monster{
			Name: "Hollow Surveyor", HP: 36, EVP: 15, ATA: 5, MST: 5, LCK: 2, DFP: 3, Resistances: Resistances{Ice: 2, Dark: 5},
			Attacks: []Attack{{Name: "Rusted saber", Dice: 2, Bonus: 16}, {Name: "Cold touch", Dice: 2, Element: Dark}}, Techniques: []string{"Jellen"},
			Look: "An explorer's suit with no one in it, still keeping to its route.",
		}, 13, Grunt},
		{Monster{
			Name: "The Long Dusk", HP: 190, EVP: 17, ATA: 10, MST: 7, LCK: 3, DFP: 6, Resistances: Resistances{Fire: 3, Ice: 3, Lightning: 3, Dark: 9},
			Attacks: []Attack{{Name: "Falling shadow", Dice: 3, Bonus: 16}}, Techniques: []string{"Razonde", "Megid"},
			Look: "One reason why no team has come back from a night on the surface.",
		}, 15, Boss},
	}
}
