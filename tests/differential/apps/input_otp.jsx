import { OTPInput, REGEXP_ONLY_DIGITS } from "input-otp";
import { useState } from "react";
import { show, useExposed } from "./shared/react.jsx";
import { request } from "./shared/screens.js";

const BOX = { display: "inline-block", width: 40, height: 48, border: "1px solid", verticalAlign: "top" };

const boxes = ({ slots }) =>
  slots.map((slot, index) => (
    <div key={index} style={BOX}>
      {slot.char}
    </div>
  ));

function Code({ submits }) {
  const [value, setValue] = useState("");
  const [tried, setTried] = useState(null);
  useExposed({ value, tried });
  const submit = async (code) => {
    await request();
    setTried(code);
    setValue("");
  };
  const handlers = { onChange: setValue, onComplete: submits ? submit : undefined };
  return (
    <>
      <OTPInput
        aria-label="Code"
        maxLength={6}
        pattern={REGEXP_ONLY_DIGITS}
        value={value}
        render={boxes}
        {...handlers}
      />
      {tried && <p role="alert">That code has expired</p>}
    </>
  );
}

show({ code: () => <Code />, submitting: () => <Code submits /> });
