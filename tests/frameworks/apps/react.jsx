import { useState } from "react";
import { createPortal } from "react-dom";
import { createRoot } from "react-dom/client";
import { INITIAL } from "./form.js";

function Form() {
  const [state, setState] = useState(INITIAL);
  window.state = () => state;
  const set = (key, value) => setState((old) => ({ ...old, [key]: value }));
  const bind = (key, clean = (value) => value) => ({
    value: state[key],
    onChange: (event) => set(key, clean(event.target.value)),
  });
  // Like an optimistic update that a server then corrects.
  const correct = (key, value, corrected) => {
    set(key, value);
    setTimeout(() => set(key, corrected), 80);
  };
  const ignore = () => {};

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        set("asking", true);
      }}
    >
      <label>
        Name <input {...bind("name")} />
      </label>
      <label>
        Notes <textarea {...bind("notes")} />
      </label>
      <label>
        Password <input type="password" {...bind("password")} />
      </label>
      <label>
        Date <input type="date" {...bind("date")} />
      </label>
      <label>
        Terms <input type="checkbox" checked={state.terms} onChange={(e) => set("terms", e.target.checked)} />
      </label>
      <button type="button" role="switch" aria-checked={state.alerts} onClick={() => set("alerts", !state.alerts)}>
        Alerts
      </button>
      {["Free", "Pro"].map((plan) => (
        <label key={plan}>
          {plan} <input type="radio" name="plan" checked={state.plan === plan} onChange={() => set("plan", plan)} />
        </label>
      ))}
      <label>
        Country{" "}
        <select {...bind("country")}>
          <option value="KR">Korea</option>
          <option value="JP">Japan</option>
        </select>
      </label>
      <label>
        Toppings
        <select
          multiple
          value={state.toppings}
          onChange={(e) =>
            set(
              "toppings",
              Array.from(e.target.selectedOptions, (o) => o.value),
            )
          }
        >
          <option>Basil</option>
          <option>Olives</option>
          <option>Onion</option>
        </select>
      </label>
      <label>
        Volume <input type="range" max="10" {...bind("volume")} />
      </label>

      <label>
        Digits <input {...bind("digits", (value) => (/^\d*$/.test(value) ? value : state.digits))} />
      </label>
      <label>
        Upper <input {...bind("upper", (value) => value.toUpperCase())} />
      </label>
      <label>
        Undone <input value={state.undone} onChange={(e) => correct("undone", e.target.value, "kept")} />
      </label>
      <label>
        Late upper{" "}
        <input
          value={state.lateUpper}
          onChange={(e) => correct("lateUpper", e.target.value, e.target.value.toUpperCase())}
        />
      </label>
      <label>
        Stuck box <input type="checkbox" checked={false} onChange={ignore} />
      </label>
      <label>
        Undone box{" "}
        <input type="checkbox" checked={state.undoneBox} onChange={() => correct("undoneBox", true, false)} />
      </label>
      <label>
        Stuck select{" "}
        <select value="One" onChange={ignore}>
          <option>One</option>
          <option>Two</option>
        </select>
      </label>
      <label>
        Stuck slider <input type="range" max="10" value="2" onChange={ignore} />
      </label>
      <fieldset disabled>
        <label>
          Locked <input {...bind("name")} />
        </label>
      </fieldset>

      <button disabled={!state.terms}>Send</button>
      {state.asking &&
        createPortal(
          <div style={{ position: "fixed", top: 0, left: 0, width: "100%", height: "100%", background: "#fff" }}>
            <div role="dialog" aria-modal="true" aria-label="Are you sure?">
              <button type="button" onClick={() => setState({ ...state, asking: false, sent: state.name })}>
                Confirm
              </button>
            </div>
          </div>,
          document.body,
        )}
    </form>
  );
}

createRoot(document.querySelector("main")).render(<Form />);
