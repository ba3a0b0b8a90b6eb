package rolltable

import (
	"slices"
	"strings"
	"unicode"
)

// A vocabulary is words and phrases in lower case, with commas between.
type vocabulary string

// These tell kinds of header apart.
const (
	// rollWords says that the column is rolled, and justRoll says no more.
	rollWords vocabulary = "roll,rolls,rolled,die,dice," + foreignRoll
	justRoll  vocabulary = "roll,die,roll result,die roll,die result,dice roll,dice result," + foreignRoll +
		",jet de dé,jet de dés,résultat du dé,résultat du jet,resultado del dado,resultado do dado,tiro di dado,wynik rzutu,результат броска"
	foreignRoll vocabulary = "jet,dé,wurf,würfel,würfelwurf,würfelergebnis,tirada,dado,rolagem,tiro,rzut,kość,бросок,кубик"
	// numbering and vague do not say what the column is.
	numbering vocabulary = "#,no,nr,n"
	vague     vocabulary = ",number,result,total,résultat,ergebnis,resultado,risultato,wynik,результат"
	// counted numbers something other than a roll, whatever dice it mentions.
	counted vocabulary = "hit die,hit dice,hit points,damage,level,levels,number of,# of," +
		"niveau,dé de vie,dés de vie,dégâts,stufe,schaden,nivel,nível,dado de golpe,dado de vida,livello,dado vita,poziom,уровень"
	// targets are numbers that a roll must reach.
	targets vocabulary = "needed,need,needs,required,target,target number,to hit,to beat,to succeed,to save,thac0,dc,tn,minimum"
)

// These tell what the text above a table says about it.
const (
	aboutRolling vocabulary = rollVerbs + ",rolled,rolling," + randomWords + "," + tableWords
	aboutTable   vocabulary = randomWords + ",below," + tableWords
	randomWords  vocabulary = "random,randomly,aléatoire,aléatoirement,hasard,zufällig,azar,aleatorio,aleatório,casuale,losowo,случайно"
	aboutRows    vocabulary = "row,rows,match,matches,listed,shown,appears,ligne,zeile,fila,linha,riga"
	stepWords    vocabulary = "step,steps,order,procedure,phases,then,étapes,schritte,pasos,passos"
	addWords     vocabulary = "add,adding,plus,ajoutez,ajouter,ajoutant,addiere,addieren,suma,sumando,somando,aggiungi,dodaj,прибавьте"
	lookUp       vocabulary = "look up,based on,according to"
	rollOn       vocabulary = "roll on this,roll on the following,roll below"
)

// These read what a result tells its reader to do, in English, French, German, Spanish, Portuguese, Italian, Polish and Russian.
const (
	rerollVerbs vocabulary = "reroll,relancez,relancer,relance,retirez,rejetez,relanza,rerrole,rilancia,ritira,przerzuć,перебросьте,перебрось"
	rollVerbs   vocabulary = rerollVerbs + ",roll,rolls,throw,lancez,lancer,lance,jetez,jeter,tirez,tirer,jets,würfle,würfel,würfele,würfeln,auswürfeln,wirf,würfe," +
		"tira,tirar,tiradas,lanza,role,rolar,jogue,tirare,lancia,tiri,rzuć,rzuty,бросьте,брось,бросок,броска,киньте"
	seeWords   vocabulary = "see,consult,voir,siehe,ver,véase,veja,vedi,patrz,см"
	onWords    vocabulary = "on,from,sur,dans,auf,en,na,no,em,su,sulla,nella,w,по,на,в"
	forWords   vocabulary = "for,pour,für,para,per"
	articles   vocabulary = "the,a,an,la,le,les,l,de,des,du,d,der,die,das,den,el,los,las,del,o,os,as,da,do,dos,il,di,dei,delle,degli"
	thisWords  vocabulary = "this,same,cette,ce,dieser,diese,esta,nesta,questa,tej,этой"
	tableWords vocabulary = "table,tables,subtable,chart,tableau,tabelle,tabla,tabela,tabella,tabeli,таблица,таблице,таблицу"
	againWords vocabulary = "again,more,another,additional,extra,further,below,above,nouveau,encore,erneut,nochmal,nochmals,noch,weitere,otra,nuevo,más," +
		"novamente,novo,mais,ancora,nuovo,ponownie,jeszcze,снова,ещё,еще"
	timesWords   vocabulary = "time,times,fois,mal,vez,veces,vezes,volta,volte,raz,razy,раз,раза,dé,dés"
	countedTimes vocabulary = "once,twice,thrice,einmal,zweimal,dreimal,viermal,dwukrotnie,trzykrotnie,дважды,трижды,2x,3x,4x"
	joiners      vocabulary = "and,then,plus,et,puis,und,dann,y,e,i,oraz,и"

	skipWords vocabulary = "ignore,ignoring,ignored,disregard,disregarding,rerolling,re rolling,reroll,re roll,ignorant,ignorez,relançant," +
		"ignoriere,ignorieren,ignorando,ignora,ignorując,игнорируя"
	combineWords vocabulary = "combine,combining,both,apply,combinez,cumulez,kombiniere,beide,combina,ambos,entrambi,połącz,oba,объедините,оба"
	// chooseWords, conditions and modalWords mark a roll that is no further result of the table, or is not for now.
	chooseWords vocabulary = "higher,highest,lower,lowest,better,best,worse,worst,meilleur,höhere,mejor,melhor,migliore,лучший"
	conditions  vocabulary = "if,when,whenever,unless,until,after,each,every,per,tomorrow,next,si,quand,lorsque,chaque,wenn,falls,cuando,se,quando,jeśli,gdy,если,когда"
	modalWords  vocabulary = "may,can,must,peut,doit,kann,muss,puede,pode,può,może,может"
	damageWords vocabulary = "damage,dmg,dégâts,schaden,daño,dano,danni,obrażeń,урона"
)

// countWords are the words for 1, for 2, and so on.
var countWords = []vocabulary{
	"one,once,une,ein,einmal,una,uma,один",
	"two,twice,deux,zwei,zweimal,dos,duas,dois,due,dwa,dwukrotnie,два,дважды",
	"three,thrice,trois,drei,dreimal,tres,três,tre,trzy,trzykrotnie,три,трижды",
	"four,quatre,vier,viermal,cuatro,quatro,quattro,cztery,четыре",
	"five,cinq,fünf,cinco,cinque,pięć,пять",
	"six",
}

// wordsOf returns a text's words in lower case, with one space between.
func wordsOf(text string) string {
	isGap := func(r rune) bool { return r != '#' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), isGap), " ")
}

// in reports whether a text uses any of the vocabulary.
func (v vocabulary) in(text string) bool {
	text = " " + wordsOf(text) + " "
	for phrase := range strings.SplitSeq(string(v), ",") {
		if strings.Contains(text, " "+phrase+" ") {
			return true
		}
	}
	return false
}

// has reports whether a text is one entry of the vocabulary, and no more.
func (v vocabulary) has(text string) bool { return v.lists(wordsOf(text)) }

// lists is has for a text that is already in lower case, with nothing but its words.
func (v vocabulary) lists(entry string) bool {
	for phrase := range strings.SplitSeq(string(v), ",") {
		if phrase == entry {
			return true
		}
	}
	return false
}

// isAll reports a text with no word from outside the vocabulary.
func (v vocabulary) isAll(text string) bool {
	return !slices.ContainsFunc(strings.Fields(wordsOf(text)), func(word string) bool { return !v.lists(word) })
}
