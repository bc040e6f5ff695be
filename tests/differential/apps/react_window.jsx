import { Grid, List } from "react-window";
import { show, useExposedState } from "./shared/react.jsx";

const Row = ({ index, style, ariaAttributes, open }) => (
  <div style={style} {...ariaAttributes}>
    <span>Order {index + 1}</span> <button onClick={() => open(index + 1)}>Open</button>
  </div>
);

const Seat = ({ rowIndex, columnIndex, style, ariaAttributes, choose }) => {
  const name = `Seat ${rowIndex + 1}-${columnIndex + 1}`;
  return (
    <div style={style} {...ariaAttributes}>
      <button onClick={() => choose(name)}>{name}</button>
    </div>
  );
};

show({
  list() {
    const [opened, open] = useExposedState(null);
    return (
      <>
        <p>{opened ? `Opened order ${opened}` : "Nothing is open"}</p>
        <List style={{ height: 500 }} rowComponent={Row} rowCount={500} rowHeight={50} rowProps={{ open }} />
      </>
    );
  },

  strip() {
    const [chosen, choose] = useExposedState(null);
    const size = { rowCount: 2, rowHeight: 60, columnCount: 60, columnWidth: 100 };
    return (
      <>
        <p>{chosen ? `Booked ${chosen}` : "Nothing is booked"}</p>
        <Grid style={{ height: 150 }} cellComponent={Seat} cellProps={{ choose }} {...size} />
      </>
    );
  },
});
