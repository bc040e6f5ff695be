import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/shoelace.js";

document.querySelector("main").innerHTML = `
  <form>
    <sl-input name="name" label="Name" value="Old name"></sl-input>
    <sl-input name="password" label="Password" type="password" password-toggle></sl-input>
    <sl-textarea name="notes" label="Notes"></sl-textarea>
    <sl-checkbox name="terms">Terms</sl-checkbox>
    <sl-switch name="alerts">Alerts</sl-switch>
    <sl-radio-group name="plan" label="Plan" value="Free">
      <sl-radio value="Free">Free</sl-radio><sl-radio value="Pro">Pro</sl-radio>
    </sl-radio-group>
    <sl-select name="country" label="Country" value="KR">
      <sl-option value="KR">Korea</sl-option><sl-option value="JP">Japan</sl-option>
    </sl-select>
    <sl-range name="volume" label="Volume" max="10" value="2"></sl-range>

    <sl-input name="upper" label="Upper"></sl-input>
    <sl-checkbox name="stuck">Stuck box</sl-checkbox>
    <sl-input name="fixed" label="Fixed" value="kept" readonly></sl-input>
    <sl-input name="locked" label="Locked" disabled></sl-input>
    <sl-switch name="lockedSwitch" disabled>Locked switch</sl-switch>
    <sl-button disabled>Locked button</sl-button>
    <sl-button type="submit">Send</sl-button>
  </form>
  <sl-dialog label="Are you sure?"><sl-button id="confirm" slot="footer">Confirm</sl-button></sl-dialog>`;

const form = document.querySelector("form");
const dialog = document.querySelector("sl-dialog");
const field = (name) => form.querySelector(`[name=${name}]`);
const fields = Array.from(form.querySelectorAll("[name]"));
const valueOf = (each) => each.checked ?? each.value;
// The app hears of a value only through Shoelace's events.
const model = { sent: null };
for (const each of fields) each.addEventListener("sl-input", () => (model[each.name] = valueOf(each)));
field("upper").addEventListener("sl-input", ({ target }) => (target.value = model.upper = target.value.toUpperCase()));
field("stuck").addEventListener("sl-change", ({ target }) => (target.checked = model.stuck = false));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  dialog.show();
});
document.getElementById("confirm").addEventListener("click", () => {
  model.sent = model.name;
  dialog.hide();
});

Promise.all(fields.map((each) => each.updateComplete)).then(() => {
  for (const each of fields) model[each.name] = valueOf(each);
  window.state = () => model;
});
