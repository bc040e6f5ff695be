import { showImagePreview } from "vant";
import { numbered, request } from "./shared/screens.js";
import { show } from "./shared/vant.js";

const days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const photo = (colour) =>
  `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400" style="background:${colour}"/>`;

show({
  carousel: {
    data: () => ({ value: 0 }),
    template: `<van-swipe style="height: 200px" @change="value = $event">
      <van-swipe-item v-for="season in ['Spring', 'Summer', 'Autumn']">{{ season }} sale</van-swipe-item>
    </van-swipe>`,
  },
  tabs: {
    data: () => ({ value: 0 }),
    template: `<van-tabs v-model:active="value" swipeable>
      <van-tab v-for="title in ['Open', 'Shipped', 'Returned']" :title="title">
        <p style="height: 600px">{{ title }} orders</p>
      </van-tab>
    </van-tabs>`,
  },
  picker: {
    data: () => ({ value: null, open: false, columns: days.map((text) => ({ text, value: text })) }),
    template: `<van-button @click="open = true">Delivery day</van-button>
      <p v-if="value">Arrives on {{ value }}</p>
      <van-popup v-model:show="open" position="bottom">
        <van-picker :columns="columns" confirm-button-text="Confirm" cancel-button-text="Cancel"
          @confirm="value = $event.selectedValues[0]; open = false" />
      </van-popup>`,
  },
  time: {
    data: () => ({ value: ["08", "00"] }),
    template: `<van-time-picker v-model="value" :show-toolbar="false" />`,
  },
  cells: {
    data: () => ({ value: ["Rice", "Beans", "Salt"] }),
    template: `<van-swipe-cell v-for="(item, index) in value" :key="item">
      <van-cell :title="item" />
      <template #right><van-button square type="danger" text="Delete" @click="value.splice(index, 1)" /></template>
    </van-swipe-cell>`,
  },
  refresh: {
    data: () => ({ value: ["Old message"], loading: false }),
    methods: {
      async refresh() {
        await request();
        this.value.unshift("New message");
        this.loading = false;
      },
    },
    template: `<van-pull-refresh v-model="loading" style="min-height: 100vh" @refresh="refresh"
        pulling-text="Pull down" loosing-text="Let go" loading-text="Loading">
      <van-cell v-for="message in value" :key="message" :title="message" />
    </van-pull-refresh>`,
  },
  feed: {
    data: () => ({ value: 30, loading: false }),
    methods: {
      numbered,
      async load() {
        await request();
        this.value += 30;
        this.loading = false;
      },
    },
    template: `<van-list v-model:loading="loading" :finished="value >= 90" :offset="50" loading-text="Loading" @load="load">
      <van-cell v-for="post in numbered('Post', value)" :key="post" :title="post" />
    </van-list>`,
  },
  preview: {
    data: () => ({ value: { index: 0, scale: 1 } }),
    methods: {
      open() {
        showImagePreview({
          images: [photo("teal"), photo("gold")],
          onChange: (index) => (this.value.index = index),
          onScale: ({ scale }) => (this.value.scale = Math.round(scale)),
        });
      },
    },
    template: `<van-button @click="open">Photos</van-button>`,
  },
});
