// Counts what one real tap asks of the browser: before its frame, and in all until the cards land.
() => {
  const READS = /^(getBoundingClientRect|getClientRects|(offset|client|scroll)[A-Z]\w*|getComputedStyle|elementFromPoint|innerText)$/;
  const { get: offsetTop } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "offsetTop");
  const { body } = document;
  const tally = (window.tally = { first: 0, calls: 0, reads: [], slides: 0 });
  let isOn = false;
  const counted = (name, real) =>
    function (...args) {
      if (isOn) tally.calls++;
      if (isOn && READS.test(name)) tally.reads.push(name);
      if (isOn && name === "animate") tally.slides++;
      return real.apply(this, args);
    };
  const kinds = [Node, Element, HTMLElement, HTMLButtonElement, Document, CSSStyleDeclaration, Storage, Animation];
  const owners = kinds.map(({ prototype }) => [prototype, Object.getOwnPropertyNames(prototype)]);
  for (const [owner, names] of [...owners, [window, ["getComputedStyle", "scrollX", "scrollY"]]]) {
    for (const name of names) {
      const member = Object.getOwnPropertyDescriptor(owner, name);
      if (name === "constructor" || !member.configurable) continue;
      for (const part of ["value", "get", "set"]) {
        if (typeof member[part] === "function") member[part] = counted(name, member[part]);
      }
      Object.defineProperty(owner, name, member);
    }
  }
  // A trace tells how many elements are restyled between the two marks.
  const restyle = () => {
    console.timeStamp("from");
    offsetTop.call(body);
    console.timeStamp("to");
  };
  const screen = document.getElementById("screen");
  addEventListener("click", () => (offsetTop.call(body), (isOn = true)), true);
  addEventListener("click", () => {
    tally.first = tally.calls;
    restyle();
    new MutationObserver(() => {
      const wasOn = isOn;
      isOn = false;
      if (wasOn) restyle();
      tally.has_landed = screen.dataset.stage === "landed";
      isOn = wasOn && !tally.has_landed;
    }).observe(screen, { attributeFilter: ["data-stage"] });
  });
}
