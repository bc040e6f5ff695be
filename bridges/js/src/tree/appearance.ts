// What an element looks like, for the option includeAppearance.
import { roleOf } from "../aria/role";
import { tableOf, wordSet } from "../core/strings";
import { childrenOf } from "../read/children";
import type { Item } from "../read/item";
import { boxOf, isFlat } from "../read/layout";
import { hintOf } from "./hint";
import type { AxNode } from "./node";

const SHAPES = tableOf({
  circle: "circle",
  ellipse: "ellipse",
  rect: "rectangle",
  line: "line",
  polyline: "path",
  path: "path",
  polygon: "polygon",
});
const SVG_TEXTS = wordSet("text tspan textPath");
/** What these hold is drawn only where something refers to it. */
const SVG_TEMPLATES = wordSet("defs symbol clipPath mask marker pattern");

/** A computed colour as #rrggbb, or #rrggbbaa. One outside sRGB stays in CSS's words, and a gradient gives nothing. */
function written(color: string): string | undefined {
  if (!color.startsWith("rgb")) return /^(color|(ok)?l(ab|ch))\([\w .%/-]+\)$/.test(color) ? color : undefined;
  const [red, green, blue, alpha = 1] = color.match(/[\d.]+/g)!.map(Number);
  const bytes = alpha < 1 ? [red, green, blue, alpha * 255] : [red, green, blue];
  return alpha ? "#" + bytes.map((byte) => (256 + Math.round(byte)).toString(16).slice(1)).join("") : undefined;
}

function shapeOf(item: Item): string | undefined {
  if (!item.svg || !SHAPES[item.tag] || item.above(({ tag }) => SVG_TEMPLATES[tag])) return undefined;
  const isTriangle = item.tag === "polygon" && (item.el as SVGPolygonElement).points.numberOfItems === 3;
  return isTriangle ? "triangle" : SHAPES[item.tag];
}

/** A shape's paint, or a colour of text that is not just inherited. */
function colorOf({ style, svg, tag, parent }: Item, shape?: string): string | undefined {
  if (svg)
    return shape || SVG_TEXTS[tag] ? (tag !== "line" && written(style.fill)) || written(style.stroke) : undefined;
  return parent && parent.style.color !== style.color ? written(style.color) : undefined;
}

/** An image with no name, or an empty box that a style sheet paints a picture in. */
function isPicture(item: Item): boolean {
  if (item.tag === "img") return roleOf(item) === "img" && !item.attr("alt");
  return /url\(/.test(item.style.backgroundImage + item.style.content) && !childrenOf(item).length;
}

type Appearance = Pick<AxNode, "shape" | "color" | "background" | "hint">;

/** Gives nothing for an element with no look of its own. A secret has none, as shapes can spell it. */
export function appearanceOf(item: Item): Appearance | undefined {
  if (item.secret || item.hidden || item.tag === "html" || item.tag === "body") return undefined;
  const shape = shapeOf(item);
  const color = colorOf(item, shape);
  const background = written(item.style.backgroundColor);
  const hint = (isPicture(item) && hintOf(item)) || undefined;
  // The box of a level or an upright line is flat.
  const shows = shape || ((color || background || hint) && !isFlat(boxOf(item)));
  return shows ? { shape, color, background, hint } : undefined;
}

export function addAppearance(node: AxNode): void {
  const appearance = appearanceOf(node.item);
  if (appearance)
    Object.assign(node, appearance, { drawn: true, hint: node.hint || (node.name ? undefined : appearance.hint) });
}
