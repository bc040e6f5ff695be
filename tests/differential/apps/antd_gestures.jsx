import {
  Button,
  FloatingPanel,
  InfiniteScroll,
  List,
  Picker,
  PickerView,
  PullToRefresh,
  Slider,
  SwipeAction,
  Swiper,
} from "antd-mobile";
import { useState } from "react";
import "./shared/antd.jsx";
import { show, useExposed, useExposedState } from "./shared/react.jsx";
import { numbered, request } from "./shared/screens.js";

const DAYS = [["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]];

const Rows = ({ names }) => (
  <List>
    {names.map((name) => (
      <List.Item key={name}>{name}</List.Item>
    ))}
  </List>
);

show({
  carousel() {
    const [index, setIndex] = useExposedState(0);
    return (
      <Swiper defaultIndex={index} onIndexChange={setIndex}>
        {["Spring sale", "Summer sale", "Winter sale"].map((name) => (
          <Swiper.Item key={name}>
            <h2 style={{ height: 200, margin: 0, textAlign: "center" }}>{name}</h2>
          </Swiper.Item>
        ))}
      </Swiper>
    );
  },

  wheel() {
    const [value, setValue] = useExposedState(["Monday"]);
    return <PickerView columns={DAYS} value={value} onChange={setValue} />;
  },

  picker() {
    const [visible, setVisible] = useState(false);
    const [value, setValue] = useExposedState(["Monday"]);
    return (
      <>
        <Button onClick={() => setVisible(true)}>Delivery day</Button>
        <p>Arrives on {value[0]}</p>
        <Picker columns={DAYS} visible={visible} value={value} onConfirm={setValue} onClose={() => setVisible(false)} />
      </>
    );
  },

  cells() {
    const [names, setNames] = useExposedState(["Rice", "Beans", "Salt"]);
    const remove = (name) => setNames(names.filter((each) => each !== name));
    return (
      <List>
        {names.map((name) => (
          <SwipeAction key={name} rightActions={[{ key: "delete", text: "Delete", onClick: () => remove(name) }]}>
            <List.Item>{name}</List.Item>
          </SwipeAction>
        ))}
      </List>
    );
  },

  refresh() {
    const [names, setNames] = useExposedState(["Old message"]);
    return (
      <PullToRefresh onRefresh={() => request().then(() => setNames(["New message", ...names]))}>
        <div style={{ minHeight: 600 }}>
          <Rows names={names} />
        </div>
      </PullToRefresh>
    );
  },

  feed() {
    // The list starts a throttle of 100 ms as it mounts. A scroll meanwhile is left to that timer, which no hook has seen.
    const [count, setCount] = useExposedState(30, 300);
    return (
      <>
        <Rows names={numbered("Post", count)} />
        <InfiniteScroll hasMore={count < 70} loadMore={() => request().then(() => setCount(count + 20))} />
      </>
    );
  },

  slider() {
    const [value, setValue] = useExposedState(20);
    return <Slider style={{ margin: 40 }} aria-label="Volume" step={10} value={value} onChange={setValue} />;
  },

  panel() {
    const [height, setHeight] = useState(100);
    useExposed(height > 480 ? "raised" : "lowered");
    return (
      <FloatingPanel anchors={[100, 500]} onHeightChange={setHeight}>
        <Rows names={numbered("Stop", 8)} />
      </FloatingPanel>
    );
  },
});
