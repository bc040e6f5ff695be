import { reply } from "../core/serve";
import { serialize } from "../serialize";

export const main = (_method: string, params: unknown): string => reply(serialize, params);
