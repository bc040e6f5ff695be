// The same form as react.jsx, so that one set of tests drives both.
import { createApp, reactive, watch } from "vue/dist/vue.esm-bundler.js";
import { INITIAL } from "./form.js";

const state = reactive({ ...INITIAL, stuckSelect: "One", stuckSlider: "2" });

const correct = (key, clean) =>
  watch(
    () => state[key],
    (value, old) => (state[key] = clean(value, old)),
  );
const correctLater = (key, clean) =>
  watch(
    () => state[key],
    () => setTimeout(() => (state[key] = clean(state[key])), 80),
  );
correct("digits", (value, old) => (/^\d*$/.test(value) ? value : old));
correct("upper", (value) => value.toUpperCase());
correct("stuckSelect", () => "One");
correct("stuckSlider", () => "2");
correctLater("undone", () => "kept");
correctLater("lateUpper", (value) => value.toUpperCase());
correctLater("undoneBox", () => false);

const template = `
  <form @submit.prevent="asking = true">
    <label>Name <input v-model="name"></label>
    <label>Notes <textarea v-model.lazy="notes"></textarea></label>
    <label>Password <input type="password" v-model="password"></label>
    <label>Date <input type="date" v-model="date"></label>
    <label>Terms <input type="checkbox" v-model="terms"></label>
    <button type="button" role="switch" :aria-checked="alerts" @click="alerts = !alerts">Alerts</button>
    <label v-for="each in ['Free', 'Pro']">{{ each }} <input type="radio" name="plan" :value="each" v-model="plan"></label>
    <label>Country <select v-model="country"><option value="KR">Korea</option><option value="JP">Japan</option></select></label>
    <label>Toppings <select multiple v-model="toppings"><option>Basil</option><option>Olives</option><option>Onion</option></select></label>
    <label>Volume <input type="range" max="10" v-model="volume"></label>

    <label>Digits <input v-model="digits"></label>
    <label>Upper <input v-model="upper"></label>
    <label>Undone <input v-model="undone"></label>
    <label>Late upper <input v-model="lateUpper"></label>
    <label>Stuck box <input type="checkbox" @click.prevent></label>
    <label>Undone box <input type="checkbox" v-model="undoneBox"></label>
    <label>Stuck select <select v-model="stuckSelect"><option>One</option><option>Two</option></select></label>
    <label>Stuck slider <input type="range" max="10" v-model="stuckSlider"></label>
    <fieldset disabled><label>Locked <input v-model="name"></label></fieldset>

    <button :disabled="!terms">Send</button>
    <Teleport to="body">
      <div v-if="asking" style="position: fixed; top: 0; left: 0; width: 100%; height: 100%; background: #fff">
        <div role="dialog" aria-modal="true" aria-label="Are you sure?">
          <button type="button" @click="asking = false; sent = name">Confirm</button>
        </div>
      </div>
    </Teleport>
  </form>`;

createApp({ template, setup: () => state }).mount("main");
window.state = () => state;
