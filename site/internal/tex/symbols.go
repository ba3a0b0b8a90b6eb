package tex

import "strings"

// symbols gives the text of each command that takes no argument.
var symbols = func() map[string]string {
	all := map[string]string{"quad": " ", "qquad": " ", "enspace": " ", "thinspace": " ", "space": " ", "newline": "\n", "cr": "\n", "bmod": " mod "}
	add := func(pairs, margin string) {
		for pair := range strings.FieldsSeq(pairs) {
			names, symbol, _ := strings.Cut(pair, "=")
			for name := range strings.SplitSeq(names, ",") {
				all[name] = margin + symbol + margin
			}
		}
	}
	// Operators stand between spaces.
	add(`times=× div=÷ cdot=· ast=∗ pm=± mp=∓ le,leq,leqslant=≤ ge,geq,geqslant=≥ lt=< gt=> ne,neq=≠ approx=≈ sim=~ simeq=≃ equiv=≡ propto=∝
		ll=≪ gg=≫ in=∈ notin=∉ subset=⊂ subseteq=⊆ supset=⊃ cup=∪ cap=∩ land,wedge=∧ lor,vee=∨ oplus=⊕ ominus=⊖ otimes=⊗ mid=|
		to,rightarrow,longrightarrow=→ gets,leftarrow,longleftarrow=← leftrightarrow=↔ Rightarrow,Longrightarrow,implies=⇒ Leftarrow=⇐
		Leftrightarrow,iff=⇔ mapsto=↦`, " ")
	add(`alpha=α beta=β gamma=γ delta=δ epsilon,varepsilon=ε zeta=ζ eta=η theta,vartheta=θ iota=ι kappa=κ lambda=λ mu=μ nu=ν xi=ξ pi=π rho=ρ
		sigma=σ tau=τ upsilon=υ phi,varphi=φ chi=χ psi=ψ omega=ω Gamma=Γ Delta=Δ Theta=Θ Lambda=Λ Xi=Ξ Pi=Π Sigma=Σ Phi=Φ Psi=Ψ Omega=Ω
		sum=∑ prod=∏ int=∫ infty=∞ partial=∂ nabla=∇ forall=∀ exists=∃ neg,lnot=¬ emptyset,varnothing=∅ ldots,dots,cdots=… prime=′ circ=∘ degree=°
		lfloor=⌊ rfloor=⌋ lceil=⌈ rceil=⌉ langle=⟨ rangle=⟩ lbrace={ rbrace=} lbrack=[ rbrack=] vert,lvert,rvert=| backslash=\ uparrow=↑ downarrow=↓
		star,bigstar=★ bullet=• dagger=† checkmark=✓ square,Box=□ blacksquare=■ triangle=△ diamond,Diamond,lozenge=◇ bigcirc=◯ angle=∠ ell=ℓ
		clubsuit=♣ diamondsuit=♦ heartsuit=♥ spadesuit=♠`, "")
	return all
}()
