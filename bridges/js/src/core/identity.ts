import { pageAddress } from "../secrets/scrub";
import { session } from "./shared";

/** What every result says of the document that gave it. */
export function pageIdentity(): { url: string; documentId: string; nextRef: number } {
  const { documentId, nextRef } = session();
  return { url: pageAddress(), documentId, nextRef };
}
