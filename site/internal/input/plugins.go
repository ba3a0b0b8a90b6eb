package input

import (
	"cmp"
	"slices"
	"strings"
)

// A Plugin is one that a configuration names.
type Plugin struct {
	Name    string
	Options Fields
}

// Plugins reads a list of those that are turned on, in any tool's spelling.
func (f Fields) Plugins() (plugins []Plugin) {
	const most = 1000 // aliases can put a group within itself
	for items := f.Items(); len(items) > 0 && len(plugins) < most; items = items[1:] {
		for _, item := range items[0].Options() {
			switch {
			case item.IsList() && item.Items() != nil:
				first := item.Items()[0]
				plugins = append(plugins, Plugin{cmp.Or(first.Text(), first.Name()), append(item.Items(), Fields{})[1]})
			case !f.IsMapping() && item.IsMapping() && (item.Name() != "" || item.Get("name").IsText()), item.node.Tag == functionTag:
				// It is the plugin itself, whose keys are its hooks.
				plugins = append(plugins, Plugin{strings.TrimSpace(item.Name() + " " + item.Unwrapped().Get("name").Text()), Fields{}})
			case item.IsMapping():
				for name, options := range item.All() {
					plugins = append(plugins, Plugin{name, options})
					if name == "group" || name == "material/group" {
						items = append(items, options.Get("plugins").Items()...)
					}
				}
			default:
				called, _, _ := strings.Cut(item.Code(), "(")
				plugins = append(plugins, Plugin{cmp.Or(item.Text(), item.Name(), called), item.Argument(0)})
			}
		}
	}
	return slices.DeleteFunc(plugins, func(p Plugin) bool { return p.Options.IsFalse() || p.Options.Get("enabled").IsFalse() })
}
