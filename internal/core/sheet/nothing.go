package sheet

import (
	"slices"
	"strings"

	"github.com/tableside/tableside/internal/base/words"
)

// nothing is how starting tables say that a row gives no item. It is the book's word, so it cannot depend on the phone's language.
const nothing = "none,nothing,aucun,aucune,rien,néant,kein,keine,keiner,keins,keines,keinen,nichts,ohne," +
	"ninguno,ninguna,ningún,nada,nenhum,nenhuma,brak,nic,żaden,żadna,żadne,なし,無し,ナシ,無,何もない,何もなし,特になし," +
	"nessuno,nessuna,niente,nulla,geen,niets,ingen,inget,ingenting,нет,ничего,немає,없음,无"

func isNothing(text string) bool {
	text = strings.ToLower(strings.Trim(text, " .!。()（）*_-–—−ー"))
	own := strings.ToLower(words.In("a starting table's row that gives no item; list its spellings with commas", "none"))
	return text == "" || slices.ContainsFunc(strings.Split(nothing+","+own, ","), func(word string) bool { return strings.TrimSpace(word) == text })
}
