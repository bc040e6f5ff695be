import {
  ActionSheet,
  Button,
  CascaderView,
  NumberKeyboard,
  PasscodeInput,
  Rate,
  SearchBar,
  Stepper,
  Switch,
  Toast,
  VirtualInput,
} from "antd-mobile";
import { useState } from "react";
import "./shared/antd.jsx";
import { show, useExposedState } from "./shared/react.jsx";
import { request } from "./shared/screens.js";

const place = (label, ...children) => ({ label, value: label, children: children.length ? children : undefined });

show({
  keypad() {
    const [amount, setAmount] = useExposedState("");
    return <VirtualInput placeholder="Amount" value={amount} onChange={setAmount} keyboard={<NumberKeyboard />} />;
  },

  passcode() {
    const [code, setCode] = useExposedState(null);
    return (
      <>
        <PasscodeInput length={4} plain onFill={setCode} />
        {code && <p>Unlocked</p>}
      </>
    );
  },

  stepper() {
    const [count, setCount] = useExposedState(1);
    return <Stepper min={1} max={5} value={count} onChange={setCount} />;
  },

  rate() {
    const [stars, setStars] = useExposedState(1);
    return <Rate value={stars} onChange={setStars} />;
  },

  slowSwitch() {
    const [on, setOn] = useExposedState(false);
    return <Switch aria-label="Alerts" checked={on} onChange={(next) => request().then(() => setOn(next))} />;
  },

  search() {
    const [query, setQuery] = useExposedState(null);
    return (
      <>
        <SearchBar placeholder="Search" onSearch={(text) => request().then(() => setQuery(text))} />
        {query && <p>3 results for {query}</p>}
      </>
    );
  },

  toast() {
    const [saves, setSaves] = useExposedState(0);
    const save = async () => {
      await request();
      setSaves(saves + 1);
      Toast.show({ content: "Address saved", duration: 800 });
    };
    return <Button onClick={save}>Save</Button>;
  },

  actions() {
    const [visible, setVisible] = useState(false);
    const [done, setDone] = useExposedState(null);
    const actions = ["Copy", "Move", "Archive"].map((key) => ({ key, text: key, onClick: () => setDone(key) }));
    return (
      <>
        <Button onClick={() => setVisible(true)}>More</Button>
        {done && <p>Done: {done}</p>}
        <ActionSheet closeOnAction visible={visible} actions={actions} onClose={() => setVisible(false)} />
      </>
    );
  },

  cascader() {
    const [path, setPath] = useExposedState([]);
    const options = [place("Japan", place("Kyoto"), place("Osaka")), place("Peru", place("Cusco"), place("Lima"))];
    return <CascaderView options={options} value={path} onChange={setPath} />;
  },
});
