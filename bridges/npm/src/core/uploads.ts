// The files of an upload, in the wire's form.
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_FILES } from "../generated/wire";
import { badRequest, BridgeError } from "./errors";

export interface UploadFile {
  name: string;
  /** Its media type, such as `image/png`. */
  type?: string;
  /** Its bytes, or those in Base64. */
  data: Uint8Array | string;
}

const base64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
const sizeOf = ({ data }: UploadFile): number => (typeof data === "string" ? (data.length * 3) / 4 - 2 : data.length);

export function filesToWire(files: readonly UploadFile[]): object[] {
  for (const file of files)
    if (typeof file?.name !== "string" || !(typeof file.data === "string" || file.data instanceof Uint8Array))
      throw badRequest("a file has a name, and data as bytes or in Base64");
  if (files.length > MAX_UPLOAD_FILES || files.reduce((sum, file) => sum + sizeOf(file), 0) > MAX_UPLOAD_BYTES)
    throw new BridgeError(
      "limit",
      `an upload takes at most ${MAX_UPLOAD_FILES} files, of ${MAX_UPLOAD_BYTES} bytes together`,
    );
  return files.map(({ name, type = "", data }) => ({
    name,
    type,
    data: typeof data === "string" ? data : base64(data),
  }));
}
