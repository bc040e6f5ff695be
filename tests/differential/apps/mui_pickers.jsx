import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DateCalendar } from "@mui/x-date-pickers/DateCalendar";
import { DateField } from "@mui/x-date-pickers/DateField";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import { MobileDatePicker } from "@mui/x-date-pickers/MobileDatePicker";
import { TimeClock } from "@mui/x-date-pickers/TimeClock";
import dayjs from "dayjs";
import { useState } from "react";
import { show, useExposed } from "./shared/react.jsx";

function Picker({ as: Component, format = "YYYY-MM-DD", initial = dayjs("2024-03-10T09:00"), ...props }) {
  const [value, setValue] = useState(initial);
  useExposed(value && value.format(format));
  return (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <Component value={value} onChange={setValue} sx={{ mt: 4 }} {...props} />
    </LocalizationProvider>
  );
}

show({
  calendar: () => <Picker as={DateCalendar} />,
  dialog: () => <Picker as={MobileDatePicker} label="Arrival" />,
  field: () => <Picker as={DateField} label="Birthday" initial={null} />,
  clock: () => <Picker as={TimeClock} format="HH:mm" />,
});
