import Autocomplete from "@mui/material/Autocomplete";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import MenuItem from "@mui/material/MenuItem";
import Rating from "@mui/material/Rating";
import Slider from "@mui/material/Slider";
import Switch from "@mui/material/Switch";
import TextField from "@mui/material/TextField";
import { useState } from "react";
import { show, useExposed, useExposedState } from "./shared/react.jsx";
import { request } from "./shared/screens.js";

const CITIES = ["Lima", "Lisbon", "Lisburn", "London", "Oslo", "Paris"];

const Labelled = ({ label, ...props }) => <FormControlLabel label={label} control={<Switch {...props} />} />;

function Sizes({ soldOut }) {
  const [size, setSize] = useExposedState("XL");
  const choose = ({ target }) => target.value !== soldOut && setSize(target.value);
  return (
    <TextField select label="Size" value={size} onChange={choose} sx={{ m: 4, width: 200 }}>
      {["S", "M", "L", "XL"].map((each) => (
        <MenuItem key={each} value={each}>
          {each}
        </MenuItem>
      ))}
    </TextField>
  );
}

const Cities = (props) => (
  <Autocomplete sx={{ m: 4 }} renderInput={(params) => <TextField {...params} label="City" />} {...props} />
);

show({
  slowSwitch() {
    const [on, setOn] = useExposedState(false);
    return <Labelled label="Alerts" checked={on} onChange={(_, next) => request().then(() => setOn(next))} />;
  },

  rollback() {
    const [state, setState] = useExposedState({ on: false, failed: false });
    const flip = async (_, on) => {
      setState({ on, failed: false });
      await request();
      setState({ on: !on, failed: true });
    };
    return <Labelled label="Alerts" checked={state.on} onChange={flip} />;
  },

  declined() {
    const [on] = useExposedState(false);
    return <FormControlLabel label="Gift wrap" control={<Checkbox checked={on} />} />;
  },

  slider() {
    const [committed, commit] = useExposedState(20);
    return (
      <Box sx={{ m: 5 }}>
        <Slider aria-label="Volume" defaultValue={20} step={10} onChangeCommitted={(_, value) => commit(value)} />
      </Box>
    );
  },

  range() {
    const [range, setRange] = useExposedState([20, 40]);
    const label = (index) => ["Lowest price", "Highest price"][index];
    return (
      <Box sx={{ m: 5 }}>
        <Slider getAriaLabel={label} value={range} step={10} onChange={(_, value) => setRange(value)} />
      </Box>
    );
  },

  rating() {
    const [stars, setStars] = useExposedState(1);
    return <Rating sx={{ m: 5 }} size="large" value={stars} onChange={(_, value) => setStars(value)} />;
  },

  select: () => <Sizes />,
  soldOut: () => <Sizes soldOut="L" />,

  autocomplete() {
    const [city, setCity] = useExposedState(null);
    return <Cities options={CITIES} value={city} onChange={(_, value) => setCity(value)} />;
  },

  tags() {
    const [cities, setCities] = useExposedState([]);
    return <Cities multiple options={CITIES} value={cities} onChange={(_, value) => setCities(value)} />;
  },

  search() {
    const [city, setCity] = useExposedState(null);
    const [options, setOptions] = useState([]);
    const search = (_, text) =>
      request().then(() => setOptions(CITIES.filter((each) => text && each.startsWith(text))));
    return <Cities options={options} value={city} onInputChange={search} onChange={(_, value) => setCity(value)} />;
  },

  blur() {
    const [amount, setAmount] = useState("10");
    const [sent, setSent] = useExposedState(null);
    return (
      <Box sx={{ m: 4 }}>
        <TextField label="Amount" defaultValue="10" onBlur={({ target }) => setAmount(target.value)} />
        <Button onClick={() => setSent(amount)}>Send</Button>
        {sent && <p>Sent {sent}</p>}
      </Box>
    );
  },

  required() {
    const [sent, setSent] = useState(false);
    const [rejected, setRejected] = useState(false);
    useExposed({ sent, rejected });
    const submit = (event) => {
      event.preventDefault();
      setSent(true);
    };
    return (
      <Box component="form" sx={{ m: 4 }} onSubmit={submit} onInvalid={() => setRejected(true)}>
        <TextField label="Email" required />
        <Button type="submit">Sign up</Button>
      </Box>
    );
  },
});
