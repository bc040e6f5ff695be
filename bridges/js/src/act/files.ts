// The files of an upload: from the wire's form to the page's, and whether an input takes them.
import { refuse } from "../core/errors";
import { quote } from "../core/json";
import { readParams, type Rules } from "../core/params";
import { shorten, tableOf } from "../core/strings";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES } from "../generated/messages";

interface WireFile {
  name: string;
  type: string;
  /** In Base64. */
  data: string;
}

const FILE: Rules<WireFile> = {
  name: { type: "string", required: true, default: "" },
  type: { type: "string", default: "" },
  data: { type: "string", required: true, default: "" },
};

/** For a file that comes without a type. A browser also goes by the name, and gives no type to one it doesn't know. */
const TYPES = tableOf({
  avif: "image/avif",
  csv: "text/csv",
  doc: "application/msword",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  gif: "image/gif",
  heic: "image/heic",
  html: "text/html",
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  json: "application/json",
  m4a: "audio/mp4",
  mov: "video/quicktime",
  mp3: "audio/mpeg",
  mp4: "video/mp4",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  wav: "audio/wav",
  webm: "video/webm",
  webp: "image/webp",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  xml: "text/xml",
  zip: "application/zip",
});

const nameOf = (file: { name: string }): string => quote(shorten(file.name, 80));

function bytesOf(file: WireFile): Uint8Array<ArrayBuffer> {
  let text = "";
  try {
    text = atob(file.data);
  } catch {
    refuse("bad_request", `The data of ${nameOf(file)} is not Base64.`);
  }
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Checks the files, and gives a function that makes them in a window. */
export function readFiles(given: object[]): (view: typeof window) => File[] {
  if (!given.length) refuse("bad_request", "Give at least one file.");
  const files = given.map((file) => readParams(file, FILE));
  const size = files.reduce((sum, { data }) => sum + Math.floor((data.replace(/=?=$/, "").length * 3) / 4), 0);
  if (files.length > MAX_UPLOAD_FILES || size > MAX_UPLOAD_BYTES)
    refuse("limit", `An upload takes at most ${MAX_UPLOAD_FILES} files, of ${MAX_UPLOAD_BYTES} bytes together.`);
  for (const file of files)
    if (!file.name || /[/\\]/.test(file.name)) refuse("bad_request", `${nameOf(file)} is not the name of a file.`);
  const contents = files.map(bytesOf);
  const typeOf = ({ name, type }: WireFile): string => type || TYPES[name.toLowerCase().replace(/^.*\.|.*/, "")] || "";
  return (view) => files.map((file, i) => new view.File([contents[i]], file.name, { type: typeOf(file) }));
}

/** https://html.spec.whatwg.org/multipage/input.html#attr-input-accept. A browser ignores a token that is neither kind. */
function isAccepted({ name, type }: File, accept: string): boolean {
  const wanted = accept
    .toLowerCase()
    .split(",")
    .map((token) => token.trim())
    .filter((token) => /^\.\S+$|^[^\s/;]+\/[^\s/;]+$/.test(token));
  const fits = (token: string): boolean =>
    token[0] === "."
      ? name.toLowerCase().endsWith(token)
      : token === "*/*" || token === type || token === type.replace(/\/.*/, "/*");
  return !wanted.length || wanted.some(fits);
}

/** Refuses what the input's chooser would not let a user choose. */
export function checkChoice(input: HTMLInputElement, files: File[]): void {
  if (input.webkitdirectory) refuse("unsupported", "The input takes a folder, and an upload can only give files.");
  if (files.length > 1 && !input.multiple) refuse("bad_request", `The input takes one file, not ${files.length}.`);
  const unfit = files.find((file) => !isAccepted(file, input.accept));
  if (unfit) refuse("bad_request", `The input accepts ${quote(shorten(input.accept, 200))}, not ${nameOf(unfit)}.`);
}
