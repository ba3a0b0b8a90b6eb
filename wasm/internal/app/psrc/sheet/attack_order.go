package sheet

import (
	"fmt"

	"github.com/tableside/tableside/internal/games/psrc"
	"github.com/tableside/tableside/wasm/internal/app/control"
	"github.com/tableside/tableside/wasm/internal/app/psrc/records"
	"github.com/tableside/tableside/wasm/internal/app/ui"
)

// orderButton shows an order's chance and cost, or stands ready to say why it is refused.
func orderButton(v *ui.View, actor *psrc.Fighter, order psrc.Order, do ui.Action) control.Button {
	offer := actor.Offer(order, records.House(v))
	return control.Button{Label: offer.Label, Key: offer.Key, Notes: offer.Notes, Do: do, Refusal: actor.Refusal(order)}
}

// rebind turns an order as it was drawn into one for fighters that may be changed.
func rebind(order psrc.Order, actor *psrc.Fighter, editable func(*psrc.Fighter) *psrc.Fighter) (psrc.Order, error) {
	if order.Action == nil {
		return order, nil
	}
	drawn := order.Targets
	order.Targets = make([]*psrc.Fighter, len(drawn))
	for i, target := range drawn {
		if order.Targets[i] = editable(target); order.Targets[i] == nil {
			return order, fmt.Errorf("%s is no longer here", target.Name)
		}
	}
	var err error
	order.Action, err = actor.Action(order.Action.ID)
	return order, err
}
