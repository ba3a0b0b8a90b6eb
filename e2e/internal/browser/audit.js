// The checks behind Page.Audit. Each returns its faults in words.
{
  const target = 44;
  const html = document.documentElement;
  const describe = (element) => element.outerHTML.slice(0, 160);
  const firstFew = (faults) => (faults.length > 6 ? [...faults.slice(0, 5), `and ${faults.length - 5} more`] : faults);

  const runAxe = async (runOnly) => {
    const { violations } = await axe.run(document, { runOnly, preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      firstFew(nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary.replace(/\s+/g, " ")}`)),
    );
  };

  const overflow = (width) => {
    const scrollers = [html, ...document.querySelectorAll("dialog[open]")];
    if (scrollers.every((scroller) => scroller.scrollWidth <= Math.min(width, scroller.clientWidth) + 1)) return [];
    const sticksOut = (element) => element.getBoundingClientRect().right + scrollX > width + 1;
    const culprits = [...document.body.querySelectorAll("*")].filter(
      (element) => sticksOut(element) && !sticksOut(element.parentElement),
    );
    return [`the page scrolls sideways: ${firstFew(culprits.map(describe)).join(" | ")}`];
  };

  // WCAG excuses a link or button that is part of a sentence.
  const inSentence = (element) => {
    const inline = (node) => getComputedStyle(node).display.startsWith("inline");
    if (!inline(element) || element.matches("input, select, textarea")) return false;
    let block = element.parentElement;
    while (inline(block)) block = block.parentElement;
    const words = block.cloneNode(true);
    for (const control of words.querySelectorAll("a, button")) control.remove();
    return words.textContent.trim() !== "";
  };

  // A label, or a pseudo-element that reaches past the box, is part of the target.
  const largeEnough = (part) => {
    const size = part.getBoundingClientRect();
    if (Math.min(size.width, size.height) >= target - 0.5) return true;
    part.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const box = part.getBoundingClientRect();
    const hits = (dx, dy) =>
      part.contains(document.elementFromPoint(box.x + box.width / 2 + dx, box.y + box.height / 2 + dy));
    const span = (dx, dy) => {
      let steps = 0;
      while (steps < target && hits(dx * (steps + 1), dy * (steps + 1))) steps++;
      return steps;
    };
    return Math.min(span(-1, 0) + span(1, 0), span(0, -1) + span(0, 1)) + 1 >= target - 1;
  };

  const smallTargets = () => {
    const scope = document.querySelector("dialog:modal") ?? document;
    const scrolled = [html, ...document.querySelectorAll("dialog")].map((element) => [element, element.scrollTop]);
    const shown = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      element.offsetWidth > 1 &&
      element.getBoundingClientRect().bottom + scrollY > 0;
    const faults = [];
    for (const control of scope.querySelectorAll("a[href], button, input, select, textarea, summary, [role=button]")) {
      const parts = [control, ...(control.labels ?? [])].filter(shown);
      if (parts.length === 0 || control.closest("[inert]") || inSentence(control) || parts.some(largeEnough)) continue;
      faults.push(`a target is ${parts[0].offsetWidth} by ${parts[0].offsetHeight} px: ${describe(control)}`);
    }
    for (const [element, top] of scrolled) element.scrollTo({ top, behavior: "instant" });
    return firstFew(faults);
  };

  // Only a name that a user typed is longer than this.
  const longestWord = 14;

  const brokenWords = () => {
    const faults = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      if (
        !text.parentElement.closest("button, .button, label, legend, h1, h2, .caption") ||
        text.parentElement.closest(".unseen")
      )
        continue;
      for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Greek}]+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        if (word.length <= longestWord && lines.size > 1) faults.push(`“${word}” breaks in the middle`);
      }
    }
    return firstFew(faults);
  };

  globalThis.audit = {
    brokenWords,
    async settled() {
      await new Promise(requestAnimationFrame);
      const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 2000);
      await Promise.allSettled(ending.map(({ finished }) => finished));
    },
    async wcag() {
      // Scrolled down, a control half under the top bar would count as a small one.
      const top = scrollY;
      scrollTo(0, 0);
      const faults = await runAxe(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
      scrollTo(0, top);
      return faults;
    },
    colours: () => runAxe(["color-contrast", "link-in-text-block"]),
    overflow,
    overflowWithLargeText(width) {
      html.style.fontSize = "200%";
      const faults = overflow(width);
      html.style.fontSize = "";
      return faults;
    },
    smallTargets,
  };
}
