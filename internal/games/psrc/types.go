package psrc

import "strings"

// A Guild sets how a MAG raises ATP, DFP, MST and ATA.
type Guild string

// The guilds, by the letters that begin a type.
const (
	Hunter Guild = "HU"
	Ranger Guild = "RA"
	Focus  Guild = "FO"
)

// A Race sets how a MAG raises EVP, LCK, HP and TP.
type Race string

// The races.
const (
	Human   Race = "Human"
	Newman  Race = "Newman"
	Android Race = "Android"
)

type guildRule struct {
	name       string
	percents   [4]int // ATP, DFP, MST, ATA
	primary    Attribute
	weapon     Gear
	techniques []string
	// tuition is the price of a technique for each TP that it costs.
	tuition int
}

var guildRules = map[Guild]guildRule{
	Hunter: {"Hunter", [4]int{150, 100, 50, 50}, POW, Gear{Kind: Blade, Rank: 1}, nil, 1000},
	Ranger: {"Ranger", [4]int{100, 50, 34, 100}, DEX, Gear{Kind: Gun, Rank: 1}, nil, 1000},
	Focus:  {"Focus", [4]int{34, 34, 100, 34}, MIND, Gear{Kind: Wand, Rank: 1, Element: Fire}, []string{"Zonde"}, 100},
}

type raceRule struct {
	male, female  string
	percents      [4]int // EVP, LCK, HP, TP
	teleportBonus int
}

var raceRules = map[Race]raceRule{
	Human:   {"mar", "marl", [4]int{50, 50, 100, 100}, 1},
	Newman:  {"newm", "newearl", [4]int{100, 34, 50, 200}, 0},
	Android: {"cast", "caseal", [4]int{34, 100, 150, 34}, 2},
}

// Guilds lists the three guilds.
func Guilds() []Guild { return []Guild{Hunter, Ranger, Focus} }

// Races lists the three races.
func Races() []Race { return []Race{Human, Newman, Android} }

// Name is the guild's name in full.
func (g Guild) Name() string { return guildRules[g].name }

// primary is the MAG attribute that gives a member's level.
func (g Guild) primary() Attribute { return guildRules[g].primary }

// A Type joins a guild to a race and gender, as in "HUnewearl".
type Type string

// TypeOf spells a type.
func TypeOf(guild Guild, race Race, female bool) Type {
	if female {
		return Type(string(guild) + raceRules[race].female)
	}
	return Type(string(guild) + raceRules[race].male)
}

// Types lists all 18, by guild and then by race.
func Types() []Type {
	var types []Type
	for _, guild := range Guilds() {
		for _, race := range Races() {
			types = append(types, TypeOf(guild, race, false), TypeOf(guild, race, true))
		}
	}
	return types
}

// Guild is the type's guild.
func (t Type) Guild() Guild { return Guild(t[:min(len(t), 2)]) }

// Race is the type's race.
func (t Type) Race() Race {
	ending := strings.TrimPrefix(string(t), string(t.Guild()))
	for _, race := range Races() {
		if rule := raceRules[race]; ending == rule.male || ending == rule.female {
			return race
		}
	}
	return ""
}

// Female reports the type's gender, which changes no number.
func (t Type) Female() bool { return t == TypeOf(t.Guild(), t.Race(), true) }
