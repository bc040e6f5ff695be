import { Locale, showFailToast } from "vant";
import english from "vant/es/locale/lang/en-US.mjs";
import { request } from "./shared/screens.js";
import { show } from "./shared/vant.js";

Locale.use("en-US", english);

show({
  slider: {
    data: () => ({ value: 20 }),
    template: `<div style="padding: 40px"><van-slider v-model="value" :step="10" /></div>`,
  },
  range: {
    data: () => ({ value: [20, 50] }),
    template: `<div style="padding: 40px"><van-slider v-model="value" :step="10" range /></div>`,
  },
  rate: { data: () => ({ value: 1 }), template: `<van-rate v-model="value" :size="32" />` },
  stepper: { data: () => ({ value: 1 }), template: `<van-stepper v-model="value" :max="8" integer />` },
  keypad: {
    data: () => ({ value: "", open: false }),
    template: `<van-field :model-value="value" label="Amount" readonly clickable @click="open = true" />
      <van-number-keyboard v-model="value" :show="open" extra-key="." @blur="open = false" />`,
  },
  calendar: {
    data: () => ({ value: null, open: false, first: new Date(2030, 2, 1), last: new Date(2030, 2, 31) }),
    template: `<van-cell title="Stay" :value="value?.join(' to ')" is-link @click="open = true" />
      <van-calendar v-model:show="open" type="range" :min-date="first" :max-date="last" :default-date="null"
        @confirm="value = $event.map((date) => date.getDate()); open = false" />`,
  },
  sheet: {
    data: () => ({ value: null, open: false, actions: [{ name: "Share" }, { name: "Archive" }, { name: "Report" }] }),
    methods: {
      async choose({ name }) {
        await request();
        this.value = name;
        showFailToast({ message: `${name} failed`, duration: 600 });
      },
    },
    template: `<van-button @click="open = true">More</van-button>
      <van-action-sheet v-model:show="open" :actions="actions" close-on-click-action @select="choose" />`,
  },
  switch: {
    data: () => ({ value: { on: false, asked: false } }),
    methods: {
      async save() {
        await request();
        this.value = { on: false, asked: true };
      },
    },
    template: `<van-switch v-model="value.on" aria-label="Backups" @click="save" />`,
  },
});
