package tex

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestText(t *testing.T) {
	for formula, want := range map[string]string{
		`\kern8px`:                                     "",
		`a\kern-10.5px b\hspace{2em}c`:                 "a b c",
		`\frac{Might}{2} \times 3`:                     "Might/2 × 3",
		`\frac{a+b}{c-1}`:                              "(a+b)/(c-1)",
		`2\frac12`:                                     "2 1/2",
		`\frac{1}{2}x`:                                 "(1/2)x",
		`{a+1 \over 2}`:                                "(a+1)/2",
		`\left\lfloor \frac{L}{2} \right\rfloor`:       "⌊L/2⌋",
		`x^2 + y_{10} + 2^{L+1} + HP_{max}`:            "x² + y₁₀ + 2^(L+1) + HP_max",
		`\sqrt{a+b} \sqrt[3]{x}`:                       "√(a+b) ³√x",
		`\text{Hit points} \geq \max(1, 2d6)`:          "Hit points ≥ max(1, 2d6)",
		`\textcolor{red}{50\%}\phantom{plot}`:          "50%",
		`\begin{array}{ll} a & b \\ c & d \end{array}`: "a b\nc d",
		`a \not= b`:                                    "a ≠ b",
	} {
		assert.Equal(t, want, Text(formula), formula)
	}
}

func TestSpan(t *testing.T) {
	for text, want := range map[string]string{
		`$x$ and $y$`: "x", `$2d6+3$.`: "2d6+3", `$$a + b$$`: "a + b", `$ \Sigma $`: ` \Sigma `, "$`a^2`$": "a^2", `$\$5 \times 2$`: `\$5 \times 2`,
		`$300, and a ship $9,000`: "", `$5/$10`: "", `$5-$x`: "", `$5 or 10$`: "", `$$ | $$$`: "", `$$$ is dear, and $$ cheap`: "", `$HOME/$USER`: "", `$`: "",
	} {
		_, formula := Span(' ', text)
		assert.Equal(t, want, formula, text)
	}
	length, _ := Span('5', "$+10$")
	assert.Zero(t, length, "after a number, it is a price")
}

func FuzzText(f *testing.F) {
	f.Add(`\frac{a^{\sqrt[3]{b_1}}}{\left.\begin{array}{l}c\\[2pt]d \over e\end{array}}`)
	f.Fuzz(func(t *testing.T, formula string) {
		assert.LessOrEqual(t, len(Text(formula)), 8*len(formula))
		length, _ := Span(' ', "$"+formula)
		assert.LessOrEqual(t, length, 1+len(formula))
	})
}
