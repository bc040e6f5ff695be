import Swiper from "swiper/bundle";
import "swiper/css/bundle";
import { show } from "./shared/html.js";

const SLIDES = ["Lisbon", "Oslo", "Quito", "Hanoi"];
const PHOTO = `data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='1200' height='1200'/>`;

const carousel = (options, { slide = (city) => `<h2>${city}</h2>`, read = (swiper) => swiper.realIndex } = {}) => ({
  html: `<div class="swiper" style="height: 400px">
    <div class="swiper-wrapper">${SLIDES.map((city) => `<div class="swiper-slide">${slide(city)}</div>`).join("")}</div>
    <div class="swiper-pagination"></div>
  </div>`,
  start() {
    const swiper = new Swiper(".swiper", options);
    return () => read(swiper);
  },
});

show({
  plain: carousel({}),
  loop: carousel({ loop: true }),
  vertical: carousel({ direction: "vertical" }),
  bullets: carousel({ pagination: { el: ".swiper-pagination", clickable: true } }),
  zoom: carousel(
    { zoom: true },
    {
      slide: (city) => `<div class="swiper-zoom-container"><img alt="${city}" src="${PHOTO}"></div>`,
      read: (swiper) => Math.round(swiper.zoom.scale),
    },
  ),
});
