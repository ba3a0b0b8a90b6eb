/** From this width a rule or a fight stands beside the screen in use. */
export const wide = matchMedia("(min-width: 62em)");
