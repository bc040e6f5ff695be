import Box from "@mui/material/Box";
import FormControlLabel from "@mui/material/FormControlLabel";
import Switch from "@mui/material/Switch";
import Checkbox from "@mui/material/Checkbox";
import { show, useExposedState } from "./shared/react.jsx";

show({
  switch() {
    const [on, setOn] = useExposedState(false);
    const control = <Switch checked={on} onChange={(_, next) => setOn(next)} />;
    return <FormControlLabel label="Alerts" control={control} />;
  },

  declined() {
    const [on] = useExposedState(false);
    return (
      <Box>
        <FormControlLabel label="Gift wrap" control={<Checkbox checked={on} />} />
      </Box>
    );
  },
});
