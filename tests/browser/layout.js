// What is clipped, too small to tap, or lying on top of something else.
({ mustFit }) => {
  const faults = [];
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const name = (it) => `${it.localName}.${it.classList[0] ?? ""} “${it.textContent.slice(0, 20)}”`;
  const box = (it) => it.getBoundingClientRect();

  for (const pane of [root, ...shown(".sheet-body")]) {
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`${pane.localName} scrolls sideways`);
  }
  const inPlay = scope === document.body && shown(".table").length && !shown(".notice").length;
  if (mustFit && inPlay && root.scrollHeight > innerHeight + 1) faults.push("the table scrolls");

  for (const control of shown("button, a.button, summary, select, input, textarea")) {
    const { offsetWidth: width, offsetHeight: height } = control;
    // Ten columns of 44 px do not fit a phone, so a chart's cells need only WCAG's 24 px.
    const least = control.closest("td") ? 24 : 44;
    if (Math.min(width, height) < least) faults.push(`${name(control)} is ${width}×${height}`);
    const spills = control.matches(".button") && control.scrollWidth > control.clientWidth + 1;
    if (spills) faults.push(`${name(control)} is too narrow for its label`);
  }
  for (const felt of shown(".felt")) {
    for (const part of felt.querySelectorAll(":scope > *")) {
      const [outer, inner] = [box(felt), box(part)];
      const spills = inner.height && (inner.top < outer.top - 8 || inner.bottom > outer.bottom + 8);
      if (spills) faults.push(`${name(part)} spills off the felt`);
    }
  }
  return faults;
}
