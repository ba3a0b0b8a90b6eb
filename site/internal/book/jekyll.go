package book

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// readConfiguration takes the title and base address from Jekyll's _config.yml.
func (b *Book) readConfiguration(files []file) {
	for _, f := range files {
		if f.name != "_config.yml" {
			continue
		}
		var configuration struct{ Title, BaseURL string }
		data, err := b.Read(&Attachment{f})
		if err == nil {
			err = yaml.Unmarshal(data, &configuration)
		}
		if err != nil {
			b.Warnings = append(b.Warnings, Problem{f.name, 0, "ignored: " + err.Error()})
		}
		b.Title, b.baseURL = configuration.Title, strings.Trim(configuration.BaseURL, "/")
	}
}
