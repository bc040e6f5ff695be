import Button from "@mui/material/Button";
import Dialog from "@mui/material/Dialog";
import DialogActions from "@mui/material/DialogActions";
import DialogTitle from "@mui/material/DialogTitle";
import List from "@mui/material/List";
import ListItem from "@mui/material/ListItem";
import ListItemButton from "@mui/material/ListItemButton";
import ListItemText from "@mui/material/ListItemText";
import Snackbar from "@mui/material/Snackbar";
import SwipeableDrawer from "@mui/material/SwipeableDrawer";
import Tab from "@mui/material/Tab";
import Tabs from "@mui/material/Tabs";
import Tooltip from "@mui/material/Tooltip";
import { useState } from "react";
import { show, useExposed, useExposedState } from "./shared/react.jsx";
import { numbered, request } from "./shared/screens.js";

show({
  sheet() {
    const [open, setOpen] = useState(false);
    const [way, setWay] = useState(null);
    useExposed({ open, way });
    const choose = (each) => {
      setWay(each);
      setOpen(false);
    };
    return (
      <>
        <Button onClick={() => setOpen(true)}>Share</Button>
        {way && <p>Shared by {way}</p>}
        <SwipeableDrawer anchor="bottom" open={open} onOpen={() => setOpen(true)} onClose={() => setOpen(false)}>
          <List aria-label="Ways to share">
            {["Mail", "Message", "Link", "Print"].map((each) => (
              <ListItemButton key={each} onClick={() => choose(each)}>
                {each}
              </ListItemButton>
            ))}
          </List>
        </SwipeableDrawer>
      </>
    );
  },

  drawer() {
    const [open, setOpen] = useExposedState(true);
    return (
      <SwipeableDrawer open={open} onOpen={() => setOpen(true)} onClose={() => setOpen(false)}>
        <List sx={{ width: 280 }}>
          <ListItemButton>Inbox</ListItemButton>
          <ListItemButton>Drafts</ListItemButton>
        </List>
      </SwipeableDrawer>
    );
  },

  payment() {
    const [status, setStatus] = useExposedState("unpaid");
    return (
      <>
        <Button onClick={() => request().then(() => setStatus("declined"))}>Pay</Button>
        <Snackbar open={status === "declined"} message="Your card was declined" />
      </>
    );
  },

  dialog() {
    const [step, setStep] = useExposedState("kept");
    return (
      <>
        {step === "deleted" ? <p>No drafts</p> : <Button onClick={() => setStep("asking")}>Delete draft</Button>}
        <Dialog open={step === "asking"}>
          <DialogTitle>Delete this draft?</DialogTitle>
          <DialogActions>
            <Button onClick={() => setStep("kept")}>Keep</Button>
            <Button onClick={() => setStep("deleted")}>Delete</Button>
          </DialogActions>
        </Dialog>
      </>
    );
  },

  tabs() {
    const [week, setWeek] = useExposedState("Week 1");
    return (
      <Tabs variant="scrollable" value={week} onChange={(_, value) => setWeek(value)}>
        {numbered("Week", 12).map((each) => (
          <Tab key={each} value={each} label={each} />
        ))}
      </Tabs>
    );
  },

  tooltip() {
    const [open, setOpen] = useExposedState(false);
    const handlers = { onOpen: () => setOpen(true), onClose: () => setOpen(false) };
    return (
      <Tooltip describeChild title="Includes tax" open={open} leaveTouchDelay={60000} {...handlers}>
        <Button sx={{ m: 8 }}>Total</Button>
      </Tooltip>
    );
  },

  rows() {
    const [names, setNames] = useExposedState(["Rice", "Beans", "Salt", "Tea"]);
    const remove = (name) => setNames(names.filter((each) => each !== name));
    return (
      <List>
        {names.map((name, index) => (
          <ListItem key={index} secondaryAction={<Button onClick={() => remove(name)}>Delete</Button>}>
            <ListItemText primary={name} />
          </ListItem>
        ))}
      </List>
    );
  },
});
