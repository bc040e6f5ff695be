// The harness's own view of the page. It shares no code with the runtime, and looks in the same task as each of
// the runtime's calls, so that no timer can come between a report and the facts that it is checked against.
() => {
  const elements = new Map();
  const events = [];
  let target = null;
  let ref = null;
  let point = null;
  let mutations = 0;
  const count = (records) => (mutations += records.length);
  const observer = new MutationObserver(count);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  // A page may rebuild what lies at a point between two events of one tap.
  const aimedAt = () => (point ? document.elementFromPoint(...point) : target);
  for (const type of ["click", "mousedown", "mousemove", "dragstart", "keydown"]) {
    addEventListener(type, (event) => event.composedPath().includes(aimedAt()) && events.push(type), true);
  }

  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const valueOf = (field) =>
    field.matches("select") ? [...field.selectedOptions].map((option) => option.label).join(", ") : field.value;
  const checkable = (field) => field.matches("input[type=checkbox], input[type=radio]");
  const stateOf = (field) => {
    if (!field?.matches("input, textarea, select")) return {};
    if (checkable(field)) return { checked: field.checked };
    return { value: valueOf(field), secret: field.type === "password" };
  };
  const look = () => {
    count(observer.takeRecords());
    const all = [...document.querySelectorAll("html, body *")];
    return {
      text: document.body.innerText.replace(/\s+/g, " ").trim(),
      fields: all.filter(shown).map(stateOf).filter((state) => Object.keys(state).length),
      scroll: all.reduce((sum, element) => sum + element.scrollTop + element.scrollLeft, 0),
      animating: document.getAnimations().length > 0,
      mutations,
      url: location.href,
      ref,
      events: [...events],
      target: stateOf(target),
      done: window.WOB_DONE_GLOBAL === true,
    };
  };

  window.witness = ({ script, selectors, aim }) => {
    for (const [ref, selector] of Object.entries(selectors)) elements.set(ref, document.querySelector(selector));
    if (aim) {
      if (aim.point) target = document.elementFromPoint(...aim.point);
      else target = aim.ref ? elements.get(aim.ref) : document.activeElement;
      ({ ref = null, point = null } = aim);
      events.length = 0;
    }
    const before = aim && look();
    const reply = (0, eval)(script);
    return JSON.stringify({ reply, before, after: look() });
  };
}
