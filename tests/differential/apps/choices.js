import Choices from "choices.js";
import "choices.js/public/assets/styles/choices.css";
import { $, show } from "./shared/html.js";
import { request } from "./shared/screens.js";

const CITIES = ["Austin", "Berlin", "Bern", "Cairo", "Delhi", "Hanoi", "Lima", "Oslo", "Paris", "Quito", "Rome"];
const OPTIONS = CITIES.map((city) => `<option>${city}</option>`).join("");

const wrapped = (control, options = {}, prepare = () => {}) => ({
  html: `<label id="label" for="city">City</label>${control}`,
  start() {
    const choices = new Choices($("#city"), { labelId: "label", ...options });
    prepare(choices);
    return () => choices.getValue(true) ?? null;
  },
});

function searchOnServer(choices) {
  $("#city").addEventListener("search", async ({ detail }) => {
    await request();
    const found = CITIES.filter((city) => city.startsWith(detail.value));
    choices.setChoices(
      found.map((city) => ({ value: city, label: city })),
      "value",
      "label",
      true,
    );
  });
}

show({
  single: wrapped(`<select id="city">${OPTIONS}</select>`),
  multiple: wrapped(`<select id="city" multiple>${OPTIONS}</select>`),
  remote: wrapped(`<select id="city"></select>`, { searchChoices: false }, searchOnServer),
  tags: wrapped(`<input id="city" value="Lima">`),
});
