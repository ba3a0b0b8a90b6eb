package starter

import (
	"strings"

	"github.com/tableside/tableside/wasm/internal/app/story"
)

const daylightSegments = 8

func lines(all ...string) string { return strings.Join(all, "\n") }

// Cards are in the order of play.
func Cards() []story.Card {
	return []story.Card{
		{
			Face: story.Face{
				Title: "Start here",
				Text:  "Relay 7 stopped sending two days ago. Its keeper, Dr Imre Varga, has not called since. The Guild wants him home and the relay working, and you have until dark.",
			},
			Secret: lines(
				"**You are the GM.** This adventure is Tableside's own, and takes one evening, with friends or alone.",
				"- Read each card aloud, but never this box.",
				"- With friends, first open **Party** and **Invite** them. They can bring a character, or you can give them one of these three. **Show to players** then puts a card on their phones.",
				"- **Undo** takes back any tap.",
				"Next: [[The valley]]. Or go straight to a fight: [[Hounds at the ford]].",
			),
		},
		{
			Face: story.Face{
				Title: "The valley", Drawing: mapDrawing,
				Text: "The teleporter sets you down in wet grass. Across a river, a steel mast stands over the trees. You can feel a hum in your teeth.",
			},
			Secret: lines(
				"**Try a roll.** Tap [[Roll Mental 11]], then **Ask**. Each player gets one button, and you can roll for anyone.",
				"- If anyone succeeds, they see that every animal track leads away from the mast, and they find the short way.",
				"- If no one does, the way is long: fill a segment of [[Daylight]].",
				"Next: [[The ford]].",
			),
		},
		{
			Face: story.Face{
				Title: "Daylight", Segments: daylightSegments,
				Text: "When this is full, night falls. No one has ever come back from a night on Ragol.",
			},
			Secret: lines(
				"This clock is our addition: the book leaves the time of day to the GM.",
				"Tap **+** after each fight, and whenever a card says so. Going home to the hospital and back fills 2, and lowers the pay. Show it to the players, so that they feel it.",
				"Back to [[The valley]], [[The ford]], [[Relay 7]], [[Dr Varga]] or [[The climb]].",
			),
		},
		{
			Face: story.Face{
				Title: "The ford",
				Text:  "A supply sled lies on its side in the shallows. Three green shapes rise from behind it, whining, and then they see you.",
			},
			Secret: lines(
				"**Try a fight.** Open [[Hounds at the ford]], and start it.",
				"- Tap a monster to aim, and then an attack. Each button shows its chance.",
				"- On their turn, tap **Play the monsters**.",
				"- Afterwards, open **Drops** and roll. Feed a potion to a MAG, and its owner may gain a level.",
				"The hounds are in pain from the hum. Someone who spends a turn on a Social task of 11 calms one: set its HP to 0.",
				"Fill a segment of [[Daylight]]. Next: [[Relay 7]], which you can find again under **Party**, **Story**.",
			),
		},
		{
			Face: story.Face{
				Title: "Relay 7",
				Text:  "A tree has grown up through the mast, in two days. The hut at its foot is locked, and the door is warm. Someone has scratched on it: DO NOT ANSWER IT.",
			},
			Secret: lines(
				"Let the players choose a way in, and ask for that roll.",
				"- [[Roll Technical 11|Technical 11]] opens the lock.",
				"- [[Roll Athletic 15|Athletic 15]] forces the door.",
				"- [[Roll Social 11|Social 11]] persuades the man inside that they are real.",
				"Each time that everyone fails, fill a segment of [[Daylight]], and let them try again. Next: [[Dr Varga]].",
			),
		},
		{
			Face: story.Face{
				Title: "Dr Varga",
				Text:  "A grey man with wax in his ears sits among unplugged machines. \"It was a call from the Central Dome,\" he says. \"From the dead. I told the Lineman to boost the signal, and now it will not stop. One of the voices is my wife.\"",
			},
			Secret: lines(
				"The Lineman is his repair machine. Something in the signal has got into it, and into the tree.",
				"Varga wants the recording saved. He does not say that the voice has begun to use the names of people on Pioneer 2.",
				"- [[Roll Social 13|Social 13]]: he admits it, and adds that lightning hurts the Lineman badly.",
				"- An hour on his medical cot restores everyone's HP, and fills 2 segments of [[Daylight]].",
				"Next: [[The climb]].",
			),
		},
		{
			Face: story.Face{
				Title: "The climb",
				Text:  "Sixty metres of ladder, half of it bark. The sun is level with you now. Above, something with too many knees is splicing cable into a branch.",
			},
			Secret: lines(
				"Ask everyone for [[Roll Athletic 11|Athletic 11]]. Each who fails slips, and loses 1d6 HP, but never their last. If all fail, fill a segment of [[Daylight]].",
				"Then start [[The top of the mast]]. Cutting the main cable is a Technical task of 15, and takes 2d6 HP from the Lineman.",
				"If the party falls, Varga drags them to a telepipe: open **Party**, **More**, **Mission**, and tap **Teleport home**.",
				"Next: [[The last message]].",
			),
		},
		{
			Face: story.Face{
				Title: "The last message",
				Text:  "The hum stops, and birds start up all over the valley. One light still blinks on the recorder. It plays a woman's voice, very calm: \"Thank you. We know where the ship is now.\"",
			},
			Secret: lines(
				"Let the players decide whether to wipe the recording, give it to Varga, or hand it in. Write their choice in the **Journal**.",
				"**The reward.** The Lineman's Shield waits among the last fight's **Drops**. Then open **Party**, **More**, **Mission**, and tap **Teleport home** and **Collect the pay**. The **Shop** is open.",
				"Next week, someone from [[Black Paper]] asks for that recording. Or roll a new job with the [[mission generator]].",
			),
		},
	}
}
