import "@ionic/core/css/ionic.bundle.css";
import { defineCustomElements } from "@ionic/core/loader";

// Ionic picks its look from the user agent, which would differ between the engines.
window.Ionic = { config: { mode: new URLSearchParams(location.search).get("mode") || "md" } };

document.querySelector("main").innerHTML = `
  <ion-app><ion-content><form>
    <ion-item><ion-input name="name" label="Name" value="Old name"></ion-input></ion-item>
    <ion-item><ion-input name="password" label="Password" type="password"></ion-input></ion-item>
    <ion-item><ion-textarea name="notes" label="Notes"></ion-textarea></ion-item>
    <ion-item><ion-checkbox name="terms">Terms</ion-checkbox></ion-item>
    <ion-item><ion-toggle name="alerts">Alerts</ion-toggle></ion-item>
    <ion-radio-group name="plan" value="Free">
      <ion-item><ion-radio value="Free">Free</ion-radio></ion-item>
      <ion-item><ion-radio value="Pro">Pro</ion-radio></ion-item>
    </ion-radio-group>
    <ion-item><ion-select name="country" label="Country" value="KR">
      <ion-select-option value="KR">Korea</ion-select-option><ion-select-option value="JP">Japan</ion-select-option>
    </ion-select></ion-item>
    <ion-item><ion-range name="volume" label="Volume" max="10" value="2"></ion-range></ion-item>

    <ion-item><ion-input name="upper" label="Upper"></ion-input></ion-item>
    <ion-item><ion-checkbox name="stuck">Stuck box</ion-checkbox></ion-item>
    <ion-item><ion-input name="fixed" label="Fixed" value="kept" readonly></ion-input></ion-item>
    <ion-item><ion-input name="locked" label="Locked" disabled></ion-input></ion-item>
    <ion-item><ion-toggle name="lockedSwitch" disabled>Locked switch</ion-toggle></ion-item>
    <ion-button disabled>Locked button</ion-button>
    <ion-button type="submit">Send</ion-button>
  </form></ion-content>
  <ion-modal aria-label="Are you sure?"><ion-button id="confirm">Confirm</ion-button></ion-modal></ion-app>`;

const form = document.querySelector("form");
const modal = document.querySelector("ion-modal");
const field = (name) => form.querySelector(`[name=${name}]`);
const fields = Array.from(form.querySelectorAll("[name]"), (each) => [each.getAttribute("name"), each]);
const valueOf = (each) => each.checked ?? each.value;
// Like Ionic's React and Vue bindings, the app hears of a value only through Ionic's events.
const model = { sent: null };
for (const [name, each] of fields) {
  for (const type of ["ionInput", "ionChange"]) each.addEventListener(type, () => (model[name] = valueOf(each)));
}
field("upper").addEventListener("ionInput", ({ target }) => (target.value = model.upper = target.value.toUpperCase()));
field("stuck").addEventListener("ionChange", ({ target }) => (target.checked = model.stuck = false));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  modal.present();
});
document.getElementById("confirm").addEventListener("click", () => {
  model.sent = model.name;
  modal.dismiss();
});

window.addEventListener("appload", () => {
  for (const [name, each] of fields) model[name] = valueOf(each);
  window.state = () => model;
});
defineCustomElements();
